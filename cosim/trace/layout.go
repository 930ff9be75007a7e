package trace

import (
	"slices"
	"strconv"

	"dcc/dcplus"
	"dcc/internal/diag"
)

// instantColumn is the name of the column that numbers the rows.
const instantColumn = "instant"

// A Layout is the columns of the inputs, or of the outputs, of a node.
type Layout struct {
	Ports   []Port
	Columns []Column
}

// A Port is an input or an output, with its place among the columns.
type Port struct {
	dcplus.Port
	Pos        diag.Pos
	First, End int            // its columns, leaf after leaf
	Reading    dcplus.Reading // of an input
}

// A Column is a part of a port that is no aggregate.
type Column struct {
	Name  string
	Type  *dcplus.Type
	Event bool
	Exact bool // it holds any integer or any rational, as text
}

// MaxColumns is the most columns of the inputs, or of the outputs, of a design that runs on traces.
const MaxColumns = 1 << 20

// CheckColumns refuses a node that has too many for Layouts.
func CheckColumns(node *dcplus.Node) error {
	inputs, outputs := node.Ports()
	for side, ports := range [][]dcplus.Port{inputs, outputs} {
		count := 0
		for _, port := range ports {
			if count += port.Type.Leaves(); count > MaxColumns {
				return diag.Errorf(node.Flows[max(port.Value, port.Presence)].Pos.Or(node.Pos), "with %s, the %s pass the limit of %d columns of a trace",
					port.Name, []string{"inputs", "outputs"}[side], MaxColumns).Hintf("put a node around this one that has smaller ports")
			}
		}
	}
	return nil
}

// Layouts gives the columns of a node.
func Layouts(node *dcplus.Node) (inputs, outputs *Layout) {
	inputPorts, outputPorts := node.Ports()
	return layout(node, inputPorts), layout(node, outputPorts)
}

func layout(node *dcplus.Node, ports []dcplus.Port) *Layout {
	l := &Layout{}
	for _, port := range ports {
		l.Add(Port{Port: port, Pos: node.Flows[max(port.Value, port.Presence)].Pos, Reading: node.Reading(port)})
	}
	return l
}

// Add puts a port after the others.
func (l *Layout) Add(port Port) {
	port.First = len(l.Columns)
	l.flatten(Column{Name: port.Name, Type: port.Type, Event: port.Event})
	port.End = len(l.Columns)
	l.Ports = append(l.Ports, port)
}

func (l *Layout) flatten(whole Column) {
	switch whole.Type.Kind {
	case dcplus.KindArray:
		for i := range whole.Type.Len {
			l.flatten(Column{Name: whole.Name + "[" + strconv.Itoa(i) + "]", Type: whole.Type.Elem})
		}
	case dcplus.KindStruct:
		for _, field := range whole.Type.Fields {
			l.flatten(Column{Name: whole.Name + "." + field.Name, Type: field.Type})
		}
	default:
		l.Columns = append(l.Columns, whole)
	}
}

// Names lists the names of the columns.
func (l *Layout) Names() []string {
	names := make([]string, len(l.Columns))
	for i, column := range l.Columns {
		names[i] = column.Name
	}
	return names
}

// A State tells whether a cell has a value.
type State uint8

// The states of a cell.
const (
	Absent State = iota
	Present
	Undefined // present, with no value; never so in an input
)

// A Row is one instant, by column. The columns of a port are absent together.
// A present event has the Word 1, and an absent input has the Word 0.
type Row struct {
	States []State
	Words  []dcplus.Word
	Texts  []string // of strings, host values and exact numbers
}

// NewRow makes a row in which all is absent.
func (l *Layout) NewRow() *Row {
	count := len(l.Columns)
	return &Row{make([]State, count), make([]dcplus.Word, count), make([]string, count)}
}

// Set makes a row equal to another of its layout.
func (r *Row) Set(other *Row) {
	copy(r.States, other.States)
	copy(r.Words, other.Words)
	copy(r.Texts, other.Texts)
}

// Clone copies a row.
func (r *Row) Clone() *Row {
	return &Row{slices.Clone(r.States), slices.Clone(r.Words), slices.Clone(r.Texts)}
}

// SetAbsent takes the value of a column away.
func (r *Row) SetAbsent(column int) {
	r.States[column], r.Words[column], r.Texts[column] = Absent, 0, ""
}

// Has reports whether a port is present.
func (r *Row) Has(port *Port) bool { return r.States[port.First] != Absent }
