// Runs Pulumi's loader, with no plugin and no network. It needs no other file here, so a worker can share it.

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
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"gopkg.in/yaml.v3"
)

// A job says what to generate an SDK from.
type job struct {
	Schema string `json:"schema"`
	// The folder of the packages that it refers to.
	Imports string `json:"imports"`
	// Generate even if the loader finds errors.
	Lenient bool `json:"lenient"`
}

func (j job) load() (*schema.Package, error) {
	spec, err := readSpec(j.Schema)
	if err != nil {
		return nil, err
	}
	return j.bind(spec)
}

func (j job) bind(spec schema.PackageSpec) (*schema.Package, error) {
	return (&folderLoader{job: j, bound: map[string]*schema.Package{}}).bind(spec, true)
}

// A bridged provider puts in each language's spelling before it calls the generator. Only Go's listing has descriptions.
// This matches JSON text.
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
	job   job
	bound map[string]*schema.Package
}

func (l *folderLoader) bind(spec schema.PackageSpec, allowCycles bool) (*schema.Package, error) {
	pkg, flaws, err := schema.BindSpec(spec, l, schema.ValidationOptions{AllowDanglingReferences: true})
	if err != nil {
		return nil, err
	}
	for _, flaw := range flaws.Errs() {
		// The loader has come to refuse these cycles, but published schemas have them and the generator has a rule for them.
		if !l.job.Lenient && !(allowCycles && strings.Contains(flaw.Error(), "required-property cycle")) {
			return nil, flaw
		}
	}
	return pkg, nil
}

func (l *folderLoader) LoadPackage(name string, _ *semver.Version) (*schema.Package, error) {
	if pkg, found := l.bound[name]; found {
		return pkg, nil
	}
	entries, _ := os.ReadDir(l.job.Imports)
	for _, entry := range entries {
		if spec, err := readSpec(filepath.Join(l.job.Imports, entry.Name())); err == nil && spec.Name == name {
			l.bound[name], err = l.bind(spec, false)
			return l.bound[name], err
		}
	}
	return nil, fmt.Errorf("no schema of the package %q is in the folder given by -import", name)
}

func (l *folderLoader) LoadPackageV2(_ context.Context, wanted *schema.PackageDescriptor) (*schema.Package, error) {
	return l.LoadPackage(wanted.Name, wanted.Version)
}
