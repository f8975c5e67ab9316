package daemon_test

import (
	"bufio"
	"io"
	"net"
	"regexp"
	"strconv"
	"testing"

	"umpire/internal/testkit/mailtest"
	"umpire/mailer"
)

// Rewrite gives an account whose IMAP server has odd ways: each of its responses,
// with any literals that are part of it, goes through a function.
func Rewrite(t testing.TB, account mailer.Account, rewrite func(response string) string) mailer.Account {
	server := account.Server
	account.Server = mailtest.Serve(t, func(client net.Conn) { rewriteResponses(client, server, rewrite) })
	return account
}

func rewriteResponses(client net.Conn, address string, rewrite func(string) string) {
	server, err := net.Dial("tcp", address)
	if err != nil {
		return
	}
	go func() {
		defer server.Close()
		io.Copy(server, client)
	}()
	responses := bufio.NewReader(server)
	for response, err := readResponse(responses); err == nil; response, err = readResponse(responses) {
		io.WriteString(client, rewrite(response))
	}
}

var literalFollows = regexp.MustCompile(`\{(\d+)\}\r\n$`)

func readResponse(r *bufio.Reader) (response string, err error) {
	for {
		line, err := r.ReadString('\n')
		size := literalFollows.FindStringSubmatch(line)
		if response += line; err != nil || size == nil {
			return response, err
		}
		n, _ := strconv.Atoi(size[1])
		literal := make([]byte, n)
		if _, err := io.ReadFull(r, literal); err != nil {
			return response, err
		}
		response += string(literal)
	}
}
