// What the test needs of a language. Each language's file adds itself to `languages`.

package main

import (
	"fmt"
	"slices"
)

type language struct {
	// Its key under a schema's `language`.
	settingsKey string
	// That of its source files, with the dot.
	extension string

	// An error or a panic means that the generator refuses the schema.
	generate func(job) (sdk, error)
	// The generator keeps state, so each schema needs a new process.
	isolated bool
	// An error means that the SDK does not parse, which also counts as a refusal.
	list func(sdk) (*listing, error)
	// Optional: finds further differences, such as a warning that provdoc should have given.
	check func(files sdk, expected *listing, warnings string) []string
	// Optional: wraps each skeleton in a program, and checks them all in one run of a compiler.
	checkSkeletons func(project) error

	// Draws the package's settings, before its tokens.
	settings func(*builder) object
	// Optional: changes the finished schema, and the one that it refers to.
	amend func(*builder, object)
	// Drawn beside the names and values that all languages share.
	moduleNames, stems, propertyNames []string
	enumStrings                       []any
	traps                             []trap
}

var (
	languages = map[string]*language{}
	// The one that -lang names.
	lang *language
)

// An sdk maps paths to the files there.
type sdk map[string][]byte

type listing struct {
	rows []string
	// How often each symbol is declared, by the first two columns of its rows. Overloads count as one.
	declared map[string]int
}

func generate(j job) (sdk, error) {
	if lang.isolated {
		return generateInChild(j)
	}
	return generateHere(j)
}

func generateHere(j job) (files sdk, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the generator panicked: %v", cause)
		}
	}()
	return lang.generate(j)
}

func list(files sdk) (*listing, error) {
	found, err := lang.list(files)
	if err == nil {
		slices.Sort(found.rows)
	}
	return found, err
}
