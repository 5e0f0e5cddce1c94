// What is counted: features of the schemas, and traps that show in the real SDK's listing.

package main

import (
	"regexp"
	"slices"
	"strings"
)

// A feature is something that a generated schema can have.
type feature string

var features []feature

func newFeature(name string) feature {
	features = append(features, feature(name))
	return feature(name)
}

// A trap is a rule of the generator that surprises. It has occurred if the schema has the feature,
// where one is given, and a row of the real listing matches.
type trap struct {
	name  string
	needs feature
	row   *regexp.Regexp
}

func newTrap(name string, needs feature, row string) trap {
	return trap{"trap: " + name, needs, regexp.MustCompile(row)}
}

var traps = []trap{
	newTrap("Ptr variant", "", `^type \w+PtrOutput `),
	newTrap("Array or Map variant", "", `^type \w+(Array|Map) `),
	newTrap("variant of a nested collection", "", `^type \w+(Array|Map){2}Output `),
	newTrap("variants widened by generateExtraInputTypes", extraInputTypes, `^func \w+Ptr\(`),
	newTrap("resource takes Resource", "", `^func New\w+(Args|State|Input|Output)Resource\(`),
	newTrap("resource takes Res", "", `^func New\w+Res\(`),
	newTrap("type takes Type", "", `^type \w+(Args|State|Input|Output)Type struct`),
	newTrap("type takes Typ", "", `^type \w+Typ struct`),
	newTrap("enum takes Enum", "", `^type \w+Enum \w+\t`),
	newTrap("Get becomes Lookup", "", `^func Lookup`),
	newTrap("New becomes Create", "", `^func Create`),
	newTrap("Go spelling of a span", spans, `\t.*goSpelling`),
	newTrap("description repeated on XOutput", "", `^type \w+Output struct\t.`),
	newTrap("ElementType_", "", `^ElementType_ `),
	newTrap("GetIsSecret", "", `^func .*\) GetIsSecret\(`),
	newTrap("IsSecretProp", "", `^func .*\) IsSecretProp\(`),
	newTrap("enum constant with underscores", "", `^const \w+_\w+ `),
	newTrap("union collapsed to its enum's primitive", openEnums, `^Open \*?(pulumi\.)?(?i:string|int|float64|bool)`),
	newTrap("pointer to another package's input", externalRefs, `^\w+ \*\w+\.\w+Input`),
	newTrap("required cycle made optional", requiredCycles, `^Link \*\w`),
	newTrap("ToOutput beside the package x", sideBySide, `^func \(i .*\) ToOutput\(`),
	newTrap("generics replace the API", genericsOnly, `^\w+ pulumix\.Input\[`),
	newTrap("Provider.TerraformConfig", terraformConfig, `^func \(r \*Provider\) TerraformConfig\(`),
	newTrap("plain result of a method", "", `^func \(r .*, e error\)`),
	newTrap("lifted result of a method", liftedResults, `^func \(r .*\(pulumix?\.[^ ]+, error\)`),
}

func everythingCounted() (names []string) {
	for _, name := range features {
		names = append(names, string(name))
	}
	slices.Sort(names)
	for _, trap := range traps {
		names = append(names, trap.name)
	}
	return names
}

func (t *trial) tally(occurrences map[string]int) {
	for name := range t.features {
		occurrences[string(name)]++
	}
	// A trap's pattern sees the signature and the synopsis.
	var tails []string
	for _, row := range t.expected.rows {
		tails = append(tails, strings.SplitN(row, "\t", 4)[3])
	}
	for _, trap := range traps {
		if (trap.needs == "" || t.features[trap.needs]) && slices.ContainsFunc(tails, trap.row.MatchString) {
			occurrences[trap.name]++
		}
	}
}
