// What the generated schemas have for Java, and the traps that are counted in its SDKs.

package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

var (
	javaBasePackage = featureOf("java", "java.basePackage")
	javaPackages    = featureOf("java", "java.packages")
	javaNames       = featureOf("java", "java.name on a property")
	javaNamespace   = featureOf("java", "namespace")
	javaShadows     = featureOf("java", "item named like a class that the SDK uses")
	javaNamesakes   = featureOf("java", "types of one name in two modules")
	javaCaseClashes = featureOf("java", "types that differ only in case")
	javaResultTypes = featureOf("java", "type named like a function's result")
	javaWideUnions  = featureOf("java", "union of three")
	javaBaseTokens  = featureOf("java", "extension with its base provider's tokens")
)

var javaUsedClasses = []string{
	"String", "String", "Object", "Integer", "List", "Map", "Optional", "Output", "Either", "Nullable", "Archive", "Void",
	"Import", "Export", "CustomType", "ResourceType", "EnumType", "Codegen", "TypeShape", "Objects", "Deployment", "Config",
	"InvokeOptions", "InvokeOutputOptions", "CompletableFuture", "MissingRequiredPropertyException",
}

func javaSettings(b *builder) object {
	settings := object{}
	b.set(settings, javaBasePackage, 25, pick(b, "org.acme", "org.acme.", "io.my-firm.cloud", ""))
	b.set(settings, javaPackages, 35, object{
		pick(b, b.name, "other", "guest"): pick(b, "renamed", "two.parts"),
		"net":                             pick(b, "network", "wire.v2", "Storage"),
		"apps/v1":                         "apps.v1",
	})
	return settings
}

func amendForJava(b *builder, schema object) {
	if b.has(javaNamespace, 15) {
		schema["namespace"] = pick(b, "acme", "my-firm")
	}
	types := schema["types"].(object)
	for _, token := range b.enums {
		makeJavaEnumLikely(b, types[token].(object))
	}
	// An object among positional inputs nearly always stops the generator.
	for _, token := range b.functions {
		function := schema["functions"].(object)[token].(object)
		names, _ := function["multiArgumentInputs"].([]string)
		for _, name := range names {
			inputs := function["inputs"].(object)["properties"].(object)
			for text, _ := json.Marshal(inputs[name]); holdsAny(text, b.objects) && b.chance(95); {
				inputs[name] = b.typeRef(0)
				text, _ = json.Marshal(inputs[name])
			}
		}
	}
	for range 2 {
		if b.has(javaShadows, 30) {
			addJavaItem(b, schema, pick(b, b.modules...), pick(b, javaUsedClasses...))
		}
	}
	if b.has(javaNamesakes, 20) {
		addJavaItem(b, schema, "index", "Shared")
		addJavaItem(b, schema, "elsewhere", "Shared")
	}
	if len(b.functions) > 0 && b.has(javaResultTypes, 15) {
		token := pick(b, b.functions...) + "Result"
		types[token] = b.body(2)
		addJavaProperty(b, schema, object{"$ref": "#/types/" + token})
	}
	if b.has(javaCaseClashes, 20) {
		first, second := b.prefix+":index:IPRange", b.prefix+":index:IpRange"
		types[first] = pick(b, b.body(2), makeJavaEnumLikely(b, b.enum()))
		types[second] = pick(b, types[first].(object), b.body(2), makeJavaEnumLikely(b, b.enum()))
		addJavaProperty(b, schema, object{"$ref": "#/types/" + second})
	}
	if b.has(javaWideUnions, 20) {
		addJavaProperty(b, schema, b.perhapsPlain(object{"oneOf": []object{b.typeRef(1), b.typeRef(1), b.typeRef(1)}}))
	}
	if b.has(javaNames, 20) {
		for range 4 {
			addJavaProperty(b, schema, object{"type": "string", "language": object{"java": object{"name": pick(b, "renamed", "wait")}}})
		}
	}
	if b.features[extension] && b.prefix == b.name && b.has(javaBaseTokens, 80) {
		text, _ := json.Marshal(schema)
		clear(schema)
		_ = json.Unmarshal([]byte(strings.ReplaceAll(string(text), b.name+":", "base:")), &schema)
		schema["allowedPackageNames"] = []string{"base"}
	}
}

func holdsAny(text []byte, tokens []string) bool {
	decoded := strings.ReplaceAll(string(text), "%2F", "/")
	return slices.ContainsFunc(tokens, func(token string) bool { return strings.Contains(decoded, token+`"`) })
}

