package letter

// The topics of notes on the rules. About.Name is a rulebook, and is empty outside a game.
const (
	// Rule explains the number or the term in About.Text. About.Number counts the RuleTables that follow in place of the book's.
	Rule Topic = "rule"
	// RulesLeftOut says that no more than About.Number were explained.
	RulesLeftOut Topic = "rules-left-out"
	// Rulebook comes before all of a scenario's own numbers.
	Rulebook Topic = "rulebook"
	// RuleTable and RuleFigure are an adjudicator.Chart. OwnFigure is one that follows its Rule.
	RuleTable  Topic = "rule-table"
	RuleFigure Topic = "rule-figure"
	OwnFigure  Topic = "own-figure"
	// RuleHeading is the Heading of the RuleTable that follows.
	RuleHeading Topic = "rule-heading"
)
