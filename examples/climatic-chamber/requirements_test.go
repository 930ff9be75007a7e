package chamber_test

import "testing"

// The figures of the specification: temperatures in tenths of a degree, times in instants.
const (
	delta        = 10
	hazardous    = 400 // T_H
	maxGradient  = 5
	solutionTime = 60
	tblock       = 20
	settlingTime = 360 // within which a request is met, or a warning given
	flowRatio    = 2   // X
)

func (i instant) request() int  { return 10 * min(max(i["optreq"], 10), 30) }
func (i instant) gap() int      { return max(i["chamtact"]-i.request(), i.request()-i["chamtact"]) }
func (i instant) ventTime() int { return 60 * min(max(i["optvent"], 5), 30) }
func (i instant) flowTime() int { return 60 * 1000 / max(i["chamflow"], 1) }

// A moment is an instant with what the requirements need of its past.
type moment struct {
	now, before instant
	mode, was   string
	since       int // instants for which it has been in this mode
}

func (m moment) regulating() bool { return m.mode == "wait" || m.mode == "sol" || m.mode == "work" }

// newRequest is a change of the request that leaves the temperature outside its region.
func (m moment) newRequest() bool {
	return m.was != "off" && m.now.request() != m.before.request() && m.now.gap() > delta
}

// A requirement says what must follow wherever it applies.
type requirement struct {
	text           string
	applies, holds bool
}

func (m moment) requirements() []requirement {
	now, gradient := m.now, max(m.now["chamtact"]-m.before["chamtact"], m.before["chamtact"]-m.now["chamtact"])
	on, active := now.is("on_off"), m.was == "sol" || m.was == "work"
	return []requirement{
		{"it is in one mode", on, m.regulating() || m.mode == "block"},
		{"switched off, nothing runs", !on, m.mode == "off" && !now.is("Conheat") && !now.is("Confan") && !now.is("Panaudio")},
		{"the temperature stays below T_H", true, now["chamtact"] < hazardous},
		{"the panel shows the measures", true, now["Pantemp"] == now["chamtact"] && now["Panflow"] == now["chamflow"]},
		{"it starts in wait", m.was == "off" && m.regulating(), m.mode == "wait"},
		{"the fan runs", m.regulating(), now.is("Confan")},
		{"too cold, the heater is on", m.regulating() && now["chamtact"] < now.request()-delta, now.is("Conheat")},
		{"too hot, the heater is off", m.regulating() && now["chamtact"] > now.request()+delta, !now.is("Conheat")},
		{"it waits while beyond 2 delta", m.was == "wait" && m.regulating() && now.gap() > 2*delta, m.mode == "wait"},
		{"within 2 delta, wait leads to sol", m.was == "wait" && m.regulating() && now.gap() <= 2*delta, m.mode == "sol"},
		{"within delta, sol leads to work", m.was == "sol" && m.regulating() && now.gap() <= delta, m.mode == "work"},
		{"work starts within delta", m.mode == "work" && m.was != "work", now.gap() <= delta},
		{"a far request leads to wait", active && m.regulating() && m.newRequest(), m.mode == "wait"},
		{"too long in sol, light and sound warn", m.mode == "sol" && m.since >= solutionTime, now.is("Panwarn") && now.is("Panaudio")},
		{"too long in wait, light and sound warn", m.mode == "wait" && m.since >= settlingTime, now.is("Panwarn") && now.is("Panaudio")},
		{"beyond delta in work, light and sound warn", m.mode == "work" && now.gap() > delta, now.is("Panwarn") && now.is("Panaudio")},
		{"stale air lights the warning", m.regulating() && now.flowTime() > flowRatio*now.ventTime(), now.is("Panwarn")},
		{"all well, nothing warns", m.mode == "work" && now.gap() <= delta && now.flowTime() <= flowRatio*now.ventTime(), !now.is("Panwarn") && !now.is("Panaudio")},
		{"beyond 2 delta, work blocks", on && m.was == "work" && !m.newRequest() && now.gap() > 2*delta, m.mode == "block"},
		{"on a steep gradient, work blocks", on && m.was == "work" && !m.newRequest() && gradient >= maxGradient, m.mode == "block"},
		{"in block, the heater is off and the light on", m.mode == "block", !now.is("Conheat") && now.is("Panwarn")},
		{"in block, the fan runs for tblock", m.mode == "block" && m.since < tblock, now.is("Confan")},
		{"in block, the fan keeps its speed", m.mode == "block" && m.was == "block" && m.since < tblock, now["Confan"] == m.before["Confan"]},
		{"in block, the fan then stops", m.mode == "block" && m.since >= tblock, !now.is("Confan")},
		{"only switching off ends block", on && m.was == "block", m.mode == "block"},
	}
}

// monitor tests each instant of a run, and notes the requirements that applied.
func monitor(t *testing.T, played run, applied map[string]bool) {
	t.Helper()
	m := moment{now: played[0], mode: played[0].mode()}
	for n, now := range played[1:] {
		m.before, m.was, m.now, m.mode = m.now, m.mode, now, now.mode()
		if m.since++; m.mode != m.was {
			m.since = 0
		}
		for _, r := range m.requirements() {
			if applied[r.text] = applied[r.text] || r.applies; r.applies && !r.holds {
				t.Fatalf("instant %d breaks %q: from %s, %v", n+1, r.text, m.was, now)
			}
		}
	}
}
