// Crd2pulumi holds provdoc's SDK views of CRDs to what crd2pulumi's libraries generate.
// README.md describes it.
package main

import (
	"errors"
	"fmt"
	"os"
)

func main() {
	passed, failed := 0, 0
	check := func(name string, run func(folder string) error) {
		folder, err := os.MkdirTemp("", "provdoc-crd2pulumi")
		if err == nil {
			err = errors.Join(run(folder), os.RemoveAll(folder))
		}
		if err != nil {
			fmt.Printf("%s: %v\n", name, err)
			failed++
		} else {
			passed++
		}
	}
	check("names", compareStops)
	for _, path := range append([]string{"edges.yaml"}, os.Args[1:]...) {
		check(path, func(folder string) error { return compareFile(path, folder) })
	}
	fmt.Printf("%d passed, %d failed\n", passed, failed)
	os.Exit(min(failed, 1))
}

func compareFile(path, folder string) error {
	crds, err := readCRDs(path)
	if err != nil {
		return err
	}
	generated, err := generate(crds)
	if err != nil {
		return err
	}
	return errors.Join(compareGo(path, generated, folder), compareOthers(path, generated, folder))
}
