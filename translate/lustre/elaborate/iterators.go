package elaborate

import (
	"cmp"
	"fmt"
	"slices"

	"dcc/dcplus"
	"dcc/internal/words"
	"dcc/translate/lustre/syntax"
)

// smallArray is the most scalars on which an operator is written out, and not looped.
const smallArray = 8

// pointwise applies an operator with no memory to the elements of arrays of one length.
func (c *context) pointwise(at syntax.At, operator *callable, arrays []value) []value {
	t := c.Type(arrays[0].expr)
	s := site{At: at}
	elements := func(index int) []value {
		c.At(at.Pos)
		return operator.apply(c, s, c.each(slices.Clone(arrays), func(v value) (value, bool) { return value{c.Part(v.expr, index), v.clock}, true }))
	}
	if !slices.ContainsFunc(arrays, func(v value) bool { return c.Expr(v.expr).Op != dcplus.OpRepeat }) {
		return c.each(elements(0), func(v value) (value, bool) {
			return value{c.Make(dcplus.OpRepeat, dcplus.ArrayOf(c.Type(v.expr), t.Len), v.expr), v.clock}, true
		})
	}
	if t.Leaves() > smallArray && c.unit != c.pool {
		return c.loop(s, operator, t.Len, 0, arrays)
	}
	if c.unit == c.pool && !c.unroll(at, t.Len) {
		return nil
	}
	results := make([]dcplus.ExprID, t.Len)
	var clock dcplus.ClockID
	for i := range results {
		result := elements(i)
		if result == nil {
			return nil
		}
		results[i], clock = result[0].expr, result[0].clock
	}
	return []value{{c.Apply(dcplus.OpArray, results...), clock}}
}

// loop runs callee length times. The first carried arguments and results pass from each run to the next; the others are arrays.
func (c *context) loop(s site, callee *callable, length, carried int, args []value) []value {
	if len(args) < carried {
		c.errorf(s, "the iteration of %s needs an initial value", callee.name)
		return nil
	}
	types := make([]*dcplus.Type, len(args))
	for i, arg := range args {
		if types[i] = c.Type(arg.expr); i < carried {
			continue
		}
		if !isArray(types[i]) || types[i].Len != length {
			c.errorf(s, "argument %d of the iteration of %s must be an array of %s, not %s", i+1, callee.name, words.Count(length, "element"), c.spell(types[i]))
			return nil
		}
		types[i] = types[i].Elem
	}
	clock, ok := c.commonClock(s.At, callee.name, args...)
	node := c.helper(s.At, callee, types)
	if !ok || node == nil {
		return nil
	}
	if carried > 0 && (len(node.Outputs) == 0 || !dcplus.Identical(node.Flows[node.Outputs[0]].Type, types[0])) {
		c.errorf(s, "the first output of %s must have the type of its first input, %s, to be passed on", callee.name, c.spell(types[0]))
		return nil
	}
	if !c.stateless[node] {
		c.usesMemory(s.At, "the node "+callee.name)
	}
	clock = c.someClock(cmp.Or(clock, s.clock))
	c.At(s.Pos)
	call := dcplus.Call{Callee: node, Reset: c.reset, Count: length, Carried: carried}
	for _, arg := range args {
		call.Args = append(call.Args, c.Named(arg.expr, clock))
	}
	results := make([]value, len(node.Outputs))
	for i, output := range node.Outputs {
		t := node.Flows[output].Type
		if i >= carried {
			if t = c.sized(s.At, dcplus.ArrayOf(t, length)); t == nil {
				return nil
			}
		}
		call.Results = append(call.Results, c.Local("", t, clock))
		results[i] = value{c.Read(call.Results[i]), clock}
	}
	c.Call(call, clock)
	return results
}

// helper gives a node that calls callee on inputs of the given types.
func (p *program) helper(at syntax.At, callee *callable, types []*dcplus.Type) *dcplus.Node {
	// An operator reports its faults at its own position, so each use has its own node.
	key := fmt.Sprintf("%s at %s on %s", callee.key, at.Pos, joined(types, p.spell))
	if node, known := p.helpers[key]; known {
		return node
	}
	p.helpers[key] = nil
	c := p.newUnit(callee.name, at.Pos).in(p.top)
	args := make([]value, len(types))
	for i, t := range types {
		args[i] = value{c.Read(c.Input(fmt.Sprintf("in%d", i+1), t, dcplus.Tick)), dcplus.Tick}
	}
	results := callee.apply(c, site{At: at, clock: dcplus.Tick}, args)
	if results == nil {
		return nil
	}
	for i, result := range results {
		if !c.hasClock(at, result.clock, dcplus.Tick, "an output of an iterated node") {
			return nil
		}
		c.At(at.Pos).Equ(c.Output(fmt.Sprintf("out%d", i+1), c.Type(result.expr), dcplus.Tick), result.expr, dcplus.Tick)
	}
	if c.finish(); !c.hasState {
		c.Node.Kind = dcplus.NodeFunction
	}
	p.helpers[key] = c.Node
	if only := c.onlyCallee(); only != nil {
		p.helpers[key] = only
	}
	return p.helpers[key]
}

