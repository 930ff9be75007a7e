package distribute_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"dcc/compile"
	"dcc/distribute"
)

func TestSurvey(t *testing.T) {
	design := load(t, "testdata/heavy")
	root, err := design.Root()
	if err != nil {
		t.Fatal(err)
	}
	design.Architecture.Processors[1].Speed = 2
	survey, messages := distribute.NewSurvey(root, design.Architecture, compile.Config{})
	if survey == nil {
		t.Fatal(messages)
	}
	const orbit = 50_000*4*3 + 1 // three operators a turn, and the ->
	components := []distribute.Component{{Name: "heavy"}, {Name: "heavy.orbit#1"}, {Name: "heavy.orbit#2"}}
	steps := []distribute.Step{
		{Component: 1, Time: []float64{orbit, orbit / 2.0}, Needs: map[int]int{}},
		{Component: 2, Time: []float64{orbit, orbit / 2.0}, Needs: map[int]int{}},
		{Component: 0, Time: []float64{1, 0.5}, Needs: map[int]int{0: 8, 1: 8}},
	}
	if diff := cmp.Diff(components, survey.Components) + cmp.Diff(steps, survey.Steps); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
