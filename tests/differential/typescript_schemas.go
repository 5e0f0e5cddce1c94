// What the generated schemas have for TypeScript, and the traps that are counted in its SDKs.

package main

import (
	"maps"
	"slices"
	"strings"
)

func nodeFeature(name string) feature { return featureOf("typescript", "nodejs."+name) }

var (
	nodeBridge          = nodeFeature("compatibility: tfbridge20")
	nodeKubernetes      = nodeFeature("compatibility: kubernetes20")
	nodeModules         = nodeFeature("moduleToPackage")
	nodeNoOutputUnions  = nodeFeature("disableUnionOutputTypes")
	nodeLiftedResults   = nodeFeature("liftSingleValueMethodReturns")
	nodeTypeOnly        = nodeFeature("useTypeOnlyReferences")
	nodePackageName     = nodeFeature("packageName")
	nodeRequiredInputs  = nodeFeature("requiredInputs")
	nodeRequiredOutputs = nodeFeature("requiredOutputs")
	nodeHiddenEnum      = featureOf("typescript", "enum with the name of a resource's arguments")
	nodeSharedInput     = featureOf("typescript", "object that a function and another module's resource take")
)

func nodeSettings(b *builder) object {
	settings := object{}
	if b.has(nodeBridge, 25) {
		settings["compatibility"] = "tfbridge20"
	} else if b.has(nodeKubernetes, 20) {
		settings["compatibility"] = "kubernetes20"
	}
	b.set(settings, nodeModules, 20, object{
		pick(b, "net", "Storage", "my-mod", "config"): pick(b, "network", "Wire", "wire/v2", ""),
		"apps/v1": "apps/stable",
	})
	b.set(settings, nodeNoOutputUnions, 25, true)
	b.manyMethods = b.set(settings, nodeLiftedResults, 25, true)
	b.set(settings, nodeTypeOnly, 10, true)
	b.set(settings, nodePackageName, 10, "@acme/"+b.name)
	return settings
}

func amendForNode(b *builder, schema object) {
	types, resources, functions := schema["types"].(object), schema["resources"].(object), schema["functions"].(object)
	for _, token := range b.objects {
		body, settings := types[token].(object), object{}
		properties, _ := body["properties"].(object)
		names := slices.Sorted(maps.Keys(properties))
		for _, key := range []feature{nodeRequiredInputs, nodeRequiredOutputs} {
			b.set(settings, key, 8, append([]string{}, names[:b.IntN(len(names)+1)]...))
		}
		body["language"] = object{"nodejs": settings}
	}
	for _, token := range b.resources {
		// The generator puts a method's name into its interfaces' as it is, so a hyphen would spoil the SDK.
		named := resources[token].(object)["methods"].(object)
		if named["scale-up"] != nil && b.chance(90) {
			named["ScaleUp"] = named["scale-up"]
			delete(named, "scale-up")
		}
		if types[token+"Args"] == nil && len(named) == 0 && b.has(nodeHiddenEnum, 6) {
			types[token+"Args"] = b.enum()
		}
	}
	if settings, found := schema["config"].(object); found && b.has(defaults, 30) {
		settings["variables"].(object)["retries"] = object{"type": "integer", "default": 3}
	}
	if b.has(nodeSharedInput, 20) {
		inputs := object{"shared": b.reference("types", b.objects)}
		token := func(module, name string) string {
			if b.bridged {
				module += "/" + strings.ToLower(name)
			}
			return b.prefix + ":" + module + ":" + name
		}
		resources[token("far", "Taker")] = object{"inputProperties": inputs}
		functions[token("index", "take")] = object{"inputs": object{"properties": inputs}, "outputs": b.body(1)}
	}
}

var typeScriptTraps = []trap{
	newTrap("undefined inside an optional Input", "", `\?: pulumi\.Input<.* \| undefined>$`),
	newTrap("optional output of a resource", "", `\treadonly \S+: pulumi\.Output<.* \| undefined>$`),
	newTrap("any without Input", "", `\?: any \| undefined$`),
	newTrap("union whose members lose Input", "", `\t\w+: pulumi\.Input<[\w.]+ \| [\w.]+>$`),
	newTrap("asset or archive", "", `Asset \| pulumi\.asset\.Archive`),
	newTrap("union that repeats a member", "", `string \| string|number \| number`),
	newTrap("Args in a compatibility mode", nodeBridge, `^types\.input.*\tinterface \w+(Spec|Rule|Item|Info)Args$`),
	newTrap("Args lost in another module", nodeSharedInput, `^far\tTakerArgs\.shared\t.*\binputs\.[\w.]+(Spec|Rule|Item|Info)\b`),
	newTrap("namespace that keeps its capital", "", `^types\.(in|out)put\.[A-Z]`),
	newTrap("module with an underscore", "", `^[\w.]*_`),
	newTrap("object of another package", externalRefs, `pulumiOther\.types\.`),
	newTrap("enum or resource of another package", externalRefs, `pulumiOther\.[^t]`),
	newTrap("quoted property", "", `\tproperty\t(readonly )?"`),
	newTrap("ProvideDefaults among the inputs", "", `^types\.input.*ProvideDefaults\(`),
	newTrap("ProvideDefaults among the outputs", "", `^types\.output.*ProvideDefaults\(`),
	newTrap("literal type", constants, `\tproperty\t.*"text"`),
	newTrap("output form without args", "", `function \w+Output\(opts`),
	newTrap("positional parameter typed as an output", positional, `\tfunction [^)]*: outputs\.`),
	newTrap("interface of a method", methods, `\t\w+\.\w+(Args|Result)\tinterface\t`),
	newTrap("plain result of a method", "", `\tmethod\t.*: Promise<`),
	newTrap("lifted result of a method", nodeLiftedResults, `\tmethod\t\w+\(.*\): pulumi\.Output<[a-z]`),
	newTrap("bare name without a target", danglingRefs, `\bLost`),
	newTrap("enum key that starts with the enum's name", "", `\tentry\t\w+(Kind|Size|State|Args)_`),
	newTrap("variable that is never undefined", config, `\tconst \w+: \w+$`),
}
