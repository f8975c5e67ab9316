package daemon

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"

	"umpire/internal/config"
	"umpire/internal/daemon/admin"
	"umpire/store"
)

// Ask does an operator's request, whether or not a daemon is running, and says
// which it was.
func Ask(ctx context.Context, c config.Config, r admin.Request) (out admin.Output, running bool, err error) {
	err = reach(ctx, c, func(d *Daemon) (err error) {
		out, err = d.Do(ctx, r)
		return err
	}, func(conn net.Conn) error {
		running = true
		body, err := json.Marshal(r)
		if err != nil {
			return err
		}
		return call(ctx, conn, "/admin/"+admin.Name(r), body, func(reply io.Reader) error { return json.NewDecoder(reply).Decode(&out) })
	})
	return out, running, err
}

// Backup writes a consistent copy of the database, whether or not a daemon is
// running. The daemon only streams it, as it may be allowed to write nowhere else.
func Backup(ctx context.Context, c config.Config, path string) error {
	if _, err := os.Stat(filepath.Join(c.Data, store.FileName)); errors.Is(err, os.ErrNotExist) {
		return fmt.Errorf("%s holds no database yet", c.Data)
	}
	if err := store.MayHoldBackup(c.Data, path); err != nil {
		return err
	}
	return store.WriteBackup(path, func(w io.Writer) error {
		return reach(ctx, c, func(d *Daemon) error { return d.db.CopyTo(w) }, func(conn net.Conn) error {
			return call(ctx, conn, "/backup", nil, func(reply io.Reader) error {
				_, err := io.Copy(w, reply)
				return err
			})
		})
	})
}

// reach finds the database behind a daemon's socket, or else opens it.
func reach(ctx context.Context, c config.Config, here func(*Daemon) error, there func(net.Conn) error) error {
	// A daemon that is starting or stopping has the lock and no socket, for a moment.
	const tries = 100
	for try := 1; ; try++ {
		if conn, err := dialControl(c.Data); err == nil {
			defer conn.Close()
			return there(conn)
		}
		d, err := open(c, slog.New(slog.DiscardHandler), 100*time.Millisecond)
		if err == nil {
			return errors.Join(here(d), d.Close())
		}
		if !errors.Is(err, store.ErrInUse) || try == tries || ctx.Err() != nil {
			return err
		}
	}
}

func call(ctx context.Context, conn net.Conn, path string, body []byte, read func(io.Reader) error) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://umpire"+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	transport := &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) { return conn, nil }}
	response, err := transport.RoundTrip(request)
	if err != nil {
		return fmt.Errorf("asking the running judge: %w", err)
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusOK {
		return read(response.Body)
	}
	reason, err := io.ReadAll(response.Body)
	return errors.Join(errors.New(strings.TrimSpace(string(reason))), err)
}
