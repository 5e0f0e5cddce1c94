// What is counted: features of the schemas, and traps that show in the real SDK's listing.

package main

import (
	"regexp"
	"slices"
)

// A feature is something that a generated schema can have.
type feature string

// The features that are counted, by language. Those of all languages are under "".
var features = map[string][]feature{}

func newFeature(name string) feature { return featureOf("", name) }

// featureOf makes a feature that only one language's schemas have.
func featureOf(language, name string) feature {
	features[language] = append(features[language], feature(name))
	return feature(name)
}

// A trap is a rule of the generator that surprises. It has occurred if the schema has the feature,
// where one is given, and a whole row of the real listing matches.
type trap struct {
	name  string
	needs feature
	row   *regexp.Regexp
}

func newTrap(name string, needs feature, row string) trap {
	return trap{"trap: " + name, needs, regexp.MustCompile(row)}
}

func everythingCounted() (names []string) {
	for _, name := range slices.Concat(features[""], features[*languageName]) {
		names = append(names, string(name))
	}
	slices.Sort(names)
	for _, trap := range lang.traps {
		names = append(names, trap.name)
	}
	return names
}

func (t *trial) tally(occurrences map[string]int) {
	for name := range t.features {
		occurrences[string(name)]++
	}
	for _, trap := range lang.traps {
		if (trap.needs == "" || t.features[trap.needs]) && slices.ContainsFunc(t.expected.rows, trap.row.MatchString) {
			occurrences[trap.name]++
		}
	}
}
