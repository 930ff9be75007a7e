package fmu

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"dcc/cgen"
	"dcc/cgen/cc"
	"dcc/dcplus"
	"dcc/internal/diag"
)

// MaxVariables is the most scalars that a unit's inputs and outputs may have.
const MaxVariables = 100_000

//go:embed wrapper.c.in
var wrapper string

const wrapperName = "dcc_fmu.c"

// A Unit is what goes into an FMU.
type Unit struct {
	Root   *dcplus.Node
	Design *cgen.Design
	Host   *cgen.Host
	Period time.Duration // of an instant; with none, each step of the importer is one instant
}

// Build compiles a unit, and gives the archive as the Content of what it made.
func Build(u Unit) (*cc.Executable, error) {
	members, err := u.members()
	if err != nil {
		return nil, err
	}
	sources, err := u.hostFiles()
	if err != nil {
		return nil, err
	}
	sources, unpacked, err := u.withIncluded(append(sources, u.Design.Files...))
	if err != nil {
		return nil, err
	}
	guid := fingerprint(sources, u.Period)
	main := cgen.File{Name: wrapperName, Text: u.wrapper(members, guid)}
	made, err := cc.Compile(cc.Job{
		Files: append(slices.Clone(u.Design.Files), main), Main: wrapperName, Host: u.Host, Definitions: u.Host.Definitions(),
		Command: slices.Concat(cc.Command(), libraryFlags[runtime.GOOS]),
	})
	if err != nil {
		return nil, err
	}
	made.Warnings = append(made.Warnings, unpacked...)
	description, err := u.describe(members, guid)
	if err != nil {
		return nil, err
	}
	files := []cgen.File{{Name: "modelDescription.xml", Text: description}}
	for _, source := range append(sources, main) {
		files = append(files, cgen.File{Name: "sources/" + source.Name, Text: source.Text})
	}
	made.Content, err = archive(append(files, cgen.File{Name: libraryPath(u.Design.Names().Prefix), Text: string(made.Content)}))
	return made, err
}

// libraryFlags make a shared library that shows only the functions of the standard, and lacks no symbol.
var libraryFlags = map[string][]string{
	"linux":   {"-shared", "-fPIC", "-fvisibility=hidden", "-Wl,-z,defs"},
	"darwin":  {"-dynamiclib", "-fvisibility=hidden"},
	"windows": {"-shared"},
}

func libraryPath(identifier string) string {
	switch runtime.GOOS {
	case "darwin":
		return "binaries/darwin64/" + identifier + ".dylib"
	case "windows":
		return "binaries/win64/" + identifier + ".dll"
	}
	return "binaries/linux64/" + identifier + ".so"
}

func (u Unit) members() ([]cgen.Member, error) {
	var problems diag.List
	count := 0
	for _, id := range slices.Concat(u.Root.Inputs, u.Root.Outputs) {
		flow := &u.Root.Flows[id]
		if count += flow.Type.Leaves(); flow.Type.Holds(dcplus.KindHost) {
			problems.Errorf(flow.Pos, "FMI has no type for %s, of type %s", flow.Name, flow.Type).Hintf("convert it to numbers in a node around this one")
		}
	}
	if count > MaxVariables {
		problems.Errorf(u.Root.Pos, "the inputs and outputs of %s have more than the limit of %d variables of an FMU", u.Root.Name, MaxVariables)
	}
	if problems.Failed() {
		return nil, problems
	}
	members, taken := u.Design.Members(), map[string]bool{}
	for i := range members {
		// An Esterel inputoutput is both, and a port may be named like another's flag.
		for taken[members[i].Name] {
			members[i].Name += map[bool]string{false: "_in", true: "_out"}[members[i].Output]
		}
		taken[members[i].Name] = true
	}
	return members, nil
}

