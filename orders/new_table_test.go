package orders

import (
	"slices"
	"strings"
	"testing"
)

func TestTB1ATableIsOfferedAsPeopleTypeIt(t *testing.T) {
	const glory = `new table "Paths of Glory" `
	for typed, want := range map[string]string{
		`new table "Paths of Glory" vs Red Fox`:                                 glory + `vs red fox`,
		`New Table “Paths of Glory” versus Red Fox.`:                            glory + `vs red fox`,
		`new table: ‘Paths of Glory’, against Red Fox, unrated`:                 glory + `vs red fox unrated`,
		`new table Paths of Glory vs Red Fox private clock 7 days`:              glory + `vs red fox clock 7 days private`,
		`new table vs Red Fox "Paths of Glory"`:                                 glory + `vs red fox`,
		`new table of „Paths of Glory“ by lot`:                                  glory + `by lot`,
		`new table bank 30d sides: Central Powers / Allies "Paths of Glory"`:    glory + `sides Central Powers / Allies bank 30 days`,
		glory + `vs Red Fox as Allies sides Central/Allies mirrored`:            glory + `sides Central/Allies as Allies vs red fox mirrored`,
		glory + `vs Red Fox, <Two@players.example> and Grey Owl clock off`:      glory + `vs red fox, two@players.example and grey owl clock off`,
		glory + `vs one@players.example; two@players.example # for the weekend`: glory + `vs one@players.example, two@players.example`,
		glory + `vs "Red Fox", "Grey Owl"`:                                      glory + `vs red fox, grey owl`,
		glory + `vs Red Fox, Private Owl private`:                               glory + `vs "red fox, private owl" private`,
		`new table "Starter Kit #1; vs Clock" vs Red Fox`:                       `new table "Starter Kit #1; vs Clock" vs red fox`,
		`new table No Retreat vs Red Fox`:                                       `new table "No Retreat" vs red fox`,
		`new table Fog of War no fog`:                                           `new table "Fog of War" fog off`,
		`new table Henry V vs Red Fox`:                                          `new table "Henry V" vs red fox`,
		`new table 'Wilderness's End' sides "North & South"`:                    `new table "Wilderness's End" sides North & South`,
		`new table Empires, in Arms`:                                            `new table "Empires, in Arms"`,
		`new table vs Red Fox`:                                                  `new table vs red fox`,
		`Start!`:                                                                `start`,
		`start the table for match M2.7, please`:                                `start m2.7`,
		`start m2.7 in “Starter Kit #1” sides Red/Blue`:                         `start m2.7 "Starter Kit #1" sides Red/Blue`,
		glory + `vs ` + strings.Repeat("x", 60) + `@players.example` + strings.Repeat(`, `+strings.Repeat("y", 60)+`@players.example`, 6): "",
	} {
		set := Read(typed).Set
		if len(set) != 1 || want != "" && set[0].Order.String() != want {
			t.Errorf("%s is read as %q, want %s", typed, set.Commands(), want)
			continue
		}
		first, second := set[0].Order.String(), ReadCommands(set.Commands()).Set
		if len(second) != 1 || second[0].Order.String() != first {
			t.Errorf("%s is read back as %q", first, second.Commands())
		}
	}
}

func TestTB1AFaultyOfferIsNeverTalk(t *testing.T) {
	for _, typed := range []string{
		`new table "Paths of Glory vs Red Fox`,
		`new table "Paths of Glory" vs`,
		`new table "Paths of Glory" vs Red Fox,`,
		`new table "Paths of Glory" quickly vs Red Fox`,
		`new table "Paths of Glory" "Hex Front"`,
		`new table "Paths of Glory" as Allies by lot`,
		`new table Axis vs Allies vs Red Fox`,
		`new table Paths of Glory clock soon vs Red Fox`,
		`new "Paths of Glory" vs Red Fox`,
		`new table "Paths of Glory" vs ` + strings.Repeat("Red Fox ", 300),
		`start m2.7 tomorrow`,
		`start "Hex Front" vs Red Fox`,
	} {
		if r := Read(typed); len(r.Problems) != 1 || r.Problems[0].Message.ID != BadCommand {
			t.Errorf("%.60s is read as %q, with the problems %v", typed, r.Set.Commands(), r.Problems)
		}
	}
	for _, talk := range []string{"Start on Saturday?", "start in March", "New tables are coming"} {
		if r := Read(talk); !r.Empty() {
			t.Errorf("%s is read as %q, with the problems %v", talk, r.Set.Commands(), r.Problems)
		}
	}
}

func TestTB1SidesArePartedBySlashesOrElseAsAList(t *testing.T) {
	for typed, want := range map[string][]string{
		"North and South / West": {"North and South", "West"},
		"Red, Blue and Green":    {"Red", "Blue", "Green"},
		"Red//Blue":              {"Red", "", "Blue"},
	} {
		if got := SideNames(typed); !slices.Equal(got, want) {
			t.Errorf("%s gives %q", typed, got)
		}
	}
}
