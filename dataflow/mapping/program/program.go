package program

import (
	_ "embed"
	"fmt"
	"math"
	"slices"
	"strings"

	"dcc/cgen"
	"dcc/cgen/cc"
	"dcc/dataflow/mapping"
	"dcc/dataflow/mapping/stream"
	"dcc/dcplus"
	"dcc/distribute/ccode"
	"dcc/internal/diag"
)

//go:embed runtime/dcc_mapped.c.in
var frame string

// The limits of a graph that runs mapped.
const (
	maxBatches = 1 << 16
	maxTokens  = 1 << 24 // on a channel
)

// A Program is the C of a mapped graph.
type Program struct {
	job       cc.Job
	transport ccode.Transport
}

// Generate writes the program of a checked schedule.
func (a *Actors) Generate(g *stream.Graph, s *mapping.Schedule, transport ccode.Transport) (*Program, error) {
	return a.generate(&writer{Graph: g, Schedule: s}, transport)
}

func (a *Actors) generate(w *writer, transport ccode.Transport) (*Program, error) {
	if batches := len(w.Priming) + len(slices.Concat(w.Work...)); batches > maxBatches {
		return nil, diag.Errorf(a.graph.Pos, "%s cannot run mapped: its schedule passes the limit of %d entries", a.graph.Name, maxBatches)
	}
	for i, c := range a.graph.Channels {
		if !c.Void && w.room(i) > maxTokens {
			return nil, diag.Errorf(c.Pos, "the channel %s needs a buffer past the limit of %d tokens", c.Name, maxTokens).Hintf("lower the granularity")
		}
	}
	w.actors, w.names = a, a.design.Names()
	main := strings.NewReplacer(
		"$name", w.names.Prefix, "$count", fmt.Sprint(len(w.Processors)), "$source", a.design.Files[len(a.design.Files)-1].Name,
		"$state", w.names.State, "$inputs", w.names.Inputs, "$outputs", w.names.Outputs,
		"$step", w.names.Step, "$message", w.names.Message, "$position", w.names.Position,
		"$tables", w.tables(), "$actors", fmt.Sprint(len(a.graph.Actors)), "$ports", fmt.Sprint(len(w.ports)+1), "$report", w.report(),
	).Replace(frame)
	files := a.design.Driver()
	files[0].Text = main
	job := cc.TraceJob(files, a.node, a.host)
	header := cgen.File{Name: "dcc_mapped.h", Text: cgen.Banner + " */\n#include \"dcc_link.h\"\n\nextern const dcc_network dcc_mapped;\nvoid dcc_finish(int site);\n"}
	transport.Launch(&job, []cgen.File{header}, header.Name, "dcc_mapped", "dcc_finish")
	return &Program{job, transport}, nil
}

// Files gives all the C, with its main.
func (p *Program) Files() []cgen.File {
	files := slices.Clone(p.job.Files)
	for i, file := range files {
		if !strings.HasPrefix(file.Text, cgen.Banner) { // by which a later build knows that it may replace the file
			files[i].Text = cgen.Banner + " */\n" + file.Text
		}
	}
	return files
}

// Link makes a program that runs traces.
func (p *Program) Link() (*cc.Executable, error) {
	if err := p.transport.Available(); err != nil {
		return nil, err
	}
	return cc.Compile(p.job)
}

// tokenSize is that of a token in C.
func tokenSize(t *dcplus.Type) int { return max(t.Bits/8, 1) }

// storage is the type of a buffer, whose tokens are only copied.
func storage(t *dcplus.Type) string { return fmt.Sprintf("uint%d_t", 8*tokenSize(t)) }

// bits gives a token as its storage holds it.
func bits(t *dcplus.Type, value dcplus.Word) uint64 {
	if t.Kind == dcplus.KindReal && t.Bits == 32 {
		return uint64(math.Float32bits(float32(value.Real())))
	} else if t.Kind == dcplus.KindReal {
		return math.Float64bits(value.Real())
	}
	return uint64(value.Int()) & (math.MaxUint64 >> (64 - 8*tokenSize(t)))
}
