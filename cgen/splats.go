package cgen

import "dcc/dcplus"

// A splat is a pair that has one literal in both lanes. GCC spends two instructions on
// each use of one that it can see, and none on one in memory. So they stand in a
// constant table, behind a pointer that is concealed from it.

func (p *procedure) isSplat(l *lanes) bool {
	low, high := &p.node.Exprs[l.of[0]], &p.node.Exprs[l.of[1]]
	return low.Type == dcplus.Float64 && low.Op == dcplus.OpLiteral && high.Op == dcplus.OpLiteral && low.Imm == high.Imm && low.Imm != 0
}

func (u *unit) splat(literal string) string {
	row, known := u.splats[literal]
	if !known {
		row = len(u.splats)
		u.splats[literal] = row
	}
	return subscript("dcc_splats()", row)
}

func (u *unit) writeSplats(c *code) {
	if len(u.splats) == 0 {
		return
	}
	rows := make([]string, len(u.splats))
	for literal, row := range u.splats {
		rows[row] = call("DCC_BOTH", literal, literal)
	}
	c.open("static inline const dcc_pair *dcc_splats(void)")
	c.open("static const dcc_pair table[] =")
	for _, row := range rows {
		c.line(row, ",")
	}
	c.close(";")
	c.line("const dcc_pair *first = table;")
	c.line(`DCC_CONCEAL("r", first);`)
	c.line("return first;")
	c.close("\n")
}
