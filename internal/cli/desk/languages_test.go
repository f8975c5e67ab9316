package desk

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/bot"
	"umpire/adjudicator/dice"
	"umpire/adjudicator/scenario"
	"umpire/adjudicator/vet"
	"umpire/internal/daemon/intake"
	"umpire/internal/text/phrasebook"
	"umpire/orders"
	"umpire/orders/dialect"
	"umpire/orders/reply"
)

// played is the commands of a reading, or empty if anything in it is asked about.
func played(r orders.Reading) string {
	if len(r.Problems)+len(r.Doubts) > 0 {
		return ""
	}
	return strings.Join(r.Set.Commands(), "; ")
}

func mailIn(zone reply.Zone, text string) []reply.Line {
	return lo.Map(strings.Split(text, "\n"), func(line string, _ int) reply.Line { return reply.Line{Text: line, Zone: zone} })
}

func TestWhatTheJudgeRepeatsCanBeSentBack(t *testing.T) {
	const decisions = 12
	verbs := map[string]bool{}
	for _, name := range scenario.Names() {
		text, _ := scenario.BuiltIn(name)
		rules := lo.Must(scenario.Load(text))
		chance := dice.Committed{Secret: dice.SecretFromSeed(name)}
		state, _ := rules.Start(chance)
		for _, side := range rules.Scenario().Sides {
			sendBack(t, vet.Known(rules, rules.View(state, side.ID)), bot.Strong.Opening(rules, state, side.ID), verbs)
		}
		for n := range decisions {
			asks := rules.View(state, adjudicator.Umpire).Asks
			if len(asks) == 0 {
				break
			}
			v := rules.View(state, asks[0].Side)
			set := []bot.Player{bot.Random, bot.Random, bot.Greedy}[n%3].Orders(rules, v, fmt.Sprint(name, n))
			sendBack(t, vet.Known(rules, v), set, verbs)
			state = lo.Must(rules.Play(state, v.For, set, chance)).State
		}
	}
	for name, text := range map[string]string{
		"squares": "defend all ask\ndefend Foy with 5 elite\ndefend all auto 4 keep 5\ndefend Jamin none\nretreat all toward E9\nif C4 is enemy then attack C4 with Foy cards 5 else move Foy to C4 face east",
		"rounds":  "lead 3\nlead none\ndefend Guard with 3 elite 13 fire 9\nplay 7\nattack I4 with Milhaud cards 14 charge 3\nplay 8\nface Foy east\nplay 4 rally Campi\nplay 11 wild-charge Ponsonby\nplay 15 health Wellington\nlast round",
		"hexes":   "support all on\nair all off\nhold 12Inf on\nrecover 7th off\nreserve 71Tank toward 0610\nairdrop 53Tank\nresupply 212Arty\nwithdraw 12Inf via 0608 to 0508\nif 0803 is empty then move 82Tank to 0803 else engage 0803 with 82Tank air pursue to 0903\nexploit",
		"chits":   "lead 188th\nrest 679th on\nrest all off\nqueue only if 0803 is enemy and 82Tank at 0703\nmove 75Mech to 0605",
	} {
		known := vet.Known(seatIn(t, name))
		sendBack(t, known, known.Verbs.Read(text).Set, verbs)
	}
	for _, verb := range strings.Fields("move face attack command discard play activate travel strike engage pass overwatch") {
		if !verbs[verb] {
			t.Errorf("no set had %q", verb)
		}
	}
}

// sendBack notes the verbs that it has tried.
func sendBack(t *testing.T, known reply.Known, set orders.Set, verbs map[string]bool) {
	t.Helper()
	commands := known.Verbs.Read(bot.Text(set)).Set.Commands()
	for _, language := range lo.Without(phrasebook.Languages(), phrasebook.English) {
		lines := lo.Map(commands, func(command string, _ int) string {
			verbs[strings.Fields(command)[0]] = true
			if language.Write(command) == command {
				t.Errorf("%s leaves %q in the standard spelling", language, command)
			}
			return language.Write(command)
		})
		if r := reply.Read(reply.Mail{Body: mailIn(reply.Typed, strings.Join(lines, "\n"))}, known); played(r) != strings.Join(commands, "; ") {
			t.Errorf("%v %v: %q is read as %q", r.Problems, r.Doubts, lines, r.Set.Commands())
		}
	}
}

