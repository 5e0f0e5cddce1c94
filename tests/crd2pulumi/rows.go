// Listings of APIs, and their differences.

package main

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const maxShown = 20

var provdoc = cmp.Or(os.Getenv("PROVDOC"), "../../target/release/provdoc")

// run returns the lines that a command prints, and what it says beside them.
func run(program string, arguments ...string) ([]string, string, error) {
	var said bytes.Buffer
	command := exec.Command(program, arguments...)
	command.Stderr = &said
	output, err := command.Output()
	if err != nil {
		err = fmt.Errorf("%s: %w\n%s", program, err, &said)
	}
	return strings.Split(strings.TrimSuffix(string(output), "\n"), "\n"), said.String(), err
}

func write(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, content, 0o644)
}

func compareRows(path, language string, expected, actual []string) error {
	differences := append(surplus("missing ", expected, actual), surplus("invented", actual, expected)...)
	if count := len(differences); count > 0 {
		return fmt.Errorf("%s: %d rows differ\n%s", language, count, strings.Join(differences[:min(count, maxShown)], "\n"))
	}
	fmt.Printf("%s: %s: all %d rows agree\n", path, language, len(expected))
	return nil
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
