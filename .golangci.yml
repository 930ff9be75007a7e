version: "2"
linters:
  default: standard
  enable: [errorlint, misspell, unconvert, unparam, wastedassign, gocritic]
  settings:
    misspell:
      locale: UK
      mode: restricted
      ignore-rules: [analyze, miter] # a command, and a term of equivalence checking
    errcheck:
      # These write to buffers or to the terminal, and files are checked where they are flushed.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln, "(*os.File).Close", "(*bufio.Writer).WriteString", "(*bufio.Writer).WriteByte", "(*bufio.Writer).Write"]
  exclusions:
    generated: lax
    rules:
      # These record a diagnostic, and return it only so that a note or a hint can follow.
      - linters: [errcheck]
        source: '(?i)\b(errorf|warnf|hintf|notef|suggest|mismatch|unknown|refuse)\('
formatters:
  enable: [gofmt]