// An empty meaning is for a mail that must be asked about.
func TestWordingsInOtherLanguages(t *testing.T) {
	const move = "move husson to d7"
	for name, cases := range map[string]map[string]string{
		"squares": {
			"Ja, bitte!": "ok", "Passt so, danke.": "ok", "Nein danke": "decline", "Ich nehme gerne an": "accept", "Nur eine Vorschau bitte": "preview",
			"はい、お願いします。": "ok", "了解です": "ok", "ｵｯｹｰです": "ok", "いいえ": "decline", "お受けします": "accept", "プレビューをお願いします": "preview",
			"Foy beschießt C4":                                            "attack c4 with foy",
			"Husson verlegt nach D7":                                      move,
			"Husson nach D7\nnein":                                        "",
			"HussonをD7へ移動\nいいえ":                                           "",
			"HussonをD7へ、北向き":                                              move + " face north",
			"Wenn C4 frei ist, zieht Foy nach C4,\nsonst greift er C4 an": "if c4 is empty then move foy to c4 else attack c4 with foy",
			"Foy greift C4 und Quiot D4 an":                               "",
			"Husson nach D5, Bijlandt greift an":                          "",
			"Husson nach D7 und mit Jamin angreifen":                      "",
			"HussonはD7へ、JaminはC4を攻撃":                                      move + "; attack c4 with jamin",
			"FoyをD5へ移動し、JaminとC4を攻撃":                                      "",
			"HussonはD7です":                                                 "",
			"HussonをD7へ移動。FoyでC4を攻撃。しません":                                 "",
			"Foy zieht um D5":                                             "", "Foy nicht nach D5": "", "FoyはD5前へ移動": "", "Mit Foy auf D5": "", "Husson zieht um ein Feld vor": move,
			// Talk.
			"Wenn möglich:\nHusson nach D7": "", "必要なら\nHussonをD7へ移動": "",
			"Husson nach D7\n\nViele Grüße aus Köln\nJörg":   move,
			"Husson nach D7\nIch überlege es mir noch":       "",
			"Das Wetter ist herrlich.\nHusson nach D7":       move,
			"Der Angriff kommt zuerst.\nHusson nach D7":      "",
			"山本さん、こんにちは。\nHussonをD7へ移動\nさとうより":               move,
			"北海道は雪が多いです。\nHussonをD7へ移動\nよろしく\n山田太郎":          move,
			"HussonをD7へ移動\nよろしく\n明日また考えます":                   "",
			"HussonをD7へ移動\nよろしく\n全部やめる":                      "",
			"HussonをD7へ移動\nやっぱり中止one@players.example":        "",
			"これで合っていますか？\nHussonをD7へ移動":                      "",
			"HussonをD7へ移動\n西田":                               move,
			"Husson nach D7\nStand":                          move + "; status",
			"状況\nHussonをD7へ移動":                               "status; " + move,
			"Spiele\nHusson nach D7":                         move,
			"Stand\nHusson to D7":                            move,
			"Husson to D7 (頑張れ)":                             move,
			"The war was hell, also the die hat.\nHusson D7": move,
			"Links will follow in the bin\nHusson D7":        move,
			"Husson links 1":      "",
			"Husson D7\ndie 1 ab": "",
		},
		"rounds": {
			"Karte 7 für Bewegungspunkte\nHusson nach D7":              "play 7; " + move,
			"カード7を移動ポイントに\nHussonをD7へ移動":                               "play 7; " + move,
			"Dann spiele ich Karte 7\nHusson nach D7":                  "play 7; " + move,
			"カード7をプレイ、HussonをD7へ移動し、GauthierをG6へ移動、カード8で\nCampiをB7へ移動": "",
			"Quiot beschießt E4": "",
			"カード7をプレイ\nFoyでC4を攻撃\nカード3をプレイ": "",
		},
		"hexes": {
			"77Tankと82Tankと75Mechで0803を攻撃、405Artyと334Artyが火力支援\n12Infで0807を攻撃": "attack 0803 with 77tank 82tank 75mech support 405arty 334arty; attack 0807 with 12inf",
			"Artillerie: 405Arty auf 0603":                "",
			"Angriffe:\n74Tank auf 0508":                  "",
			"405Artyは0603に、334Artyで0807を砲撃":               "",
			"77Tankで0803を攻撃、405Artyが支援、53Tankを0606へ移動します": "attack 0803 with 77tank support 405arty; move 53tank to 0606",
		},
	} {
		known := vet.Known(seatIn(t, name))
		known.Name = "西田 一郎"
		for text, want := range cases {
			if r := reply.Read(reply.Mail{Body: mailIn(reply.Typed, text)}, known); played(r) != want {
				t.Errorf("%q gave %q, want %q: %+v", text, played(r), want, r)
			}
		}
	}
}

