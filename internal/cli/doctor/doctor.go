// Package doctor tests a judge's configuration against its servers, its disk and
// DNS, and gives a cure for each fault.
package doctor

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"umpire/internal/config"
	"umpire/internal/config/oauth"
)

// A Verdict is how a check came out. Only a Failure keeps the judge from working.
type Verdict string

// The verdicts.
const (
	Good    Verdict = "ok"
	Advice  Verdict = "advice"
	Failure Verdict = "FAILED"
	Skipped Verdict = "skipped"
)

// A Finding is one check.
type Finding struct {
	Check   string  `json:"check"`
	Verdict Verdict `json:"verdict"`
	Found   string  `json:"found"`
	Cure    string  `json:"cure,omitempty"`
}

// A Report lists the findings in the order that they were made.
type Report struct {
	Findings []Finding `json:"findings"`
}

// Failed reports whether any is a Failure.
func (r Report) Failed() bool {
	return slices.ContainsFunc(r.Findings, func(f Finding) bool { return f.Verdict == Failure })
}

func (r Report) String() string {
	var out strings.Builder
	for _, f := range r.Findings {
		fmt.Fprintf(&out, "%-8s %s: %s\n", f.Verdict, f.Check, f.Found)
		if f.Cure != "" {
			fmt.Fprintf(&out, "%-8s %s\n", "", f.Cure)
		}
	}
	return out.String()
}

type examination struct {
	config.Config
	Report
	deadTokens []*oauth.Keeper
}

func (e *examination) note(check string, verdict Verdict, found, cure string) {
	e.Findings = append(e.Findings, Finding{check, verdict, found, cure})
}

// Examine waits at most so long for its own mail to come back. The judge may be running.
func Examine(ctx context.Context, c config.Config, wait time.Duration) Report {
	e := &examination{Config: c}
	e.checkSettings()
	e.checkData(ctx)
	e.checkTokens(ctx)
	e.checkDomain(e.checkMail(ctx, wait))
	return e.Report
}
