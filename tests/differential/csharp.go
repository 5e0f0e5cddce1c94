// C#: runs Pulumi's .NET generator, and lists its output with Roslyn.

package main

import (
	"net/http"

	dotnet "github.com/pulumi/pulumi-dotnet/pulumi-language-dotnet/v3/codegen"
)

var csharpLister = newWorker("env", "DOTNET_CLI_TELEMETRY_OPTOUT=1", "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1", "DOTNET_NOLOGO=1",
	"dotnet", "run", "--project", "csharp", "--disable-build-servers")

func init() {
	languages["csharp"] = &language{
		settingsKey: "csharp",
		extension:   ".cs",
		generate:    generateCSharp,
		// Under kubernetes20 it remembers every class that it has written.
		isolated:      true,
		list:          csharpLister.list,
		settings:      csharpSettings,
		amend:         amendForCSharp,
		moduleNames:   []string{"load-balancer", "batch/v2-beta"},
		propertyNames: []string{"class", "a-b", "aB"},
		enumStrings:   []any{"class", "value", "equals", "Equals", "@home", "a__b", "x²"},
		traps:         csharpTraps,
	}
}

func generateCSharp(j job) (sdk, error) {
	pkg, err := j.load()
	if err != nil {
		return nil, err
	}
	// The generator downloads the package's logo.
	http.DefaultClient.Transport = emptyReplies{}
	return dotnet.GeneratePackage("differential", pkg, nil, nil)
}

// emptyReplies answers every request by itself.
type emptyReplies struct{}

func (emptyReplies) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: http.NoBody}, nil
}
