package deckfile

import (
	"maps"
	"strings"
	"testing"

	"umpire/internal/text/phrase"
)

func TestAListGivesTheSameCardsHoweverItIsSaved(t *testing.T) {
	want := Cards{1: "Fog, then rain", 2: "1st Army", 3: "Général"}
	for _, text := range []string{
		"1,\"Fog, then rain\"\n2,1st Army\n3,Général\n",
		"1 Fog, then rain\r\n2 1st Army\r\n\r\n3 Général",
		"1. Fog, then rain\r2) 1st Army\r#3 - Général",
		"Number;Name;\n1;Fog, then rain;\n2;1st Army;\n3;Général;\n;;\n",
		"sep=;\n\"No.\";\"Card\"\n\"01\";\"Fog, then rain\"\n2.0; 1st  Army \n3;Ge\u0301ne\u0301ral",
		"Name\tNumber\nGénéral\t3\nFog, then rain\t1\n1st Army\t2",
		"Fog, then rain\n1st Army\nGénéral",
		"\ufeffcard\n\"Fog, then rain\"\n1st Army\nGénéral",
		"Hex Front, second edition\n\nNumber,Name\n1,\"Fog, then rain\"\n---\n２,1st Army\n3,Général",
		"3,Général\nFog, then rain\n2,1st Army",
	} {
		if got, err := Read(text, nil); err != nil || !maps.Equal(got, want) {
			t.Errorf("%q gives %v, %v", text, got, err)
		}
	}
}

func TestCardsWithNoNumberFollowThoseTaken(t *testing.T) {
	if got, err := Read("4\nBlank\nBlank", []int{1, 2}); err != nil || !maps.Equal(got, Cards{3: "Blank", 4: "", 5: "Blank"}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAFaultyListIsRefusedWithItsCause(t *testing.T) {
	for text, want := range map[string]phrase.ID{
		"":                              "deck:card-count",
		strings.Repeat("x\n", 1001):     "deck:card-count",
		strings.Repeat("x", 300<<10):    "deck:too-large",
		"1,Fog\n2,G\ufffdn\ufffdral":    "deck:not-text",
		"1\x00,\x00":                    "deck:not-text",
		"Number,Name\n1,Fog\nTotal,1":   "deck:no-number",
		"Hex Front\n1\n2\n3\n4\n5":      "deck:title-or-card",
		"1,Fog\n1,Rain":                 "deck:number-twice",
		"100000,Fog":                    "deck:high-number",
		"1," + strings.Repeat("x", 201): "deck:long-name",
		"Fog\n1914 Offensive\nRain":     "deck:number-or-name",
		"1,\"Fog\n2,Rain\n3,Sun":        "deck:open-quote",
	} {
		if got, err := Read(text, nil); err == nil || phrase.From(err).ID != want {
			t.Errorf("%.40q gives %v, %v, want %s", text, got, err, want)
		}
	}
}
