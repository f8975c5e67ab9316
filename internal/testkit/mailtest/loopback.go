package mailtest

import (
	"net"
	"testing"

	"umpire/internal/club/clubtest"
)

// listen takes a port on loopback until the test ends.
func listen(t testing.TB) net.Listener {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	clubtest.Must(t, err)
	t.Cleanup(func() { listener.Close() })
	return listener
}

// Serve talks with each client that connects until the test ends, and then hangs up on it.
func Serve(t testing.TB, converse func(net.Conn)) (address string) {
	listener := listen(t)
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go func() {
				defer client.Close()
				converse(client)
			}()
		}
	}()
	return listener.Addr().String()
}

// FreeAddress is a port on loopback that nothing was using a moment ago.
func FreeAddress(t testing.TB) string {
	listener := listen(t)
	defer listener.Close()
	return listener.Addr().String()
}
