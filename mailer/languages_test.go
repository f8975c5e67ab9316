package mailer

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestGermanAndJapaneseHeadingsAreKnown(t *testing.T) {
	for _, heading := range []string{
		"Von: Umpire <judge@club.example>\nGesendet: Freitag, 1. Januar 2027 12:00\nAn: one@players.example\nBetreff: Dein Zug",
		"-----Ursprüngliche Nachricht-----\nVon: Umpire\nGesendet: Freitag",
		"Gesendet: Freitag, 01. Januar 2027 um 12:00 Uhr\nVon: \"Umpire\" <judge@club.example>\nAn: one@players.example\nBetreff: Dein Zug",
		"-----Original-Nachricht-----\nBetreff: Dein Zug\nDatum: 2027-01-01T12:00:00+0100\nVon: \"Umpire\" <judge@club.example>",
		"Am 01.01.2027 um 12:00 schrieb Umpire:",
		"Am Fr., 1. Jan. 2027 um 12:00 Uhr schrieb Umpire <\njudge@club.example>:",
		"Am Freitag, 1. Januar 2027 um 12:00:00 MEZ hat Umpire <judge@club.example>\nFolgendes geschrieben:",
		"Umpire <judge@club.example> schrieb am Fr., 1. Jan. 2027, 12:00:",
		"差出人: Umpire <judge@club.example>\n送信日時: 2027年1月1日 12:00\n宛先: one@players.example\n件名: あなたの手番です",
		"-----元のメッセージ-----\n差出人：Umpire\n送信日時：2027年1月1日",
		"-------- 元のメッセージ --------\nFrom: Umpire <judge@club.example>\n日付: 2027/01/01 12:00 (GMT+09:00)",
		"2027年1月1日(金) 12:00 Umpire <judge@club.example>:",
		"2027/01/01 12:00、Umpire <judge@club.example>のメール:",
		"2027/01/01 12:00、Umpire <judge@club.example>のメー\nル:",
		"2027/01/01 12:00、Umpire <judge@club.exa\nmple>のメール:",
		"Umpire さんは書きました:",
	} {
		for old, zone := range map[string]Zone{"old": Original, "> old": Quoted, "＞　old": Quoted} {
			want := slices.Concat([]Zone{Typed, Typed}, slices.Repeat([]Zone{Heading}, strings.Count(heading, "\n")+1))
			lines := MarkZones("pass\n\n" + heading + "\n\n" + old)
			if !slices.EqualFunc(lines[:len(want)], want, func(line Line, z Zone) bool { return line.Zone == z }) || lines[len(lines)-1] != (Line{"old", zone}) {
				t.Errorf("%q gives %v", heading, lines)
			}
		}
	}
}

func TestGermanAndJapaneseRobotsAreKnownByTheirSubjects(t *testing.T) {
	for subject, want := range map[string]Author{
		"Automatische Antwort: Dein Zug": Robot, "Abwesenheitsnotiz: Dein Zug": Robot, "Abwesend: Dein Zug": Robot,
		"自動応答: あなたの手番です": Robot, "【自動返信】あなたの手番です": Robot, "不在通知": Robot, "不在：あなたの手番です": Robot,
		"AW: Dein Zug": Person, "返信: あなたの手番です": Person, "不在の間の代理について": Person,
	} {
		if got := Parse([]byte("From: one@players.example\nSubject: " + subject + "\n\npass")).Author; got != want {
			t.Errorf("%q is by %v", subject, got)
		}
	}
}

func TestFlowedJapaneseIsJoinedWithNoBlank(t *testing.T) {
	m := Parse([]byte("From: one@players.example\nContent-Type: text/plain; charset=utf-8; format=flowed; DelSp=Yes\n\nFoyをD7へ移 \n動\n> あなたの手 \n> 番です\n"))
	if want := []Line{{"FoyをD7へ移動", Typed}, {"あなたの手番です", Quoted}}; !slices.Equal(m.Body[:2], want) {
		t.Errorf("got %v", m.Body)
	}
}

func TestALongJapaneseSubjectComesBackWhole(t *testing.T) {
	for n := range 20 {
		subject := "ゴラン高原の戦い、第3ターン：" + strings.Repeat("あなたの手番", 3*n) + " [umpire g7 #3 ABCDEFGHIJKLMNOP]"
		letter := Mail{From: "judge@club.example", To: "one@players.example", ID: "a@club.example", Date: time.Now(), Subject: subject, Text: "x"}
		raw, err := letter.Reply("pass").Compose()
		if got := Parse(raw).Subject; err != nil || got != "Re: "+subject {
			t.Errorf("%q comes back as %q (%v)", subject, got, err)
		}
		for line := range bytes.Lines(raw) {
			if len(line) > 100 || bytes.ContainsFunc(line, func(r rune) bool { return r > '~' }) {
				t.Errorf("%q is not folded or not encoded", line)
			}
		}
	}
	const oldCharset = "=?ISO-2022-JP?B?GyRCSlY/LhsoQjogW3VtcGlyZSBnNw==?=\r\n =?iso-2022-jp?Q?_#3_ABCDEFGH?=\r\n =?iso-2022-jp?Q?IJKLMNOP]?="
	if got := Parse([]byte("From: one@players.example\r\nSubject: " + oldCharset + "\r\n\r\npass")).Subject; got != "返信: [umpire g7 #3 ABCDEFGHIJKLMNOP]" {
		t.Errorf("got %q", got)
	}
}
