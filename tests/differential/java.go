// Java: runs Pulumi's generator, and java/Lister.java on what it writes.

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	javagen "github.com/pulumi/pulumi-java/pkg/codegen/java"
)

func init() {
	languages["java"] = &language{
		settingsKey:    "java",
		extension:      ".java",
		generate:       generateJava,
		list:           func(files sdk) (*listing, error) { return javaLister().list(files) },
		checkSkeletons: compileJavaSkeletons,
		settings:       javaSettings,
		amend:          amendForJava,
		moduleNames:    []string{"in-store", "native"},
		propertyNames:  []string{"class", "var", "builder", "build", "toString", "wait", "id", "urn", "getId", "get", "a.b"},
		enumStrings:    []any{"a-b c", "class", "2x", "a__b", "a$b"},
		traps:          javaTraps,
	}
}

var javaOutput sync.Mutex

// generateJava takes the steps of Pulumi's own commands.
func generateJava(j job) (sdk, error) {
	spec, err := readSpec(j.Schema)
	if err != nil {
		return nil, err
	}
	merged, _, err := javagen.DeduplicateTypes(&spec)
	if err != nil {
		return nil, err
	}
	pkg, err := j.bind(*merged)
	if err != nil {
		return nil, err
	}

	// The generator prints its warnings to standard output.
	javaOutput.Lock()
	defer javaOutput.Unlock()
	defer func(stdout *os.File) { os.Stdout = stdout }(os.Stdout)
	os.Stdout = os.Stderr
	const withoutBuildFiles = true
	return javagen.GeneratePackage("differential", pkg, nil, nil, withoutBuildFiles, false)
}

var javaLister = sync.OnceValue(func() *worker {
	classPath, err := javaClassPath()
	if err != nil {
		stop(err)
	}
	return newWorker("java", "-XX:TieredStopAtLevel=1", "-cp", classPath, "java/Lister.java")
})

// javaClassPath has Maven fetch what java/pom.xml names.
func javaClassPath(options ...string) (string, error) {
	dir, err := os.MkdirTemp("", "differential")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)
	file := filepath.Join(dir, "class-path")
	options = append(options, "-B", "-q", "-f", "java/pom.xml", "dependency:build-classpath", "-Dmdep.outputFile="+file)
	if output, err := exec.Command("mvn", options...).CombinedOutput(); err != nil {
		return "", fmt.Errorf("mvn: %w\n%s", err, output)
	}
	classPath, err := os.ReadFile(file)
	return strings.TrimSpace(string(classPath)), err
}
