// Differential holds `provdoc api --lang go` to the SDKs that Pulumi's own generator writes.
// README.md describes its commands.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

const usage = `usage: go run . [OPTION…]                       compare on generated schemas
       go run . [OPTION…] compare SCHEMA…       compare on these files
       go run . [OPTION…] generate SCHEMA DIR   write a schema's SDK into DIR
       go run . list DIR                        list the SDK whose root package is DIR
`

var (
	count   = flag.Int("count", 1000, "how many generated schemas the generator must accept")
	seed    = flag.Uint64("seed", 1, "the seed of the first generated schema")
	imports = flag.String("import", "", "a folder of schemas that the given files refer to")
	lenient = flag.Bool("lenient", false, "generate even from a file in which Pulumi's loader finds errors")
	keep    = flag.String("keep", "", "a folder in which to save each generated schema that fails")
	verbose = flag.Bool("verbose", false, "say why the generator refused a generated schema")
)

var errFailed = errors.New("the comparison failed")

func main() {
	flag.Usage = func() {
		fmt.Fprint(os.Stderr, usage)
		flag.PrintDefaults()
	}
	flag.Parse()
	// Before it panics, the generator prints the whole file that it could not format.
	stderr := os.Stderr
	silence := func() { os.Stderr, _ = os.OpenFile(os.DevNull, os.O_WRONLY, 0) }

	var err error
	switch args := flag.Args(); {
	case len(args) == 0:
		silence()
		err = compareGenerated()
	case args[0] == "compare" && len(args) > 1:
		silence()
		err = compareFiles(args[1:])
	case args[0] == "generate" && len(args) == 3:
		err = writeSDK(args[1], args[2])
	case args[0] == "list" && len(args) == 2:
		err = printListing(args[1])
	default:
		flag.Usage()
		os.Exit(2)
	}
	if err != nil {
		fmt.Fprintln(stderr, "error:", err)
		os.Exit(1)
	}
}

func writeSDK(schemaPath, dir string) error {
	files, err := generate(schemaPath, *imports)
	if err != nil {
		return err
	}
	for name, content := range files {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func printListing(dir string) error {
	files, err := readSDK(dir)
	if err != nil {
		return err
	}
	found, err := list(files)
	if err != nil {
		return err
	}
	_, err = fmt.Println(strings.Join(found.rows, "\n"))
	return err
}
