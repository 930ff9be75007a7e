package project

import (
	"strconv"

	"github.com/pelletier/go-toml/v2/unstable"
)

// An Environment is a Petri net that surrounds the main node and its plant.
type Environment struct {
	Path Name // unset if there is none
	Seed uint64
}

func (m *manifest) setEnvironment(key Name, value *unstable.Node) {
	if key.Text == "seed" {
		var err error
		if m.Environment.Seed, err = strconv.ParseUint(string(value.Data), 0, 64); err != nil || value.Kind != unstable.Integer {
			m.problems.Errorf(key.Pos, "seed must be a whole number that is not negative")
		}
	} else if paths := m.paths(key, value); len(paths) > 1 {
		m.problems.Errorf(key.Pos, "environment must name one file")
	} else if len(paths) == 1 {
		m.Environment.Path = paths[0]
	}
}
