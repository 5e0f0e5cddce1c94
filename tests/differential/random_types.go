// Makes properties and their types.

package main

import (
	"slices"
	"strings"
)

var (
	reservedNames  = newFeature("property with a reserved or odd name")
	plainTypes     = newFeature("plain")
	constants      = newFeature("const")
	defaults       = newFeature("default")
	environment    = newFeature("defaultInfo.environment")
	secrets        = newFeature("secret")
	replacements   = newFeature("replaceOnChanges")
	arrays         = newFeature("array")
	mapTypes       = newFeature("map")
	bareObjects    = newFeature("map without additionalProperties")
	unions         = newFeature("union")
	discriminators = newFeature("union with a discriminator")
	openEnums      = newFeature("union that holds an enum")
	builtIns       = newFeature("$ref to a built-in type")
	objectRefs     = newFeature("$ref to an object, recursive ones too")
	enumRefs       = newFeature("$ref to an enum")
	resourceRefs   = newFeature("$ref to a resource")
	providerRefs   = newFeature("$ref to a provider")
	externalRefs   = newFeature("$ref to another package")
	selfRefs       = newFeature("$ref to its own package by name")
	encodedRefs    = newFeature("$ref with percent-encoding")
	danglingRefs   = newFeature("$ref without a target")
)

var oddNames = []string{
	"elementType", "elementType", "isSecret", "isSecret", "IsSecret", "elementtype", "getProvider", "URN", "ID", "urn",
	"$ref", "dns-name", "snake_case", "_hidden", "2fa", "type", "func", "ctx", "args", "opts", "string", "len",
	"toPetOutput", "toVpcOutputWithContext", "index", "élan", "x-",
}

var samples = map[string]any{"string": "text", "integer": 3, "number": 1.5, "boolean": false}

func (b *builder) properties(most int) (properties object, required []string) {
	properties, required = object{}, []string{}
	for range b.IntN(most + 1) {
		name, property := pick(b, "name", "size", "spec", "tags", "rules", "zone", "a", "ipv4Address"), b.typeRef(0)
		switch {
		case b.has(reservedNames, 20):
			name = pick(b, slices.Concat(oddNames, lang.propertyNames)...)
		case len(b.enums) > 0 && b.has(openEnums, 6):
			members := []object{b.perhapsPlain(b.reference("types", b.enums)), {"type": "string"}}
			name, property = "open", b.perhapsPlain(object{"oneOf": members})
		}
		if properties[name] != nil {
			continue
		}
		properties[name] = b.deprecatable(b.withValue(property))
		if b.chance(40) {
			required = append(required, name)
		}
	}
	return properties, required
}

func (b *builder) withValue(property object) object {
	kind, _ := property["type"].(string)
	if sample, isPrimitive := samples[kind]; isPrimitive && property["$ref"] == nil && property["oneOf"] == nil {
		switch {
		case b.has(constants, 8):
			property["const"] = sample
		case b.has(defaults, 15):
			property["default"] = sample
		case b.has(environment, 8):
			property["defaultInfo"] = object{"environment": []string{"SETTING"}}
		case b.has(replacements, 8):
			property["replaceOnChanges"] = true
		}
	}
	if b.has(secrets, 4) {
		property["secret"] = true
	}
	return property
}

func (b *builder) perhapsPlain(typ object) object {
	if b.has(plainTypes, 14) {
		typ["plain"] = true
	}
	return typ
}

func (b *builder) typeRef(depth int) object {
	return b.perhapsPlain(b.shape(depth))
}

func (b *builder) shape(depth int) object {
	switch {
	case depth < 3 && b.has(arrays, 15):
		return object{"type": "array", "items": b.typeRef(depth + 1)}
	case depth < 3 && b.has(mapTypes, 12):
		return object{"type": "object", "additionalProperties": b.typeRef(depth + 1)}
	case depth < 3 && b.has(unions, 7):
		union := object{"oneOf": []object{b.typeRef(depth + 1), b.typeRef(depth + 1)}}
		if b.has(discriminators, 20) {
			union["discriminator"] = object{"propertyName": "name"}
		} else if b.chance(20) {
			union["type"] = "string"
		}
		return union
	// The generator cannot nest collections of another package's types.
	case b.other != nil && depth < 2 && b.has(externalRefs, 30):
		typ := b.other.named()
		typ["$ref"] = "/other/v" + b.other.version + "/schema.json" + typ["$ref"].(string)
		return typ
	case b.chance(55):
		typ := b.named()
		if b.has(selfRefs, 3) {
			typ["$ref"] = "/" + b.name + "/v" + b.version + "/schema.json" + typ["$ref"].(string)
		}
		return typ
	case b.has(builtIns, 18):
		return object{"$ref": "pulumi.json#/" + pick(b, "Any", "Json", "Asset", "Archive")}
	case b.has(bareObjects, 4):
		return object{"type": "object"}
	case b.has(danglingRefs, 3):
		if kind := pick(b, "", "string", "integer"); kind != "" {
			return object{"$ref": "#/types/" + b.prefix + ":index:Lost" + kind, "type": kind}
		}
		return object{"$ref": "#/types/" + b.prefix + ":index:Lost"}
	}
	return object{"type": pick(b, "string", "string", "integer", "number", "boolean")}
}

func (b *builder) named() object {
	switch {
	case len(b.enums) > 0 && b.has(enumRefs, 25):
		return b.reference("types", b.enums)
	case len(b.resources) > 0 && b.has(resourceRefs, 14):
		return b.reference("resources", b.resources)
	case !b.features[extension] && b.has(providerRefs, 3):
		return object{"$ref": pick(b, "#/provider", "#/resources/pulumi:providers:"+b.name)}
	}
	b.features[objectRefs] = true
	return b.reference("types", b.objects)
}

func (b *builder) reference(section string, tokens []string) object {
	token := pick(b, tokens...)
	if strings.Contains(token, "/") && b.has(encodedRefs, 40) {
		token = strings.ReplaceAll(token, "/", "%2F")
	}
	return object{"$ref": pick(b, "#/", "#/", "#/", "#") + section + "/" + token}
}
