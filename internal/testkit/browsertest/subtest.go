package browsertest

import "testing"

// For lends the browser to a subtest, which is far quicker than starting another.
func (b *Browser) For(t *testing.T) *Browser {
	lent := *b
	lent.t = t
	return &lent
}
