package mapping

import "dcc/distribute/architecture"

// A Link carries one message at a time.
type Link struct {
	Name    string
	Latency Time
	PerByte float64
}

// Transfer is how long some bytes hold the link.
func (l Link) Transfer(bytes int64) Time { return Round(float64(bytes) * l.PerByte) }

// A Platform is what filters and messages run on.
type Platform struct {
	Processors []string
	Links      []Link
	Between    [][]int // the link of two processors, the same both ways; NoLink for a processor and itself
}

// NewPlatform makes processors that have no links.
func NewPlatform(processors ...string) Platform {
	p := Platform{Processors: processors}
	for range processors {
		row := make([]int, len(processors))
		for i := range row {
			row[i] = NoLink
		}
		p.Between = append(p.Between, row)
	}
	return p
}

// Join adds a link between some processors, which is a bus if they are more than two.
func (p *Platform) Join(link Link, processors ...int) {
	for i, a := range processors {
		for _, b := range processors[:i] {
			p.Between[a][b], p.Between[b][a] = len(p.Links), len(p.Links)
		}
	}
	p.Links = append(p.Links, link)
}

// PlatformOf has some places of a topology for its processors, and the nanosecond for its unit.
func PlatformOf(topology *architecture.Topology, places []architecture.Place) Platform {
	var names []string
	for _, place := range places {
		names = append(names, topology.Places[place].Text)
	}
	p, known := NewPlatform(names...), map[*architecture.Link]int{}
	for a, from := range places {
		for b, to := range places[:a] {
			link := topology.Link(from, to)
			if link == nil {
				continue
			}
			if _, seen := known[link]; !seen {
				known[link], p.Links = len(p.Links), append(p.Links, Link{link.Text, Time(link.Latency), link.Transfer(1)})
			}
			p.Between[a][b], p.Between[b][a] = known[link], known[link]
		}
	}
	return p
}
