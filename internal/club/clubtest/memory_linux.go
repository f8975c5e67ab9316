package clubtest

import "golang.org/x/sys/unix"

// memoryFolder is empty if there is none with room. A container's often has only 64 MB.
func memoryFolder() string {
	const folder, leastFree = "/dev/shm", 2 << 30
	var room unix.Statfs_t
	if unix.Access(folder, unix.W_OK) != nil || unix.Statfs(folder, &room) != nil || room.Bavail*uint64(room.Bsize) < leastFree {
		return ""
	}
	return folder
}
