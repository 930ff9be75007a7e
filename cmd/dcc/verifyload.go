package main

import (
	"os"
	"strings"

	"dcc/dcplus"
	"dcc/project"
	"dcc/sts/verify"
)

// take completes the request with what a design says.
func (f *claimFlags) take(design *project.Design) {
	f.request.Compile = f.config(design)
	f.request.HostCode = f.request.HostCode || len(design.CFiles) > 0
}

// loadWhole is load that also translates the nodes that the main one does not call.
func (f *designFlags) loadWhole(args []string) (*project.Design, error) {
	p, err := f.open(args)
	if err != nil {
		return nil, err
	}
	p.Whole = true
	design, messages := p.Load()
	return design, f.report(messages)
}

// loadVerified gives the system, and warns of the properties that are no part of it.
func (f *verifyFlags) loadVerified(args []string) (*dcplus.Node, error) {
	design, root, err := f.loadObserved(args)
	if err != nil {
		return nil, err
	}
	return root, f.report(design.Unreached(append([]*dcplus.Node{root}, f.request.Observers...)...))
}

// loadMiter gives the node that compares the two that the arguments name.
func (f *verifyFlags) loadMiter(args []string) (*dcplus.Node, error) {
	var sides [2]*dcplus.Node
	var design *project.Design
	for i, name := range args[:2] {
		var err error
		switch {
		case len(args) == 2:
			design, sides[i], err = f.loadSide(name)
		case i == 0:
			if design, err = f.loadWhole(args[2:]); err != nil {
				return nil, err
			}
			fallthrough
		default:
			sides[i], err = design.Find(name)
		}
		if err != nil {
			return nil, err
		}
		if i > 0 && design.Program.Options != f.request.Compile.Options {
			return nil, usagef("the two designs have different options for numbers: give --int, --real and --div")
		}
		f.take(design)
	}
	miter, messages := verify.Miter(sides[0], sides[1], &f.request)
	return miter, f.report(messages)
}

// loadSide reads FILE, FOLDER or FILE:NODE.
func (f *verifyFlags) loadSide(path string) (*project.Design, *dcplus.Node, error) {
	f.main = ""
	if _, err := os.Stat(path); err != nil {
		path, f.main, _ = strings.Cut(path, ":")
	}
	design, err := f.load([]string{path})
	if err != nil {
		return nil, nil, err
	}
	root, err := design.Root()
	return design, root, err
}
