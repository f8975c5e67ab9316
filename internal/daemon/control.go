package daemon

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
)

// bbolt lets only one process in, so the operator's commands reach a running
// daemon through a Unix socket, in a folder that only its user can enter.
const (
	controlFolder = "control"
	socketName    = "socket"
	// longestSocketPath is under the limit of every system.
	longestSocketPath = 100
)

func (d *Daemon) serveControl() (stop func(), err error) {
	link := filepath.Join(d.config.Data, controlFolder)
	folder, err := makeControlFolder(link)
	var listener net.Listener
	if err == nil {
		listener, err = net.Listen("unix", filepath.Join(folder, socketName))
	}
	if err != nil {
		return nil, fmt.Errorf("opening the operator's socket: %w", err)
	}
	routes := http.NewServeMux()
	routes.HandleFunc("POST /start", d.handleStart)
	stopServing := Serve(listener, routes)
	return func() {
		stopServing()
		os.Remove(folder)
		os.Remove(link)
	}, nil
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
	folder := filepath.Join(data, controlFolder)
	if target, err := os.Readlink(folder); err == nil {
		folder = target
	}
	return net.Dial("unix", filepath.Join(folder, socketName))
}
