package fast

import "dcc/dcplus"

// A hostCall is one place where the user's C is called.
type hostCall struct {
	host          dcplus.Host
	external      *dcplus.Node
	instances     *int   // how many of the external have a number
	from, to      []slot // of each leaf
	args, results []dcplus.Datum
}

// reset resets an instance, given the word that holds its number plus one.
func (c *hostCall) reset(number *dcplus.Word) error {
	if *number == 0 {
		*c.instances++
		*number = dcplus.Word(*c.instances)
	}
	return c.host.Reset(c.external, int(*number)-1)
}

func (c *hostCall) call(m *machine, number dcplus.Word) error {
	for i, from := range c.from {
		if c.args[i].Word = m.words[from]; m.texts != nil {
			c.args[i].Text = m.texts[from]
		}
	}
	if err := c.host.Call(c.external, int(number)-1, c.args, c.results); err != nil {
		return err
	}
	for i, to := range c.to {
		if m.words[to] = c.results[i].Word; m.texts != nil {
			m.texts[to] = c.results[i].Text
		}
	}
	return nil
}
