package project

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"dcc/distribute/architecture"
	"dcc/internal/diag"
)

func describesArchitecture(key Name) bool { return key.Text == "processor" || key.Text == "link" }

// Target is the architecture for the System, in which the plant belongs to the environment. It may be nil.
func (p *Project) Target() *architecture.Architecture {
	if p.Architecture == nil || p.Plant.Text == "" {
		return p.Architecture
	}
	target := *p.Architecture
	target.Plant = []architecture.Name{architecture.Name(p.Plant)}
	return &target
}

// ReadArchitecture gives that of a dcc.toml, or of the one in a folder, which need name no source.
func ReadArchitecture(path string) (*architecture.Architecture, error) {
	if info, err := os.Stat(path); err != nil {
		return nil, unreadable(diag.Pos{}, path, err)
	} else if info.IsDir() {
		path = filepath.Join(path, ManifestName)
	}
	p := &Project{}
	if err := p.readManifest(path); err != nil {
		return nil, err
	}
	if p.Architecture == nil || len(p.Architecture.Processors) == 0 {
		return nil, diag.Errorf(p.Manifest, "there is no processor").Hintf("add a table [processor.NAME] for each")
	}
	return p.Architecture, nil
}

// describe takes a setting of the architecture by its whole path, or with no value the header of a table.
func (m *manifest) describe(path []Name, value *unstable.Node) {
	if value != nil && value.Kind == unstable.InlineTable {
		m.describe(path, nil)
		for entries := value.Children(); entries.Next(); {
			m.describe(slices.Concat(path, m.path(entries.Node())), entries.Node().Value())
		}
		return
	}
	switch last := path[len(path)-1]; {
	case !describesArchitecture(path[0]):
		m.problems.Add(noSuchTable(path[0]))
		return
	case len(path) <= 2 && value != nil:
		m.problems.Errorf(last.Pos, "%s must be a table", last.Text).Hintf("write [%s.NAME], and its settings below", path[0].Text)
		return
	case len(path) == 1:
		return
	}
	if m.Architecture == nil {
		m.Architecture = &architecture.Architecture{}
	}
	if name := architecture.Name(path[1]); path[0].Text == "processor" {
		m.setProcessor(m.processor(name), path[2:], value)
	} else {
		m.setLink(m.link(name), path[2:], value)
	}
}

func (m *manifest) processor(name architecture.Name) *architecture.Processor {
	a := m.Architecture
	if i := slices.IndexFunc(a.Processors, func(p *architecture.Processor) bool { return p.Text == name.Text }); i >= 0 {
		return a.Processors[i]
	}
	a.Processors = append(a.Processors, architecture.NewProcessor(name))
	return a.Processors[len(a.Processors)-1]
}

func (m *manifest) link(name architecture.Name) *architecture.Link {
	a := m.Architecture
	if i := slices.IndexFunc(a.Links, func(l *architecture.Link) bool { return l.Text == name.Text }); i >= 0 {
		return a.Links[i]
	}
	a.Links = append(a.Links, architecture.NewLink(name))
	return a.Links[len(a.Links)-1]
}

func (m *manifest) setProcessor(p *architecture.Processor, path []Name, value *unstable.Node) {
	if len(path) > 0 && path[0].Text == "costs" {
		if len(path) == 2 && value != nil {
			p.Costs = append(p.Costs, architecture.Cost{Name: architecture.Name(path[1]), Time: m.duration(path[1], value)})
		} else if len(path) > 1 || value != nil {
			m.problems.Errorf(path[0].Pos, "costs must be a table of durations").Hintf(`write costs = { div = "20ns" }`)
		}
		return
	}
	switch key := m.setting("processor", path, value, "runs", "environment", "private-c", "speed", "costs"); key.Text {
	case "runs":
		p.Runs = m.places(key, value)
	case "environment":
		p.Environment = m.boolean(key, value)
	case "private-c":
		p.PrivateC = m.boolean(key, value)
	case "speed":
		p.Speed = m.positive(key, value)
	}
}

func (m *manifest) setLink(link *architecture.Link, path []Name, value *unstable.Node) {
	switch key := m.setting("link", path, value, "between", "kind", "latency", "bandwidth", "capacity"); key.Text {
	case "between":
		link.Between = m.places(key, value)
	case "kind":
		if link.Kind = architecture.Kind(value.Data); link.Kind != architecture.FIFO && link.Kind != architecture.Memory {
			m.problems.Errorf(key.Pos, "kind must be %q or %q", architecture.FIFO, architecture.Memory)
		}
	case "latency":
		link.Latency = m.duration(key, value)
	case "bandwidth":
		link.Bandwidth = m.positive(key, value)
	case "capacity":
		if link.Capacity = int(min(m.positive(key, value), math.MaxInt32)); value.Kind == unstable.Float {
			m.problems.Errorf(key.Pos, "capacity must be a whole number of bytes")
		}
	}
}

// setting gives the key of a plain setting of a table, and no name for anything else.
func (m *manifest) setting(table string, path []Name, value *unstable.Node, known ...string) Name {
	switch {
	case len(path) == 0:
	case !slices.Contains(known, path[0].Text):
		m.problems.Errorf(path[0].Pos, "a %s has no setting %s", table, path[0].Text).
			Hintf("its settings are %s; those of the project go before the first table", list(known)).Suggest(path[0].Text, known)
	case len(path) > 1 || value == nil:
		m.problems.Errorf(path[0].Pos, "%s cannot be a table", path[0].Text)
	default:
		return path[0]
	}
	return Name{}
}

func (m *manifest) places(key Name, value *unstable.Node) []architecture.Name {
	var names []architecture.Name
	for _, name := range m.texts(key, value) {
		names = append(names, architecture.Name(name))
	}
	return names
}

func (m *manifest) boolean(key Name, value *unstable.Node) bool {
	if value.Kind != unstable.Bool {
		m.problems.Errorf(key.Pos, "%s must be true or false", key.Text)
	}
	return string(value.Data) == "true"
}

func (m *manifest) duration(key Name, value *unstable.Node) time.Duration {
	duration, err := time.ParseDuration(string(value.Data))
	if err != nil || duration < 0 {
		m.problems.Errorf(key.Pos, `%s must be a duration, such as "40ns" or "2ms"`, key.Text)
	}
	return duration
}

func (m *manifest) positive(key Name, value *unstable.Node) float64 {
	var read struct{ Number float64 }
	if value.Kind != unstable.Integer && value.Kind != unstable.Float ||
		toml.Unmarshal(append([]byte("Number = "), value.Data...), &read) != nil || !(read.Number > 0) || math.IsInf(read.Number, 0) {
		m.problems.Errorf(key.Pos, "%s must be a number above zero", key.Text)
	}
	return read.Number
}
