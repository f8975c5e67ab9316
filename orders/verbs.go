package orders

// Verbs are a game's own. Each starts one of its orders.
type Verbs []verb

// Read is the package's Read, in a game with these verbs.
func (vs Verbs) Read(text string) Reading { return Read(text) }

// ReadCommands is the package's ReadCommands, in a game with these verbs.
func (vs Verbs) ReadCommands(commands []string) Reading { return ReadCommands(commands) }
