// From CRDs to a Go SDK, through the libraries that crd2pulumi calls.

package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"os"
	"slices"
	"strings"

	"github.com/pulumi/pulumi-kubernetes/provider/v4/pkg/gen"
	"github.com/pulumi/pulumi/pkg/v3/codegen/cgstrings"
	gogen "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	v1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apiextensions-apiserver/pkg/controller/openapi/builder"
)

type object = map[string]any

// An sdk is the schema that crd2pulumi hands to each generator, and the Go files by path.
type sdk struct {
	schema schema.PackageSpec
	files  map[string][]byte
}

// generate fails where crd2pulumi would stop.
func generate(crds []*v1.CustomResourceDefinition) (result sdk, err error) {
	// The generator prints each file that does not parse.
	stderr := os.Stderr
	os.Stderr = nil
	defer func() {
		os.Stderr = stderr
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	definitions, err := openAPI(crds)
	if err != nil {
		return result, err
	}
	for _, name := range slices.Sorted(maps.Keys(definitions)) {
		hoistFields(definitions, name, definitions[name].(object))
	}

	spec := gen.PulumiSchema(object{"definitions": definitions}, gen.WithAllowHyphens(true))
	spec.Config, spec.Provider = schema.ConfigSpec{}, schema.ResourceSpec{}
	maps.DeleteFunc(spec.Resources, func(token string, _ schema.ResourceSpec) bool {
		return strings.HasPrefix(token, "kubernetes:meta/v1:")
	})
	pkg, err := schema.ImportSpec(spec, nil, schema.ValidationOptions{})
	if err != nil {
		return result, err
	}
	pkg.Name, spec.Name, spec.AllowedPackageNames = "crds", "crds", []string{"kubernetes"}
	files, err := gogen.GeneratePackage("crd2pulumi", pkg, nil)
	return sdk{spec, files}, err
}

// openAPI returns the definitions that an API server would publish for the served versions.
func openAPI(crds []*v1.CustomResourceDefinition) (object, error) {
	options := builder.Options{V2: true, StripValueValidation: true, StripNullable: true, AllowNonStructural: true}
	definitions := object{}
	for _, crd := range crds {
		for _, version := range crd.Spec.Versions {
			if !version.Served {
				continue
			}
			swagger, err := builder.BuildOpenAPIV2(crd, version.Name, options)
			if err != nil {
				return nil, err
			}
			text, err := json.Marshal(swagger.Definitions)
			if err != nil {
				return nil, err
			}
			if err := json.Unmarshal(text, &definitions); err != nil {
				return nil, err
			}
		}
	}
	return definitions, nil
}

// hoistFields gives the objects nested in a definition definitions of their own. This is the one
// step that crd2pulumi takes itself, so it is written here from that tool's behaviour.
func hoistFields(definitions object, name string, definition object) {
	fields, _ := definition["properties"].(object)
	delete(fields, "-")
	for field, value := range fields {
		fields[field] = hoist(definitions, name+suffix(field), value.(object))
	}
}

// hoist returns what stands in the place of a nested schema.
func hoist(definitions object, name string, node object) object {
	list := node
	if values, isMap := node["additionalProperties"].(object); isMap {
		list = values
	}
	if items, isList := list["items"].(object); isList {
		list["items"] = hoist(definitions, name, items)
	}
	hoistFields(definitions, name, node)
	if fields, _ := node["properties"].(object); len(fields) == 0 {
		return node
	}
	definitions[name] = node
	return object{"$ref": (&url.URL{Fragment: "/definitions/" + name}).String()}
}

// suffix is what a field adds to the name of its parent's type.
func suffix(field string) string {
	if strings.EqualFold(field, "arg") || strings.EqualFold(field, "args") {
		return "Arguments"
	}
	return cgstrings.UppercaseFirst(cgstrings.Unhyphenate(strings.ReplaceAll(field, "_", "-")))
}
