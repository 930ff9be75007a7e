package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	fencedBlock = regexp.MustCompile("(?ms)^```([^\n]*)\n(.*?)^```$")
	fileInfo    = regexp.MustCompile(`\bfile=(\S+)`)
	prompt      = regexp.MustCompile(`(?m)^\$ `)
)

// goRun is how the README spells dcc for a reader who has not installed it.
const goRun = "go run ./cmd/dcc"

// TestDocs plays each page in a scratch folder that has a copy of examples/.
//
// A block marked "file=NAME" is written to that file. In a console block, each
// line "$ COMMAND" is followed by its standard output and then its standard
// error, where a line "..." stands for any lines. In an sh block, the lines
// that start with goRun must succeed.
func TestDocs(t *testing.T) {
	for _, pattern := range []string{"README.md", "docs/*.md", "examples/*/README.md", "examples/*/*/README.md"} {
		pages, _ := filepath.Glob(filepath.Join("../..", pattern))
		for _, page := range pages {
			t.Run(strings.TrimPrefix(filepath.ToSlash(page), "../../"), func(t *testing.T) {
				t.Parallel()
				playPage(t, page)
			})
		}
	}
}

// A shell runs the commands of one page.
type shell struct {
	*testing.T
	folder string
	status int // of the last command, for "echo $?"
}

func playPage(t *testing.T, page string) {
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	s := &shell{T: t, folder: t.TempDir()}
	if err := os.CopyFS(filepath.Join(s.folder, "examples"), os.DirFS("../../examples")); err != nil {
		t.Fatal(err)
	}
	for _, block := range fencedBlock.FindAllStringSubmatch(string(text), -1) {
		switch info, body := block[1], block[2]; {
		case fileInfo.MatchString(info):
			s.write(fileInfo.FindStringSubmatch(info)[1], body)
		case info == "console":
			for _, exchange := range prompt.Split(body, -1)[1:] {
				command, want, _ := strings.Cut(exchange, "\n")
				if got := s.run(command); !outputMatches(want, got) {
					t.Errorf("$ %s\n--- printed\n%s--- the page has\n%s", command, got, want)
				}
			}
		case info == "sh":
			s.runPlain(body)
		}
	}
}

func (s *shell) write(name, text string) {
	path := filepath.Join(s.folder, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		s.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		s.Fatal(err)
	}
}

func (s *shell) runPlain(script string) {
	for line := range strings.Lines(script) {
		if !strings.HasPrefix(line, goRun) {
			continue
		}
		if got := s.run(line); s.status != 0 {
			s.Errorf("%s--- failed with\n%s", line, got)
		}
	}
}

func (s *shell) run(command string) string {
	var stdout, stderr bytes.Buffer
	cmd := exec.Command("sh", "-c", fmt.Sprintf("(exit %d); %s", s.status, strings.ReplaceAll(command, goRun, "dcc")))
	cmd.Dir, cmd.Stdout, cmd.Stderr = s.folder, &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		s.Fatal(err)
	}
	s.status = cmd.ProcessState.ExitCode()
	return stdout.String() + stderr.String()
}

// outputMatches ignores the blank lines at the end, which may set commands apart.
func outputMatches(want, got string) bool {
	pattern := `\A`
	for line := range strings.Lines(strings.TrimRight(want, "\n") + "\n") {
		if line == "...\n" {
			pattern += `(?:.*\n)*`
		} else {
			pattern += regexp.QuoteMeta(line)
		}
	}
	return regexp.MustCompile(pattern + `\z`).MatchString(strings.TrimRight(got, "\n") + "\n")
}

func TestOutputMatches(t *testing.T) {
	for _, c := range []struct {
		want, got string
		matches   bool
	}{
		{"", "", true},
		{"", "a\n", false},
		{"a.\n", "ab\n", false},
		{"a\n...\nd\n", "a\nb\nc\nd\n", true},
		{"a\n...\nd\n", "a\nd\ne\n", false},
	} {
		if outputMatches(c.want, c.got) != c.matches {
			t.Errorf("%q against %q must give %v", c.got, c.want, c.matches)
		}
	}
}
