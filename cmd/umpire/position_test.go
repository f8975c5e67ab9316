package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"umpire/adjudicator/lists"
)

// A table is a TOML table, whose values are of any type.
type table map[string]any

// scenarioOf turns the short form of the rules tests into a scenario file:
//
//	map ..w .v.                       rows; also hills, road, streams, bridges, ridges
//	rules move_points=3               also game turns=2, and french hand=3,elite
//	french infantry Foy 5 B3 north elite arrives=2
//	french commander Ney 3/1 B3
//	objective C2 5 owner=allies
//	allies deck prussian 6/2 4/3:rally hands=0,1 deal=1    each card is move/battle:action
//
// Hands are empty and nothing is drawn unless a test asks, so that no unnamed
// card joins a fight. A deck makes it a game of rounds, and is dealt whole
// unless it has hands, so that no shuffle matters.
func scenarioOf(lines []string) ([]byte, error) {
	if lines[0] == "golan" {
		return golanScenarioOf(lines[1:])
	}
	sides := []table{{"id": "french", "home": "south", "hand": []string{}}, {"id": "allies", "home": "north", "hand": []string{}}}
	board, rules := table{}, table{"hand_size": 0}
	game := table{"ruleset": "waterloo", "name": "Test", "turns": 9, "first": "french", "map": board, "rules": rules, "side": sides}
	for _, line := range lines {
		words := strings.Fields(line)
		if len(words) == 0 {
			continue
		}
		side := slices.IndexFunc(sides, func(t table) bool { return t["id"] == words[0] })
		switch key, rest := words[0], words[1:]; {
		case game.addCommon(words, board, rules):
		case side < 0:
			return nil, fmt.Errorf("can't read %q", line)
		case strings.Contains(rest[0], "="):
			sides[side].set(rest)
		case rest[0] == "deck":
			game.addDeck(key, rest[1], rest[2:])
			rules.set([]string{"sequence=cards", "hand_size="})
			delete(sides[side], "hand")
		case rest[0] == "commander":
			attack, defence, _ := strings.Cut(rest[2], "/")
			game.add("commander", table{"side": key, "id": rest[1], "attack_bonus": value(attack), "defence_bonus": value(defence), "at": rest[3]}.set(rest[4:]))
		default:
			game.add("unit", table{"side": key, "type": rest[0], "id": rest[1], "strength": value(rest[2]), "at": rest[3], "facing": rest[4]}.set(rest[5:]))
		}
	}
	return toml.Marshal(game)
}

// golanScenarioOf is for a position whose first line is "golan":
//
//	blue supply=0101 air=1            by default every hex is a supply hex
//	B quality=7                       the formations B, B2 (blue), R and R2 (red) have quality 5
//	B combat mech Tank 6/4 0202 morale=broken
//
// R3 and R4 exist only if a line starts with them. There is no fog unless a test asks.
func golanScenarioOf(lines []string) ([]byte, error) {
	owners := []table{{"id": "blue"}, {"id": "red"}}
	for _, id := range []string{"B", "B2", "R", "R2", "R3", "R4"} {
		if id > "R2" && !slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(line, id+" ") }) {
			continue
		}
		owners = append(owners, table{"id": id + "Bde", "name": id, "side": map[byte]string{'B': "blue", 'R': "red"}[id[0]], "quality": 5})
	}
	board, rules := table{}, table{"fog": false}
	game := table{"ruleset": "golan", "name": "Test", "turns": 9, "first": "blue", "map": board, "rules": rules, "side": owners[:2], "formation": owners[2:]}
	for _, line := range lines {
		words := strings.Fields(line)
		if len(words) == 0 || game.addCommon(words, board, rules) {
			continue
		}
		switch owner := slices.IndexFunc(owners, func(t table) bool { return t["id"] == words[0] || t["name"] == words[0] }); {
		case owner < 0:
			return nil, fmt.Errorf("can't read %q", line)
		case len(words) < 6:
			owners[owner].set(words[1:])
		default:
			normal, disorganized, _ := strings.Cut(words[4], "/")
			game.add("unit", table{
				"formation": owners[owner]["id"], "type": words[1], "mobility": words[2], "id": words[3], "strength": []any{value(normal), value(disorganized)}, "at": words[5],
			}.set(words[6:]))
		}
	}
	var everywhere []string
	for row, letters := range board["rows"].([]string) {
		for column, letter := range letters {
			if letter != 'x' {
				everywhere = append(everywhere, fmt.Sprintf("%02d%02d", column+1, row+1))
			}
		}
	}
	for _, side := range owners[:2] {
		if side["supply"] == nil {
			side["supply"] = everywhere
		}
	}
	return toml.Marshal(game)
}

func (t table) addCommon(words []string, board, rules table) bool {
	switch key, rest := words[0], words[1:]; key {
	case "game":
		t.set(rest)
	case "rules":
		rules.set(rest)
	case "objective":
		t.add(key, table{"at": rest[0], "points": value(rest[1])}.set(rest[2:]))
	default:
		return board.addGround(key, rest)
	}
	return true
}

// addDeck takes the place of an earlier deck with the same id.
func (t table) addDeck(side, id string, words []string) {
	var cards []table
	var keys []string
	for _, word := range words {
		move, rest, isCard := strings.Cut(word, "/")
		if !isCard {
			keys = append(keys, word)
			continue
		}
		battle, action, _ := strings.Cut(rest, ":")
		cards = append(cards, table{}.set([]string{"move=" + move, "battle=" + battle, "action=" + action}))
	}
	deck := table{"id": id, "side": side, "cards": cards, "hands": []int{len(cards)}}.set(keys)
	decks, _ := t["deck"].([]table)
	if at := slices.IndexFunc(decks, func(d table) bool { return d["id"] == id }); at >= 0 {
		decks[at] = deck
		return
	}
	t.add("deck", deck)
}

func (t table) addGround(key string, places []string) bool {
	switch key {
	case "map":
		t["rows"] = places
	case "road", "highway":
		roads, _ := t[key+"s"].([][]string)
		t[key+"s"] = append(roads, places)
	case "hills", "streams", "bridges", "ridges", "rivers", "hill_sides", "escarpments":
		t[key] = places
	default:
		return false
	}
	return true
}

func (t table) add(array string, entry table) {
	entries, _ := t[array].([]table)
	t[array] = append(entries, entry)
}

// set reads key=value words. A bare word is true, and "key=" drops the key.
func (t table) set(words []string) table {
	for _, word := range words {
		switch key, text, found := strings.Cut(word, "="); {
		case !found:
			t[key] = true
		case text == "":
			delete(t, key)
		case key == "hand" || key == "supply" || key == "deck" && t["home"] != nil: // A piece's deck is an id.
			t[key] = strings.Split(text, ",")
		case key == "hands" || key == "deal":
			t[key] = lists.Map(strings.Split(text, ","), value)
		default:
			t[key] = value(strings.ReplaceAll(text, "_", " "))
		}
	}
	return t
}

func value(text string) any {
	if n, err := strconv.Atoi(text); err == nil {
		return n
	}
	if text == "false" {
		return false
	}
	return text
}
