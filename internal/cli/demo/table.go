package demo

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"umpire/adjudicator"
	"umpire/adjudicator/scenario"
	"umpire/internal/cli/desk"
	"umpire/internal/cli/embedded"
	"umpire/internal/daemon"
	"umpire/internal/daemon/admin"
	"umpire/internal/text/phrasebook"
	"umpire/mailer"
	"umpire/store"
	"umpire/templates/letter"
)

// A table is the scripted game. Its players know only what their letters say.
type table struct {
	id     store.GameID
	seats  []*seat
	folder string
	out    io.Writer
}

type seat struct {
	side    string
	address mailer.Address
	reader  *embedded.Reader
	latest  mailer.Mail
}

// runTable is Run for a table, whose rules no computer player knows.
func runTable(ctx context.Context, s desk.Scenario, folder string, out io.Writer, log *slog.Logger) error {
	if plain, _ := scenario.BuiltIn(scenario.TableName); s.Text != plain {
		return errors.New("no computer player can sit at a table. To watch a scripted game at one, give --scenario table")
	}
	text, err := scenario.Table(saltRoad)
	if err != nil {
		return err
	}
	t := &table{folder: folder, out: out}
	var addresses []mailer.Address
	var players []string
	for n, side := range saltRoad.Sides {
		address := addressOf(n, adjudicator.SideID(side))
		t.seats, addresses, players = append(t.seats, &seat{side: side, address: address}), append(addresses, address), append(players, side+"="+string(address))
	}
	request, err := admin.NewStart(text, embedded.JudgeAddress, players...)
	if err != nil {
		return err
	}
	return embedded.Run(ctx, phrasebook.English, folder, "", addresses, log, func(ctx context.Context, judge embedded.Judge) (err error) {
		for _, s := range t.seats {
			if s.reader, err = embedded.OpenReader(ctx, judge.Office.IMAP(s.address), judge.Office.SMTP(s.address)); err != nil {
				return err
			}
			defer s.reader.Close()
		}
		if t.id, err = judge.Start(request); err != nil {
			return err
		}
		fmt.Fprintf(out, "%s, game %s: two scripted players, by IMAP (%s) and SMTP (%s).\n", saltRoad.Title, t.id, judge.Office.IMAP(addresses[0]).Server, judge.Office.SMTP(addresses[0]).Server)
		fmt.Fprintln(out, "At a table the judge knows no rules and has no map. It rolls, deals, keeps secrets and carries files, for any title.")
		if err := t.play(ctx); err != nil {
			return err
		}
		return t.conclude(ctx, judge)
	})
}

func (t *table) play(ctx context.Context) error {
	for _, s := range t.seats {
		if err := t.awaitLetter(ctx, s); err != nil {
			return err
		}
	}
	for n, step := range script {
		fmt.Fprintf(t.out, "\n%d. %s\n", n+1, step.lesson)
		if err := t.send(ctx, step); err != nil {
			return err
		}
	}
	return nil
}

// send waits for both letters that a mail brings, so that none crosses the next.
func (t *table) send(ctx context.Context, step step) error {
	writer, other := t.seats[step.seat], t.seats[1-step.seat]
	text, hand := step.text, handIn(writer.latest)
	if card := cardNumber.FindStringSubmatch(hand); card != nil {
		text = strings.ReplaceAll(text, firstCard, card[1])
	}
	m := writer.latest.Reply(text)
	m.Attached = step.files
	for _, f := range step.files {
		text += "\n[attached: " + f.Name + "]"
	}
	t.show(writer.side+" writes", text)
	if err := writer.reader.Send(ctx, m); err != nil {
		return err
	}
	for _, s := range []*seat{writer, other} {
		if err := t.awaitLetter(ctx, s); err != nil {
			return err
		}
	}
	t.show(other.side+" reads", lastEntryIn(other.latest))
	if now := handIn(writer.latest); now != "" && now != hand {
		t.show(writer.side+" alone reads", now)
	}
	return nil
}

func (t *table) show(heading, text string) {
	fmt.Fprintf(t.out, "\n   %s:\n      %s\n", heading, strings.ReplaceAll(text, "\n", "\n      "))
}

func (t *table) awaitLetter(ctx context.Context, s *seat) error {
	ctx, cancel := context.WithTimeout(ctx, silence)
	defer cancel()
	for {
		letters, err := s.reader.Await(ctx)
		if err != nil {
			return fmt.Errorf("%s was waiting for a letter: %w", s.address, err)
		}
		// The others are from an earlier run in this folder.
		at := slices.IndexFunc(letters, func(m mailer.Mail) bool { return m.Header(daemon.GameHeader) == t.id.String() })
		if at < 0 {
			continue
		}
		s.latest = letters[at]
		if kind := letter.Kind(s.latest.Header(daemon.KindHeader)); kind == letter.KindRefusal || kind == letter.KindConfirm {
			return fmt.Errorf("the judge did not carry out the mail of %s:\n%s", s.address, s.latest.Text)
		}
		return nil
	}
}

var (
	handSection  = regexp.MustCompile(`(?s)\nYour hand\n=+\n+(.*?)\n\n`)
	entrySection = regexp.MustCompile(`(?s).*\nEntry \d+[^\n]*\n=+\n(.*?)\n\n`)
	cardNumber   = regexp.MustCompile(`(?m)^\| (\d+)`)
)

func handIn(m mailer.Mail) string { return sectionOf(m, handSection) }

func lastEntryIn(m mailer.Mail) string { return sectionOf(m, entrySection) }

func sectionOf(m mailer.Mail, section *regexp.Regexp) string {
	if match := section.FindStringSubmatch(m.Text); match != nil {
		return match[1]
	}
	return ""
}

// conclude saves the files of the result letter, and publishes the archive.
func (t *table) conclude(ctx context.Context, judge embedded.Judge) error {
	winner := t.seats[south]
	if letter.Kind(winner.latest.Header(daemon.KindHeader)) != letter.KindResult {
		return fmt.Errorf("the script is over, and the game is not:\n%s", winner.latest.Text)
	}
	site := filepath.Join(t.folder, "site")
	if _, err := judge.Site(nil).Publish(ctx, site); err != nil {
		return err
	}
	fmt.Fprintf(t.out, "\n%s won, and the result is confirmed.\n\nOpen these:\n", winner.side)
	list := func(path, what string) { fmt.Fprintf(t.out, "  %s\n      %s\n", path, what) }
	for _, f := range winner.latest.Attached {
		path, what := filepath.Join(t.folder, f.Name), "the record, whose every roll and shuffle \"umpire verify\" checks"
		if filepath.Ext(f.Name) == ".txt" {
			path, what = filepath.Join(t.folder, fmt.Sprintf("%s-%s", t.id, f.Name)), "the whole journal, as both players get it at the end"
		}
		if err := os.WriteFile(path, f.Data, 0o644); err != nil {
			return err
		}
		list(path, what)
	}
	list(filepath.Join(t.folder, "*-to-"+string(winner.address)+".eml"), "the letters to "+winner.side+", which any mail program shows; the first teaches the commands")
	list(filepath.Join(site, "index.html"), "the public archive, which has the dice and none of the players' words")
	fmt.Fprintln(t.out, "To try both seats of a table yourself: umpire serve --local")
	return nil
}
