package web

import (
	"bytes"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"umpire/templates/pages"
)

// What earlier releases wrote. These never change.
var (
	earlierPage = regexp.MustCompile(`^(index|search|scenarios|ladders|rules/(waterloo|golan)|ladders/\d+|players/(page-\d+|\d+|\d+/results-\d+)|` +
		`games/(after-g\d+|g\d+/(all|first|second|third|fourth|fifth|sixth|seventh|eighth)))\.html$`)
	// They left out no-script.css, so one that is there is the owner's.
	earlierPart = regexp.MustCompile(`^(results\.atom|games/g\d+/([a-z]+-\d+\.svg|g\d+\.json)|boards/\w+/\w+\.svg|assets/\w+\.\w+)$`)
	earlierHead = []byte(`<link rel="alternate" type="application/atom+xml" title="Results" href="results.atom">`)
)

// adoptStrays adds to ours the files that an earlier release wrote, and was killed before it
// listed: a page with both the path and the head of one of its own, and the parts that it uses.
func adoptStrays(files fs.FS, ours map[pages.Path]bool) error {
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		top, _, _ := strings.Cut(name, "/")
		if entry != nil && entry.IsDir() && !slices.Contains([]string{".", "games", "players", "ladders", "rules"}, top) {
			return fs.SkipDir
		}
		if err != nil || !entry.Type().IsRegular() || !earlierPage.MatchString(name) {
			return err
		}
		page, err := fs.ReadFile(files, name)
		if err != nil || !bytes.Contains(page, earlierHead) {
			return err
		}
		ours[pages.Path(name)] = true
		for _, link := range linksIn(pages.Path(name), page) {
			if _, err := fs.Stat(files, string(link)); err == nil && earlierPart.MatchString(string(link)) {
				ours[link] = true
			}
		}
		return nil
	})
}
