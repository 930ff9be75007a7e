package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"dcc/cgen/fmu"
	"dcc/internal/output"
)

// namedAfterNode is what --fmu means with no path.
const namedAfterNode = "<node>.fmu"

// takeUnitPath lets the path of --fmu, which may be left out, follow it as a word of its own.
func (f *buildFlags) takeUnitPath(args []string) []string {
	i := slices.IndexFunc(args, func(arg string) bool { return hasExtension(arg, ".fmu") })
	if i < 0 || f.fmu != namedAfterNode {
		return args
	}
	f.fmu = args[i]
	return slices.Delete(args, i, i+1)
}

func (f *buildFlags) packUnit(unit fmu.Unit) error {
	path := f.fmu
	if path == namedAfterNode {
		path = filepath.Join(f.folder, unit.Design.Names().Prefix+".fmu")
	} else if !hasExtension(path, ".fmu") {
		return usagef("the path of --fmu must end in .fmu")
	}
	made, err := fmu.Build(unit)
	if err != nil {
		return err
	}
	fmt.Fprint(f.cmd.ErrOrStderr(), made.Printed)
	if err := f.report(made.Warnings); err != nil {
		return err
	}
	if err := os.MkdirAll(cmp.Or(f.folder, "."), 0o777); err != nil {
		return err
	}
	return output.WriteFile(path, made.Content)
}
