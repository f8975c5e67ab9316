package local_test

import (
	"bytes"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"strings"
	"testing"

	"umpire/internal/club/clubtest"
	"umpire/internal/testkit/browsertest"
)

func (r reader) expectLetter(want, unwanted string) {
	r.t.Helper()
	if got := r.Text("main"); !strings.Contains(got, want) || strings.Contains(got, unwanted) {
		r.t.Fatalf("want %q and no %q in:\n%s", want, unwanted, got)
	}
}

func TestANewcomerTriesBothSeatsOfATable(t *testing.T) {
	t.Parallel()
	r, folder := reader{browsertest.Open(t), t}, t.TempDir()
	address, stop := serve(t, folder)
	r.Visit(address)
	r.Follow("#start-table")
	r.expectLetter("You are Red", "You are Blue")
	r.reply("roll 2d")
	if kept := browsertest.Eval[string](r.Browser, `document.querySelector("#orders").value`); kept != "roll 2d" {
		t.Errorf("after a refusal the reply box holds %q", kept)
	}
	r.reply("seal: A reserve at the ford")

	const name, data = "turn #1?.log", "\x00\x01<b>\r\n"
	browsertest.Eval[int](r.Browser, fmt.Sprintf(`{
		const chosen = new DataTransfer();
		chosen.items.add(new File([%q], %q));
		(document.querySelector("#files").files = chosen.files).length }`, data, name))
	r.reply("Your move.\nroll 2d6\ndone")
	r.Follow("#other-seat")
	r.expectTitle("Red's move", "Your turn")
	r.expectLetter("Red rolled 2d6", "reserve")
	response, err := http.Get(r.link(".files a"))
	clubtest.Must(t, err)
	defer response.Body.Close()
	if got, err := io.ReadAll(response.Body); err != nil || string(got) != data || r.Text(".files a") != name {
		t.Errorf("the file %q holds %q, %v", r.Text(".files a"), got, err)
	}
	r.reply("result win")
	stop()

	address, stop = serve(t, folder)
	defer stop()
	r.Visit(address)
	r.expectLetter("a win for Blue", "You are Blue")
	r.reply("confirm")
	r.Follow("#other-seat")
	r.expectTitle("the confirmation", "You have won")
	r.expectLetter("A reserve at the ford", "You are Red")
}

func TestAHugeFileIsRefused(t *testing.T) {
	t.Parallel()
	address, stop := serve(t, t.TempDir())
	defer stop()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	file, err := form.CreateFormFile("files", "scan.pdf")
	clubtest.Must(t, err)
	_, err = file.Write(make([]byte, 16<<20))
	clubtest.Must(t, err)
	clubtest.Must(t, form.Close())
	response, err := http.Post(address+"letters/1", form.FormDataContentType(), &body)
	clubtest.Must(t, err)
	defer response.Body.Close()
	if response.StatusCode != http.StatusRequestEntityTooLarge {
		t.Errorf("got %s", response.Status)
	}
}
