//go:build !unix

package oauth

import "os"

// keepOwner has nothing to do where a new file takes its permissions from its folder.
func keepOwner(*os.File, string) error { return nil }
