// Crd2pulumi holds `provdoc api --lang go` on CRDs to the SDK that crd2pulumi's libraries generate.
// README.md describes it.
package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// The generator copies these packages of pulumi-kubernetes, and imports the originals.
var copiedPackages = []string{"meta/v1", "autoscaling/v1"}

const maxShown = 20

func main() {
	paths := append([]string{"edges.yaml"}, os.Args[1:]...)
	failed := 0
	for _, path := range paths {
		if err := compare(path); err != nil {
			fmt.Printf("%s: %v\n", path, err)
			failed++
		}
	}
	fmt.Printf("%d passed, %d failed\n", len(paths)-failed, failed)
	os.Exit(min(failed, 1))
}

func compare(path string) error {
	expected, err := generatedRows(path)
	if err != nil {
		return err
	}
	provdoc := cmp.Or(os.Getenv("PROVDOC"), "../../target/release/provdoc")
	actual, err := rows(provdoc, "api", "--lang", "go", path)
	if err != nil {
		return err
	}
	differences := append(surplus("missing ", expected, actual), surplus("invented", actual, expected)...)
	if count := len(differences); count > 0 {
		return fmt.Errorf("%d rows differ\n%s", count, strings.Join(differences[:min(count, maxShown)], "\n"))
	}
	fmt.Printf("%s: all %d rows agree\n", path, len(expected))
	return nil
}

// generatedRows generates the SDK of a file's CRDs and lists it.
func generatedRows(path string) ([]string, error) {
	crds, err := readCRDs(path)
	if err != nil {
		return nil, err
	}
	files, err := generate(crds)
	if err != nil {
		return nil, err
	}
	folder, err := os.MkdirTemp("", "provdoc-crd2pulumi")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	for name, content := range files {
		name = filepath.Join(folder, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			return nil, err
		}
		if err := os.WriteFile(name, content, 0o644); err != nil {
			return nil, err
		}
	}
	listing, err := rows("go", "run", "-C", "../differential", ".", "list", filepath.Join(folder, "kubernetes"))
	return slices.DeleteFunc(listing, func(row string) bool {
		directory, _, _ := strings.Cut(row, "\t")
		return slices.Contains(copiedPackages, directory)
	}), err
}

// rows returns the lines that a command prints.
func rows(program string, arguments ...string) ([]string, error) {
	command := exec.Command(program, arguments...)
	command.Stderr = os.Stderr
	output, err := command.Output()
	return strings.Split(strings.TrimSuffix(string(output), "\n"), "\n"), err
}

// surplus labels the rows of one listing that the other has less often.
func surplus(label string, listing, other []string) []string {
	counts := map[string]int{}
	for _, row := range other {
		counts[row]++
	}
	var found []string
	for _, row := range listing {
		if counts[row]--; counts[row] < 0 {
			found = append(found, "  "+label+" "+row)
		}
	}
	return found
}
