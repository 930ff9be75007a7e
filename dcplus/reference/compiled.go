package reference

import (
	"slices"

	"dcc/dcplus"
)

// callCompiled calls a separately compiled class, with the shadows of dcplus.Node.WithShadows.
func (m *Machine) callCompiled(x *external, parts []Part) error {
	const undefined, firstSite = 1, 2
	if slices.ContainsFunc(parts, func(p Part) bool { return p.beyond }) {
		m.halt(dcplus.Site{Pos: x.Pos, Message: "an argument of " + x.Call.Callee.Name + " is too large for C"})
		return nil
	}
	// The sites of this one call: those of the class, then those of its faulty arguments.
	sites := append(make([]dcplus.Site, firstSite), x.Call.Callee.Compiled().Sites...)
	args := make([]dcplus.Datum, 1+2*len(parts))
	args[0].Word = firstSite
	for i, part := range parts {
		args[1+i] = part.Datum
		if shadow := &args[1+len(parts)+i].Word; part.Fault != nil {
			*shadow, sites = dcplus.Word(len(sites)), append(sites, *part.Fault)
		} else if part.Undefined {
			*shadow = undefined
		}
	}
	leaves := 0
	for _, output := range x.outputs {
		leaves += output.declared.Type.Leaves()
	}
	results := make([]dcplus.Datum, 2*leaves+1)
	if err := m.config.Host.Call(x.Call.Callee.WithShadows(), x.instance, args, results); err != nil {
		return err
	}
	site := func(number dcplus.Word) *dcplus.Site { return &sites[min(number, dcplus.Word(len(sites)-1))] }
	if stop := results[2*leaves].Word; stop != 0 {
		m.halt(*site(stop))
		return nil
	}
	for _, output := range x.outputs {
		value := make([]Part, output.declared.Type.Leaves())
		for i := range value {
			switch shadow := results[leaves+i].Word; shadow {
			case 0:
				value[i].Datum = results[i]
			case undefined:
				value[i].Undefined = true
			default:
				value[i].Fault = site(shadow)
			}
		}
		results = results[len(value):]
		m.give(output.defined, value)
	}
	m.give(x.done, scalar(1))
	return nil
}
