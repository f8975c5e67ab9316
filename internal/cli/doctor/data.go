package doctor

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"

	"umpire/internal/daemon"
	"umpire/internal/daemon/admin"
	"umpire/store"
	"umpire/templates/catalog"
)

func (e *examination) checkSettings() {
	e.note("configuration", Good, "every key is known and has a usable value", "")
	if e.Operator == "" {
		e.note("operator", Advice, "nobody is written to when something needs a person", `Add operator = "ADDRESS" at the top of the file.`)
	}
	if e.Backups == 0 {
		e.note("backups", Advice, "daily backups are turned off", `Remove backups.keep, or run "umpire backup" from cron.`)
	}
	for _, file := range slices.Compact([]string{e.IMAP.SecretFile(), e.SMTP.SecretFile()}) {
		if isOpenTo(file, 0o007) {
			e.note("password", Advice, "every user of this machine can read "+file, "Run: chmod o-rwx "+file)
		}
	}
}

func isOpenTo(path string, others os.FileMode) bool {
	info, err := os.Stat(path)
	return err == nil && runtime.GOOS != "windows" && info.Mode().Perm()&others != 0
}

func (e *examination) checkData(ctx context.Context) {
	if out, _, err := daemon.Ask(ctx, e.Config, admin.Check{}); err != nil {
		e.note("database", Failure, catalog.English().Explain(err), "The folder that data names must be one that this user can write to, with a sound database or none.")
	} else {
		e.note("database", Good, strings.TrimSpace(out.Text), "")
	}
	if isOpenTo(e.Data, 0o077) {
		e.note("data folder", Advice, "other users can look into "+e.Data, "Give the judge a folder of its own, with mode 700.")
	}
	switch free, low, err := store.DiskSpace(e.Data); {
	case err != nil:
		e.note("disk", Skipped, err.Error(), "")
	case low:
		e.note("disk", Failure, fmt.Sprintf("only %d MB are free", free>>20), "Free some space, or lower backups.keep. The judge needs 100 MB, and twice the size of its database.")
	default:
		e.note("disk", Good, fmt.Sprintf("%d MB are free", free>>20), "")
	}
}
