package browsertest

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"umpire/internal/club/clubtest"
	"umpire/internal/testkit/mailtest"
)

// firefoxPreferences keep it off the network. Those that it recommends for remote
// control are refused, as they lift the limits on pages from a disk.
var firefoxPreferences = map[string]any{
	"marionette.port": 0, "remote.prefs.recommended": false,

	"network.dns.disabled": true, "network.trr.mode": 5, "network.proxy.type": 0,
	"network.captive-portal-service.enabled": false, "network.connectivity-service.enabled": false,
	"services.settings.server": "data:,#remote-settings-dummy/v1", "browser.region.network.url": "", "dom.push.connection.enabled": false,
	"app.update.disabledForTesting": true, "extensions.update.enabled": false, "extensions.systemAddon.update.enabled": false,
	"extensions.getAddons.cache.enabled": false, "media.gmp-manager.updateEnabled": false, "browser.safebrowsing.update.enabled": false,
	"app.normandy.enabled": false, "datareporting.policy.dataSubmissionEnabled": false, "datareporting.healthreport.uploadEnabled": false,
	"datareporting.usage.uploadEnabled": false, "toolkit.telemetry.unified": false, "telemetry.fog.test.localhost_port": -1,

	"browser.startup.page": 0, "browser.startup.homepage_override.mstone": "ignore", "browser.newtabpage.enabled": false, "browser.newtab.preload": false,
	"browser.aboutwelcome.enabled": false, "browser.preonboarding.enabled": false, "termsofuse.bypassNotification": true, "dom.ipc.processPrelaunch.enabled": false,
}

// A Firefox has one tab, and ends its test on any failure. It is driven by its own
// protocol, Marionette, which is WebDriver's commands over a socket on loopback.
type Firefox struct {
	t       *testing.T
	socket  net.Conn
	answers *bufio.Reader
}

// OpenFirefox starts one with an empty profile. That takes seconds, so do it once.
func OpenFirefox(t *testing.T) *Firefox {
	program, profile := mailtest.NeedProgram(t, "firefox-esr", "firefox-esr", "firefox"), clubtest.Folder(t)
	var preferences []byte
	for name, value := range firefoxPreferences {
		preferences = fmt.Appendf(preferences, "user_pref(%q, %#v);\n", name, value)
	}
	clubtest.Must(t, os.WriteFile(filepath.Join(profile, "user.js"), preferences, 0o600))
	// System access is for DisableScripts, which sets a preference.
	command := exec.Command(program, "--headless", "--no-remote", "--marionette", "--remote-allow-system-access", "--profile", profile)
	command.Env = append(os.Environ(), "HOME="+profile, "MOZ_DISABLE_NONLOCAL_CONNECTIONS=1", "MOZ_CRASHREPORTER_DISABLE=1")
	command.Stderr, command.WaitDelay = io.Discard, mailtest.Patience // With a pipe, Wait waits for its children too.
	clubtest.Must(t, command.Start())
	t.Cleanup(func() {
		_ = command.Process.Kill() // It may have ended.
		_ = command.Wait()
	})

	var port []byte
	eventually(t, "Firefox listens", func() bool {
		port, _ = os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		return len(port) > 0
	})
	socket, err := net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
	clubtest.Must(t, err)
	t.Cleanup(func() { socket.Close() })
	f := &Firefox{t, socket, bufio.NewReader(socket)}
	f.receive(new(any)) // Its greeting.
	f.call("WebDriver:NewSession", object{}, new(any))
	return f
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for end := time.Now().Add(2 * mailtest.Patience); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(end) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

type object = map[string]any

// receive reads a message, which is its length, a colon and JSON.
func (f *Firefox) receive(message any) {
	f.t.Helper()
	clubtest.Must(f.t, f.socket.SetDeadline(time.Now().Add(2*mailtest.Patience)))
	var length int64
	_, err := fmt.Fscanf(f.answers, "%d:", &length)
	clubtest.Must(f.t, err)
	clubtest.Must(f.t, json.NewDecoder(io.LimitReader(f.answers, length)).Decode(message))
}

// call runs a command, and decodes the value that it gives.
func (f *Firefox) call(command string, parameters object, value any) {
	f.t.Helper()
	request, err := json.Marshal([]any{0, 1, command, parameters})
	clubtest.Must(f.t, err)
	_, err = fmt.Fprintf(f.socket, "%d:%s", len(request), request)
	clubtest.Must(f.t, err)
	var failure struct{ Error, Message string }
	f.receive(&[]any{nil, nil, &failure, &struct{ Value any }{value}})
	if failure.Error != "" {
		f.t.Fatalf("%s %v: %s: %s", command, parameters, failure.Error, failure.Message)
	}
}

// Visit loads a page. It must differ from the last one by more than its fragment.
func (f *Firefox) Visit(address string) {
	f.t.Helper()
	f.call("WebDriver:Navigate", object{"url": address}, new(any))
}

func (f *Firefox) element(selector string) string {
	f.t.Helper()
	var found map[string]string
	f.call("WebDriver:FindElement", object{"using": "css selector", "value": selector}, &found)
	return found["element-6066-11e4-a52e-4f735466cecf"] // WebDriver's name for an element's id.
}

// Click presses the mouse on the middle of an element.
func (f *Firefox) Click(selector string) {
	f.t.Helper()
	f.call("WebDriver:ElementClick", object{"id": f.element(selector)}, new(any))
}

// Follow is Click for what leads to another page.
func (f *Firefox) Follow(selector string) {
	f.t.Helper()
	before := Eval[float64](f, "performance.timeOrigin")
	f.Click(selector)
	f.Await(fmt.Sprintf(`performance.timeOrigin != %v && document.readyState == "complete"`, before))
}

// Await returns once a script's expression is true.
func (f *Firefox) Await(condition string) {
	f.t.Helper()
	eventually(f.t, condition, func() bool { return Eval[bool](f, "Boolean("+condition+")") })
}

// DisableScripts stops those of the pages that are loaded later, and not the test's own.
func (f *Firefox) DisableScripts() {
	f.t.Helper()
	f.call("Marionette:SetContext", object{"value": "chrome"}, new(any))
	Eval[any](f, `Services.prefs.setBoolPref("javascript.enabled", false)`)
	f.call("Marionette:SetContext", object{"value": "content"}, new(any))
}
