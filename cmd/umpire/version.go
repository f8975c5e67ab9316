package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"umpire/store"
)

// release is set by the linker in a packaged build.
var release string

type versionCommand struct{ output }

type versionReport struct {
	Version string `json:"version"`
	Format  int    `json:"database_format"`
	Go      string `json:"go"`
	System  string `json:"system"`
}

func (c versionCommand) Run() error {
	built := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok {
		built = cmp.Or(info.Main.Version, built)
	}
	return c.show(versionReport{cmp.Or(release, built), store.Format, runtime.Version(), runtime.GOOS + "/" + runtime.GOARCH}, nil)
}

func (r versionReport) Failed() bool { return false }
func (r versionReport) String() string {
	return fmt.Sprintf("umpire %s, database format %d, %s, %s\n", r.Version, r.Format, r.Go, r.System)
}