func TestNoWordOfAnotherLanguageTakesOverAName(t *testing.T) {
	known := vet.Known(seatIn(t, "hexes"))
	for _, name := range []string{"Alle", "Hilfe", "Regel", "Karte", "Reserve", "Links", "予備", "全軍", "さとう", "はやて", "さ", "う"} {
		known.Game.Pieces = append(known.Game.Pieces, dialect.Piece{ID: orders.NameOf(name), Name: name, At: "0703", Own: true})
	}
	known.Game.Places["0602"], known.Game.Places["0603"], known.Game.Places["0605"] = "Stand", "北の森", "Mühle"
	for text, want := range map[string]string{
		"Alle nach 0602":           "move alle to 0602",
		"Alle bleibt stehen\npass": "pass",
		"Alle bleiben stehen":      "",
		"Halten Alle: an":          "",
		"Reserve Alle: an":         "",
		"Hilfe":                    "",
		"Stand":                    "",
		"Regel bleibt\npass":       "pass",
		"Karte zieht zum Stand":    "move karte to 0602",
		"Reserve rückt zur Muehle": "move reserve to 0605",
		"Reserve 71Tank: an":       "reserve 71tank on",
		"Links to 0602 please":     "move links to 0602",
		"予備を北の森へ移動します":             "move 予備 to 0603",
		"全軍は0602へ":                 "move 全軍 to 0602",
		"全軍待機":                     "",
		"全軍の固守：オン":                 "",
		"さとうで0803を攻撃":              "attack 0803 with さとう",
		"さとうとはやてで0803を攻撃":          "attack 0803 with さとう はやて",
		"0803をはやてが攻撃":              "attack 0803 with はやて",
		"今回はやてを0602へ":              "move はやて to 0602",
	} {
		if r := reply.Read(intake.File(text), known); played(r) != want {
			t.Errorf("%q gave %q, want %q: %+v", text, played(r), want, r)
		}
	}
}

func TestASlipInAnotherLanguageIsMended(t *testing.T) {
	rules, view := seatIn(t, "squares")
	for text, want := range map[string]string{
		"Gautier nach G5": "move gauthier to g5", "GautierをG5へ移動": "move gauthier to g5", "Foy nach C4": "attack c4 with foy",
		"Gauthier nach G5\nKorrektur: G6": "move gauthier to g6", "GauthierをG5へ移動\n訂正：G6": "move gauthier to g6", "FoyでC4を攻撃したい": "attack c4 with foy",
	} {
		r := reply.Read(intake.File(text), vet.Known(rules, view))
		check := func(set orders.Set) []adjudicator.Refusal { return vet.Set(rules, view, orders.Reading{Set: set}) }
		if got := strings.Join(vet.Mend(r, vet.Set(rules, view, r), check).Commands(), "; "); got != want {
			t.Errorf("%q was mended to %q, want %q", text, got, want)
		}
	}
}

func TestAnOrderInAnotherLanguageIsAskedAboutWhereNoneIsRead(t *testing.T) {
	known := vet.Known(seatIn(t, "hexes"))
	for _, text := range []string{"71Tank nach 0402", "Ich ziehe 71Tank auf 0402", "Halten 12Inf: an", "ich passe", "71Tankを0402へ移動", "71Tankは0402に進みます", "全部隊の固守：オン", "パス"} {
		for _, zone := range []reply.Zone{reply.Signature, reply.Unmarked, reply.OwnLetter} {
			if r := reply.Read(reply.Mail{Body: slices.Concat(mailIn(reply.Typed, "74Tank 0508"), mailIn(zone, text))}, known); len(r.Doubts) != 1 {
				t.Errorf("%q in zone %d gave %v", text, zone, r.Doubts)
			}
		}
		if r := reply.Read(reply.Mail{Body: mailIn(reply.Quoted, text)}, known); r.Hint.IsZero() {
			t.Errorf("%q in a quote gave no hint", text)
		}
	}
}

