//go:build !linux

package clubtest

func memoryFolder() string { return "" }
