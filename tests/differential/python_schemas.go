// What the generated schemas have for Python, and the traps that are counted in its SDKs.

package main

import (
	"maps"
	"slices"
	"strings"
)

var (
	pyBridged       = featureOf("python", "python.compatibility: tfbridge20")
	pyKubernetes    = featureOf("python", "python.compatibility: kubernetes20")
	pyClassesOnly   = featureOf("python", "python.inputTypes: classes")
	pyDicts         = featureOf("python", "python.inputTypes: classes-and-dicts")
	pyLifted        = featureOf("python", "python.liftSingleValueMethodReturns")
	pyOverrides     = featureOf("python", "python.moduleNameOverrides")
	pyPackageName   = featureOf("python", "python.packageName")
	pyNamespace     = featureOf("python", "namespace")
	pyTaggedUnion   = featureOf("python", "output that is a union of objects with constants")
	pyHidingOutput  = featureOf("python", "output called get or exists")
	pyDefaulted     = featureOf("python", "required input with a default")
	pyForeignField  = featureOf("python", "input whose field is of another package")
	pyConstantState = featureOf("python", "constant among the stateInputs")
)

var pythonPropertyNames = []string{
	"lambda", "print", "resourceName", "resourceName", "opts", "allowedIPs", "SHA256Hash", "openXJsonSerDe", "get", "self",
}

func pythonSettings(b *builder) object {
	settings := object{}
	if b.has(pyBridged, 20) {
		settings["compatibility"] = "tfbridge20"
	} else if b.has(pyKubernetes, 15) {
		settings["compatibility"] = "kubernetes20"
	}
	if b.has(pyClassesOnly, 15) {
		settings["inputTypes"] = "classes"
	} else if b.has(pyDicts, 35) {
		settings["inputTypes"] = "classes-and-dicts"
	}
	b.set(settings, pyPackageName, 15, "named_"+strings.ReplaceAll(b.name, "-", "_"))
	b.set(settings, pyOverrides, 25, object{"net": pick(b, "network", "storage", "wire/v2", ""), "apps/v1": "apps/stable"})
	b.manyMethods = b.set(settings, pyLifted, 25, true)
	return settings
}

func amendForPython(b *builder, schema object) {
	if b.has(pyNamespace, 12) {
		schema["namespace"] = "my-org"
	}
	types, resources := schema["types"].(object), schema["resources"].(object)
	for _, token := range b.enums {
		// The generator stops at an enum of booleans, unless it has no need to write it.
		if enum := types[token].(object); enum["type"] == "boolean" && b.chance(85) {
			enum["isOverlay"] = true
		}
	}
	for _, token := range slices.Sorted(maps.Keys(resources)) {
		resource := resources[token].(object)
		outputs := resource["properties"].(object)
		if b.has(pyHidingOutput, 5) {
			outputs[pick(b, "get", "exists")] = object{"type": "boolean"}
		}
		if b.has(pyTaggedUnion, 15) {
			outputs["tagged"] = object{"oneOf": []object{taggedObject(b, types, "Left"), taggedObject(b, types, "Right")}}
		}
		inputs, required := resource["inputProperties"].(object), resource["requiredInputs"].([]string)
		if b.has(pyDefaulted, 10) {
			inputs["count"], inputs["weight"] = object{"type": "integer", "default": 1}, object{"type": "number"}
			resource["requiredInputs"] = append(required, "count", "weight")
		}
		if b.other != nil && b.has(pyForeignField, 30) {
			token := pick(b, b.objects...)
			foreign := "/other/v" + b.other.version + "/schema.json#/types/" + pick(b, b.other.objects...)
			types[token].(object)["properties"].(object)["foreign"] = object{"$ref": foreign}
			inputs["holder"] = object{"$ref": "#/types/" + token}
		}
		if state, found := resource["stateInputs"].(object); found && b.has(pyConstantState, 20) {
			state["properties"].(object)["kind"] = object{"type": "string", "const": "Fixed"}
		}
	}
}

