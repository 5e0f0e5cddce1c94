// The Go view against the generated SDK: its declarations, and the paths that import them.

package main

import (
	"errors"
	"fmt"
	"html"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const importBase = "example.org/infra/generated"

// What provdoc must not show: a Provider that has no use, and copies of pulumi-kubernetes' packages.
var leftOut = []string{"kubernetes", "kubernetes/meta/v1", "kubernetes/autoscaling/v1"}

var tag = regexp.MustCompile(`<[^>]*>`)

func compareGo(path string, generated sdk, folder string) error {
	output := filepath.Join(folder, "generated")
	for name, content := range generated.files {
		if err := write(filepath.Join(output, filepath.FromSlash(name)), content); err != nil {
			return err
		}
	}
	expected, _, err := run("go", "run", "-C", "../differential", ".", "list", output)
	if err != nil {
		return err
	}
	expected = slices.DeleteFunc(expected, func(row string) bool {
		directory, _, _ := strings.Cut(row, "\t")
		return slices.Contains(leftOut, directory)
	})
	actual, err := rowsByImportPath(path, folder)
	if err != nil {
		return err
	}
	return compareRows(path, "go", expected, actual)
}

// rowsByImportPath lists provdoc's API, with each package where the import line on its page says that it is.
func rowsByImportPath(path, folder string) ([]string, error) {
	config, site := filepath.Join(folder, "go.toml"), filepath.Join(folder, "site")
	written := write(config, fmt.Appendf(nil, "packages.crds.go-import-base = %q", importBase))
	_, _, built := run(provdoc, "build", "--config", config, "--lang", "go", "--pages", "type", "-o", site, path)
	rows, _, listed := run(provdoc, "api", "--lang", "go", path)
	if err := errors.Join(written, built, listed); err != nil {
		return nil, err
	}
	importLine := regexp.MustCompile(regexp.QuoteMeta(importBase) + `/([\w/]+)`)
	directories := map[string]string{}
	for index, row := range rows {
		address, rest, _ := strings.Cut(row, "\t")
		if directories[address] == "" {
			page, err := os.ReadFile(filepath.Join(site, "crds", "go", address, "index.html"))
			found := importLine.FindStringSubmatch(html.UnescapeString(tag.ReplaceAllString(string(page), " ")))
			if found == nil {
				return nil, errors.Join(err, fmt.Errorf("the page of %s has no import line", address))
			}
			directories[address] = found[1]
		}
		rows[index] = directories[address] + "\t" + rest
	}
	return rows, nil
}
