package daemon

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"umpire/adjudicator/bot"
	"umpire/internal/club"
	"umpire/internal/config"
	"umpire/mailer"
	"umpire/store"
)

// A StartRequest asks for a game to begin.
type StartRequest struct {
	Scenario string         `json:"scenario"` // the file's text
	Entrants []club.Entrant `json:"entrants"`
}

// NewStartRequest reads each player as SIDE=ADDRESS, SIDE=computer or
// SIDE=computer:PLAYER.
func NewStartRequest(scenario string, judge mailer.Address, players ...string) (StartRequest, error) {
	r := StartRequest{Scenario: scenario}
	for _, text := range players {
		entrant, err := parseEntrant(text, judge)
		if err != nil {
			return r, err
		}
		r.Entrants = append(r.Entrants, entrant)
	}
	return r, nil
}

func parseEntrant(text string, judge mailer.Address) (club.Entrant, error) {
	side, who, found := strings.Cut(text, "=")
	if !found {
		return club.Entrant{}, fmt.Errorf("%q must be a side and its player, like french=ann@players.example", text)
	}
	if strings.EqualFold(who, "computer") {
		return club.Entrant{Side: side, Computer: bot.Greedy}, nil
	}
	if name, isComputer := strings.CutPrefix(who, "computer:"); isComputer {
		player, err := bot.Parse(name)
		return club.Entrant{Side: side, Computer: player}, err
	}
	address, err := mailer.ParseAddress(who)
	if address == judge {
		err = fmt.Errorf("%s is the judge's own address", who)
	} else if address.IsRobot() {
		err = fmt.Errorf("mail from %s would be taken for a robot's, and never read. Give another address", who)
	}
	return club.Entrant{Side: side, Address: store.Address(address)}, err
}

// Start begins a game in a daemon that this process holds.
func (d *Daemon) Start(r StartRequest) (store.GameID, error) {
	id, err := d.club.Start(r.Scenario, r.Entrants)
	if err == nil {
		d.log.Info("game started", "game", id)
		d.wake()
	}
	return id, err
}

// Start begins a game whether or not a daemon is running, and says which it was.
func Start(ctx context.Context, c config.Config, r StartRequest) (id store.GameID, running bool, err error) {
	// A daemon that is starting or stopping has the lock and no socket, for a moment.
	for tries := 0; ; tries++ {
		db, err := store.Open(c.Data, 100*time.Millisecond)
		if err == nil {
			id, err = newClub(db, c).Start(r.Scenario, r.Entrants)
			return id, false, errors.Join(err, db.Close())
		}
		if !errors.Is(err, store.ErrInUse) || tries == 100 || ctx.Err() != nil {
			return 0, false, err
		}
		if conn, err := dialControl(c.Data); err == nil {
			id, err = askToStart(ctx, conn, r)
			return id, true, err
		}
	}
}

func askToStart(ctx context.Context, conn net.Conn, r StartRequest) (id store.GameID, err error) {
	defer conn.Close()
	body, err := json.Marshal(r)
	if err != nil {
		return 0, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://umpire/start", bytes.NewReader(body))
	if err != nil {
		return 0, err
	}
	transport := &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) { return conn, nil }}
	response, err := transport.RoundTrip(request)
	if err != nil {
		return 0, fmt.Errorf("asking the running judge: %w", err)
	}
	defer response.Body.Close()
	if body, err = io.ReadAll(response.Body); err != nil {
		return 0, err
	}
	if response.StatusCode != http.StatusOK {
		return 0, errors.New(strings.TrimSpace(string(body)))
	}
	err = json.Unmarshal(body, &id)
	return id, err
}

func (d *Daemon) handleStart(w http.ResponseWriter, request *http.Request) {
	var r StartRequest
	var id store.GameID
	err := json.NewDecoder(request.Body).Decode(&r)
	if err == nil {
		id, err = d.Start(r)
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusUnprocessableEntity)
		return
	}
	fmt.Fprint(w, uint64(id))
}
