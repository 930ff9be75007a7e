package main

var lustre = language{"lustre", ".lus", program{"design", 20, `
node debounce(x: bool; limit: int) returns (y: bool);
var steady: int;
let
  steady = 0 -> if x <> pre x then 0 else if pre steady < limit then pre steady + 1 else limit;
  y = false -> if steady = limit then x else pre y;
tel

node smooth(x, gain: real) returns (y: real);
let
  y = x -> pre y + gain * (x - pre y);
tel
{{range up .}}
node unit{{.}}(a, b: bool; v: int) returns (alarm: bool; level: int);
var on: bool; error, sum, drive: int; mean: real;
let
  on = debounce(a, {{mod 3 .}} + 1) and not b;
  error = v - {{mod 50 .}};
  sum = if b then 0 else (0 -> pre drive) + error div 4;
  drive = if sum > {{.}} + 500 then {{.}} + 500 else if sum < -500 then -500 else sum;
  mean = smooth(if on then {{.}}.0 else 0.0, 0.125);
  level = if on then drive else v;
  alarm = mean > 0.5 * {{.}}.0 or (false -> pre alarm and not b);
tel
{{end}}
node top(a, b: bool; v: int) returns (alarm: bool; level: int);
var alarm0{{range up .}}, alarm{{.}}{{end}}: bool; level0{{range up .}}, level{{.}}{{end}}: int;
let
  alarm0, level0 = (false, v);
{{range up .}}  alarm{{.}}, level{{.}} = unit{{.}}(a xor alarm{{pre .}}, b, level{{pre .}});
{{end}}  alarm, level = (alarm{{.}}, level{{.}});
tel
`}, []program{
	chain,
	{"else-if", 1000, `
node top(v, w: int) returns (y: int);
let
  y = {{range up .}}if v = {{.}} then w + {{.}} else
  {{end}}0;
tel
`},
	{"sub-clocks", 100, `
node top(c0: bool; x0: int) returns (y: int);
var c1: bool; x1: int;
{{range up .}}{{if gt . 1}}  c{{.}}: bool when c{{pre .}}; x{{.}}: int when c{{pre .}};
{{end}}{{end}}let
  c1, x1 = (c0, x0);
{{range up .}}{{if gt . 1}}  x{{.}} = (x{{pre .}} when c{{pre .}}) + (0 -> pre x{{.}}) mod 7;
  c{{.}} = x{{.}} > {{mod 5 .}};
{{end}}{{end}}  y = {{range up .}}{{if gt . 1}}current({{end}}{{end}}x{{.}}{{range up .}}{{if gt . 1}}){{end}}{{end}};
tel
`},
	{"interface", 1000, `
node top(c: bool{{range up .}}; x{{.}}: int{{end}}) returns (y0: int{{range up .}}; y{{.}}: int{{end}});
let
  y0 = 0;
{{range up .}}  y{{.}} = if c then x{{.}} + 1 else 0 -> pre y{{pre .}};
{{end}}tel
`},
	{"table", 10_000, `
const table = [0{{range up .}}, {{mod 1009 .}}{{end}}];
node top(v: int) returns (y: int);
let
  y = table[v];
tel
`},
	{"calls", 1000, `
node count(x: int; reset: bool) returns (y: int);
let
  y = if reset then 0 else (x + (0 -> pre y)) mod 1000;
tel
node top(x0: int; reset: bool) returns (y: int);
var unused{{range up .}}, x{{.}}{{end}}: int;
let
  unused = 0;
{{range up .}}  x{{.}} = count(x{{pre .}}, reset);
{{end}}  y = x{{.}};
tel
`},
	{"hierarchy", 100, `
node level0(x: int) returns (y: int); let y = x; tel
{{range up .}}node level{{.}}(x: int) returns (y: int); let y = level{{pre .}}(x) + (0 -> pre x); tel
{{end}}node top(x: int) returns (y: int); let y = level{{.}}(x); tel
`},
	{"sum", 1000, `
node top(x0{{range up .}}, x{{.}}{{end}}: int) returns (y: int; all: bool);
let
  y = x0{{range up .}} + x{{.}}{{end}};
  all = true{{range up .}} and x{{.}} > x{{pre .}}{{end}};
tel
`},
	{"delays", 1000, `
node top(x0: int) returns (y: int);
var unused{{range up .}}, x{{.}}{{end}}: int;
let
  unused = 0;
{{range up .}}  x{{.}} = 0 -> pre x{{pre .}};
{{end}}  y = x{{.}};
tel
`},
	{"assertions", 1000, `
node top(x0{{range up .}}, x{{.}}{{end}}: int) returns (y: int);
let
{{range up .}}  assert x{{.}} >= x{{pre .}};
{{end}}  y = x{{.}};
tel
`},
	{"states", 200, `
node top(a, b: bool) returns (y: int);
let
  automaton modes
  state S0: let y = 0; tel until a restart S{{.}}
{{range up .}}  state S{{.}}: unless b restart S0 let y = {{.}} -> pre y + 1; tel until a restart S{{pre .}}
{{end}}tel
`},
}}

// chain lists its equations against the order of their dependencies.
var chain = program{"chain", 10_000, `
node top(x0: int; c: bool) returns (y: int);
var {{range up .}}x{{.}}: int; {{end}}
let
  y = x{{.}};
{{range down .}}  x{{.}} = if c then x{{pre .}} + 1 else (0 -> pre x{{.}});
{{end}}tel
`}
