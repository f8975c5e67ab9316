package daemon

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"sync"
	"time"
)

func (d *Daemon) webRoutes() http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /healthz", d.serveHealth)
	return routes
}

// listen serves the address that a key of the configuration gives, if it gives one.
func listen(key, address string, routes func() http.Handler) (stop func(), err error) {
	if address == "" {
		return func() {}, nil
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", key, err)
	}
	return Serve(listener, routes()), nil
}

// Serve answers HTTP on a listener until stop is called.
func Serve(listener net.Listener, handler http.Handler) (stop func()) {
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	var serving sync.WaitGroup
	serving.Go(func() { _ = server.Serve(listener) }) // It returns only to say that it was stopped.
	return func() {
		ctx, cancel := context.WithTimeout(context.Background(), time.Second)
		defer cancel()
		if server.Shutdown(ctx) != nil {
			server.Close()
		}
		serving.Wait()
	}
}
