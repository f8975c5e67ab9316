package config

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"strings"
	"text/template"

	"golang.org/x/oauth2"
	"golang.org/x/oauth2/endpoints"

	"umpire/mailer"
)

// A Provider is a kind of mail service.
type Provider string

// The providers that have presets.
const (
	Gmail     Provider = "gmail"
	Microsoft Provider = "microsoft"
	Fastmail  Provider = "fastmail"
	Other     Provider = "other"
)

// A Setup is what an operator says to "umpire init". Only Address is needed.
type Setup struct {
	Address      string   `default:"judge@club.example" help:"The judge's mail address."`
	Provider     Provider `enum:",gmail,microsoft,fastmail,other" default:"" placeholder:"NAME" help:"gmail, microsoft, fastmail or other (default: by the address)."`
	IMAP         string   `name:"imap" placeholder:"HOST:PORT" help:"The IMAP server, in place of the preset's."`
	SMTP         string   `name:"smtp" placeholder:"HOST:PORT" help:"The SMTP server, in place of the preset's."`
	ClientID     string   `placeholder:"ID" help:"Log in by OAuth, as this registered application."`
	ClientSecret string   `placeholder:"TEXT" help:"That application's secret, if it has one."`
	Tenant       Tenant   `placeholder:"ID" help:"Microsoft's tenant that the application is registered in (default: by the address)."`
}

type preset struct {
	Setup
	Trust       string
	SendsPerDay int
	Endpoint    oauth2.Endpoint
	Scopes      []string
	OAuth       bool
	Path        string
}

var presets = map[Provider]preset{
	Gmail: {
		Setup: Setup{IMAP: "imap.gmail.com:993", SMTP: "smtp.gmail.com:465"}, Trust: "mx.google.com", SendsPerDay: 450,
		Endpoint: endpoints.Google, Scopes: []string{"https://mail.google.com/"},
	},
	Microsoft: {
		Setup: Setup{IMAP: "outlook.office365.com:993", SMTP: "smtp.office365.com:587"}, Trust: mailer.Microsoft, SendsPerDay: 300, OAuth: true,
		Scopes: []string{"https://outlook.office.com/IMAP.AccessAsUser.All", "https://outlook.office.com/SMTP.Send", "offline_access"},
	},
	Fastmail: {Setup: Setup{IMAP: "imap.fastmail.com:993", SMTP: "smtp.fastmail.com:465"}, Trust: "messagingengine.com", SendsPerDay: 450},
	Other:    {SendsPerDay: 450},
}

var providersByDomain = map[string]Provider{
	"gmail.com": Gmail, "googlemail.com": Gmail, "outlook.com": Microsoft, "hotmail.com": Microsoft, "live.com": Microsoft,
	"fastmail.com": Fastmail, "fastmail.fm": Fastmail,
}

//go:embed preset.toml
var presetSource string

var presetTemplate = template.Must(template.New("preset").Funcs(template.FuncMap{"security": securityOf}).Parse(presetSource))

func securityOf(server string) mailer.Security {
	for _, port := range []string{":143", ":587", ":25"} {
		if strings.HasSuffix(server, port) {
			return mailer.StartTLS
		}
	}
	return mailer.TLS
}

// Init writes a new configuration file, and returns what to do next.
func Init(path string, s Setup) (next string, err error) {
	address, err := mailer.ParseAddress(s.Address)
	if err != nil {
		return "", err
	}
	address = address.WithASCIIDomain()
	provider := cmp.Or(s.Provider, providersByDomain[address.Domain()], Other)
	p := presets[provider]
	if p.OAuth = p.OAuth || s.ClientID != ""; p.OAuth && p.Scopes == nil {
		return "", fmt.Errorf("there is no OAuth preset for %s. Leave out the client id, and add [imap.oauth] by hand", provider)
	}
	s.Provider = provider
	if provider == Microsoft {
		if s.Tenant, err = tenantFor(s.Tenant, address); err != nil {
			return "", err
		}
		p.Endpoint = endpoints.AzureAD(string(s.Tenant))
	} else if s.Tenant != "" {
		return "", errors.New("only Microsoft has tenants. Add --provider microsoft, or leave out --tenant")
	}
	s.Address, s.IMAP, s.SMTP = string(address), cmp.Or(s.IMAP, p.IMAP, "mail."+address.Domain()+":993"), cmp.Or(s.SMTP, p.SMTP, "mail."+address.Domain()+":465")
	if err := errors.Join(mailer.Account{Server: s.IMAP}.Validate(), mailer.Account{Server: s.SMTP}.Validate()); err != nil {
		return "", err
	}
	p.Setup, p.Path = s, path
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, os.ErrExist) {
		return "", fmt.Errorf("%s is there already, and was left as it is", path)
	} else if err != nil {
		return "", err
	}
	if err := errors.Join(presetTemplate.Execute(file, p), file.Close()); err != nil {
		return "", err
	}
	return p.nextSteps()
}

//go:embed steps.tmpl
var stepsSource string

// nextSteps is a numbered list of what is left for the operator to do.
func (p preset) nextSteps() (string, error) {
	var list strings.Builder
	count := 0
	step := func() string {
		count++
		return fmt.Sprintf("  %d.", count)
	}
	err := template.Must(template.New("steps").Funcs(template.FuncMap{"step": step}).Parse(stepsSource)).Execute(&list, p)
	return list.String(), err
}