// taggedObject adds a type that a constant may or may not tell apart from another such.
func taggedObject(b *builder, types object, name string) object {
	token, body := b.prefix+":index:"+name, b.body(1)
	if b.bridged {
		token = b.prefix + ":index/" + name + ":" + name
	}
	body["properties"].(object)["tag"] = object{"type": "string", "const": pick(b, name, "Both")}
	if b.chance(70) {
		body["required"] = append(body["required"].([]string), "tag")
	}
	types[token] = body
	return object{"$ref": "#/types/" + token}
}

// pythonTrap takes a pattern for the last two columns: the kind and the signature.
func pythonTrap(name string, needs feature, tail string) trap {
	return newTrap(name, needs, `^(?:[^\t]*\t){2}`+tail)
}

var pythonTraps = []trap{
	pythonTrap("acronym keeps a digit or an s", "", `.*(sha256_|allowed_ips)`),
	pythonTrap("name by the older rule", "", `.*open_x_json_ser_de`),
	pythonTrap("keyword ends in _", "", `.*\b(lambda|print)_:`),
	pythonTrap("opts_ or resource_name_", "", `.*\b(opts|resource_name)_:`),
	pythonTrap("optional parameter before a required one", pyDefaulted, `constructor\t.* = None, .*weight: pulumi\.Input\[float\]`),
	pythonTrap("output class as an input", "", `.*ArgsDict, [\w.]*outputs\.`),
	pythonTrap("InputType for another package's type", externalRefs, `.*pulumi\.InputType\[\w+_other\.`),
	pythonTrap("TypedDict of another package", externalRefs, `field\t.*_other\.[\w.]+Dict\b`),
	pythonTrap("optional input in a TypedDict", "", `field\t.*NotRequired\[pulumi\.Input\[Optional\[`),
	pythonTrap("Optional[Optional[T]]", "", `function\t.*Optional\[Optional\[`),
	pythonTrap("output's union collapsed to its enum's primitive", openEnums, `property\topen: pulumi\.Output\[(Optional\[)?(str|int|float)\]`),
	pythonTrap("output's union kept", pyTaggedUnion, `property\ttagged: .*Union\[`),
	pythonTrap("output's union becomes Any", pyTaggedUnion, `property\ttagged: .*Any`),
	pythonTrap("Literal", "", `.*Literal\[`),
	pythonTrap("no Literal in exists", pyConstantState, `staticmethod\tdef exists.*kind: pulumi\.Input\[Optional\[str`),
	pythonTrap("_root_inputs, _root_outputs or _root_enums", "", `.*\b_root_`),
	pythonTrap("another module's enum without an underscore", "", `.*[\[ ][a-z][a-z0-9.]*\.\w+(Kind|Size)\b`),
	pythonTrap("resource named through its file", "", `field\t.*\b_(provider\.Provider|vpc\.Vpc|key\.Key|dns_zone\.DNSZone|thing2\.Thing2)\b`),
	pythonTrap("InitArgs", "", `class\tclass \w+InitArgs$`),
	pythonTrap("output class ends in Result", pyBridged, `class\tclass \w+(Spec|Rule|Item|Info)Result\(dict\)`),
	pythonTrap("output hides a static method", pyHidingOutput, `property\t(get|exists): pulumi\.Output`),
	pythonTrap("result class named for a type", "", `class\tclass Awaitable\w+(Spec|Rule|Item|Info)\(`),
	pythonTrap("list or dict as a result", "", `(function|method)\t.* -> (pulumi\.Output\[)?(list|dict)\b`),
	pythonTrap("Awaitable[None]", "", `function\t.* -> Awaitable\[None\]`),
	pythonTrap("lifted result of a method", pyLifted, `method\t.* -> pulumi\.Output\[[a-z]+\]`),
	pythonTrap("plain result of a method in res", "", `property\tres: `),
	pythonTrap("method asks for the input shape", "", `method\t.*Args\b`),
	pythonTrap("setting in snake case", config, `variable\t\w+_`),
}
