package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"text/template"

	"dcc/internal/archives"

	"golang.org/x/tools/txtar"
)

// capped runs dcc with 2 GiB of data and 10 s of CPU. The address space is no measure: Go reserves much that it never uses.
const capped = "ulimit -d 2097152; ulimit -t 10; "

// TestInputPastALimitIsRefused plays testdata/limits/*.txtar. The first line of
// each file is "COMMANDS => PATTERN", and the rest a template of its text, with
// the functions next (n+1) and times. dcc must refuse it with a position.
func TestInputPastALimitIsRefused(t *testing.T) {
	for path, archive := range archives.All(t, "testdata/limits/*.txtar") {
		for _, file := range archive.Files {
			t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar")+"/"+file.Name, func(t *testing.T) {
				t.Parallel()
				refuses(t, file)
			})
		}
	}
}

func refuses(t *testing.T, file txtar.File) {
	head, body, _ := strings.Cut(string(file.Data), "\n")
	commands, pattern, _ := strings.Cut(head, " => ")
	var text strings.Builder
	functions := template.FuncMap{"next": func(n int) int { return n + 1 }, "times": func(n int, s string) string { return strings.Repeat(s, n) }}
	if err := template.Must(template.New("").Funcs(functions).Parse(body)).Execute(&text, nil); err != nil {
		t.Fatal(err)
	}
	dcc := exec.Command("sh", "-c", capped+commands, file.Name) // so $0 is the file
	dcc.Dir = t.TempDir()
	if err := os.WriteFile(filepath.Join(dcc.Dir, file.Name), []byte(text.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	var said strings.Builder
	dcc.Stderr = &said
	err := dcc.Run()
	ended := dcc.ProcessState
	t.Logf("%.2f s of CPU, %d MiB", (ended.UserTime() + ended.SystemTime()).Seconds(), ended.SysUsage().(*syscall.Rusage).Maxrss>>10)
	refused := status(ended.ExitCode()) == statusBadInput || status(ended.ExitCode()) == statusUnknown
	if !refused || said.Len() > 20_000 || !regexp.MustCompile(`(?s)\A[\w.]+:\d+:\d+: .*`+pattern).MatchString(said.String()) {
		t.Errorf("%v, after %d bytes of\n%.300s", err, said.Len(), &said)
	}
}
