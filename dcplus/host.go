package dcplus

// A Datum is one leaf of a value: a scalar in Word, or in Text a string or the
// bytes of a host value (none for a host value that was never set).
type Datum struct {
	Word Word
	Text string
}

// A Host runs the user's C for an engine written in Go. Arguments and results
// are flattened, leaf after leaf. An engine numbers the instances of each
// external node from 0, and resets one before its first call.
type Host interface {
	Call(external *Node, instance int, args, results []Datum) error
	Reset(external *Node, instance int) error
}
