package reply_test

import (
	"slices"
	"strings"
	"testing"

	"umpire/orders"
	"umpire/orders/reply"
	"umpire/templates/catalog"
)

func readMail(body []reply.Line, files ...orders.File) orders.Reading {
	return reply.Read(reply.Mail{Body: body, Files: files}, reply.Known{})
}

func TestAnOrderMayGoOnInTheNextLine(t *testing.T) {
	for text, want := range map[string]string{
		"attack 0613 with A B\nsupport C and air\npursue to 0815":   "attack 0613 with a b support c air pursue to 0815",
		"attack E6 with Foy\ncards 4":                               "attack e6 with foy cards 4",
		"attack E6\nwith Foy\n\nmove Foy to D7":                     "attack e6 with foy|move foy to d7",
		"if Foy at D7\nthen Foy to D8\nelse Foy to D7\nNey to D9":   "if foy at d7 then move foy to d8 else move foy to d7|move ney to d9",
		"if E6 is enemy then attack E6 with Foy\ncards 4":           "if e6 is enemy then attack e6 with foy cards 4",
		"queue, only if E6 is enemy and Foy at D7\nand A1 is empty": "queue|only if e6 is enemy|only if foy at d7|only if a1 is empty",
	} {
		r := readMail(typed(text))
		if got := strings.Join(r.Set.Commands(), "|"); got != want || len(r.Problems)+len(r.Talk)+len(r.Doubts) > 0 {
			t.Errorf("%q gave %q in %+v, want %q", text, got, r, want)
		}
	}
}

func typed(text string) []reply.Line {
	var body []reply.Line
	for line := range strings.SplitSeq(text, "\n") {
		body = append(body, reply.Line{Text: line})
	}
	return body
}

func TestWrappedLines(t *testing.T) {
	const long = "attack E6 with Marcognet Donzelot Jacquinot Lefebvre-Desnouettes cards 4"
	r := readMail(typed(long + "\nelite\n" + long + "\npass"))
	if want := []string{strings.ToLower(long) + " elite", strings.ToLower(long), "pass"}; !slices.Equal(r.Set.Commands(), want) {
		t.Errorf("got %q, want %q", r.Set.Commands(), want)
	}
	if r.Set[1].Number != 3 {
		t.Errorf("the second order is on line %d, want 3", r.Set[1].Number)
	}

	r = readMail(typed("I have looked at this for a long time and I really do not think I should\npass"))
	if len(r.Set) > 0 || len(r.Problems) != 1 {
		t.Errorf("the end of a wrapped sentence gave %v and %v, want a problem", r.Set, r.Problems)
	}
}

func TestBodyAndFiles(t *testing.T) {
	for _, c := range []struct{ body, file, want, problem string }{
		{"Orders attached", "pass", "pass", ""},
		{"preview", "move Foy to D7", "move foy to d7|preview", ""},
		{"Foy to D7", "move foy d7\npreview", "move foy to d7|preview", ""},
		{"Foy to D7", "preview", "move foy to d7|preview", ""},
		{"Move attached.", "pass", "pass", ""},
		{"Move along", "pass", "pass", "missing"},
		{"pass", "# a blank order sheet", "pass", ""},
		{"pass", "move Foy to D7", "pass", "differ"},
		{"pass", "pass\nmvoe Foy to D7", "pass", "differ"},
	} {
		r := readMail(typed(c.body), orders.File{Name: "orders.txt", Text: c.file})
		problem := ""
		if len(r.Problems) > 0 {
			problem = catalog.English().Say(r.Problems[0].Message)
		}
		if got := strings.Join(r.Set.Commands(), "|"); got != c.want || (problem == "") != (c.problem == "") || !strings.Contains(problem, c.problem) {
			t.Errorf("%+v gave %q and %q", c, got, problem)
		}
	}
}

func wrap(text string, width int) string {
	lines := []string{""}
	for word := range strings.FieldsSeq(text) {
		if last := &lines[len(lines)-1]; len(*last)+1+len(word) <= width {
			*last = strings.TrimSpace(*last + " " + word)
		} else {
			lines = append(lines, word)
		}
	}
	return strings.Join(lines, "\n")
}

// A name of each length moves the cuts past every word.
func TestWrappedConditionsAreRejoined(t *testing.T) {
	for _, pattern := range []string{
		"if NAME at e6 then attack f6 with marcognet donzelot cards 4 elite else move lefebvre-desnouettes via d9 d8 to d7 face north",
		"if NAME at 0613 then attack 0614 with 77tank 82tank support 334arty air pursue to 0815 else strike 0614 with 334arty 405arty air",
		"if NAME at e6 then face foy north else face foy east",
		"queue only if NAME at e6 and f6 is empty and lefebvre-desnouettes at d7 and g7 is enemy and marcognet at a1 and b2 is mine",
	} {
		for length := 1; length <= 50; length++ {
			line := strings.Replace(pattern, "NAME", strings.Repeat("x", length), 1)
			r, want := readMail(typed(wrap(line, 72)+"\ndiscard 1")), orders.Read(line+"\ndiscard 1")
			if !slices.Equal(r.Set.Commands(), want.Set.Commands()) || len(r.Problems)+len(r.Talk)+len(want.Problems) > 0 {
				t.Errorf("%s\ngave %q, %v and %v", wrap(line, 72), r.Set.Commands(), r.Problems, r.Talk)
			}
		}
	}
}

func TestAWrappedEchoIsNoOrder(t *testing.T) {
	body := append(typed("pass"),
		reply.Line{Text: "| if e6 is mine then attack f6 with marcognet donzelot cards 4 else", Zone: reply.OwnLetter},
		reply.Line{Text: "discard 4", Zone: reply.OwnLetter})
	if r := readMail(body); len(r.Set) != 1 || len(r.Problems)+len(r.Doubts) > 0 {
		t.Errorf("got %v and %v, want only the pass", r.Set, r.Problems)
	}
}
