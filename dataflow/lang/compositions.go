package lang

import (
	"slices"

	"github.com/antlr4-go/antlr/v4"

	"dcc/dataflow"
	"dcc/grammar/flow"
	"dcc/internal/words"
)

func (r *reader) pipeline(tree *flow.PipelineContext, streams []*stream) []*stream {
	before := len(r.errors)
	for _, stage := range tree.AllStage() {
		if d := r.lookup(stage.Name()); len(r.errors) == before {
			streams = r.instantiate(d, streams, stage)
		}
	}
	return streams
}

// filter instantiates a stage that must have one input and one output.
func (r *reader) filter(stage flow.IStageContext, input *stream) *stream {
	before := len(r.errors)
	results := r.instantiate(r.lookup(stage.Name()), []*stream{input}, stage)
	if len(results) == 1 {
		return results[0]
	}
	if len(r.errors) == before && !r.halted {
		r.errorf(stage, "%s gives %s, and must give 1 here", stage.Name().GetText(), words.Count(len(results), "stream"))
	}
	return &stream{}
}

// weights gives a port for each of so many branches, and the port that takes or gives all their tokens.
func (r *reader) weights(tree flow.IRatesContext, branches int) (each, all []dataflow.Port) {
	weights, ok := r.rates(tree).Spread(branches)
	if !ok || slices.Contains(weights, 0) {
		r.errorf(tree, "this needs %s above 0, or one for all", words.Count(branches, "weight"))
		weights = slices.Repeat(dataflow.Rates{1}, branches)
	}
	for _, weight := range weights {
		each = append(each, dataflow.Port{Rates: dataflow.Rates{weight}})
	}
	return each, []dataflow.Port{{Rates: dataflow.Rates{weights.Sum()}}}
}

// split deals a stream out by weights or, with none, copies it.
func (r *reader) split(within antlr.ParserRuleContext, weights flow.IRatesContext, input *stream, branches int) []*stream {
	actor := dataflow.Actor{Name: "split", Pos: r.at(within), Kind: dataflow.Duplicate, In: untyped(1), Out: untyped(branches)}
	if weights != nil {
		actor.Kind, actor.Pos = dataflow.Deal, r.at(weights)
		actor.Out, actor.In = r.weights(weights, branches)
	}
	return r.apply(actor, []*stream{input})
}

func (r *reader) join(weights flow.IRatesContext, inputs []*stream) []*stream {
	actor := dataflow.Actor{Name: "join", Pos: r.at(weights), Kind: dataflow.Deal}
	actor.In, actor.Out = r.weights(weights, len(inputs))
	return r.apply(actor, inputs)
}

func untyped(count int) []dataflow.Port {
	return slices.Repeat([]dataflow.Port{single("", nil)}, count)
}

// onlyInput checks that a split-join or a feedback loop has one input, as its first stage must.
func (r *reader) onlyInput(first flow.IStageContext, args []*stream) *stream {
	if len(args) == 1 {
		return args[0]
	}
	return r.filter(first, &stream{})
}

func (r *reader) splitJoin(tree *flow.SplitJoinContext, args []*stream) []*stream {
	stages := tree.AllStage()
	branches := r.split(tree, tree.GetSplit(), r.onlyInput(stages[0], args), len(stages))
	for i, stage := range stages {
		branches[i] = r.filter(stage, branches[i])
	}
	return r.join(tree.GetJoin(), branches)
}

func (r *reader) feedback(tree *flow.FeedbackContext, args []*stream) []*stream {
	back := &stream{pos: r.at(tree), initial: r.initial(tree.AllInitial())}
	joined := r.join(tree.GetJoin(), []*stream{r.onlyInput(tree.Stage(0), args), back})
	branches := r.split(tree, tree.GetSplit(), r.filter(tree.Stage(0), joined[0]), 2)
	if back.of = branches[1]; tree.Stage(1) != nil {
		back.of = r.filter(tree.Stage(1), branches[1])
	}
	return branches[:1]
}
