package phrasebook

import "testing"

// Every line that is no standard order comes this way, the quoted ones too.
func BenchmarkALineOfEnglish(b *testing.B) {
	for b.Loop() {
		Read("It is turn 1 of 6. Please reply with your orders by Saturday", Speech, Commands, Orders, Meant)
	}
}
