// Python: runs Pulumi's generator, and checks skeletons with `mypy`.

package main

import (
	"errors"
	"fmt"
	"strings"

	pygen "github.com/pulumi/pulumi/pkg/v3/codegen/python"
)

var mypyPackages = []string{"pulumi==3.272.0", "mypy==2.5.0"}

func init() {
	languages["python"] = &language{
		settingsKey:    "python",
		extension:      ".py",
		generate:       generatePython,
		list:           newWorker("python3", "-W", "ignore", "python/list.py").list,
		check:          checkPython,
		checkSkeletons: typeCheckPython,
		settings:       pythonSettings,
		amend:          amendForPython,
		moduleNames:    []string{"import", "my-mod", "pet", "get_pet", "net.k8s.io/v1"},
		stems:          []string{"PublicIP", "None", "SHA256Sum"},
		propertyNames:  pythonPropertyNames,
		enumStrings:    []any{"import", "twoWords", "HTTPServer", "IPs"},
		traps:          pythonTraps,
	}
}

func generatePython(j job) (sdk, error) {
	pkg, err := j.load()
	if err != nil {
		return nil, err
	}
	// The generator needs a loader only to put these into the package's requirements.
	pkg.Dependencies = nil
	return pygen.GeneratePackage("differential", pkg, nil, nil)
}

// The lister compiles every file, so an SDK that it has listed does compile.
func checkPython(_ sdk, _ *listing, warnings string) []string {
	if strings.Contains(warnings, "would not compile") {
		return []string{"a false warning: " + warnings}
	}
	return nil
}

// A skeleton is a whole program. mypy reads the SDK beside it, but reports only on the programs.
func typeCheckPython(p project) error {
	programs := sdk{}
	for name, code := range p.skeletons {
		programs["programs/"+name+".py"] = []byte(code)
	}
	if err := errors.Join(p.sdk.write(p.dir), programs.write(p.dir)); err != nil {
		return err
	}
	if err := p.run("python3", "-m", "venv", "venv"); err != nil {
		return err
	}
	if err := p.run(append([]string{"venv/bin/pip", "install", "--no-compile"}, mypyPackages...)...); err != nil {
		return fmt.Errorf("installing the type checker: %w", err)
	}
	return p.run("venv/bin/mypy", "--follow-imports=silent", "programs")
}
