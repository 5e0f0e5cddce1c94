// What the generated schemas have for C#, and the traps that are counted in its SDKs.

package main

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

var (
	csharpBridge       = featureOf("csharp", "csharp.compatibility: tfbridge20")
	csharpKubernetes   = featureOf("csharp", "csharp.compatibility: kubernetes20")
	csharpRoot         = featureOf("csharp", "csharp.rootNamespace")
	csharpNamespaces   = featureOf("csharp", "csharp.namespaces")
	csharpLifting      = featureOf("csharp", "csharp.liftSingleValueMethodReturns")
	csharpDictionaries = featureOf("csharp", "csharp.dictionaryConstructors")
	csharpOwner        = featureOf("csharp", "namespace")
	csharpPropertyName = featureOf("csharp", "csharp.name on a property")
	csharpResourceName = featureOf("csharp", "csharp.name on a resource")
	csharpInvoke       = featureOf("csharp", "function called invoke")
	csharpConfig       = featureOf("csharp", "package called config")
	csharpWideUnion    = featureOf("csharp", "union of three")
)

func csharpSettings(b *builder) object {
	settings := object{}
	b.set(settings, csharpRoot, 20, pick(b, "Acme", "Acme.Cloud"))
	b.set(settings, csharpDictionaries, 15, true)
	b.manyMethods = b.set(settings, csharpLifting, 25, true)
	namespaces := object{}
	if b.has(csharpNamespaces, 35) {
		namespaces = object{"demo": "DeMo", "other": "OTHER", "net": "Network", "apps/v1": "Apps.Stable"}
	}
	if b.has(csharpBridge, 25) {
		settings["compatibility"] = "tfbridge20"
	} else if b.has(csharpKubernetes, 25) {
		// Without a name for the root module, the namespaces of its types would end in a dot.
		settings["compatibility"], namespaces[""] = "kubernetes20", "Provider"
	}
	settings["namespaces"] = namespaces
	return settings
}

func amendForCSharp(b *builder, schema object) {
	if b.has(csharpOwner, 15) {
		schema["namespace"] = "acme-corp"
	}
	if b.has(csharpInvoke, 8) {
		token := b.prefix + ":index:" + pick(b, "invoke", "invokeAsync")
		schema["functions"].(object)[token] = b.function()
	}
	resources := schema["resources"].(object)
	for _, token := range b.resources {
		if b.has(csharpResourceName, 8) {
			resources[token].(object)["language"] = csharpName("custom" + strings.Repeat("X", b.IntN(9)))
		}
	}
	varyProperties(b, schema)

	// Most schemas would otherwise have something that stops the generator or makes no identifier.
	var replacements []string
	if b.chance(95) {
		replacements = []string{"y-thing", "yThing", "scale-up", "scaleUp", `"2fa"`, `"twoFa"`,
			`"$ref":{`, `"ref":{`, `"$ref",`, `"ref",`, `"$ref"]`, `"ref"]`, `"value":""`, `"value":" x"`}
		for _, token := range b.enums {
			if enum := schema["types"].(object)[token].(object); enum["type"] == "boolean" {
				enum["type"], enum["enum"] = "string", []object{{"value": "yes"}}
			}
		}
	}
	if b.name == "demo" && b.has(csharpConfig, 8) {
		replacements = append(replacements, "demo", "config")
	}
	text, err := json.Marshal(schema)
	if err == nil {
		clear(schema)
		err = json.Unmarshal([]byte(strings.NewReplacer(replacements...).Replace(string(text))), &schema)
	}
	if err != nil {
		stop(err)
	}
}

func csharpName(name string) object { return object{"csharp": object{"name": name}} }

// varyProperties renames some of the properties under a node, and widens some of the unions.
func varyProperties(b *builder, node object) {
	if members, isUnion := node["oneOf"].([]object); isUnion && b.has(csharpWideUnion, 20) {
		node["oneOf"] = append(members, b.typeRef(2))
	}
	for _, key := range slices.Sorted(maps.Keys(node)) {
		child, isObject := node[key].(object)
		if !isObject || key == "language" {
			continue
		}
		varyProperties(b, child)
		if key == "properties" || key == "inputProperties" || key == "variables" {
			for i, name := range slices.Sorted(maps.Keys(child)) {
				if b.has(csharpPropertyName, 6) {
					child[name].(object)["language"] = csharpName("Renamed" + string(rune('A'+i)))
				}
			}
		}
	}
}

var csharpTraps = []trap{
	newTrap("object of the same module", "", `[< ](Inputs|Outputs)\.\w`),
	newTrap("object of another module", "", `[< ]\w+\.[\w.]+\.(Inputs|Outputs)\.\w`),
	newTrap("secret input is nullable", secrets, `\tpublic Input<.*>\? \w+ \{ get; set; \}`),
	newTrap("mutable collection around an immutable one", "", `[ <](List<|Dictionary<string, )Immutable`),
	newTrap("plain collection of inputs", "", ` (List<|Dictionary<string, )Input`),
	newTrap("InputUnion", "", `InputUnion<`),
	newTrap("union of three is object", csharpWideUnion, `\tpublic object\?? `),
	newTrap("output of an open enum is its primitive", openEnums, `readonly (string|int|double)\?? Open$`),
	newTrap("InputJson", "", `InputJson`),
	newTrap("args is required beside InvokeOutputOptions", "", `InvokeArgs\? args = null`),
	newTrap("GetArgs", "", `class \w+GetArgs `),
	newTrap("InputArgs", "", `\.Inputs[^\t]*\t\w+InputArgs\tclass`),
	newTrap("output takes Result", csharpBridge, `\.Outputs\t\w+(Spec|Rule|Item|Info)Result\tclass`),
	newTrap("KubernetesResource", "", `: KubernetesResource$`),
	newTrap("unsealed input class in Types", "", `\.Types\.Inputs\.[^\t]*\t\w+\tclass\tpublic class`),
	newTrap("async InvokeAsync", "", `static async Task`),
	newTrap("parameter marked optional twice", "", `\?>\? \w+ = null`),
	newTrap("enum member takes its enum's name", "", `\.\w+(Kind|Size|State|Args)_\w*\t`),
	newTrap("enum member with an escape", "", `\.@\w+\t`),
	newTrap("EqualsValue", "", `\.EqualsValue\t`),
	newTrap("number with an exponent", "", `\(\d(\.\d+)?e[+-]\d+\)$`),
	newTrap("function takes Function", "", `\tInvoke(Async)?Function\t`),
	newTrap("Config_", "", `^Pulumi\.Config_\t`),
	newTrap("Config.Types", "", `\tConfig\.Types\.\w+\tclass`),
	newTrap("type of another package", externalRefs, `\.(Other|OTHER)\.`),
	newTrap("lifted result of a method", csharpLifting, `global::Pulumi\.Output<(string|int|double|bool|Immutable)`),
}
