// Makes a schema's resources, functions and named types.

package main

import (
	"maps"
	"slices"
	"strings"
)

var (
	components      = newFeature("component")
	stateInputs     = newFeature("stateInputs")
	listInputs      = newFeature("listInputs")
	aliases         = newFeature("aliases")
	methods         = newFeature("method")
	terraformConfig = newFeature("method with `type: ref`")
	overlays        = newFeature("overlay")
	requiredCycles  = newFeature("cycle of required properties")
	deepNesting     = newFeature("chain of nested objects")
	noInputs        = newFeature("function without inputs")
	positional      = newFeature("function with multiArgumentInputs")
	outputOnly      = newFeature("function with `plain: false`")
	noResult        = newFeature("function that returns nothing")
	valueResult     = newFeature("function that returns a type")
	objectResult    = newFeature("function that returns an inline object")
	plainResult     = newFeature("function with a plain result")
	namedValues     = newFeature("enum value with a name")
	enumKinds       = map[string]feature{
		"string":  newFeature("enum of strings"),
		"integer": newFeature("enum of integers"),
		"number":  newFeature("enum of numbers"),
		"boolean": newFeature("enum of booleans"),
	}
)

var enumValues = map[string][]any{
	"string": {"small", "Large", "t2.micro", "us-east-1", "a--b", "-x", "y-", "", "*", "1", "10", "$ref", "A_B", "_c",
		"two words", "été", "say \"hi\"\t\\", "\u00a0x", "a+", "type", "日本"},
	"integer": {0, 1, 7, 42, -1, 1000000},
	"number":  {0, 0.5, 2, -1.25, 1e6, 123456, 1234567.5, 1e-7, 0.0001, 1e21},
	"boolean": {true, false},
}

// body gives an object with up to so many properties.
func (b *builder) body(most int) object {
	properties, required := b.properties(most)
	return b.described(object{"type": "object", "properties": properties, "required": required})
}

func (b *builder) perhapsOverlay(item object) object {
	if b.has(overlays, 4) {
		item["isOverlay"] = true
		if b.chance(50) {
			item["overlaySupportedLanguages"] = []string{pick(b, lang.settingsKey, "yaml")}
		}
	}
	return item
}

func (b *builder) types() object {
	types := object{}
	for _, token := range b.objects {
		types[token] = b.perhapsOverlay(b.body(4))
	}
	// Pulumi's loader would not hand the generator another package that has such a cycle.
	isCycle := len(b.objects) > 2 && b.name != "other" && b.has(requiredCycles, 15)
	if isCycle || len(b.objects) > 2 && b.has(deepNesting, 20) {
		for i, token := range b.objects {
			next := i + 1
			if next == len(b.objects) {
				if !isCycle {
					break
				}
				next = b.IntN(next)
			}
			body := types[token].(object)
			body["properties"].(object)["link"] = object{"$ref": "#/types/" + b.objects[next]}
			if b.has(propertyMentions, 15) {
				target := strings.ReplaceAll(b.objects[b.IntN(i+1)], "/", "%2F")
				body["description"] = "Follows {{% ref #/types/" + target + "/properties/link %}} onwards."
			}
			if isCycle || b.chance(70) {
				body["required"] = append(body["required"].([]string), "link")
			}
		}
	}
	for _, token := range b.enums {
		types[token] = b.perhapsOverlay(b.enum())
	}
	return types
}

func (b *builder) enum() object {
	kind := pick(b, "string", "string", "string", "integer", "number", "boolean")
	b.features[enumKinds[kind]] = true
	choices := enumValues[kind]
	if kind == "string" {
		choices = slices.Concat(choices, lang.enumStrings)
	}
	var values []object
	for _, i := range b.Perm(len(choices))[:min(1+b.IntN(4), len(choices))] {
		value := object{"value": choices[i]}
		if b.has(namedValues, 20) {
			value["name"] = pick(b, "first", "second-one", "Third_one", "4th") + string(rune('a'+i))
		}
		values = append(values, b.deprecatable(value))
	}
	return b.described(object{"type": kind, "enum": values})
}

func (b *builder) resource(token string, functions object) object {
	resource := b.body(3)
	resource["inputProperties"], resource["requiredInputs"] = b.properties(4)
	if b.has(components, 20) {
		resource["isComponent"] = true
	} else if b.has(stateInputs, 35) {
		resource["stateInputs"] = b.body(3)
	}
	if b.has(listInputs, 6) {
		resource["listInputs"] = b.body(2)
	}
	if b.has(aliases, 6) {
		resource["aliases"] = []object{{"type": b.prefix + ":index:Former"}}
	}
	named := object{}
	for _, name := range []string{"restart", "getKubeconfig", "scale-up"} {
		if b.has(methods, 10) || b.manyMethods && b.has(methods, 25) {
			named[name] = token + "/" + name
			functions[token+"/"+name] = b.method(object{"$ref": "#/resources/" + token})
		}
	}
	resource["methods"] = named
	return b.deprecatable(b.perhapsOverlay(resource))
}

func (b *builder) provider(functions object) object {
	token := "pulumi:providers:" + b.name
	provider := b.body(3)
	provider["inputProperties"], provider["requiredInputs"] = b.properties(3)
	if b.has(terraformConfig, 20) {
		provider["methods"] = object{"terraformConfig": token + "/terraformConfig"}
		functions[token+"/terraformConfig"] = b.method(object{"type": "ref", "$ref": "#/provider"})
	}
	return provider
}

func (b *builder) method(self object) object {
	inputs := b.body(2)
	// The loader wants the receiver to sort first.
	properties := inputs["properties"].(object)
	late := func(name string) bool { return name > "__self__" }
	maps.DeleteFunc(properties, func(name string, _ any) bool { return !late(name) })
	required := slices.DeleteFunc(inputs["required"].([]string), func(name string) bool { return !late(name) })
	properties["__self__"], inputs["required"] = self, append(required, "__self__")
	return b.withResult(object{"inputs": inputs})
}

func (b *builder) function() object {
	function := object{}
	if !b.has(noInputs, 20) {
		inputs := b.body(3)
		function["inputs"] = inputs
		names := slices.Sorted(maps.Keys(inputs["properties"].(object)))
		if len(names) > 0 && !b.noPositionalInputs && b.has(positional, 25) {
			b.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
			function["multiArgumentInputs"] = names
		}
	}
	if b.has(outputOnly, 10) {
		function["plain"] = false
	}
	return b.perhapsOverlay(b.withResult(function))
}

func (b *builder) withResult(function object) object {
	var result object
	switch {
	case b.has(noResult, 15):
		if b.chance(50) {
			function["outputs"] = object{}
		}
		return b.deprecatable(function)
	case b.has(valueResult, 35):
		result = b.typeRef(0)
	default:
		b.features[objectResult] = true
		result = b.body(pick(b, 1, 1, 3))
	}
	if b.has(plainResult, 20) {
		result["plain"] = true
	}
	function["outputs"] = result
	return b.deprecatable(function)
}
