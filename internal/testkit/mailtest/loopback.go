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

// FreeAddress is a port on loopback that nothing was using a moment ago.
func FreeAddress(t testing.TB) string {
	listener := listen(t)
	defer listener.Close()
	return listener.Addr().String()
}
