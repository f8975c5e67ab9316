package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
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
//
// Hands are empty and nothing is drawn unless a test asks, so that no unnamed
// card joins a fight.
func scenarioOf(lines []string) ([]byte, error) {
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
		case board.addGround(key, rest):
		case key == "game":
			game.set(rest)
		case key == "rules":
			rules.set(rest)
		case key == "objective":
			game.add(key, table{"at": rest[0], "points": value(rest[1])}.set(rest[2:]))
		case side < 0:
			return nil, fmt.Errorf("can't read %q", line)
		case strings.Contains(rest[0], "="):
			sides[side].set(rest)
		case rest[0] == "commander":
			attack, defence, _ := strings.Cut(rest[2], "/")
			game.add("commander", table{"side": key, "id": rest[1], "attack_bonus": value(attack), "defence_bonus": value(defence), "at": rest[3]}.set(rest[4:]))
		default:
			game.add("unit", table{"side": key, "type": rest[0], "id": rest[1], "strength": value(rest[2]), "at": rest[3], "facing": rest[4]}.set(rest[5:]))
		}
	}
	return toml.Marshal(game)
}

func (t table) addGround(key string, places []string) bool {
	switch key {
	case "map":
		t["rows"] = places
	case "road":
		roads, _ := t["roads"].([][]string)
		t["roads"] = append(roads, places)
	case "hills", "streams", "bridges", "ridges":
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
		case key == "hand" || key == "deck":
			t[key] = strings.Split(text, ",")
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
	return text
}
