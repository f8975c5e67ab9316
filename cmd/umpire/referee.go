package main

import (
	"context"
	"strings"

	"github.com/alecthomas/kong"

	"umpire/internal/daemon/admin"
)

// A referee's commands have the same words here as by mail.
type refereeCommands struct {
	Extend   rulingCommand `cmd:"" group:"Refereeing" help:"GAME [SIDE] N days, or MATCH N days: lengthen a turn, a waiting side's bank, or a match."`
	Freeze   rulingCommand `cmd:"" group:"Refereeing" help:"GAME: stop its clock."`
	Unfreeze rulingCommand `cmd:"" group:"Refereeing" help:"GAME: start its clock again, and close any dispute."`
	Grant    rulingCommand `cmd:"" group:"Refereeing" help:"vacation PLAYER from DATE until DATE: give days that may be past."`
	Replace  rulingCommand `cmd:"" group:"Refereeing" help:"GAME SIDE ADDRESS: give a side to another player."`
	Change   rulingCommand `cmd:"" group:"Refereeing" help:"address PLAYER to ADDRESS: move a player to another mailbox."`
	Rollback rulingCommand `cmd:"" group:"Refereeing" help:"GAME [to turn N [SIDE]]: undo the last orders, or go back to a turn."`
	Award    rulingCommand `cmd:"" group:"Refereeing" help:"GAME SIDE|draw, or RESULT|MATCH PLAYER|draw: decide it, or correct it."`
	Record   rulingCommand `cmd:"" group:"Refereeing" help:"[MATCH] PLAYER beat|drew with PLAYER [in TITLE] [on DATE]: enter a result, which is rated and closes its match."`
	Confirm  rulingCommand `cmd:"" group:"Refereeing" help:"RESULT: let a report stand."`
	Void     rulingCommand `cmd:"" group:"Refereeing" help:"GAME|RESULT|MATCH: make it count for nothing."`
	Announce rulingCommand `cmd:"" group:"Refereeing" help:"[GAME|MATCH|RESULT] TEXT: write to its players, or to all."`
}

type rulingCommand struct {
	Words []string `arg:"" sep:"none" help:"A ruling may end with \"because\" and a reason, which its players read."`
}

func (c rulingCommand) Run(ctx context.Context, a *adminCommand, parsed *kong.Context) error {
	return a.ask(ctx, admin.Rule{Text: parsed.Selected().Name + " " + strings.Join(strings.Fields(strings.Join(c.Words, " ")), " ")})
}
