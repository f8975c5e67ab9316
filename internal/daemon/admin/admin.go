// Package admin holds the operator's commands. Each is a Request, which is done
// wherever the database is open: in the running daemon, or else in the command.
package admin

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"

	"umpire/internal/club"
	"umpire/internal/club/session"
	"umpire/internal/config"
	"umpire/store"
)

// A Judge is what a Request works on.
type Judge struct {
	Config config.Config
	DB     *store.DB
	Club   *club.Club
	Desk
}

// A Desk does what takes mail or letters, which only the daemon handles.
type Desk interface {
	Replay(context.Context, store.AsideID) (session.Receipt, error)
	Compose(store.RowID) ([]byte, error)
	// Failing gives the last error of each part of a running daemon that has one.
	Failing() (running bool, errors map[string]string)
}

// A Request goes to the daemon as JSON. The tags of its fields are for the command line's parser.
type Request interface {
	Do(context.Context, Judge) (Report, error)
}

// A Report is shown as its String, or as JSON.
type Report = fmt.Stringer

var requests = []Request{
	Start{}, Status{}, Games{}, Game{}, Players{}, Player{}, Forget{},
	Export{}, ImportGame{},
	Outbox{}, ShowRow{}, RetryRows{}, DropRow{},
	Asides{}, ShowAside{}, ReplayAside{}, DropAside{},
	Check{}, Compact{}, Resume{}, Rule{},
	ImportMembers{}, ImportResults{}, ExportMembers{}, ExportResults{}, Invite{}, Ratings{}, Results{}, Rulings{},
	Ladders{}, SetLadder{}, Tournaments{}, OpenTournament{}, SetTournament{}, Arrange{},
	Titles{}, AddTitle{}, ShortenTitle{}, RenameTitle{}, MergeTitles{}, DropTitle{},
}

// Name is what a request is called on the socket.
func Name(r Request) string { return reflect.TypeOf(r).Name() }

// Decode reads the JSON of a named request.
func Decode(name string, data *json.Decoder) (Request, error) {
	for _, known := range requests {
		if Name(known) == name {
			r := reflect.New(reflect.TypeOf(known))
			err := data.Decode(r.Interface())
			return r.Elem().Interface().(Request), err
		}
	}
	return nil, fmt.Errorf("the running judge is another release, and has no command %s. Restart it", name)
}

// An Output is a Report in both its forms.
type Output struct {
	Text string          `json:"text"`
	JSON json.RawMessage `json:"json"`
	// Failed is set for a report of why the request's input was refused.
	Failed bool `json:"failed,omitempty"`
}

// Run does a request.
func Run(ctx context.Context, j Judge, r Request) (Output, error) {
	report, err := r.Do(ctx, j)
	if err != nil {
		return Output{}, err
	}
	data, err := json.Marshal(report)
	checked, canFail := report.(interface{ Failed() bool })
	return Output{report.String(), data, canFail && checked.Failed()}, err
}

// Done is the report of a command that has only to say what it did.
type Done struct {
	Done string `json:"done"`
}

func (d Done) String() string { return d.Done + "\n" }

func done(format string, args ...any) Done { return Done{fmt.Sprintf(format, args...)} }