// cutAt wraps between any two letters, as mail programs do with a script that has no blanks.
func cutAt(text string, columns int) string {
	var out strings.Builder
	used := 0
	for _, r := range text {
		width := lo.Ternary(r > '~', 2, 1)
		if used += width; used > columns {
			out.WriteByte('\n')
			used = width
		}
		out.WriteRune(r)
	}
	return out.String()
}

func wrapAt(text string, columns int) string {
	lines := []string{""}
	for word := range strings.FieldsSeq(text) {
		if last := &lines[len(lines)-1]; len([]rune(*last+" "+word)) <= columns {
			*last = strings.TrimSpace(*last + " " + word)
		} else {
			lines = append(lines, word)
		}
	}
	return strings.Join(lines, "\n")
}

// The first unit's name grows, and so moves the cuts past every letter.
func TestWrappedLinesInOtherLanguagesAreRejoined(t *testing.T) {
	rules, view := seatIn(t, "hexes")
	for pattern, wrap := range map[string]func(string, int) string{
		"NAMEと77Tankと82Tankで0803を攻撃、405Artyと334Artyが火力支援、航空支援、工兵、0903へ追撃":                                                                                                            cutAt,
		"もしNAMEが0703にいるなら、77Tankで0803を攻撃、405Artyが火力支援、でなければ77Tankと82Tankで0803に遭遇戦、航空支援":                                                                                              cutAt,
		"NAMEを0602へ移動し、53Tankと74Tankを0607経由で0706へ、679Bdeを0305へ戦略移動します":                                                                                                               cutAt,
		"伝言：NAME先日は長い対戦にお付き合いいただき、本当に楽しかったです。次の連休にはまた新しいシナリオで遊びましょう":                                                                                                                 cutAt,
		"wenn NAME auf 0703: 77Tank und 82Tank greifen 0803 an, unterstützt von 405Arty und 334Arty, mit Luftunterstützung, Verfolgung nach 0903, sonst: 77Tank über 0604 nach 0504": wrapAt,
	} {
		for length := 1; length <= 40; length++ {
			known, name := vet.Known(rules, view), "X"+strings.Repeat("y", length)
			known.Game.Pieces = append(known.Game.Pieces, dialect.Piece{ID: orders.NameOf(name), Name: name, At: "0703", Own: true})
			line := strings.Replace(pattern, "NAME", name, 1)
			want, wrapped := played(reply.Read(reply.Text(line+"\n71Tank 0402"), known)), wrap(line, 70+2*(length%4))
			if r := reply.Read(reply.Mail{Body: mailIn(reply.Typed, wrapped+"\n\n71Tank 0402")}, known); want == "" || played(r) != want {
				t.Errorf("%s\ngave %q, want %q: %v %v", wrapped, r.Set.Commands(), want, r.Problems, r.Doubts)
			}
			if known.Verbs.TranslatedOrderIn(line) == nil {
				continue
			}
			echo := slices.Concat(mailIn(reply.Typed, "pass"), mailIn(reply.OwnLetter, wrap(orders.EchoMark+" "+line, 72)))
			if r := reply.Read(reply.Mail{Body: echo}, known); played(r) != "pass" {
				t.Errorf("the echo of %s gave %v", line, r.Doubts)
			}
		}
	}
}

func TestAPlaceInsteadOfAnotherIsNotGuessedToBeAPath(t *testing.T) {
	s, err := LoadScenario(phrasingFolder + "hexes.toml")
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{"75Mech nach 0605 statt nach 0604", "75Mechを0604ではなく0605へ移動"} {
		if _, problems := outcome(t, s, "israel", text); len(problems) != 1 || strings.Contains(problems[0].Message, "via") {
			t.Errorf("%q gives %v", text, problems)
		}
	}
}
