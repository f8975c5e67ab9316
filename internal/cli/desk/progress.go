package desk

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
)

// A Progress is a bar that counts games. It draws only on a terminal, so that
// logs and pipes stay clean.
type Progress struct{ bar *progressbar.ProgressBar }

// NewProgress starts a bar.
func NewProgress(out *os.File, games int) Progress {
	info, err := out.Stat()
	return Progress{progressbar.NewOptions(games,
		progressbar.OptionSetVisibility(err == nil && info.Mode()&os.ModeCharDevice != 0),
		progressbar.OptionSetWriter(out), progressbar.OptionSetDescription("games"), progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionSetRenderBlankState(true), progressbar.OptionClearOnFinish())}
}

// Step counts a game. A bar that can't be drawn is no reason to stop.
func (p Progress) Step() { _ = p.bar.Add(1) }

// Clear makes room for the report.
func (p Progress) Clear() { _ = p.bar.Clear() }
