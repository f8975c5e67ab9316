package daemon

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"

	"umpire/internal/club/contain"
	"umpire/internal/daemon/admin"
	"umpire/store"
	"umpire/templates/catalog"
)

// bbolt lets only one process in, so the operator's commands reach a running
// daemon through a Unix socket, in a folder that only its user can enter.
const (
	socketName = "socket"
	// longestSocketPath is under the limit of every system.
	longestSocketPath = 100
)

func (d *Daemon) serveControl() (stop func(), err error) {
	link := filepath.Join(d.config.Data, store.ControlFolder)
	folder, err := makeControlFolder(link)
	var listener net.Listener
	if err == nil {
		listener, err = net.Listen("unix", filepath.Join(folder, socketName))
	}
	if err == nil {
		err = os.Chmod(filepath.Join(folder, socketName), 0o600)
	}
	if err != nil {
		return nil, fmt.Errorf("opening the operator's socket: %w", err)
	}
	routes := http.NewServeMux()
	routes.HandleFunc("POST /admin/{name}", d.serveRequest)
	routes.HandleFunc("POST /backup", func(w http.ResponseWriter, _ *http.Request) {
		if d.db.CopyTo(w) != nil {
			panic(http.ErrAbortHandler) // The copy must not look whole.
		}
	})
	d.serving.Store(true)
	stopServing := Serve(listener, routes)
	return func() {
		stopServing()
		os.Remove(folder)
		os.Remove(link)
	}, nil
}

func (d *Daemon) serveRequest(w http.ResponseWriter, request *http.Request) {
	var out admin.Output
	r, err := admin.Decode(request.PathValue("name"), json.NewDecoder(request.Body))
	if err == nil {
		out, err = d.Do(request.Context(), r)
	}
	if err != nil {
		http.Error(w, catalog.English().Explain(err), http.StatusUnprocessableEntity)
		return
	}
	_ = json.NewEncoder(w).Encode(out) // It fails only if the operator has gone.
}

// Do does an operator's request.
func (d *Daemon) Do(ctx context.Context, r admin.Request) (out admin.Output, err error) {
	defer d.wake()
	err = contain.Run(func() (err error) {
		out, err = admin.Run(ctx, d.judge(), r)
		return err
	})
	d.log.Info("operator's command", "name", admin.Name(r), "done", err == nil)
	return out, err
}

// Start is Do for a new game, whose id it returns.
func (d *Daemon) Start(r admin.Start) (store.GameID, error) {
	defer d.wake()
	return d.club.Start(r.Scenario, r.Entrants)
}

func (d *Daemon) judge() admin.Judge {
	return admin.Judge{Config: d.config, DB: d.db, Club: d.club, Desk: d}
}

// makeControlFolder links to a folder elsewhere if the data folder's path is too
// long for a socket's. Whatever is there was left by a crash, as we hold the lock.
func makeControlFolder(path string) (string, error) {
	if err := os.RemoveAll(path); err != nil {
		return "", err
	}
	if len(filepath.Join(path, socketName)) <= longestSocketPath {
		return path, os.Mkdir(path, 0o700)
	}
	folder, err := os.MkdirTemp("", "umpire")
	if err != nil {
		return "", err
	}
	if err := os.Symlink(folder, path); err != nil {
		return "", errors.Join(err, os.Remove(folder))
	}
	return folder, nil
}

func dialControl(data string) (net.Conn, error) {
	folder := filepath.Join(data, store.ControlFolder)
	if target, err := os.Readlink(folder); err == nil {
		folder = target
	}
	return net.Dial("unix", filepath.Join(folder, socketName))
}
