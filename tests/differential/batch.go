// Compares on generated schemas, and counts what occurred in them.

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
)

// In a batch of fullBatch schemas or more, each feature and trap must occur minOccurrences times.
const (
	fullBatch      = 1000
	minOccurrences = 20
)

type trial struct {
	seed     uint64
	features map[feature]bool
	outcome
	err error
}

func compareGenerated() error {
	if _, err := os.Stat(binary()); err != nil {
		return fmt.Errorf("run `cargo build --release`, or set PROVDOC to an absolute path: %w", err)
	}
	var total score
	occurrences := map[string]int{}
	for next := *seed; total.passed+total.failed < *count; {
		if total.refused > 10**count+100 {
			return fmt.Errorf("the generator refuses nearly every schema")
		}
		trials := make([]trial, min(*count-total.passed-total.failed, 25*runtime.NumCPU()))
		runAll(trials, next)
		next += uint64(len(trials))
		for _, t := range trials {
			if t.err != nil {
				return t.err
			}
			total.record(fmt.Sprint("seed ", t.seed), t.outcome)
			if t.refusal == nil {
				t.tally(occurrences)
			} else if *verbose {
				fmt.Printf("seed %d: refused (warned: %t): %.200s\n", t.seed, t.foreseen, strings.Join(strings.Fields(t.refusal.Error()), " "))
			}
		}
	}

	var rare []string
	for _, name := range everythingCounted() {
		fmt.Printf("%5d  %s\n", occurrences[name], name)
		if *count >= fullBatch && occurrences[name] < minOccurrences {
			rare = append(rare, name)
		}
	}
	if err := total.finish(); err != nil || rare == nil {
		return err
	}
	return fmt.Errorf("in fewer than %d schemas: %s", minOccurrences, strings.Join(rare, "; "))
}

func runAll(trials []trial, firstSeed uint64) {
	var running sync.WaitGroup
	cores := make(chan struct{}, runtime.NumCPU())
	for i := range trials {
		trials[i].seed = firstSeed + uint64(i)
		cores <- struct{}{}
		running.Go(func() {
			trials[i].err = trials[i].run()
			<-cores
		})
	}
	running.Wait()
}

func (t *trial) run() error {
	dir, err := os.MkdirTemp("", "differential")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	own, other, features := randomSchemas(t.seed)
	t.features = features
	schemaPath, importDir := filepath.Join(dir, "schema.json"), ""
	if err := writeJSON(schemaPath, own); err != nil {
		return err
	}
	if other != nil {
		importDir = filepath.Join(dir, "import")
		if err := writeJSON(filepath.Join(importDir, "other.json"), other); err != nil {
			return err
		}
	}
	t.outcome = compare(schemaPath, importDir)
	if *keep != "" && len(t.differences) > 0 {
		return os.CopyFS(filepath.Join(*keep, fmt.Sprint(t.seed)), os.DirFS(dir))
	}
	return nil
}

func writeJSON(path string, value object) error {
	text, err := json.MarshalIndent(value, "", "  ")
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o755)
	}
	if err != nil {
		return err
	}
	return os.WriteFile(path, text, 0o644)
}
