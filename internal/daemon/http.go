package daemon

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"sync"
	"time"

	"golang.org/x/net/netutil"
)

func (d *Daemon) webRoutes() http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /healthz", d.serveHealth)
	routes.Handle("/", d.Site(nil).Handler())
	return routes
}

const mostConnections = 256

// listen serves the address that a key of the configuration gives, if it gives one.
func listen(key, address string, routes func() http.Handler) (stop func(), err error) {
	if address == "" {
		return func() {}, nil
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", key, err)
	}
	return Serve(netutil.LimitListener(listener, mostConnections), routes()), nil
}

// Serve answers HTTP on a listener until stop is called. A backup may take any
// time, so each handler sets its own limits on bodies and answers.
func Serve(listener net.Listener, handler http.Handler) (stop func()) {
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 30 * time.Second, MaxHeaderBytes: 32 << 10}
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
