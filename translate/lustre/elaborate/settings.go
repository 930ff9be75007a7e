package elaborate

import (
	"dcc/dcplus"
	"dcc/translate/lustre/syntax"
)

// settingValue is constantValue for a constant that the user sets. It keeps the
// type that the source declares, or else that of the source's value.
func (c *context) settingValue(source *syntax.Constant, setting *dcplus.Setting) dcplus.ExprID {
	var t *dcplus.Type
	if source.Type != nil {
		t = c.typeOf(source.Type)
	} else if replaced := c.constantValue(source); replaced != 0 {
		t = c.Type(replaced)
	}
	if t == nil {
		return 0
	}
	leaves, err := setting.Leaves(t, source.Name.Pos)
	if c.problems.Add(err); err != nil {
		return 0
	}
	c.At(source.Name.Pos)
	value := c.assembled(t, &leaves)
	if c.breaksRange(value, t) {
		c.errorf(source.Name, "%s cannot be set to %s: that is not within %s", setting.Name, setting, c.spell(t))
	}
	return value
}

// assembled makes a value of the first leaves, and takes them.
func (c *context) assembled(t *dcplus.Type, leaves *[]dcplus.Datum) dcplus.ExprID {
	if t.Aggregate() {
		return c.Aggregate(t, func(i int) dcplus.ExprID { return c.assembled(t.Part(i), leaves) })
	}
	leaf := (*leaves)[0]
	if *leaves = (*leaves)[1:]; t.Kind == dcplus.KindString {
		return c.Text(leaf.Text)
	}
	return c.Literal(t, leaf.Word)
}
