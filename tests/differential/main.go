// Differential holds `provdoc api` to the SDKs that Pulumi's own generators write.
// README.md describes its commands.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const usage = `usage: go run . [OPTION…]                       compare on generated schemas
       go run . [OPTION…] compare SCHEMA…       compare on these files
       go run . [OPTION…] skeletons SCHEMA…     check their skeletons against their SDKs
       go run . [OPTION…] generate SCHEMA DIR   write a schema's SDK into DIR
       go run . [OPTION…] list DIR              list the SDK that is in DIR
`

var (
	languageName = flag.String("lang", "go", "the language, as provdoc names it")
	count        = flag.Int("count", 1000, "how many generated schemas the generator must accept")
	seed         = flag.Uint64("seed", 1, "the seed of the first generated schema")
	imports      = flag.String("import", "", "a folder of schemas that the given files refer to")
	lenient      = flag.Bool("lenient", false, "generate even from a file in which Pulumi's loader finds errors")
	keep         = flag.String("keep", "", "a folder in which to save each generated schema that fails")
	verbose      = flag.Bool("verbose", false, "say why the generator refused a generated schema")
)

// The real standard error, while the generator's is silenced.
var stderr = os.Stderr

var errFailed = errors.New("the comparison failed")

func main() {
	flag.Usage = func() {
		fmt.Fprint(os.Stderr, usage)
		flag.PrintDefaults()
	}
	flag.Parse()
	if lang = languages[*languageName]; lang == nil {
		stop(fmt.Errorf("-lang is one of %s", strings.Join(slices.Sorted(maps.Keys(languages)), ", ")))
	}
	// Before it panics, the generator prints the whole file that it could not format.
	silence := func() { os.Stderr, _ = os.OpenFile(os.DevNull, os.O_WRONLY, 0) }

	var err error
	switch args := flag.Args(); {
	case len(args) == 0:
		silence()
		err = compareGenerated()
	case args[0] == "compare" && len(args) > 1:
		silence()
		err = compareFiles(args[1:])
	case args[0] == "skeletons" && len(args) > 1:
		err = checkSkeletons(args[1:])
	case args[0] == "generate" && len(args) == 3:
		err = writeSDK(args[1], args[2])
	case args[0] == "list" && len(args) == 2:
		err = printListing(args[1])
	case args[0] == "worker" && len(args) == 1:
		silence()
		err = generateForParent()
	default:
		flag.Usage()
		os.Exit(2)
	}
	if err != nil {
		stop(err)
	}
}

func stop(err error) {
	fmt.Fprintln(stderr, "error:", err)
	os.Exit(1)
}

func writeSDK(schemaPath, dir string) error {
	files, err := generate(job{schemaPath, *imports, *lenient})
	if err != nil {
		return err
	}
	return files.write(dir)
}

func (files sdk) write(dir string) error {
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

func readSDK(dir string) (sdk, error) {
	files, folder := sdk{}, os.DirFS(dir)
	return files, fs.WalkDir(folder, ".", func(name string, _ fs.DirEntry, err error) error {
		if err == nil && filepath.Ext(name) == lang.extension {
			files[name], err = fs.ReadFile(folder, name)
		}
		return err
	})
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
