package dcplus

// Turns adds a loop written out: one call for each of its turns.
func (b *Builder) Turns(loop *Call, at ClockID) {
	carried := loop.Args[:loop.Carried]
	elements := make([][]ExprID, len(loop.Results))
	onClock := func(value ExprID) FlowID { return b.Named(value, at) }
	for turn := range loop.Count {
		call := Call{Callee: loop.Callee, Reset: loop.Reset}
		for _, value := range carried {
			call.Args = append(call.Args, onClock(b.Read(value)))
		}
		for _, array := range loop.Args[loop.Carried:] {
			call.Args = append(call.Args, onClock(b.Apply(OpIndex, b.Read(array), b.Int(Int32, int64(turn)))))
		}
		for i, output := range loop.Callee.Outputs {
			call.Results = append(call.Results, b.Local("", loop.Callee.Flows[output].Type, at))
			elements[i] = append(elements[i], b.Read(call.Results[i]))
		}
		b.Call(call, at)
		carried = call.Results[:loop.Carried]
	}
	for i, result := range loop.Results {
		if i < loop.Carried {
			b.Equ(result, b.Read(carried[i]), at)
		} else {
			b.Equ(result, b.Apply(OpArray, elements[i]...), at)
		}
	}
	if loop.Done != 0 {
		b.Equ(loop.Done, b.Bool(true), at)
	}
}
