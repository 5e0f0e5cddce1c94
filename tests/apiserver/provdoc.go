// Runs provdoc once for all the pairs, each of which is a kind of one group.
package main

import (
	"cmp"
	"encoding/json"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"sigs.k8s.io/yaml"
)

const group = "example.com"

type sample struct {
	value      object
	hasComment bool
}

func provdoc(arguments ...string) []byte {
	command := exec.Command(cmp.Or(os.Getenv("PROVDOC"), "../../target/release/provdoc"), arguments...)
	var complaints strings.Builder
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		log.Fatalf("provdoc %s: %v\n%s", arguments[0], err, complaints.String())
	}
	return output
}

// writeCRDs writes the old or the new side of every pair, and returns the file's path.
func writeCRDs(pairs []pair, folder, side string) string {
	var items []any
	for _, p := range pairs {
		schema := p.old
		if side == "new" {
			schema = p.new
		}
		version := object{"name": "v1", "served": true, "storage": true, "schema": object{"openAPIV3Schema": schema}}
		names := object{"kind": p.kind, "plural": strings.ToLower(p.kind) + "s"}
		items = append(items, object{
			"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
			"spec": object{"group": group, "scope": "Cluster", "names": names, "versions": []any{version}},
		})
	}
	path := filepath.Join(folder, side+".json")
	check(os.WriteFile(path, []byte(text(object{"apiVersion": "v1", "kind": "List", "items": items})), 0o600))
	return path
}

func breakingKinds(pairs []pair, folder string) map[string]bool {
	var report struct {
		Changes []struct {
			Breaking bool
			Resource string
		}
	}
	before, after := writeCRDs(pairs, folder, "old"), writeCRDs(pairs, folder, "new")
	check(json.Unmarshal(provdoc("diff", before, after, "--lang", "none", "--format", "json"), &report))
	kinds := map[string]bool{}
	for _, change := range report.Changes {
		if change.Breaking {
			kinds[strings.TrimPrefix(change.Resource, group+"/v1.")] = true
		}
	}
	return kinds
}

// minimalManifests reads the first block of YAML in the Markdown copy of each old kind's page.
func minimalManifests(pairs []pair, folder string) []sample {
	site := filepath.Join(folder, "site")
	provdoc("build", writeCRDs(pairs, folder, "old"), "--lang", "none", "--pages", "item", "-o", site)
	var samples []sample
	for _, p := range pairs {
		page, err := os.ReadFile(filepath.Join(site, "crds/reference", group, "v1", "resource."+p.kind+".md"))
		check(err)
		_, rest, _ := strings.Cut(string(page), "```yaml\n")
		block, _, _ := strings.Cut(rest, "```")
		found := sample{hasComment: strings.Contains(block, "# Rule not ")}
		check(yaml.Unmarshal([]byte(block), &found.value))
		samples = append(samples, found)
	}
	return samples
}
