package oauth

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"
	"unicode"

	"umpire/mailer"
)

// A Trouble is a failure to log in that only a person can mend. It counts as mailer.ErrLogin.
type Trouble struct {
	Cause string
	// Cure is in whole sentences.
	Cure       string
	shortLived bool
}

// ErrShortLived is the Trouble of a token that works, and soon will not.
var ErrShortLived = errors.New("the token will soon run out")

func (t *Trouble) Error() string { return t.Cause + ". " + t.Cure }

// Is serves errors.Is.
func (t *Trouble) Is(target error) bool {
	return target == mailer.ErrLogin || (target == ErrShortLived && t.shortLived)
}

// An answer is a provider's refusal (RFC 6749, 4.1.2.1 and 5.2).
type answer struct{ code, description string }

// String is one short line, so that the cure after it fits in an alert.
func (a answer) String() string {
	const longest = 240
	description, _, _ := strings.Cut(a.description, "Trace ID:")
	words := strings.FieldsFunc(a.code+": "+description, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	return strings.TrimRight(fmt.Sprintf("%.*s", longest, strings.Join(words, " ")), ".: ")
}

const (
	publishApplication = `In the Google Cloud console, under Google Auth Platform, Audience, choose "Publish app".`
	grantAdminConsent  = `Have an administrator open the application in the Entra admin center, and choose API permissions, "Grant admin consent".`
)

// cures are tried in order. Microsoft's own codes come first, as it sends them under OAuth's general ones.
var cures = []struct {
	answer *regexp.Regexp
	cure   string
}{
	{regexp.MustCompile(`AADSTS50194\b`), `The application is for one tenant. In auth_url and token_url, replace "common" with the "Directory (tenant) ID" from its Overview page.`},
	{regexp.MustCompile(`AADSTS90023(31|46)\b`), `The application is for personal accounts. In auth_url and token_url, replace the tenant, which comes before "/oauth2", with "consumers".`},
	{regexp.MustCompile(`AADSTS(90002|900023|700016|50020|9002332)\b`), `The application, the tenant and the mailbox don't belong together. Check client_id, and the tenant that comes before "/oauth2" in auth_url and token_url, against the application's Overview page.`},
	{regexp.MustCompile(`AADSTS(65001|65004|9009[45])\b|consent_required`), grantAdminConsent},
	{regexp.MustCompile(`AADSTS(7000218|50011|500113|9002327)\b`), `On the application's Authentication page, give http://localhost as a redirect address under "Mobile and desktop applications", and under no other platform.`},
	{regexp.MustCompile(`AADSTS700025\b`), "A desktop application has no secret at Microsoft. Remove client_secret."},
	{regexp.MustCompile(`admin_policy_enforced`), "Have the Workspace's administrator trust the application, under Security, API controls."},
	{regexp.MustCompile(`invalid_client|unauthorized_client|deleted_client|disabled_client|client_secret`), "Check client_id and client_secret against the application's page at the provider. It may have been deleted, or its secret may have run out."},
	{regexp.MustCompile(`invalid_scope`), "Check scopes against those that docs/providers.md gives."},
	{regexp.MustCompile(`access_denied`), "Allow all that the provider's page asks for."},
}

// cureFor is empty for an answer that is not known.
func cureFor(text string) string {
	for _, c := range cures {
		if c.answer.MatchString(text) {
			return c.cure
		}
	}
	return ""
}

// trouble ends every cure with a new login, after the step that must come first, if any.
func (k *Keeper) trouble(cause, first string) *Trouble {
	if first == "" {
		return &Trouble{Cause: cause, Cure: fmt.Sprintf(`For a new token, run "%s".`, k.Command)}
	}
	return &Trouble{Cause: cause, Cure: fmt.Sprintf(`%s Then run "%s".`, first, k.Command)}
}

func (k *Keeper) noToken() error { return k.trouble("there is no token in "+k.File, "") }

func (k *Keeper) unreadable(err error) error {
	return &Trouble{Cause: "the token can't be read: " + err.Error(), Cure: "Give the file to the user that the judge runs as."}
}

func (k *Keeper) refusedLogin(a answer) error {
	cause := fmt.Sprintf("the provider refused the login (%v)", a)
	return k.trouble(cause, cureFor(a.code+" "+a.description))
}

const sevenDays = "Google ends a login after seven days while its application is in Testing. "

func (k *Keeper) refusedRefresh(a answer) error {
	first := cureFor(a.code + " " + a.description)
	if first == "" && k.isGoogle() {
		first = sevenDays + "If yours is, it must be published. " + publishApplication
	}
	return k.trouble(fmt.Sprintf("the provider no longer accepts the judge's token (%v)", a), first)
}

func (k *Keeper) shortLived(ends time.Time) error {
	var first string
	if k.isGoogle() {
		first = sevenDays + publishApplication
	}
	t := k.trouble("the judge's token is good only until "+ends.UTC().Format("2 January 2006, 15:04 MST"), first)
	t.shortLived = true
	return t
}
