// TypeScript: runs Pulumi's generator, and checks skeletons with `tsc`.

package main

import (
	"encoding/json"
	"fmt"
	"path/filepath"

	"github.com/pulumi/pulumi/pkg/v3/codegen/nodejs"
)

var tscPackages = []string{"@pulumi/pulumi@3.279.0", "@types/node@20", "typescript@5.9.3"}

func init() {
	languages["typescript"] = &language{
		settingsKey:    "nodejs",
		extension:      ".ts",
		generate:       generateTypeScript,
		list:           newWorker("node", "typescript/list.js").list,
		checkSkeletons: compileTypeScript,
		settings:       nodeSettings,
		amend:          amendForNode,
		moduleNames:    []string{"my-mod", "v1.beta", "default", "module", "net/3d", "a/b/c"},
		stems:          []string{"URLMap", "Index"},
		propertyNames:  []string{"class", "constructor", "get", "a.b", "a日本"},
		enumStrings:    []any{"a__b", "x.y", "9lives"},
		traps:          typeScriptTraps,
	}
}

func generateTypeScript(j job) (sdk, error) {
	pkg, err := j.load()
	if err != nil {
		return nil, err
	}
	return nodejs.GeneratePackage("differential", pkg, nil, nil, false, nil)
}

// A skeleton is a whole program. Its import of the SDK is led to the generated source.
func compileTypeScript(p project) error {
	var manifest struct{ Name string }
	if err := json.Unmarshal(p.sdk["package.json"], &manifest); err != nil {
		return err
	}
	programs := sdk{"package.json": []byte("{}")}
	for name, code := range p.skeletons {
		programs["programs/"+name+".ts"] = []byte(code)
	}
	if err := programs.write(p.dir); err != nil {
		return err
	}
	if err := p.sdk.write(filepath.Join(p.dir, "sdk")); err != nil {
		return err
	}
	options := object{
		"strict": true, "noEmit": true, "skipLibCheck": true, "target": "es2022", "module": "nodenext",
		"paths": object{manifest.Name: []string{"./sdk/index.ts"}},
	}
	if err := writeJSON(filepath.Join(p.dir, "tsconfig.json"), object{"compilerOptions": options, "include": []string{"programs"}}); err != nil {
		return err
	}
	if err := p.run(append([]string{"npm", "install", "--ignore-scripts", "--no-audit", "--prefer-offline"}, tscPackages...)...); err != nil {
		return fmt.Errorf("installing the compiler: %w", err)
	}
	return p.run("node", "node_modules/typescript/bin/tsc")
}
