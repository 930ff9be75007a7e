package panel

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"dcc/dcplus"
	"dcc/internal/diag"
	"dcc/project"
	"dcc/translate"
)

// A place is a position for the page. Its file is named from the project's folder.
type place struct {
	File   string `json:"file"`
	Line   int32  `json:"line"`
	Column int32  `json:"column"`
}

// A shelf holds the texts that the page may ask for: those that dcc has read, and no others.
type shelf struct {
	folder string // absolute
	names  map[*diag.File]string
	files  map[string]*diag.File
}

func newShelf(folder string) *shelf {
	return &shelf{folder, map[*diag.File]string{}, map[string]*diag.File{}}
}

// folderOf is the folder of a project's manifest, or else of its first source.
func folderOf(p *project.Project) string {
	path := "."
	if p.Manifest.Known() {
		path = p.Manifest.File.Name
	} else if len(p.Sources) > 0 {
		path = p.Sources[0]
	}
	folder, _ := filepath.Abs(filepath.Dir(path)) // with no working folder, names stay as they are
	return folder
}

func (s *shelf) name(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		if relative, err := filepath.Rel(s.folder, absolute); err == nil {
			path = relative
		}
	}
	return filepath.ToSlash(path)
}

// place also puts the file of a position on the shelf. It is zero if the text is not known.
func (s *shelf) place(pos diag.Pos) place {
	if !pos.Known() || pos.File.Text == "" {
		return place{}
	}
	name, known := s.names[pos.File]
	if !known {
		name = s.name(pos.File.Name)
		s.names[pos.File], s.files[name] = name, pos.File
	}
	return place{name, pos.Line, pos.Column}
}

// parse reads a position that diag.Pos.Portable has spelt. It is zero unless just one file has the name.
func (s *shelf) parse(portable string) (found place) {
	for name := range s.files {
		var at place
		if numbers, matches := strings.CutPrefix(portable, path.Base(name)+":"); !matches {
			continue
		} else if _, err := fmt.Sscanf(numbers, "%d:%d", &at.Line, &at.Column); err != nil || found.File != "" {
			return place{}
		}
		found = place{name, at.Line, at.Column}
	}
	return found
}

// addProgram shelves the files that a program was made from, included ones too.
func (s *shelf) addProgram(program *dcplus.Program) {
	var nodes []*dcplus.Node
	for _, pkg := range program.Packages {
		nodes = append(nodes, pkg.Nodes...)
	}
	for _, node := range dcplus.Reachable(nodes...) {
		s.place(node.Pos)
		for _, expr := range node.AllExprs() {
			if expr.Pos.File != node.Pos.File {
				s.place(expr.Pos)
			}
		}
	}
}

// addProject shelves the files that a project names, if they are not there yet.
func (s *shelf) addProject(p *project.Project) {
	s.place(p.Manifest)
	for _, path := range p.Files() {
		if s.files[s.name(path)] == nil {
			if file, err := diag.ReadFile(path); err == nil { // else loading has said so
				s.place(file.Start())
			}
		}
	}
}

// A watcher tells when a source has changed. It looks at whole folders, since
// a new file may match a pattern of the manifest, or be the one that an include lacked.
type watcher map[string]map[string]stamp // by folder and file

type stamp struct{ size, modified int64 }

func stampsIn(folder string) map[string]stamp {
	stamps, extensions := map[string]stamp{}, append(translate.Extensions(), ".c", ".h", ".toml", ".devnet", ".par")
	entries, _ := os.ReadDir(folder) // a folder that is gone has no files
	for _, entry := range entries {
		if slices.Contains(extensions, translate.Extension(entry.Name())) {
			if info, err := os.Stat(filepath.Join(folder, entry.Name())); err == nil {
				stamps[entry.Name()] = stamp{info.Size(), info.ModTime().UnixNano()}
			}
		}
	}
	return stamps
}

func (w watcher) add(path string) {
	if folder := filepath.Dir(path); w[folder] == nil {
		w[folder] = stampsIn(folder)
	}
}

// changed reports whether anything has changed since it was last called.
func (w watcher) changed() (changed bool) {
	for folder, old := range w {
		if w[folder] = stampsIn(folder); !maps.Equal(old, w[folder]) {
			changed = true
		}
	}
	return changed
}
