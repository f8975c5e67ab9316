package store

import (
	"os"

	"golang.org/x/sys/windows"
)

func checkOwner(string, os.FileInfo) error { return nil }

func freeSpace(folder string) (free uint64, err error) {
	name, err := windows.UTF16PtrFromString(folder)
	if err == nil {
		err = windows.GetDiskFreeSpaceEx(name, &free, nil, nil)
	}
	return free, err
}

func letGo(file *os.File) { file.Close() }

var rename = os.Rename

const replacesOpenFiles = false

const mapsPastTheEnd = false
