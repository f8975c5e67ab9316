package session

import (
	"cmp"

	"umpire/adjudicator"
	"umpire/internal/text/phrasebook"
	"umpire/orders"
	"umpire/store"
)

// LanguageOf is the one that a player has chosen, or else the club's.
func (tx *Tx) LanguageOf(p store.Player) phrasebook.Language {
	return cmp.Or(p.Language, tx.Settings.Language)
}

// languageFor is that of a letter. The reader has no ID if the address is no player's.
func (tx *Tx) languageFor(reader store.Player, to store.Address) phrasebook.Language {
	if c := tx.Call; c != nil && (to == c.Mail.From || reader.ID != 0 && reader.ID == c.ID()) {
		return cmp.Or(c.Sender.Language, tx.LanguageOf(reader))
	}
	return tx.LanguageOf(reader)
}

// FindSide reads the side that a command names. Its refusal names the scenario in the sender's language.
func (c *Call) FindSide(s *adjudicator.Scenario, typed string) (adjudicator.SideID, error) {
	return s.In(c.Tx.languageFor(c.Sender.Player, c.Mail.From)).FindSide(typed)
}

// LanguageAskedFor is that of the answers to a mail, if it is not simply its sender's. One that the mail chooses
// counts before it is confirmed, or its sender could not read the question. So does the one that a newcomer
// writes in, and that in which anyone who has chosen none asks for help.
func LanguageAskedFor(s Sender, r orders.Reading) phrasebook.Language {
	var chosen phrasebook.Language
	for _, line := range r.Set {
		if o, is := line.Order.(orders.SetLanguage); is && o.IsKnown() {
			chosen = o.Language
		}
	}
	if chosen == "" && s.Player.Language == "" && (!s.Known || orders.Has[orders.Help](r.Set)) {
		return r.Language
	}
	return chosen
}

// KeepNewcomersLanguage follows a mail that may have made its sender a player. They go on in the language that they began in.
func (c *Call) KeepNewcomersLanguage() error {
	if c.Sender.Known || c.Sender.Language == "" {
		return nil
	}
	p, found, err := c.Tx.PlayerAt(c.Mail.From)
	if err != nil || !found || p.Language != "" {
		return err
	}
	p.Language = c.Sender.Language
	return c.Tx.PutPlayer(p)
}
