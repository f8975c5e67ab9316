package gamelog

import (
	"umpire/adjudicator"
	"umpire/internal/text/phrase"
	"umpire/orders"
)

// Each of these words a stored code. One that the catalogue lacks is shown as it is.

func cause(c adjudicator.Cause) phrase.Phrase { return phrase.New("code:cause", "code", c) }

func morale(m adjudicator.Morale) phrase.Phrase { return phrase.New("code:morale", "code", m) }

func direction(d orders.Direction) phrase.Phrase { return phrase.New("code:direction", "code", d) }