func (u Unit) hostFiles() ([]cgen.File, error) {
	var files []cgen.File
	for _, path := range slices.Concat(u.Host.Sources, u.Host.Headers) {
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		name := filepath.Base(path)
		if name == wrapperName || slices.ContainsFunc(slices.Concat(files, u.Design.Files), func(other cgen.File) bool { return other.Name == name }) {
			return nil, fmt.Errorf("two sources of the FMU would be named %s: rename %s", name, path)
		}
		file := cgen.File{Name: name, Text: string(text)}
		if slices.Contains(u.Host.Sources, path) {
			for _, alias := range u.Host.Aliases(path) { // an importer that builds the sources gives no flag
				file.Text = fmt.Sprintf("#define %s %[1]s_\n%s", alias, strings.TrimPrefix(file.Text, "\uFEFF"))
			}
		}
		files = append(files, file)
	}
	return files, nil
}

// withIncluded adds what the user's C includes, where that will find it. It warns of what can have no place there.
func (u Unit) withIncluded(files []cgen.File) (all []cgen.File, warnings diag.List, err error) {
	for _, included := range u.Host.Included {
		text, err := os.ReadFile(included.Path)
		if err != nil {
			return nil, nil, err
		}
		name, _ := filepath.Rel(filepath.Dir(included.By), included.Path) // the one was joined to the other
		file := cgen.File{Name: filepath.ToSlash(name), Text: string(text)}
		switch at := slices.IndexFunc(files, func(other cgen.File) bool { return other.Name == file.Name }); {
		case !filepath.IsLocal(name) || at >= 0 && files[at].Text != file.Text:
			warnings.Warnf(diag.Pos{}, "the FMU's sources lack %s, so they cannot be built for another machine", included.Path).
				Hintf("put it beside %s, under a name of its own", included.By)
		case at < 0:
			files = append(files, file)
		}
	}
	return files, warnings, nil
}

// fingerprint ties a description to the code that it was written for.
func fingerprint(sources []cgen.File, period time.Duration) string {
	hash := sha256.New()
	fmt.Fprint(hash, period, sources)
	sum := hash.Sum(nil)
	return fmt.Sprintf("{%x-%x-%x-%x-%x}", sum[:4], sum[4:6], sum[6:8], sum[8:10], sum[10:16])
}

func (u Unit) wrapper(members []cgen.Member, guid string) string {
	names := u.Design.Names()
	var rows strings.Builder
	for _, m := range members {
		side := map[bool]string{false: names.Inputs, true: names.Outputs}[m.Output]
		offset := func(designator string) string {
			if designator == "" {
				return "DCC_NONE"
			}
			return fmt.Sprintf("offsetof(%s, %s)", side, designator)
		}
		least, greatest := integerBounds(m.Type)
		fmt.Fprintf(&rows, "  {%s, %d, %d, sizeof(((%s *)0)->%s), %s, %s, %s, %d - 1, %d},\n", kindOf(m.Type), dcplus.BoolWord(m.Output), dcplus.BoolWord(m.Type.Unsigned),
			side, m.Value, offset(m.Value), offset(m.Presence), offset(m.Undefined), least+1, greatest)
	}
	return strings.NewReplacer(
		"$source", u.Design.Files[len(u.Design.Files)-1].Name, "$variables", rows.String(), "$count", strconv.Itoa(len(members)),
		"$guid", guid, "$period", strconv.FormatFloat(u.Period.Seconds(), 'e', -1, 64),
		"$inputs", names.Inputs, "$outputs", names.Outputs, "$state", names.State, "$reset", names.Reset, "$step", names.Step,
		"$message", names.Message, "$position", names.Position,
	).Replace(wrapper)
}

func kindOf(t *dcplus.Type) string {
	return [...]string{
		dcplus.KindBool: "DCC_BOOLEAN", dcplus.KindInt: "DCC_INTEGER", dcplus.KindReal: "DCC_REAL", dcplus.KindEnum: "DCC_ENUMERATION", dcplus.KindString: "DCC_STRING",
	}[t.Kind]
}

// integerBounds are the values of an Integer or an Enumeration that a type has. Labels count from 1 there.
func integerBounds(t *dcplus.Type) (least, greatest int64) {
	if t.Kind != dcplus.KindInt {
		return 1, int64(t.Cardinal())
	}
	least, greatest = t.Bounds()
	low, high := dcplus.Int32.Bounds()
	return max(least, low), min(greatest, high)
}

func archive(files []cgen.File) ([]byte, error) {
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	for _, file := range files {
		entry, err := writer.CreateHeader(&zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)})
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write([]byte(file.Text)); err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return out.Bytes(), err
}
