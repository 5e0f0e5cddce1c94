// Compares the two sides for one schema.

package main

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
)

const shownDifferences = 8

type outcome struct {
	// Why the generator wrote no SDK. Nothing is compared then.
	refusal error
	// provdoc warned that the schema gives no working SDK.
	foreseen    bool
	expected    *listing
	differences []string
	// How many symbols the SDK declares more than once, which no compiler accepts.
	redeclared int
}

// The default is the release build, as seen from this folder.
func binary() string {
	return cmp.Or(os.Getenv("PROVDOC"), "../../target/release/provdoc")
}

func compare(schemaPath, importDir string) (result outcome) {
	args := []string{"api", "--lang", *languageName, schemaPath}
	if importDir != "" {
		args = append(args, "--import", importDir)
	}
	var stdout, stderr bytes.Buffer
	provdoc := exec.Command(binary(), args...)
	provdoc.Stdout, provdoc.Stderr = &stdout, &stderr
	// provdoc must also cope with what the generator refuses.
	if err := provdoc.Run(); err != nil {
		return outcome{expected: &listing{}, differences: []string{fmt.Sprint("provdoc: ", err, " ", &stderr)}}
	}
	mayNotCompile := strings.Contains(stderr.String(), "would not compile")
	files, err := generate(job{schemaPath, importDir, *lenient})
	if err == nil {
		result.expected, err = list(files)
	}
	if err != nil {
		return outcome{refusal: err, foreseen: strings.Contains(stderr.String(), "generator would stop") || mayNotCompile}
	}
	if strings.Contains(stderr.String(), "generator would stop") {
		result.differences = []string{"a false warning: " + stderr.String()}
	}

	for symbol, times := range result.expected.declared {
		if times > 1 {
			result.redeclared++
			if ownerOf(symbol) == symbol && !mayNotCompile {
				result.differences = []string{"no warning that this is declared twice: " + symbol}
			}
		}
	}
	if lang.check != nil {
		result.differences = append(result.differences, lang.check(files, result.expected, stderr.String())...)
	}
	actual := strings.FieldsFunc(stdout.String(), func(c rune) bool { return c == '\n' })
	if !slices.IsSorted(actual) {
		return outcome{expected: result.expected, differences: []string{"the rows are not sorted"}}
	}
	result.differences = append(result.differences, result.expected.differences(actual)...)
	return result
}

// differences allows provdoc to show just one declaration of a symbol that has several.
func (l *listing) differences(actual []string) (found []string) {
	shown := map[string]bool{}
	unmatched := map[string]int{}
	for _, row := range l.rows {
		unmatched[row]++
	}
	for i, row := range actual {
		shown[symbolOf(row)] = true
		unmatched[row]--
		if unmatched[row] < 0 || (i > 0 && row == actual[i-1] && l.declared[symbolOf(row)] > 1) {
			found = append(found, "+ "+row)
		}
	}
	for _, row := range l.rows {
		present := unmatched[row] <= 0
		symbol, owner := symbolOf(row), ownerOf(row)
		if !present && !(l.declared[symbol] > 1 && shown[symbol]) && !(symbol != owner && l.declared[owner] > 1) {
			found = append(found, "- "+row)
		}
	}
	slices.SortFunc(found, func(a, b string) int { return strings.Compare(a[1:], b[1:]) })
	return found
}

// symbolOf gives the first two columns of a row.
func symbolOf(row string) string {
	folder, rest, _ := strings.Cut(row, "\t")
	symbol, _, _ := strings.Cut(rest, "\t")
	return folder + "\t" + symbol
}

// ownerOf gives the same, but for a member those of its type.
func ownerOf(row string) string {
	folder, symbol, _ := strings.Cut(symbolOf(row), "\t")
	owner, _, _ := strings.Cut(symbol, ".")
	return folder + "\t" + owner
}

// A score counts the schemas that were compared.
type score struct{ passed, failed, refused, foreseen, redeclaring, rows int }

func (s *score) record(label string, result outcome) {
	if result.refusal != nil {
		s.refused++
		if result.foreseen {
			s.foreseen++
		}
		return
	}
	s.rows += len(result.expected.rows)
	s.redeclaring += min(result.redeclared, 1)
	if len(result.differences) == 0 {
		s.passed++
		return
	}
	s.failed++
	fmt.Printf("%s: %d differences (- the generator, + provdoc)\n", label, len(result.differences))
	for _, line := range result.differences[:min(len(result.differences), shownDifferences)] {
		fmt.Println("  " + line)
	}
}

func (s *score) finish() error {
	fmt.Printf("%d rows compared; %d SDKs declare a name twice\n", s.rows, s.redeclaring)
	fmt.Printf("the generator refused %d other schemas; provdoc warned of %d of them\n", s.refused, s.foreseen)
	fmt.Printf("%d passed, %d failed\n", s.passed, s.failed)
	if s.failed > 0 || s.passed == 0 {
		return errFailed
	}
	return nil
}

func compareFiles(paths []string) error {
	var total score
	for _, path := range paths {
		result := compare(path, *imports)
		if result.refusal != nil {
			fmt.Printf("%s: refused: %.300s\n", path, result.refusal)
		}
		total.record(path, result)
	}
	return total.finish()
}
