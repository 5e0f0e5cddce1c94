// Makes a small schema from a seed: first its settings and tokens, then what stands under them.

package main

import (
	"math/rand/v2"
	"slices"
	"strings"
)

type object = map[string]any

var (
	moduleFormat     = newFeature("meta.moduleFormat")
	supportPack      = newFeature("meta.supportPack")
	parameterization = newFeature("parameterization")
	extension        = newFeature("extensionParameterization")
	foreignTokens    = newFeature("allowedPackageNames")
	nestedModules    = newFeature("nested module")
	sharedTokens     = newFeature("token of both a resource and a type")
	config           = newFeature("config")
	provider         = newFeature("provider")
)

var moduleNames = []string{"net", "Storage", "apps/v1", "net/edge", "config", "providers"}

// A builder makes one package.
type builder struct {
	*rand.Rand
	features map[feature]bool
	name     string
	version  string
	// The first part of its tokens.
	prefix   string
	basePath string
	modules  []string
	// Tokens end their middle part with the member, as those of bridged providers do.
	bridged bool
	// Names are drawn from few stems, so that they collide.
	stems                                []string
	objects, enums, resources, functions []string
	// What a language's settings ask of the rest of the schema.
	manyMethods, noPositionalInputs bool
	// The package that this one may refer to.
	other *builder
}

// randomSchemas gives a schema, perhaps another that it refers to, and the features of the first.
func randomSchemas(seed uint64) (own, other object, features map[feature]bool) {
	random := rand.New(rand.NewPCG(seed, 0))
	b := &builder{Rand: random, features: map[feature]bool{}}
	if b.chance(30) {
		b.other = &builder{Rand: random, features: map[feature]bool{}}
		other = b.other.schema("other")
	}
	return b.schema(pick(b, "demo", "demo", "demo", "my-demo")), other, b.features
}

func pick[T any](b *builder, choices ...T) T { return choices[b.IntN(len(choices))] }

func (b *builder) chance(percent int) bool { return b.IntN(100) < percent }

// has decides whether the schema gets a feature here, and records it if so.
func (b *builder) has(name feature, percent int) bool {
	if !b.chance(percent) {
		return false
	}
	b.features[name] = true
	return true
}

// set perhaps adds a setting. Its key is the feature's name after the first dot.
func (b *builder) set(settings object, name feature, percent int, value any) bool {
	chosen := b.has(name, percent)
	if chosen {
		_, key, _ := strings.Cut(string(name), ".")
		settings[key] = value
	}
	return chosen
}

func (b *builder) schema(name string) object {
	b.name, b.prefix, b.version = name, name, pick(b, "0.3.0", "1.2.3", "4.0.0")
	meta := object{}
	schema := object{"name": name, "version": b.version, "meta": meta}
	if b.bridged = b.has(moduleFormat, 30); b.bridged {
		meta["moduleFormat"] = "(.*)(?:/[^/]*)"
	}
	if b.has(supportPack, 10) {
		meta["supportPack"] = true
	}
	if b.has(foreignTokens, 6) {
		b.prefix, schema["allowedPackageNames"] = "guest", []string{"guest"}
	}
	b.modules = []string{"index"}
	for range b.IntN(3) {
		b.modules = append(b.modules, pick(b, slices.Concat(moduleNames, lang.moduleNames)...))
	}
	schema["language"] = object{lang.settingsKey: lang.settings(b)}
	b.drawTokens()

	functions := object{}
	base := object{"baseProvider": object{"name": "base", "version": "1.0.0"}, "parameter": "AA=="}
	if name != "other" && b.has(extension, 5) {
		schema["extensionParameterization"] = base
	} else {
		if b.has(parameterization, 6) {
			schema["parameterization"] = base
		}
		if b.has(provider, 50) {
			schema["provider"] = b.provider(functions)
		}
	}
	if b.has(config, 25) {
		variables, required := b.properties(3)
		schema["config"] = object{"variables": variables, "defaults": required}
	}
	resources := object{}
	for _, token := range b.resources {
		resources[token] = b.resource(token, functions)
	}
	for _, token := range b.functions {
		functions[token] = b.function()
	}
	schema["types"], schema["resources"], schema["functions"] = b.types(), resources, functions
	if lang.amend != nil {
		lang.amend(b, schema)
	}
	return b.described(schema)
}

func (b *builder) drawTokens() {
	stems := append([]string{"Pet", "Vpc", "DNSZone", "pet", "my-thing", "Thing2", "Route_Table", "Get", "Key"}, lang.stems...)
	b.stems = []string{pick(b, stems...), pick(b, stems...), pick(b, stems...)}
	taken := map[string]bool{}
	draw := func(tokens *[]string, count int, prefixes, suffixes []string) {
		for range count {
			stem := pick(b, b.stems...)
			if prefix := pick(b, prefixes...); prefix != "" {
				stem = prefix + strings.ToUpper(stem[:1]) + stem[1:]
			}
			b.addToken(tokens, pick(b, b.modules...), stem+pick(b, suffixes...), taken)
		}
	}
	draw(&b.resources, b.IntN(4), []string{"", "", "", "", "", "Get", "New"}, []string{"", "", "", "", "", "Args", "State", "Output", "Array"})
	draw(&b.functions, b.IntN(4), []string{"get", "get", "get", "new", "list"}, []string{"", "", "", "s"})
	draw(&b.objects, 1+b.IntN(5), []string{"", "", "", "", "", "get"},
		[]string{"Spec", "Spec", "Rule", "Rule", "Item", "Info", "Args", "State", "Input", "Result", "SpecArray", "RuleMap", "Ptr", "Type"})
	if len(b.objects) == 0 {
		b.addToken(&b.objects, "index", "Spare", taken)
	}
	draw(&b.enums, b.IntN(3), []string{""}, []string{"Kind", "Kind", "Size", "State", "Args"})

	// Some collisions take three names, and would hardly arise by chance.
	if b.chance(5) {
		for _, name := range []string{"NewNic", "NewNicResource", "Nic"} {
			b.addToken(&b.resources, "index", name, taken)
		}
	}
	if b.chance(5) {
		b.addToken(&b.resources, "index", "Lun", taken)
		b.addToken(&b.resources, "index", "LunStateType", taken)
		b.addToken(&b.objects, "index", "LunState", taken)
	}
	if len(b.resources) > 0 && b.has(sharedTokens, 20) {
		b.objects = append(b.objects, pick(b, b.resources...))
	}
}

func (b *builder) addToken(tokens *[]string, module, member string, taken map[string]bool) {
	// The generator names a file after each resource and function, so no two may differ only in case or hyphens.
	key := strings.ToLower(module + ":" + strings.ReplaceAll(member, "-", ""))
	if taken[key] {
		return
	}
	taken[key] = true
	if strings.Contains(module, "/") {
		b.features[nestedModules] = true
	}
	if b.bridged {
		module += "/" + strings.ToLower(member[:1]) + member[1:]
	}
	*tokens = append(*tokens, b.prefix+":"+module+":"+member)
	slices.Sort(*tokens)
}
