package main

const esterelTop = "module top: input a, b, v: integer; output done, level: integer;\n"

var esterel = language{"esterel", ".strl", program{"design", 20, `
{{range up .}}module unit{{.}}:
input go, stop, v: integer;
output next, level: combine integer with +;
var total := 0: integer in
  loop
    weak abort
      [await go || await {{mod 3 .}} + 1 v];
      every v do
        total := (total + ?v) mod {{.}}00;
        if total > 10 then emit next else emit level(total) end if
      end every
    when stop;
    total := 0
  end loop
end var
end module
{{end}}
module top:
input a, b, v: integer;
output done, level: combine integer with +;
signal s0{{range up .}}, s{{.}}{{end}} in
  every a do emit s0 end
{{range up .}}|| run unit{{.}} [signal s{{pre .}} / go, s{{.}} / next, b / stop]
{{end}}|| every s{{.}} do emit done end
end signal
end module
`}, []program{
	{"elsif", 1000, esterelTop + `every v do var x: integer in
if ?v < 0 then x := 0
{{range up .}}elsif ?v = {{.}} then x := {{mod 17 .}}
{{end}}else x := 1 end; emit level(x) end end end module
`},
	{"else-if", 300, esterelTop + `every v do
{{range up .}}if ?v = {{.}} then emit level({{mod 17 .}}) else
{{end}}emit done{{range up .}} end{{end}} end end module
`},
	{"sequence", 1000, esterelTop + `loop
{{range up .}}await {{if mod 2 .}}a{{else}}3 b{{end}}; emit level({{.}});
{{end}}end end module
`},
	{"parallel", 1000, esterelTop + `loop [await b
{{range up .}}|| await {{.}} + 1 a; emit done
{{end}}]; emit level(1) end end module
`},
	{"cases", 1000, `module top: output level: integer; input s0{{range up .}}, s{{.}}{{end}};
loop await
{{range up .}}case s{{.}} do emit level({{.}})
{{end}}end end end module
`},
	{"emissions", 1000, esterelTop + `every v do
{{range up .}}if ?v = {{.}} then emit level({{.}}) end;
{{end}}end end module
`},
	{"aborts", 100, esterelTop + `loop
{{range up .}}{{if mod 2 .}}weak {{end}}abort await a; emit done;
{{end}}halt{{range up .}} when b{{end}} end end module
`},
	{"traps", 100, esterelTop + `loop trap t0 in
{{range up .}}trap t{{.}} in await a; present b then exit t{{pre .}} end;
{{end}}halt{{range up .}} end; emit done{{end}} end end end module
`},
	{"variables", 300, esterelTop + `var x0 := 0: integer{{range up .}}, x{{.}} := 0: integer{{end}} in loop
{{range up .}}await a; x{{.}} := x{{pre .}} + {{mod 5 .}};
{{end}}emit level(x{{.}}) end end end module
`},
	{"ring", 30, `module top: input a0{{range up .}}, a{{.}}{{end}}; output o0{{range up .}}, o{{.}}{{end}};
signal p0, t0{{range up .}}, p{{.}}, t{{.}}{{end}} in
emit t0
|| loop present p{{.}} then emit p0 end; present t{{.}} then emit t0 end; pause end
{{range up .}}|| loop present [t{{pre .}} or p{{pre .}}] then present a{{.}} then emit o{{.}} else emit p{{.}} end end; pause end
|| loop present t{{pre .}} then pause; emit t{{if eq . $}}0{{else}}{{.}}{{end}} else pause end end
{{end}}end end module
`},
}}
