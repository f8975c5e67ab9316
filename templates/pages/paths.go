package pages

import (
	"fmt"
	"net/url"
	"path"
	"strings"

	"umpire/adjudicator"
)

// A Path is a file's place under the site's root, or under a language's folder. A query may follow it.
type Path string

// The pages that there is one of.
const (
	Home      Path = "index.html"
	Search    Path = "search.html"
	Scenarios Path = "scenarios.html"
	Ladders   Path = "ladders.html"
	Feed      Path = "results.atom"
	// Seat takes its pass after a "#", which browsers send to no server, proxy or log.
	Seat Path = "seat.html"
)

// A Viewpoint is whose eyes a replay uses.
type Viewpoint string

// Viewpoints are the umpire's, and then each seat's.
var Viewpoints = [...]Viewpoint{"all", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"}

// ViewpointsOf are those that a game has.
func ViewpointsOf(s *adjudicator.Scenario) []Viewpoint { return Viewpoints[:1+len(s.Sides)] }

func pathf(format string, args ...any) Path { return Path(fmt.Sprintf(format, args...)) }

// GamesAfter is the page of the games that ended before one.
func GamesAfter(game string) Path { return pathf("games/after-%s.html", game) }

// SearchFor is Search with a query.
func SearchFor(query url.Values) Path { return Search + "?" + Path(query.Encode()) }

// ReplayOf is a game's page.
func ReplayOf(game string, v Viewpoint) Path { return pathf("games/%s/%s.html", game, v) }

// JournalOf is a page of a table, and counts from 1. The first is where a replay would be.
func JournalOf(game string, n int) Path {
	if n == 1 {
		return ReplayOf(game, Viewpoints[0])
	}
	return pathf("games/%s/page-%d.html", game, n)
}

// FrameOf is the pieces at one moment of a replay.
func FrameOf(game string, v Viewpoint, frame int) Path {
	return pathf("games/%s/%s-%d.svg", game, v, frame)
}

// ExportOf is a game's export.
func ExportOf(game string) Path { return pathf("games/%s/%[1]s.json", game) }

// GroundOf is an empty map.
func GroundOf(board string) Path { return pathf("boards/%s/ground.svg", board) }

// LegendOf is the key to a map.
func LegendOf(board string) Path { return pathf("boards/%s/legend.svg", board) }

// IsMap reports whether a file is a picture that may have words in it.
func IsMap(at Path) bool { return path.Ext(string(at)) == ".svg" && path.Dir(string(at)) != "assets" }

// AreOfOneGame reports whether two files are made from the same records.
func AreOfOneGame(a, b Path) bool {
	return strings.HasPrefix(string(a), "games/g") && path.Dir(string(a)) == path.Dir(string(b))
}

// PlayersPage counts from 1.
func PlayersPage(n int) Path { return pathf("players/page-%d.html", n) }

// PlayerOf is a player's page.
func PlayerOf(id uint64) Path { return pathf("players/%d.html", id) }

// ResultsOf is a page of a player's results, and counts from 1.
func ResultsOf(id uint64, n int) Path { return pathf("players/%d/results-%d.html", id, n) }

// RulesOf is a ruleset's page.
func RulesOf(ruleset adjudicator.RulesetName) Path { return pathf("rules/%s.html", ruleset) }

// CompetitionOf is the page of a ladder or a tournament.
func CompetitionOf(id uint64) Path { return pathf("ladders/%d.html", id) }
