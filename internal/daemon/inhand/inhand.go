// Package inhand notes which jobs the judge has in hand, so that after its
// death the next start knows what may have killed it. A note is an empty file.
// It is not synced: it has only to outlive the process.
package inhand

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// A Kind says what a job's numbers are of.
type Kind string

// The kinds.
const (
	Mail     Kind = "mail"     // UIDVALIDITY and UID
	Junk     Kind = "junk"     // the same, in the junk folder
	Computer Kind = "computer" // game and seat
	Timer    Kind = "timer"    // kind and id
	Letter   Kind = "letter"   // row, and 0
)

// A Job is one piece of work.
type Job struct {
	Kind    Kind
	Numbers [2]uint64
}

func (j Job) String() string { return fmt.Sprintf("%s-%d-%d", j.Kind, j.Numbers[0], j.Numbers[1]) }

// ParseJob reads what String wrote.
func ParseJob(text string) (j Job, err error) {
	if _, err = fmt.Sscanf(strings.ReplaceAll(text, "-", " "), "%s %d %d", &j.Kind, &j.Numbers[0], &j.Numbers[1]); err != nil {
		return j, fmt.Errorf("%q names no job", text)
	}
	return j, nil
}

// A Stage is how far a job has come under suspicion.
type Stage string

// The stages.
const (
	// Begun jobs are in hand, or were at a death.
	Begun Stage = "begun"
	// Heavy ones were using much memory in their trial. If that never ended, they killed its watcher too.
	Heavy Stage = "heavy"
	// SetAside ones have failed their trial.
	SetAside Stage = "aside"
)

// A Note says since when a job has been at its stage.
type Note struct {
	Job   Job
	Since time.Time
}

// A Folder holds the notes of one judge.
type Folder string

// In is the Folder in a data folder.
func In(data string) Folder { return Folder(filepath.Join(data, "in-hand")) }

func (f Folder) path(j Job, stage Stage) string {
	return filepath.Join(string(f), j.String()+"."+string(stage))
}

// Mark notes that a job has reached a stage. The notes of its other stages stay.
func (f Folder) Mark(j Job, stage Stage) error {
	err := os.WriteFile(f.path(j, stage), nil, 0o600)
	if errors.Is(err, os.ErrNotExist) && os.Mkdir(string(f), 0o700) == nil {
		return os.WriteFile(f.path(j, stage), nil, 0o600)
	}
	return err
}

// Unmark removes the notes of some stages, if they are there.
func (f Folder) Unmark(j Job, stages ...Stage) (err error) {
	for _, stage := range stages {
		if removeErr := os.Remove(f.path(j, stage)); !errors.Is(removeErr, os.ErrNotExist) {
			err = errors.Join(err, removeErr)
		}
	}
	return err
}

// Has reports whether a job has a stage's note.
func (f Folder) Has(j Job, stage Stage) bool {
	_, err := os.Stat(f.path(j, stage))
	return err == nil
}

// Notes lists one stage's.
func (f Folder) Notes(stage Stage) (notes []Note) {
	files, _ := os.ReadDir(string(f)) // There is no folder until there has been a note.
	for _, file := range files {
		name, ofStage := strings.CutSuffix(file.Name(), "."+string(stage))
		job, err := ParseJob(name)
		if info, infoErr := file.Info(); ofStage && err == nil && infoErr == nil {
			notes = append(notes, Note{job, info.ModTime()})
		}
	}
	return notes
}
