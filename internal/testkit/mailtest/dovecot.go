package mailtest

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/emersion/go-imap/v2"
	"github.com/emersion/go-imap/v2/imapclient"

	"umpire/internal/club/clubtest"
	"umpire/mailer"
)

// Quarantine is a Dovecot's junk folder, which nothing but its mark shows to be one.
const Quarantine = "Quarantine"

const inbox = "INBOX"

const dovecotConfig = `
base_dir = %[1]s/run
state_dir = %[1]s/state
log_path = %[1]s/log
protocols = imap
listen = 127.0.0.1
ssl = no
disable_plaintext_auth = no
default_internal_user = %[2]s
default_internal_group = %[3]s
default_login_user = %[4]s
first_valid_uid = 1
mail_fsync = never
mail_location = maildir:~/Maildir
namespace inbox {
  inbox = yes
  mailbox ` + Quarantine + ` {
    auto = create
    special_use = \Junk
  }
}
passdb {
  driver = passwd-file
  args = %[1]s/users
}
userdb {
  driver = static
  args = uid=%[2]s gid=%[3]s home=%[1]s/mail/%%n
}
service anvil {
  chroot =
}
service imap-login {
  chroot =
  inet_listener imap {
    port = %[5]s
  }
  inet_listener imaps {
    port = 0
  }
}
`

// A Dovecot is a real IMAP server on loopback, with one account.
type Dovecot struct {
	mailer.Account
	t testing.TB
}

// StartDovecot runs Dovecot 2.3 until the test ends.
func StartDovecot(t testing.TB) Dovecot {
	t.Helper()
	program := NeedProgram(t, "dovecot-imapd", "dovecot", "/usr/sbin/dovecot")
	// Its sockets need a short path, and its own users must be able to reach them.
	folder, err := os.MkdirTemp("/tmp", "dovecot")
	clubtest.Must(t, err)
	t.Cleanup(func() { os.RemoveAll(folder) })
	d := Dovecot{mailer.Account{Server: FreeAddress(t), Security: mailer.None, User: "judge", Password: "secret"}, t}
	clubtest.Must(t, d.configure(folder))

	server := exec.Command(program, "-F", "-c", filepath.Join(folder, "conf"))
	clubtest.Must(t, server.Start())
	stopped := make(chan error, 1)
	go func() { stopped <- server.Wait() }()
	t.Cleanup(func() {
		if server.Process.Signal(syscall.SIGTERM) == nil {
			<-stopped
		}
	})
	for deadline := time.Now().Add(Patience); ; time.Sleep(20 * time.Millisecond) {
		if conn, err := net.Dial("tcp", d.Server); err == nil {
			conn.Close()
			return d
		}
		if len(stopped) > 0 || time.Now().After(deadline) {
			log, _ := os.ReadFile(filepath.Join(folder, "log"))
			t.Fatalf("Dovecot did not start:\n%s", log)
		}
	}
}

func (d Dovecot) configure(folder string) error {
	owner, err := user.Current()
	if err != nil {
		return err
	}
	loginUser := owner.Username
	if os.Geteuid() == 0 {
		loginUser = "dovenull"
		if owner, err = user.Lookup("dovecot"); err != nil {
			return err
		}
	}
	group, err := user.LookupGroupId(owner.Gid)
	if err != nil {
		return err
	}
	uid, _ := strconv.Atoi(owner.Uid)
	gid, _ := strconv.Atoi(owner.Gid)
	_, port, _ := net.SplitHostPort(d.Server)
	mail := filepath.Join(folder, "mail")
	return errors.Join(
		os.Chmod(folder, 0o755), os.Mkdir(mail, 0o755), os.Chown(mail, uid, gid),
		os.WriteFile(filepath.Join(folder, "users"), fmt.Appendf(nil, "%s:{PLAIN}%s\n", d.User, d.Password), 0o644),
		os.WriteFile(filepath.Join(folder, "conf"), fmt.Appendf(nil, dovecotConfig, folder, owner.Username, group.Name, loginUser, port), 0o644))
}

// Deliver puts mails in the inbox.
func (d Dovecot) Deliver(mails ...mailer.Mail) {
	appendAll(d.t, d.Account, inbox, time.Now(), composed(d.t, mails...)...)
}

// Append puts a mail in an account's inbox, as if it had arrived at a time.
func Append(t testing.TB, account mailer.Account, m mailer.Mail, arrived time.Time) {
	File(t, account, inbox, m, arrived)
}

// AppendRaw is Append for a mail that has been written already.
func AppendRaw(t testing.TB, account mailer.Account, raw []byte, arrived time.Time) {
	appendAll(t, account, inbox, arrived, raw)
}

// File is Append for any folder, which it makes if need be.
func File(t testing.TB, account mailer.Account, folder string, m mailer.Mail, arrived time.Time) {
	appendAll(t, account, folder, arrived, composed(t, m)...)
}

func composed(t testing.TB, mails ...mailer.Mail) (raws [][]byte) {
	for _, m := range mails {
		raw, err := m.Compose()
		clubtest.Must(t, err)
		raws = append(raws, raw)
	}
	return raws
}

func appendAll(t testing.TB, account mailer.Account, folder string, arrived time.Time, raws ...[]byte) {
	client, err := imapclient.DialInsecure(account.Server, nil)
	clubtest.Must(t, err)
	defer client.Close()
	clubtest.Must(t, client.Login(account.User, account.Password).Wait())
	_ = client.Create(folder, nil).Wait() // It may be there already.
	for _, raw := range raws {
		command := client.Append(folder, int64(len(raw)), &imap.AppendOptions{Time: arrived})
		_, err := command.Write(raw)
		clubtest.Must(t, errors.Join(err, command.Close()))
		_, err = command.Wait()
		clubtest.Must(t, err)
	}
}
