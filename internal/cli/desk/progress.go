package desk

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
)

// NewProgress starts a bar that counts games. It draws only on a terminal, so that
// logs and pipes stay clean.
func NewProgress(out *os.File, games int) *progressbar.ProgressBar {
	info, err := out.Stat()
	return progressbar.NewOptions(games,
		progressbar.OptionSetVisibility(err == nil && info.Mode()&os.ModeCharDevice != 0),
		progressbar.OptionSetWriter(out), progressbar.OptionSetDescription("games"), progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionSetRenderBlankState(true), progressbar.OptionClearOnFinish())
}
