// Talks to listers and generators that are programs of their own.

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"sync"
)

// A worker reads one JSON request per line and writes one JSON reply for each, until its input ends.
// It starts at the first request and serves the whole run.
type worker struct {
	command  []string
	busy     sync.Mutex
	process  *exec.Cmd
	requests *json.Encoder
	replies  *json.Decoder
}

func newWorker(command ...string) *worker { return &worker{command: command} }

// A reply has an error, or else a generator's files or a lister's rows.
type reply struct {
	Error string            `json:"error"`
	Files map[string]string `json:"files"`
	Rows  []string          `json:"rows"`
	// The first two columns of each symbol that is declared twice.
	Redeclared []string `json:"redeclared"`
}

func (w *worker) start() error {
	w.process = exec.Command(w.command[0], w.command[1:]...)
	w.process.Stderr = stderr
	input, inputErr := w.process.StdinPipe()
	output, outputErr := w.process.StdoutPipe()
	w.requests, w.replies = json.NewEncoder(input), json.NewDecoder(output)
	return errors.Join(inputErr, outputErr, w.process.Start())
}

// A worker that breaks ends the run, since it would otherwise pass for a refusal.
func (w *worker) ask(request any) (answer reply, err error) {
	w.busy.Lock()
	defer w.busy.Unlock()
	if w.process == nil {
		err = w.start()
	}
	if err == nil {
		err = w.requests.Encode(request)
	}
	if err == nil {
		err = w.replies.Decode(&answer)
	}
	if err != nil {
		stop(fmt.Errorf("%v: %w", w.command, err))
	}
	if answer.Error != "" {
		return answer, errors.New(answer.Error)
	}
	return answer, nil
}

// list sends the language's source files, as {"files": {PATH: TEXT}}.
func (w *worker) list(files sdk) (*listing, error) {
	texts := map[string]string{}
	for name, content := range files {
		if path.Ext(name) == lang.extension {
			texts[name] = string(content)
		}
	}
	answer, err := w.ask(object{"files": texts})
	found := &listing{rows: answer.Rows, declared: map[string]int{}}
	for _, symbol := range answer.Redeclared {
		found.declared[symbol] = 2
	}
	return found, err
}

// generate sends the job.
func (w *worker) generate(j job) (sdk, error) {
	answer, err := w.ask(j)
	files := sdk{}
	for name, text := range answer.Files {
		files[name] = []byte(text)
	}
	return files, err
}

// generateInChild runs this program again, as a worker for one job.
func generateInChild(j job) (sdk, error) {
	child := newWorker(os.Args[0], "-lang", *languageName, "worker")
	defer func() { _ = child.process.Wait() }()
	return child.generate(j)
}

func generateForParent() error {
	var j job
	if err := json.NewDecoder(os.Stdin).Decode(&j); err != nil {
		return err
	}
	replies := json.NewEncoder(os.Stdout)
	// A generator may print.
	os.Stdout = os.Stderr
	files, err := generateHere(j)
	answer := reply{Files: map[string]string{}}
	if err != nil {
		answer.Error = err.Error()
	}
	for name, content := range files {
		answer.Files[name] = string(content)
	}
	return replies.Encode(answer)
}
