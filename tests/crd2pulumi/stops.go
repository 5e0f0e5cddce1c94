// Unusual names: provdoc must warn of exactly those at which the libraries stop.

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
)

var fieldNames = []string{
	"config.yaml", "@type", "$ref2", "a$b", "a/b", "a b", "a:b", "a+b", "größe", "名前", "2fa", "_id", "-a", "a-", "a_b",
	"urn", "id", "allowList",
}

func compareStops(folder string) error {
	text := object{"type": "string"}
	holder := func(name string, field object) object {
		return object{"type": "object", "properties": object{name: field}}
	}
	list := object{"type": "array", "items": text}
	cases := map[string]object{
		"an empty name":        crd("example.com", "Lamp", holder("spec", holder("", text))),
		"a group with a digit": crd("3d.example.com", "Lamp", holder("spec", text)),
		"a kind with a hyphen": crd("example.com", "Desk-Lamp", holder("spec", text)),
	}
	for _, name := range fieldNames {
		for shape, field := range map[string]object{"text": text, "an object": holder("items", list)} {
			cases[fmt.Sprintf("%q as %s", name, shape)] = crd("example.com", "Lamp", holder(name, field))
			cases[fmt.Sprintf("spec.%q as %s", name, shape)] = crd("example.com", "Lamp", holder("spec", holder(name, field)))
		}
	}
	var faults []error
	for name, definition := range cases {
		if err := compareStop(definition, filepath.Join(folder, "crd.json")); err != nil {
			faults = append(faults, fmt.Errorf("  %s: %w", name, err))
		}
	}
	fmt.Printf("names: %d of %d agree\n", len(cases)-len(faults), len(cases))
	return errors.Join(faults...)
}

func compareStop(definition object, path string) error {
	text, err := json.Marshal(definition)
	if err = errors.Join(err, write(path, text)); err != nil {
		return err
	}
	crds, read := readCRDs(path)
	_, said, listed := run(provdoc, "api", "--lang", "go", path)
	if err := errors.Join(read, listed); err != nil {
		return err
	}
	_, stop := generate(crds)
	switch warns := strings.Contains(said, "[beyond-crd2pulumi]"); {
	case stop != nil && !warns:
		return fmt.Errorf("no warning, though the libraries stop: %.160q", stop)
	case stop == nil && warns:
		return errors.New("a warning, though the libraries succeed")
	}
	return nil
}

func crd(group, kind string, schema object) object {
	version := object{"name": "v1", "served": true, "storage": true, "schema": object{"openAPIV3Schema": schema}}
	return object{
		"apiVersion": "apiextensions.k8s.io/v1",
		"kind":       "CustomResourceDefinition",
		"spec": object{
			"group":    group,
			"scope":    "Namespaced",
			"names":    object{"kind": kind, "plural": "lamps"},
			"versions": []object{version},
		},
	}
}
