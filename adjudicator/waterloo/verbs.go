package waterloo

import "umpire/orders"

var verbs = orders.BoardVerbs("command", "move", "face", "attack", "discard", "defend", "retreat")

func (r *rules) Verbs() orders.Verbs { return verbs }