// makeJavaEnumLikely mostly mends what would stop the generator or the parser, so that fewer schemas are refused.
func makeJavaEnumLikely(b *builder, enum object) object {
	if b.chance(4) {
		return enum
	}
	if enum["type"] == "boolean" {
		enum["isOverlay"] = true
	}
	for i, value := range enum["enum"].([]object) {
		if slices.Contains([]any{"", -1, -1.25}, value["value"]) && value["name"] == nil {
			value["name"] = fmt.Sprint("named", i)
		}
	}
	return enum
}

// addJavaItem adds an object, an enum or a resource of exactly this name, and a few properties that have it.
func addJavaItem(b *builder, schema object, module, name string) {
	if b.bridged {
		module += "/" + strings.ToLower(name)
	}
	section, token := pick(b, "types", "types", "types", "resources"), b.prefix+":"+module+":"+name
	item := b.body(3)
	if section == "types" && b.chance(30) {
		item = makeJavaEnumLikely(b, b.enum())
	}
	schema[section].(object)[token] = item
	for range 4 {
		one := object{"$ref": "#/" + section + "/" + token}
		addJavaProperty(b, schema, pick(b, one, one,
			object{"type": "array", "items": one},
			object{"type": "object", "additionalProperties": one},
			object{"oneOf": []object{{"type": "string"}, one}}))
	}
}

// addJavaProperty adds a property of this type to some type, resource or function, or to the configuration.
func addJavaProperty(b *builder, schema, typ object) {
	var lists []object
	collect := func(item any, path ...string) {
		found, _ := item.(object)
		for _, key := range path {
			found, _ = found[key].(object)
		}
		if found != nil && found["__self__"] == nil {
			lists = append(lists, found)
		}
	}
	collect(schema, "config", "variables")
	for _, section := range []string{"types", "resources", "functions"} {
		items := schema[section].(object)
		for _, token := range slices.Sorted(maps.Keys(items)) {
			item := items[token].(object)
			collect(item, "properties")
			collect(item, "inputProperties")
			collect(item, "stateInputs", "properties")
			collect(item, "outputs", "properties")
			if item["multiArgumentInputs"] == nil {
				collect(item, "inputs", "properties")
			}
		}
	}
	pick(b, lists...)[pick(b, "added", "more", "zulu")] = typ
}

// javaTrap takes a pattern for the last three columns: the symbol, the kind and the signature.
func javaTrap(name string, needs feature, tail string) trap {
	return newTrap(name, needs, `^[^\t]*\t`+tail)
}

var javaTraps = []trap{
	javaTrap("generated class written in full", "", `.*\tmethod\t.*\.(inputs|outputs|enums)\.`),
	javaTrap("library class written in full", javaShadows, `.*\tmethod\t.*(java\.util|com\.pulumi\.core|javax\.annotation)\.`),
	newTrap("slash of a module becomes an underscore", "", `^[^\t]*\.(apps_v1|net_edge)\t`),
	javaTrap("keyword takes an underscore", "", `\S+\.(class|var)_\t`),
	javaTrap("setter avoids Object's methods, its parameter does not", "", `.* Builder (wait|toString|builder)_\(.*[^_]\)`),
	javaTrap("resource's getter avoids id and urn", "", `\S+\.(id|urn|getId)_\t`),
	javaTrap("varargs setter", "", `.*\.\.\. `),
	javaTrap("Either", "", `.* Builder \w+\(Either<`),
	javaTrap("union of three is Object", javaWideUnions, `\S+\.(added|more|zulu)\t.*\bObject\b`),
	javaTrap("union collapsed to its enum's primitive", openEnums, `\S+\.open\tmethod\tpublic (Output<)?(Optional<)?(String|Integer|Double)\b`),
	javaTrap("optional list or map outside Output", "", `.* Builder \w+\(@Nullable (List|Map)<`),
	javaTrap("plain input class", "", `\w+[^s]\tclass\t.*InvokeArgs$`),
	javaTrap("function takes InvokeArgs", "", `.*\(InvokeArgs args`),
	javaTrap("function returns Void", "", `.*Output<Void>`),
	javaTrap("result is InvokeResult", "", `\S+InvokeResult\tclass`),
	javaTrap("inputs as parameters", positional, `.*Plain\(.*[^s], InvokeOptions options\)`),
	newTrap("output class among the inputs, for Config", config, `^[^\t]*\.inputs\t\w+\tclass\tpublic final class \w+$`),
	javaTrap("enum constant with an underscore", "", `\S+_\S*\tentry`),
	javaTrap("number with six decimals", "", `.*\tentry\t.*\.\d{6}\)`),
	javaTrap("reference goes to the token that sorts first", javaCaseClashes, `.*\tmethod\t.*IPRange`),
	javaTrap("renamed parameter", javaNames, `.* renamed\)`),
}
