// The other views against what provdoc shows for the schema that crd2pulumi hands to their generators.

package main

import (
	"encoding/json"
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var otherLanguages = []string{"typescript", "python", "csharp", "java"}

var (
	// The namespaces and classes of what compareGo leaves out.
	leftOutName = regexp.MustCompile(`(?i)\b(meta|autoscaling)[._/]v1\b|\bProvider(Args)?\b`)
	// The SDK has its own copy of these types, where provdoc names those of pulumi-kubernetes.
	metadataType = regexp.MustCompile(`[\w.]*\.((?:Object|List)Meta)`)
)

func compareOthers(path string, generated sdk, folder string) error {
	// crd2pulumi replaces the settings for Java with empty ones.
	delete(generated.schema.Language, "java")
	text, err := json.Marshal(generated.schema)
	schema, config := filepath.Join(folder, "schema.json"), filepath.Join(folder, "others.toml")
	if err = errors.Join(err, write(schema, text), write(config, []byte(`pulumi-version = "3.229.0"`))); err != nil {
		return err
	}
	var faults []error
	for _, language := range otherLanguages {
		expected, _, first := run(provdoc, "api", "--config", config, "--lang", language, schema)
		actual, _, second := run(provdoc, "api", "--lang", language, path)
		expected = slices.DeleteFunc(expected, func(row string) bool {
			return leftOutName.MatchString(strings.Join(strings.Split(row+"\t", "\t")[:2], " "))
		})
		faults = append(faults, first, second, compareRows(path, language, declarations(expected), declarations(actual)))
	}
	return errors.Join(faults...)
}

// declarations keeps each row's namespace, name, kind and signature.
func declarations(rows []string) []string {
	for index, row := range rows {
		columns := strings.Split(row, "\t")
		rows[index] = metadataType.ReplaceAllString(strings.Join(columns[:min(4, len(columns))], "\t"), "$1")
	}
	return rows
}
