package config

import (
	"reflect"
	"testing"

	"umpire/adjudicator/tomlfile"
)

func TestTheSiteIsOnLoopbackUnlessAHostIsNamed(t *testing.T) {
	for _, c := range []struct {
		table       webTable
		listen, url string
	}{
		{webTable{}, "", ""},
		{webTable{Listen: "8080"}, "127.0.0.1:8080", "http://127.0.0.1:8080/"},
		{webTable{Listen: ":8080"}, "127.0.0.1:8080", "http://127.0.0.1:8080/"},
		{webTable{Listen: "0.0.0.0:8080"}, "0.0.0.0:8080", ""},
		{webTable{Listen: "[::1]:0"}, "[::1]:0", ""},
		{webTable{Listen: "8080", URL: new("")}, "127.0.0.1:8080", ""},
		{webTable{Listen: "8080", URL: new("https://club.example/games")}, "127.0.0.1:8080", "https://club.example/games/"},
	} {
		var l loader
		if w := l.web(c.table); c.table.address() != c.listen || w.URL != c.url || w.Served != (c.listen != "") || l.Faults != nil {
			t.Errorf("%+v listens on %q, and is %+v (%v)", c.table, c.table.address(), w, l.Faults)
		}
	}
	for _, wrong := range []string{"club.example", "ftp://club.example", "https://club.example/?page=1", "https://fox:word@club.example"} {
		var l loader
		if l.web(webTable{URL: &wrong}); len(l.Faults) != 1 {
			t.Errorf("%s gave %v", wrong, l.Faults)
		}
	}
}

func TestMembersOnlyIsUnsetUnlessTheFileSaysSo(t *testing.T) {
	for text, want := range map[string]*bool{"": nil, "members_only = true": new(true), "members_only = false": new(false)} {
		var f file
		faults := tomlfile.Decode(text+"\nweb.public_names = true", &f)
		if c := new(loader).config(f); faults != nil || !reflect.DeepEqual(c.MembersOnly, want) || !c.Web.PublicNames {
			t.Errorf("%q gave %v and %v (%v)", text, c.MembersOnly, c.Web.PublicNames, faults)
		}
	}
}
