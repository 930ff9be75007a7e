package main

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"dcc/internal/archives"
)

// awkward means something to each language that dcc writes.
const awkward = "x*/*a \"b' \\n<i>&amp; ??=%s $end ]]>--|#\n\x01é\\"

// TestNamesAndTextsStayText plays testdata/names/*.txtar. The comment of each is
// a shell script, in which $A is an awkward path. So is an A that starts the
// name of a file. What the script leaves in out/ must be well formed.
func TestNamesAndTextsStayText(t *testing.T) {
	for path, archive := range archives.All(t, "testdata/names/*.txtar") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			s := &shell{T: t, folder: t.TempDir()}
			for _, file := range archive.Files {
				if rest, odd := strings.CutPrefix(file.Name, "A"); odd {
					file.Name = awkward + rest
				}
				s.write(file.Name, string(file.Data))
			}
			s.write("A", awkward)
			for line := range strings.Lines("mkdir out\n" + string(archive.Comment)) {
				if said := s.run(`A=$(cat A); ` + line); s.status != 0 {
					t.Errorf("$ %s%.1500s", line, said)
				}
			}
			made, _ := filepath.Glob(filepath.Join(s.folder, "out", "*"))
			for _, file := range made {
				if err := wellFormed(file); err != nil {
					t.Errorf("%s: %.1500v", filepath.Base(file), err)
				}
			}
		})
	}
}

func wellFormed(path string) error {
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	var judge []string
	switch filepath.Ext(path) {
	case ".c", ".h":
		judge = []string{"cc", "-std=c99", "-Wall", "-Wextra", "-Werror", "-fsyntax-only", path}
	case ".dot":
		judge = []string{"dot", "-Tcanon", "-o", os.DevNull, path}
	case ".vcd":
		judge = []string{"vcd2fst", path, path + ".fst"}
	case ".fmu":
		unit, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
		if err == nil {
			content, err = fs.ReadFile(unit, "modelDescription.xml")
		}
		return errors.Join(err, wellFormedXML(content))
	case ".svg", ".xml":
		return wellFormedXML(content)
	default:
		return errors.New("nothing judges such a file")
	}
	if said, err := exec.Command(judge[0], judge[1:]...).CombinedOutput(); err != nil || len(said) > 0 {
		return errors.Join(err, errors.New(string(said)))
	}
	return nil
}

func wellFormedXML(content []byte) error {
	for decoder := xml.NewDecoder(bytes.NewReader(content)); ; {
		token, err := decoder.Token()
		if element, opens := token.(xml.StartElement); opens && element.Name.Local == "i" {
			return errors.New("the user's <i> became an element")
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}
