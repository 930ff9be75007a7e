package main

var signal = language{"signal", ".sig", program{"design", 20, `
process top = (? boolean a, b; integer v; ! integer level;)
(| a ^= b ^= v
 | level0 := v
{{range up .}} | level{{.}} := unit{{.}}(a, b, level{{pre .}})
{{end}} | level := level{{.}}
 |)
where
  integer level0{{range up .}}, level{{.}}{{end}};
{{range up .}}  process unit{{.}} = (? boolean a, b; integer v; ! integer level;)
  (| sample := v when (a and not b)
   | sum := (sample + (sum $ init 0)) modulo {{.}}00
   | peak := sum when (sum > (sum $ init 0))
   | level := peak default (0 when b) default (level $ init {{.}})
   | level ^= v
   |) where integer sample, sum, peak; end;
{{end}}end;
`}, []program{
	{"chain", 1000, `
process top = (? integer x0; ! integer y;)
(| y := x{{.}}
{{range up .}} | x{{.}} := ((x{{pre .}} + 1) when (x{{pre .}} > 0)) default (x{{pre .}} $ init 1)
{{end}} |) where {{range up .}}integer x{{.}}; {{end}}end;
`},
	{"defaults", 1000, `
process top = (? integer x; ! integer y;)
(| y := {{range up .}}({{mod 17 .}} when (x = {{.}})) default
{{end}} x |);
`},
	{"sub-clocks", 100, `
process top = (? integer x0; ! integer y;)
(| y := x{{.}}
{{range up .}} | x{{.}} := (x{{pre .}} + (x{{pre .}} $ init 0)) when (x{{pre .}} > {{mod 5 .}})
{{end}} |) where {{range up .}}integer x{{.}}; {{end}}end;
`},
	{"interface", 300, `
process top = (? integer x0{{range up .}}, x{{.}}{{end}}; ! integer y0{{range up .}}, y{{.}}{{end}};)
(| y0 := x0
{{range up .}} | y{{.}} := x{{.}} default x{{pre .}}
{{end}} |);
`},
	{"cases", 1000, `
process top = (? integer x; ! integer y;)
(| y ^= x | case x in
{{range up .}}  { {{.}} }: y ::= {{mod 17 .}}
{{end}} end |);
`},
}}
