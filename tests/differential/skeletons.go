// Checks the skeletons on a site's pages against the real SDK.

package main

import (
	"fmt"
	"html"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

// A project is what a language's checker gets for one schema.
type project struct {
	// An empty folder to work in.
	dir string
	job job
	sdk sdk
	// Each one's code, by a name that is safe for a file, a function or a class.
	skeletons map[string]string
}

// The section of the example that every resource and function has.
const minimal = "skeleton"

var (
	markup        = regexp.MustCompile(`<[^>]*>`)
	notNameLetter = regexp.MustCompile(`[^A-Za-z0-9]+`)
)

func checkSkeletons(paths []string) error {
	if lang.checkSkeletons == nil {
		return fmt.Errorf("there is no checker for skeletons in %s", *languageName)
	}
	scratch, err := os.MkdirTemp(*keep, "skeletons")
	if err != nil {
		return err
	}
	if *keep == "" {
		defer os.RemoveAll(scratch)
	}
	failed := 0
	for i, path := range paths {
		count, err := checkSkeletonsOf(path, filepath.Join(scratch, fmt.Sprint(i+1)))
		if err != nil {
			failed++
			fmt.Printf("%s: %v\n", path, err)
		} else {
			fmt.Printf("%s: all %d skeletons pass\n", path, count)
		}
	}
	fmt.Printf("%d passed, %d failed\n", len(paths)-failed, failed)
	if failed > 0 {
		return errFailed
	}
	return nil
}

func checkSkeletonsOf(schemaPath, dir string) (count int, err error) {
	p := project{dir: filepath.Join(dir, "project"), job: job{schemaPath, *imports, *lenient}}
	if p.sdk, err = generate(p.job); err != nil {
		return 0, err
	}
	site := filepath.Join(dir, "site")
	build := []string{"build", schemaPath, "--lang", *languageName, "--pages", "type", "--output", site}
	if output, err := exec.Command(binary(), build...).CombinedOutput(); err != nil {
		return 0, fmt.Errorf("provdoc: %w\n%s", err, output)
	}
	if p.skeletons, err = readSkeletons(site); err != nil {
		return 0, err
	}
	spec, err := readSpec(schemaPath)
	if err != nil {
		return 0, err
	}
	minimals, items := 0, len(spec.Resources)+len(spec.Functions)
	for name := range p.skeletons {
		if strings.HasPrefix(name, minimal) {
			minimals++
		}
	}
	// A method is among the schema's functions, and has no example.
	for _, resource := range spec.Resources {
		items -= len(resource.Methods)
	}
	if minimals == 0 || minimals < items {
		return 0, fmt.Errorf("%d minimal examples for %d resources and functions", minimals, items)
	}
	if err := os.MkdirAll(p.dir, 0o755); err != nil {
		return 0, err
	}
	return len(p.skeletons), lang.checkSkeletons(p)
}

// readSkeletons takes every example from the pages of the language's view: minimal, full and `get`.
func readSkeletons(site string) (map[string]string, error) {
	found, pages := map[string]string{}, os.DirFS(site)
	return found, fs.WalkDir(pages, ".", func(path string, _ fs.DirEntry, err error) error {
		_, name, isInView := strings.Cut(path, "/"+*languageName+"/")
		if err != nil || !isInView || !strings.HasSuffix(name, ".html") {
			return err
		}
		page, err := fs.ReadFile(pages, path)
		if err != nil {
			return err
		}
		name = notNameLetter.ReplaceAllString(strings.TrimSuffix(name, ".html"), "_")
		for _, kind := range []string{minimal, "full-example", "get"} {
			section, _ := between(string(page), `id="section-`+kind+`"`, "</section>")
			if code, hasCode := between(section, "<code>", "</code>"); hasCode {
				key := fmt.Sprintf("%s_%s_%d", strings.ReplaceAll(kind, "-", "_"), name, len(found))
				found[key] = html.UnescapeString(markup.ReplaceAllString(code, ""))
			}
		}
		return nil
	})
}

func between(text, start, end string) (string, bool) {
	_, rest, hasStart := strings.Cut(text, start)
	inner, _, hasEnd := strings.Cut(rest, end)
	return inner, hasStart && hasEnd
}

// run runs a command in the project's folder. Its output is shown only if it fails.
func (p project) run(command ...string) error {
	process := exec.Command(command[0], command[1:]...)
	process.Dir = p.dir
	if output, err := process.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", command[0], err, output)
	}
	return nil
}
