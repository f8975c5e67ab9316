package demo

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/lists"
	"umpire/internal/cli/embedded"
	"umpire/internal/daemon"
	"umpire/mailer"
	"umpire/store"
	"umpire/templates/letter"
)

type game struct {
	judge  embedded.Judge
	id     store.GameID
	player bot.Player
	folder string

	mails atomic.Int64

	mu      sync.Mutex
	out     io.Writer
	maps    int
	lastMap string
}

// silence is how long a player waits for a letter before giving the game up as stuck.
const silence = time.Minute

// play answers one side's letters until the result comes.
func (g *game) play(ctx context.Context, seat int, address mailer.Address) error {
	reader, err := embedded.OpenReader(ctx, g.judge.Office.IMAP(address), g.judge.Office.SMTP(address))
	if err != nil {
		return err
	}
	defer reader.Close()
	for {
		waiting, cancel := context.WithTimeout(ctx, silence)
		letters, err := reader.Await(waiting)
		if cancel(); err != nil {
			return fmt.Errorf("%s was waiting for a letter: %w", address, err)
		}
		for _, m := range letters {
			if m.Header(daemon.GameHeader) != g.id.String() {
				continue // from an earlier run in this folder
			}
			g.mails.Add(1)
			switch letter.Kind(m.Header(daemon.KindHeader)) {
			case letter.KindTurn:
				err = g.answer(ctx, reader, seat, m)
			case letter.KindRefusal:
				err = fmt.Errorf("the judge refused the orders of %s:\n%s", address, m.Text)
			case letter.KindResult:
				if seat > 0 {
					return nil
				}
				return g.saveMap(m, "result")
			}
			if err != nil {
				return err
			}
		}
	}
}

func (g *game) answer(ctx context.Context, reader *embedded.Reader, seat int, m mailer.Mail) error {
	// A computer can't read a map, so it takes its view as data.
	v, think, err := g.judge.StandIn(store.SeatRef{Game: g.id, Seat: seat}, g.player)
	if err != nil {
		return err
	}
	text := think()
	name, round := fmt.Sprintf("turn-%d-%s", v.Turn, v.For), ""
	if v.Round != nil {
		name, round = fmt.Sprintf("turn-%d-round-%d-%s", v.Turn, v.Round.Number, v.For), fmt.Sprintf(", round %2d", v.Round.Number)
	} else if v.Cup != nil {
		name, round = fmt.Sprintf("turn-%d-operation-%d-%s", v.Turn, v.Cup.Operation, v.For), fmt.Sprintf(", operation %d", v.Cup.Operation)
	}
	if err := g.saveMap(m, name); err != nil {
		return err
	}
	scores := lists.Map(v.Forces, func(f adjudicator.Force) string { return strconv.Itoa(f.Score) })
	fmt.Fprintf(g.out, "Turn %2d of %d%s  %-8s mailed %2d orders   score %s\n",
		v.Turn, v.Scenario.Turns, round, v.Scenario.SideName(v.For), strings.Count(text, "\n"), strings.Join(scores, " to "))
	g.mails.Add(1)
	return reader.Send(ctx, m.Reply(text))
}

func (g *game) saveMap(m mailer.Mail, name string) error {
	at := slices.IndexFunc(m.Attached, func(f mailer.Part) bool { return f.Name == "map.png" })
	if at < 0 {
		return nil // The game has no board.
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.maps++
	g.lastMap = filepath.Join(g.folder, fmt.Sprintf("%s-map-%02d-%s.png", g.id, g.maps, name))
	return os.WriteFile(g.lastMap, m.Attached[at].Data, 0o644)
}
