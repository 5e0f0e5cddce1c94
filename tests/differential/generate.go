// Runs Pulumi's loader and Go generator, with no plugin and no network.

package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/blang/semver"
	gogen "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"gopkg.in/yaml.v3"
)

// An sdk maps paths under the root package to the Go files there.
type sdk map[string][]byte

func generate(schemaPath, importDir string) (files sdk, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the generator panicked: %v", cause)
		}
	}()
	spec, err := readSpec(schemaPath)
	if err != nil {
		return nil, err
	}
	pkg, err := (&folderLoader{dir: importDir, bound: map[string]*schema.Package{}}).bind(spec, true)
	if err != nil {
		return nil, err
	}
	written, err := gogen.GeneratePackage("differential", pkg, nil)
	if err != nil {
		return nil, err
	}
	root := ""
	for name := range written {
		if dir, found := strings.CutSuffix(name, "pulumi-plugin.json"); found {
			root = dir
		}
	}
	files = sdk{}
	for name, content := range written {
		if strings.HasSuffix(name, ".go") {
			files[strings.TrimPrefix(name, root)] = content
		}
	}
	return files, nil
}

// A bridged provider puts in each language's spelling before it calls the generator. This matches JSON text.
var languageSpan = regexp.MustCompile(
	`<span(?: pulumi-lang-\w+=\\"[^<>]*?\\")*? pulumi-lang-go=\\"([^<>]*?)\\"(?: pulumi-lang-[^<>]*)?>[^<]*</span>`)

func readSpec(path string) (spec schema.PackageSpec, err error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return spec, err
	}
	if filepath.Ext(path) != ".json" {
		return spec, yaml.Unmarshal(text, &spec)
	}
	unescaped := strings.NewReplacer(`\\`, `\\`, `\u003c`, "<", `\u003e`, ">").Replace(string(text))
	return spec, json.Unmarshal([]byte(languageSpan.ReplaceAllString(unescaped, "$1")), &spec)
}

// A folderLoader answers for other packages from the files in one folder, by name alone.
type folderLoader struct {
	dir   string
	bound map[string]*schema.Package
}

func (l *folderLoader) bind(spec schema.PackageSpec, allowCycles bool) (*schema.Package, error) {
	pkg, flaws, err := schema.BindSpec(spec, l, schema.ValidationOptions{AllowDanglingReferences: true})
	if err != nil {
		return nil, err
	}
	for _, flaw := range flaws.Errs() {
		// The loader has come to refuse these cycles, but published schemas have them and the generator has a rule for them.
		if !*lenient && !(allowCycles && strings.Contains(flaw.Error(), "required-property cycle")) {
			return nil, flaw
		}
	}
	return pkg, nil
}

func (l *folderLoader) LoadPackage(name string, _ *semver.Version) (*schema.Package, error) {
	if pkg, found := l.bound[name]; found {
		return pkg, nil
	}
	entries, _ := os.ReadDir(l.dir)
	for _, entry := range entries {
		if spec, err := readSpec(filepath.Join(l.dir, entry.Name())); err == nil && spec.Name == name {
			l.bound[name], err = l.bind(spec, false)
			return l.bound[name], err
		}
	}
	return nil, fmt.Errorf("no schema of the package %q is in the folder given by -import", name)
}

func (l *folderLoader) LoadPackageV2(_ context.Context, wanted *schema.PackageDescriptor) (*schema.Package, error) {
	return l.LoadPackage(wanted.Name, wanted.Version)
}