// onlyCallee gives the node of which a helper is a mere copy, if there is one.
func (u *unit) onlyCallee() *dcplus.Node {
	node := u.Node
	if len(node.Defs) != 1+len(node.Outputs) || len(node.Assertions) > 0 {
		return nil
	}
	call := node.Defs[0].Call
	if call == nil || call.Count > 0 || call.Callee.External || !slices.Equal(call.Args, node.Inputs) ||
		!slices.EqualFunc(call.Results, node.Defs[1:], func(result dcplus.FlowID, def dcplus.Def) bool {
			return u.Expr(def.Expr).Op == dcplus.OpRead && u.Expr(def.Expr).Flow() == result
		}) {
		return nil
	}
	return call.Callee
}

// iterator elaborates map, red, fill or fillred with its static arguments.
func (c *context) iterator(name string, source *syntax.NodeReference) *callable {
	inner := c.nodeArgument(source.Static[0])
	length, known := c.size(source.Static[1])
	if inner == nil || !known {
		return nil
	}
	carried := 1
	if name == "map" {
		carried = 0
	}
	p := c.program
	iterated := &callable{name: name + "_" + inner.name, key: fmt.Sprintf("%s(%s) %d", name, inner.key, length)}
	iterated.apply = func(c *context, s site, args []value) []value {
		results := c.loop(s, inner, length, carried, args)
		switch {
		case results == nil:
		case name == "red" && len(results) != 1:
			c.errorf(s, "red iterates a node with one output, and %s has %d", inner.name, len(results)).Hintf("use fillred")
		case name == "fill" && len(args) != 1:
			c.errorf(s, "fill iterates a node with one input, and %s has %d", inner.name, len(args)).Hintf("use fillred")
		default:
			return results
		}
		return nil
	}
	if inner.alone != nil {
		iterated.alone = func(at syntax.At) *instance { return p.iterationAlone(at, iterated, inner.alone(at), length, carried) }
	}
	return iterated
}

// iterationAlone gives an iteration as a node, whose ports are named as those of the node that it iterates.
func (p *program) iterationAlone(at syntax.At, iterated *callable, inner *instance, length, carried int) *instance {
	if inner == nil || inner.called == nil {
		return inner
	}
	model := inner.called
	types := make([]*dcplus.Type, len(model.Inputs))
	for i, input := range model.Inputs {
		if types[i] = model.Flows[input].Type; i >= carried {
			if types[i] = p.sized(at, dcplus.ArrayOf(types[i], length)); types[i] == nil {
				return &instance{}
			}
		}
	}
	node := p.helper(at, iterated, types)
	if node != nil {
		formals := slices.Concat(model.Inputs, model.Outputs)
		for i, port := range slices.Concat(node.Inputs, node.Outputs) {
			node.Flows[port].Name = model.Flows[formals[i]].Name
		}
	}
	return &instance{called: node}
}

// boolred elaborates boolred<<least, most, length>>.
func (c *context) boolred(source *syntax.NodeReference) *callable {
	least, leastKnown := c.integer(source.Static[0], "the least count")
	most, mostKnown := c.integer(source.Static[1], "the greatest count")
	length, lengthKnown := c.size(source.Static[2])
	if !leastKnown || !mostKnown || !lengthKnown {
		return nil
	}
	return &callable{name: "boolred", key: fmt.Sprint("boolred ", least, most, length), apply: func(c *context, s site, args []value) []value {
		if len(args) != 1 {
			c.errorf(s, "boolred takes 1 argument, not %d", len(args))
			return nil
		}
		return c.trueBetween(s, args[0], least, most, length)
	}}
}

// trueBetween tests that from least to most elements of an array of Booleans are true.
func (c *context) trueBetween(s site, array value, least, most, length int) []value {
	want := dcplus.ArrayOf(dcplus.Bool, length)
	if array = c.adapt(array, want); !c.hasType(s, array.expr, want, "the array whose true elements are counted") {
		return nil
	}
	counter := c.options.Int()
	tally := &callable{name: "count_true", key: "count_true", apply: func(c *context, _ site, args []value) []value {
		return []value{{c.Apply(dcplus.OpAdd, args[0].expr, c.Make(dcplus.OpConvert, counter, args[1].expr)), args[0].clock}}
	}}
	return c.each(c.loop(s, tally, length, 1, []value{{expr: c.At(s.Pos).Int(counter, 0)}, array}), func(total value) (value, bool) {
		return value{c.Apply(dcplus.OpAnd,
			c.Apply(dcplus.OpGe, total.expr, c.Int(counter, int64(least))),
			c.Apply(dcplus.OpLe, total.expr, c.Int(counter, int64(most)))), total.clock}, true
	})
}
