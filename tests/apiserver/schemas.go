// Random schemas and mutations. Names and values come from short lists, so that they often collide.
package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand"
	"slices"
)

type object = map[string]any

type random struct{ *rand.Rand }

const (
	preserve    = "x-kubernetes-preserve-unknown-fields"
	intOrString = "x-kubernetes-int-or-string"
	listType    = "x-kubernetes-list-type"
	validations = "x-kubernetes-validations"
)

var (
	names    = []string{"a", "b", "c", "d"}
	patterns = []string{"^a", "^[a-z]+$", "^[a-z0-9]+$", `^\w*$`, `\d`, "^(a|ab)$", "^.{0,2}$", "b$", "^a b"}
	formats  = []string{"date", "duration", "byte", "password", "colour"}

	// The keywords that can be set on a value of each type.
	keywords = map[any][]string{
		"boolean": {"enum"},
		"integer": {"enum", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"},
		"number":  {"enum", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"},
		"string":  {"enum", "minLength", "maxLength", "pattern", "pattern", "format", "anyOf", "not"},
		"array":   {"minItems", "maxItems", listType},
		"object": {"required", "required", "minProperties", "maxProperties", preserve, "oneOf", "anyOf", "allOf",
			"not", validations, "x-kubernetes-embedded-resource"},
		nil: {"pattern", "maximum"},
	}
)

func pick[T any](r random, choices ...T) T {
	return choices[r.Intn(len(choices))]
}

func (r random) root() object {
	name := object{"type": "string"}
	if r.Intn(4) == 0 {
		name["maxLength"] = 1 + r.Intn(3)
	}
	metadata := object{"type": "object", "properties": object{"name": name}}
	return object{"type": "object", "properties": object{"metadata": metadata, "spec": r.schemaOf("object", 2)}}
}

func (r random) schema(depth int) object {
	shapes := []string{"string", "string", "integer", "number", "boolean", intOrString, preserve}
	if depth > 0 {
		shapes = append(shapes, "object", "object", "array", "array", "map")
	}
	return r.schemaOf(pick(r, shapes...), depth)
}

func (r random) schemaOf(shape string, depth int) object {
	schema := object{"type": shape}
	switch shape {
	case intOrString, preserve:
		schema = object{shape: true}
	case "array":
		schema["items"] = r.schema(depth - 1)
	case "map":
		schema = object{"type": "object", "additionalProperties": r.schema(depth - 1)}
	case "object":
		fields := object{}
		for _, name := range names[:1+r.Intn(3)] {
			fields[name] = r.schema(depth - 1)
		}
		schema["properties"] = fields
	}
	for range r.Intn(3) {
		r.setKeyword(schema)
	}
	return schema
}

func (r random) setKeyword(schema object) {
	keyword := pick(r, append([]string{"default", "nullable", validations}, keywords[schema["type"]]...)...)
	switch keyword {
	case "default":
		schema[keyword] = r.value(schema)
	case "enum":
		plain := object{"type": schema["type"]}
		schema[keyword] = []any{r.value(plain), r.value(plain), r.value(plain)}[:1+r.Intn(3)]
	case "minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties":
		schema[keyword] = r.Intn(4)
	case "multipleOf":
		schema[keyword] = pick(r, 1, 2, 3, 4)
	case "pattern":
		schema[keyword] = pick(r, patterns...)
	case "format":
		schema[keyword] = pick(r, formats...)
	case listType:
		schema[keyword] = pick(r, "atomic", "set", "map")
		if schema[keyword] == "map" {
			schema["x-kubernetes-list-map-keys"] = []any{"a", "b"}[:1+r.Intn(2)]
		}
	case "not":
		schema[keyword] = r.branch(schema)
	case "required":
		add(schema, keyword, r.fieldName(schema))
	case "oneOf", "anyOf", "allOf":
		for range 1 + r.Intn(2) {
			add(schema, keyword, r.branch(schema))
		}
	case validations:
		add(schema, keyword, object{"rule": r.rule(schema, 1)})
	default:
		schema[keyword] = true
	}
}

func add(schema object, keyword string, member any) {
	members, _ := schema[keyword].([]any)
	schema[keyword] = append(members, member)
}

func sortedKeys(value any) []string {
	entries, _ := value.(object)
	return slices.Sorted(maps.Keys(entries))
}

func (r random) fieldName(schema object) string {
	if own := sortedKeys(schema["properties"]); len(own) > 0 {
		return pick(r, own...)
	}
	return pick(r, names...)
}

func (r random) branch(schema object) object {
	if schema["type"] == "string" {
		return pick(r, object{"pattern": pick(r, patterns...)}, object{"maxLength": r.Intn(3)})
	}
	name := r.fieldName(schema)
	return pick(r, object{"required": []any{name}}, object{"required": []any{name, r.fieldName(schema)}},
		object{"properties": object{name: object{"minLength": r.Intn(3)}}})
}

func (r random) rule(schema object, depth int) string {
	if depth > 0 && r.Intn(2) == 0 {
		form := pick(r, "%s || %s", "%s && %s", "!(%s) || %s", "!(%s && %s)", "(%s) != (%s)")
		return fmt.Sprintf(form, r.rule(schema, 0), r.rule(schema, 0))
	}
	self := "self"
	if fields, ok := schema["properties"].(object); ok && len(fields) > 0 {
		name := r.fieldName(schema)
		if self, schema = "self."+name, fields[name].(object); r.Intn(3) > 0 {
			return pick(r, "", "!") + "has(" + self + ")"
		}
	}
	comparison := fmt.Sprint(pick(r, " < ", " <= ", " > ", " >= ", " != "), r.Intn(4))
	switch schema["type"] {
	case "string":
		return self + pick(r, " in ['a', 'ab']", " in ['a']", " != 'a b'", ".startsWith('a')", ".size()"+comparison)
	case "integer", "number":
		return self + comparison
	case "array", "object":
		return self + ".size()" + comparison
	}
	return pick(r, self, "self == oldSelf")
}

// mutated returns a copy with one or two changes, each to any of its schemas.
func (r random) mutated(root object) object {
	var mutated object
	check(json.Unmarshal([]byte(text(root)), &mutated))
	for range pick(r, 1, 1, 2) {
		r.mutate(pick(r, schemasIn(mutated)...))
	}
	return mutated
}

func schemasIn(schema object) []object {
	all := []object{schema}
	inner := []any{schema["items"], schema["additionalProperties"]}
	for _, name := range sortedKeys(schema["properties"]) {
		inner = append(inner, schema["properties"].(object)[name])
	}
	for _, child := range inner {
		if child, ok := child.(object); ok {
			all = append(all, schemasIn(child)...)
		}
	}
	return all
}

func (r random) mutate(schema object) {
	keyword := pick(r, append(sortedKeys(schema), "type")...)
	members, _ := schema[keyword].([]any)
	fields, _ := schema["properties"].(object)
	rules, _ := schema[validations].([]any)
	switch choice := r.Intn(10); {
	case choice == 0 && fields != nil:
		fields[pick(r, names...)] = r.schema(1)
		if r.Intn(2) == 0 {
			r.setKeyword(schema)
		}
	case choice == 1 && fields != nil:
		delete(fields, r.fieldName(schema))
	case choice == 2:
		other := r.schema(1)
		clear(schema)
		maps.Copy(schema, other)
	case choice == 3 && schema["type"] == "integer":
		schema["type"] = "number"
	case choice == 3:
		delete(schema, "type")
		schema[pick(r, intOrString, preserve)] = true
	case choice == 4 && len(rules) > 0:
		rule := pick(r, rules...).(object)
		rule["rule"] = fmt.Sprint(rule["rule"], pick(r, " || ", " && "), r.rule(schema, 0))
	case choice == 5 && len(members) > 1:
		slices.Reverse(members)
		schema[keyword] = members[r.Intn(2):]
	case choice == 6:
		delete(schema, keyword)
	case choice == 7:
		delete(schema, keyword)
		r.setKeyword(schema)
	default:
		r.setKeyword(schema)
	}
}
