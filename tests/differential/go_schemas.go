// What the generated schemas have for Go, and the traps that are counted in its SDKs.

package main

var (
	sideBySide      = featureOf("go", "go.generics: side-by-side")
	genericsOnly    = featureOf("go", "go.generics: generics-only")
	extraInputTypes = featureOf("go", "go.generateExtraInputTypes")
	liftedResults   = featureOf("go", "go.liftSingleValueMethodReturns")
	goSwitches      = []feature{
		extraInputTypes,
		liftedResults,
		featureOf("go", "go.generateResourceContainerTypes"),
		featureOf("go", "go.omitExtraInputTypes"),
		featureOf("go", "go.disableFunctionOutputVersions"),
		featureOf("go", "go.disableObjectDefaults"),
		featureOf("go", "go.disableInputTypeRegistrations"),
		featureOf("go", "go.respectSchemaVersion"),
	}
	importBasePath       = featureOf("go", "go.importBasePath")
	modulePath           = featureOf("go", "go.modulePath")
	rootPackageName      = featureOf("go", "go.rootPackageName")
	moduleToPackage      = featureOf("go", "go.moduleToPackage")
	packageImportAliases = featureOf("go", "go.packageImportAliases")
	importPathPattern    = featureOf("go", "go.importPathPattern")
	internalModuleName   = featureOf("go", "go.internalModuleName")
	internalDependencies = featureOf("go", "go.internalDependencies")
	pulumiSDKVersion     = featureOf("go", "go.pulumiSDKVersion")
)

func goSettings(b *builder) object {
	settings := object{}
	for _, name := range goSwitches {
		b.set(settings, name, 22, true)
	}
	if b.has(sideBySide, 12) {
		settings["generics"] = "side-by-side"
	} else if b.has(genericsOnly, 12) {
		settings["generics"] = "generics-only"
	}
	b.set(settings, modulePath, 10, "example.com/"+b.name+"/sdk")
	b.set(settings, rootPackageName, 10, "flat")
	b.set(settings, importPathPattern, 8, "{baseImportPath}/{module}/v2")
	b.set(settings, internalModuleName, 10, pick(b, "utilities", "helpers"))
	b.set(settings, internalDependencies, 8, []string{"example.com/kept"})
	b.set(settings, pulumiSDKVersion, 8, 3)
	b.set(settings, moduleToPackage, 20, object{"net": pick(b, "network", "Storage", "wire/v2", ""), "apps/v1": "apps/stable"})
	b.basePath = "example.com/" + b.name + "/sdk/go/" + pick(b, b.name, "root")
	if b.set(settings, importBasePath, 60, b.basePath) {
		aliases := object{}
		for _, owner := range []*builder{b, b.other} {
			for _, folder := range []string{"", "/net", "/apps/v1", "/root", "/other"} {
				if owner != nil && b.chance(50) {
					aliases[owner.basePath+folder] = pick(b, "one", "two", "three")
				}
			}
		}
		b.set(settings, packageImportAliases, 50, aliases)
	}
	b.manyMethods = b.features[liftedResults]
	b.noPositionalInputs = b.features[sideBySide] || b.features[genericsOnly]
	return settings
}

// goTrap takes a pattern for the last two columns: the signature and the synopsis.
func goTrap(name string, needs feature, tail string) trap {
	return newTrap(name, needs, `^(?:[^\t]*\t){3}`+tail)
}

var goTraps = []trap{
	goTrap("Ptr variant", "", `type \w+PtrOutput `),
	goTrap("Array or Map variant", "", `type \w+(Array|Map) `),
	goTrap("variant of a nested collection", "", `type \w+(Array|Map){2}Output `),
	goTrap("variants widened by generateExtraInputTypes", extraInputTypes, `func \w+Ptr\(`),
	goTrap("resource takes Resource", "", `func New\w+(Args|State|Input|Output)Resource\(`),
	goTrap("resource takes Res", "", `func New\w+Res\(`),
	goTrap("type takes Type", "", `type \w+(Args|State|Input|Output)Type struct`),
	goTrap("type takes Typ", "", `type \w+Typ struct`),
	goTrap("enum takes Enum", "", `type \w+Enum \w+\t`),
	goTrap("Get becomes Lookup", "", `func Lookup`),
	goTrap("New becomes Create", "", `func Create`),
	goTrap("Go spelling of a span", spans, `.*\t.*goSpelling`),
	goTrap("description repeated on XOutput", "", `type \w+Output struct\t.`),
	goTrap("ElementType_", "", `ElementType_ `),
	goTrap("GetIsSecret", "", `func .*\) GetIsSecret\(`),
	goTrap("IsSecretProp", "", `func .*\) IsSecretProp\(`),
	goTrap("enum constant with underscores", "", `const \w+_\w+ `),
	goTrap("union collapsed to its enum's primitive", openEnums, `Open \*?(pulumi\.)?(?i:string|int|float64|bool)`),
	goTrap("pointer to another package's input", externalRefs, `\w+ \*\w+\.\w+Input`),
	goTrap("required cycle made optional", requiredCycles, `Link \*\w`),
	goTrap("ToOutput beside the package x", sideBySide, `func \(i .*\) ToOutput\(`),
	goTrap("generics replace the API", genericsOnly, `\w+ pulumix\.Input\[`),
	goTrap("Provider.TerraformConfig", terraformConfig, `func \(r \*Provider\) TerraformConfig\(`),
	goTrap("plain result of a method", "", `func \(r .*, e error\)`),
	goTrap("lifted result of a method", liftedResults, `func \(r .*\(pulumix?\.[^ ]+, error\)`),
}
