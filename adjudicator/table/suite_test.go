package table_test

import (
	"testing"

	"umpire/internal/testkit/rulesuite"
)

func TestSharedSuite(t *testing.T) { rulesuite.RunTable(t) }
