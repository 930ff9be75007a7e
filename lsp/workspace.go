package lsp

import (
	"os"
	"path/filepath"
	"slices"

	"dcc/compile"
	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/project"
)

// A workspace is the open files, and what was last understood of them.
type workspace struct {
	texts map[string]string // by path
	// nodes gives, by path, those of the last design of that file that had no
	// error. They answer questions while the text is half typed.
	nodes map[string][]*dcplus.Node
}

func newWorkspace() *workspace {
	return &workspace{texts: map[string]string{}, nodes: map[string][]*dcplus.Node{}}
}

// projectOf opens the nearest project that lists a file, or else the file alone. It also gives a name for it.
func projectOf(path string) (name string, p *project.Project) {
	for folder, below := filepath.Dir(path), path; folder != below; folder, below = filepath.Dir(folder), folder {
		manifest := filepath.Join(folder, project.ManifestName)
		if _, err := os.Stat(manifest); err != nil {
			continue
		}
		if p, err := project.Open(manifest); err == nil && slices.Contains(p.Sources, path) {
			return manifest, p
		}
	}
	return path, &project.Project{Sources: []string{path}}
}

// check makes the static checks of the design that a file belongs to.
func (w *workspace) check(path string) (name string, messages diag.List) {
	name, p := projectOf(path)
	if _, open := w.texts[path]; !open && name == path {
		delete(w.nodes, path)
		return name, nil
	}
	defer func() {
		// An editor must not lose its server to a text that breaks dcc.
		if cause := recover(); cause != nil {
			messages.Errorf(diag.Pos{}, "internal error: %v", cause)
		}
	}()
	p.Unsaved, p.Whole = w.texts, true
	design, messages := p.Load()
	if design == nil {
		return name, messages
	}
	var listed []*dcplus.Node
	for _, unit := range design.Program.Packages {
		listed = append(listed, unit.Nodes...)
	}
	nodes := dcplus.Reachable(listed...)
	for _, source := range p.Sources {
		w.nodes[source] = nodes
	}
	// Alone, a file may call what another defines, and its cycles cannot be judged.
	return name, append(messages, design.Check(compile.Config{Options: design.Program.Options}, name == path)...)
}
