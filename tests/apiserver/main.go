// Holds `provdoc diff` and provdoc's manifests to the API server's validation, on seeded CRDs.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"math/rand"
	"os"
)

const (
	manifestsPerPair = 150
	// The check has lost its power if fewer of the pairs show each outcome.
	leastShare = 0.1
)

// A pair is a CRD's schema before and after a mutation.
type pair struct {
	kind     string
	old, new object
	servers  [2]*server
	random   random
}

func main() {
	first := flag.Int64("seed", 1, "the first seed")
	count := flag.Int64("count", 300, "how many seeds to try")
	flag.Parse()

	var pairs []pair
	for seed := *first; seed < *first+*count; seed++ {
		pairs = append(pairs, newPair(seed))
	}
	folder, err := os.MkdirTemp("", "provdoc-apiserver")
	check(err)
	failed := checkChanges(pairs, folder) + checkManifests(pairs, folder)
	check(os.RemoveAll(folder))
	fmt.Printf("%d passed, %d failed\n", 2*len(pairs)-failed, failed)
	if failed > 0 {
		os.Exit(1)
	}
}

// newPair draws until the API server would take both CRDs.
func newPair(seed int64) pair {
	r := random{rand.New(rand.NewSource(seed))}
	for {
		old := r.root()
		before := newServer(old)
		for try := 0; before != nil && try < 10; try++ {
			mutated := r.mutated(old)
			if text(mutated) == text(old) {
				continue
			}
			if after := newServer(mutated); after != nil {
				return pair{fmt.Sprintf("Seed%d", seed), old, mutated, [2]*server{before, after}, r}
			}
		}
	}
}

// witness finds a manifest that the old CRD accepts and the new one refuses. It also counts those with
// a spec that the old one accepts.
func (p pair) witness() (found object, why string, accepted int) {
	for range manifestsPerPair {
		manifest := p.random.manifest(p.kind, p.old)
		if p.servers[0].refusal(manifest) != "" {
			continue
		}
		if manifest["spec"] != nil {
			accepted++
		}
		if why := p.servers[1].refusal(manifest); why != "" {
			return manifest, why, accepted
		}
	}
	return nil, "", accepted
}

func checkChanges(pairs []pair, folder string) (failed int) {
	breaking := breakingKinds(pairs, folder)
	var harmless, confirmed, tried int
	for _, p := range pairs {
		manifest, why, accepted := p.witness()
		switch {
		case breaking[p.kind] && manifest != nil:
			confirmed++
		case manifest != nil:
			failed++
			fmt.Printf("%s is called harmless\n  old: %s\n  new: %s\n  manifest: %s\n  refusal: %s\n",
				p.kind, text(p.old), text(p.new), text(manifest), why)
		case !breaking[p.kind] && accepted > 0:
			harmless++
			tried += accepted
		}
	}
	fmt.Printf("%d pairs are called harmless, and still accept all %d manifests that they did\n", harmless, tried)
	fmt.Printf("%d are called breaking, %d of them with a manifest that shows it\n", len(breaking), confirmed)
	if float64(min(harmless, confirmed)) < leastShare*float64(len(pairs)) {
		fmt.Println("too few pairs have one of the two outcomes")
		failed++
	}
	return failed
}

// checkManifests demands that a minimal manifest is accepted, or says which rule it does not meet.
func checkManifests(pairs []pair, folder string) (failed int) {
	var accepted, commented, possible int
	for i, sample := range minimalManifests(pairs, folder) {
		p := pairs[i]
		why := p.servers[0].refusal(sample.value)
		switch {
		case why == "":
			accepted++
		case sample.hasComment:
			commented++
			if _, _, others := p.witness(); others > 0 {
				possible++
			}
		default:
			failed++
			fmt.Printf("%s has a manifest that is refused\n  schema: %s\n  manifest: %s\n  refusal: %s\n",
				p.kind, text(p.old), text(sample.value), why)
		}
	}
	fmt.Printf("%d minimal manifests are accepted; %d say why not, %d of them though a random one is\n",
		accepted, commented, possible)
	if accepted < len(pairs)/2 {
		fmt.Println("too few manifests are accepted")
		failed++
	}
	return failed
}

func text(value any) string {
	bytes, err := json.Marshal(value)
	check(err)
	return string(bytes)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
