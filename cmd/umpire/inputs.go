package main

import (
	"reflect"

	"github.com/alecthomas/kong"

	"umpire/internal/cli/desk"
	"umpire/internal/config"
	"umpire/store"
)

// A configFlag, like every argument with an AfterApply, has its file read by kong before the command runs.
type configFlag struct {
	Config   string `required:"" placeholder:"F" help:"The configuration file."`
	settings config.Config
}

func (f *configFlag) AfterApply() (err error) {
	f.settings, err = config.Load(f.Config)
	return err
}

type scenarioArgument struct {
	Scenario string `arg:"" help:"${scenario}"`
	loaded   desk.Scenario
}

func (a *scenarioArgument) AfterApply() (err error) {
	a.loaded, err = desk.LoadScenario(a.Scenario)
	return err
}

// decodeGame reads an id such as g7.
func decodeGame(ctx *kong.DecodeContext, target reflect.Value) error {
	id, err := store.ParseGameID(ctx.Scan.Pop().String())
	target.Set(reflect.ValueOf(id))
	return err
}
