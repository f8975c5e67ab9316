package postoffice

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"sync"

	"umpire/mailer"
)

// A spool keeps mails as files, numbered in the order of delivery.
type spool struct {
	folder string
	mu     sync.Mutex
	last   int
}

var spooledName = regexp.MustCompile(`^(\d{5,9})-to-(.+)\.eml$`)

func (s *spool) refill(boxes map[mailer.Address]*box) error {
	if s.folder == "" {
		return nil
	}
	if err := os.MkdirAll(s.folder, 0o700); err != nil {
		return err
	}
	entries, err := os.ReadDir(s.folder)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		match := spooledName.FindStringSubmatch(entry.Name())
		if match == nil || boxes[mailer.Address(match[2])] == nil {
			continue
		}
		raw, err := os.ReadFile(filepath.Join(s.folder, entry.Name()))
		if err == nil {
			err = boxes[mailer.Address(match[2])].append(raw)
		}
		if err != nil {
			return err
		}
		s.last, _ = strconv.Atoi(match[1]) // The pattern admits only numbers that fit.
	}
	return nil
}

func (s *spool) deliver(to *box, raw []byte) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.folder != "" {
		s.last++
		if err := os.WriteFile(filepath.Join(s.folder, fmt.Sprintf("%05d-to-%s.eml", s.last, to.address)), raw, 0o600); err != nil {
			return err
		}
	}
	return to.append(raw)
}
