package clubtest

import (
	"maps"
	"os"
	"path/filepath"

	"umpire/internal/club/restore"
	"umpire/internal/club/session"
	"umpire/store"
)

// Restore opens a second judge on a backup that File gave, as if this one's database were lost. It is held.
func (j *Judge) Restore(backup []byte, seed string) *Judge {
	j.t.Helper()
	return j.restoreIn(Folder(j.t), backup, seed)
}

// RestoreOver is Restore over a copy of this judge's database, from which it learns.
func (j *Judge) RestoreOver(backup []byte, seed string) *Judge {
	j.t.Helper()
	folder := Folder(j.t)
	Must(j.t, os.WriteFile(filepath.Join(folder, store.FileName), j.File(), 0o600))
	return j.restoreIn(folder, backup, seed)
}

func (j *Judge) restoreIn(folder string, backup []byte, seed string) *Judge {
	j.t.Helper()
	path := filepath.Join(Folder(j.t), "backup.db")
	Must(j.t, os.WriteFile(path, backup, 0o600))
	_, err := store.Restore(folder, path, j.Now)
	Must(j.t, err)
	restored := Open(j.t, folder, seed)
	restored.mails, restored.Now, restored.Latest = j.mails, j.Now, maps.Clone(j.Latest)
	return restored
}

// EndHold lets a restored judge go on, and collects its letters.
func (j *Judge) EndHold() {
	j.t.Helper()
	_, err := session.Write(j.Env, restore.CaughtUp)
	Must(j.t, err)
	_, err = session.Write(j.Env, restore.Resume)
	Must(j.t, err)
	j.Collect()
}
