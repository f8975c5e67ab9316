package golan

import "umpire/orders"

var verbs = orders.BoardVerbs(
	"activate", "move", "travel", "withdraw", "strike", "attack", "engage", "resupply", "airdrop", "exploit",
	"retreat", "support", "air", "hold", "recover", "overwatch", "reserve",
)

func (r *rules) Verbs() orders.Verbs { return verbs }
