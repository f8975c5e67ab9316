package oauth

import (
	"slices"
	"strings"

	"golang.org/x/oauth2"
)

// A provider with ways of its own is known by the scopes of its mail service,
// which are the same whatever the tenant or the address of its login page.
func (k *Keeper) isGoogle() bool    { return k.hasScope("https://mail.google.com") }
func (k *Keeper) isMicrosoft() bool { return k.hasScope("https://outlook.office") }

func (k *Keeper) hasScope(prefix string) bool {
	return slices.ContainsFunc(k.Config.Scopes, func(scope string) bool { return strings.HasPrefix(scope, prefix) })
}

func (k *Keeper) config() *oauth2.Config {
	config := k.Config
	// Left to guess, the library asks twice, and reports only the second refusal.
	if k.isGoogle() || k.isMicrosoft() {
		config.Endpoint.AuthStyle = oauth2.AuthStyleInParams
	}
	return &config
}

// prompts are what the login page is asked to show.
func (k *Keeper) prompts() []oauth2.AuthCodeOption {
	hint := oauth2.SetAuthURLParam("login_hint", k.User)
	if k.isMicrosoft() {
		// A forced consent is refused where only an administrator may give one, even
		// once they have. The choice of account keeps the browser's own from being used unasked.
		return []oauth2.AuthCodeOption{hint, oauth2.SetAuthURLParam("prompt", "select_account")}
	}
	// Google, and OpenID Connect, give a refresh token only when they have asked for consent.
	return []oauth2.AuthCodeOption{hint, oauth2.AccessTypeOffline, oauth2.ApprovalForce}
}

// DeadEnds tells how to get past the provider's pages that never come back to Login.
func (k *Keeper) DeadEnds() []string {
	switch {
	case k.isGoogle():
		return []string{
			`If Google says "Access blocked", the application is in Testing. ` + publishApplication + " Then open the address again.",
			`If it says that it has not verified the app, which is your own: choose Advanced, and go on.`,
		}
	case k.isMicrosoft():
		return []string{
			`If Microsoft says "Need admin approval", don't log in there as an administrator. ` + grantAdminConsent + " Then open the address again.",
			"If it shows a code that starts with AADSTS, paste the code here.",
		}
	}
	return nil
}
