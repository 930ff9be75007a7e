// Package validate proves that an optimised step program does what the
// unoptimised DC+ does: the same outputs, stops and host calls at every instant.
//
// A machine (machine.go) runs either of them (node.go, procedure.go) on words or on
// terms (words.go, terms.go). Random runs on words suggest which memories of the two are
// equal. On terms, those become one variable, so that most of the two steps become
// the same terms, and the prover gets the rest, with the duty to show that the memories
// stay equal (speculative reduction; Mony, Baumgartner, Paruthi and Kanzelman, 2005).
// A ring buffer is first turned into the delay line that it stands for (rings.go).
//
// Integers wrap as the machine's do. Of real arithmetic and of host code, the
// proof knows little more than that equal operands give equal results, so it holds bit for bit.
package validate
