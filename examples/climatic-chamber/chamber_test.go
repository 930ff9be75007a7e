package chamber_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"testing"
)

// checked plays a trace under the monitor, and expects a sequence of modes.
func (c chamber) checked(input, modes string) run {
	c.Helper()
	played := c.play(input)
	monitor(c.T, played, map[string]bool{})
	if got := played.modes(); got != modes {
		c.Fatalf("the modes are %q, not %q", got, modes)
	}
	return played
}

func (c chamber) scenario(name, modes string) run {
	c.Helper()
	input, err := os.ReadFile("scenarios/" + name + ".in.csv")
	if err != nil {
		c.Fatal(err)
	}
	return c.checked(string(input), modes)
}

func TestStartUp(t *testing.T) {
	played := load(t).scenario("1-start-up", "off wait sol work")
	if inSol := played.first("work") - played.first("sol"); inSol > solutionTime {
		t.Errorf("sol lasts %d instants", inSol)
	}
	if warned := played.firstWith("Panwarn"); warned >= 0 {
		t.Errorf("it warns at instant %d", warned)
	}
}

func TestNewSetPoint(t *testing.T) {
	played := load(t).scenario("2-new-set-point", "off wait sol work wait sol work wait sol work")
	if up, down := played[110], played[200]; up["Conheat"] != 100 || down["Conheat"] != 0 || !down.is("Confan") {
		t.Errorf("a higher request gives %v, and a lower one %v", up, down)
	}
}

func TestStuckHeaterWarnsThenBlocks(t *testing.T) {
	played := load(t).scenario("3-stuck-heater", "off wait sol work block")
	if warned, blocked := played.firstWith("Panaudio"), played.first("block"); warned < 110 || warned >= blocked {
		t.Errorf("it warns at instant %d and blocks at %d", warned, blocked)
	}
}

func TestGradientBlocksUntilRestart(t *testing.T) {
	played := load(t).scenario("4-restart", "off wait sol work block off wait sol work")
	if blocked := played[played.first("block")]; blocked.gap() > 2*delta {
		t.Errorf("the distance blocks it before the gradient does: %v", blocked)
	}
}

// Requests beyond the limits are among these, and must be met at the limit.
func TestEveryRequestIsReachedAndKept(t *testing.T) {
	c := load(t)
	for _, optreq := range []int{-5, 10, 17, 23, 30, 99} {
		for _, optvent := range []int{0, 5, 12, 30, 90} {
			played := c.checked(script{0: fmt.Sprintf("optreq=%d optvent=%d", optreq, optvent)}.trace(800), "off wait sol work")
			for n, now := range played[settlingTime:] {
				if now.mode() != "work" || now.gap() > delta || now.flowTime() > now.ventTime() || now.is("Panwarn") {
					t.Fatalf("instant %d: %v", settlingTime+n, now)
				}
			}
		}
	}
}

func TestWeakHeaterTimesOutInSol(t *testing.T) {
	played := load(t).checked(script{110: "optreq=22 fault=WeakHeater"}.trace(300), "off wait sol work wait sol block")[110:]
	sol := played.first("sol")
	if warned, blocked := played.firstWith("Panaudio")-sol, played.first("block")-sol; warned != solutionTime || blocked != 2*solutionTime {
		t.Errorf("it warns after %d instants of sol, and blocks after %d", warned, blocked)
	}
}

func TestDeadHeaterWarnsInWait(t *testing.T) {
	played := load(t).checked(script{0: "fault=DeadHeater"}.trace(400), "off wait")
	if warned := played.firstWith("Panaudio"); warned != 1+settlingTime {
		t.Errorf("it warns at instant %d", warned)
	}
}

func TestHazardBlocksInWait(t *testing.T) {
	load(t).checked(script{110: "optreq=10 fault=StuckHeater"}.trace(500), "off wait sol work wait block")
}

func TestCloggedOutletLightsTheWarningOnly(t *testing.T) {
	played := load(t).checked(script{110: "fault=CloggedOutlet"}.trace(200), "off wait sol work")
	if last := played[len(played)-1]; !last.is("Panwarn") || played.firstWith("Panaudio") >= 0 {
		t.Errorf("it ends with %v", last)
	}
}

func TestRandomOperatorsAndFaults(t *testing.T) {
	c, random, applied := load(t), rand.New(rand.NewPCG(1, 1)), map[string]bool{}
	faults := []string{"None", "None", "None", "StuckHeater", "WeakHeater", "DeadHeater", "OpenDoor", "CloggedOutlet"}
	for range 20 {
		const length = 2000
		changes := script{}
		for n := 2; n < length; n += 2 + random.IntN(120) {
			switch random.IntN(5) {
			case 0:
				changes[n], changes[n+1] = "on_off=false", "on_off=true"
			case 1:
				changes[n] = "fault=" + faults[random.IntN(len(faults))]
			case 2:
				changes[n] = fmt.Sprintf("optvent=%d envtemp=%d", random.IntN(40), random.IntN(90))
			default:
				changes[n] = fmt.Sprintf("optreq=%d", 5+random.IntN(30))
			}
		}
		monitor(t, c.play(changes.trace(length)), applied)
	}
	for text, tested := range applied {
		if !tested {
			t.Errorf("no run puts %q to the test", text)
		}
	}
}

// The main process as printed compiles and runs, and has the two gaps that main.sig mends.
func TestPrintedMain(t *testing.T) {
	printed := load(t, "testdata/printed.sig")

	// Its lowest request is 100, which in tenths of a degree is out of this chamber's reach.
	if got := printed.play(script{}.trace(400)).modes(); got != "off wait block" {
		t.Errorf("asked for 20 degrees, its modes are %q", got)
	}

	// The warning of the ventilation reaches no output.
	clogged := script{0: "fault=CloggedOutlet"}.trace(50)
	if asPrinted, mended := printed.play(clogged).firstWith("Panwarn"), load(t).play(clogged).firstWith("Panwarn"); asPrinted >= 0 || mended < 0 {
		t.Errorf("the warning lights at instant %d as printed, and at %d as mended", asPrinted, mended)
	}
}
