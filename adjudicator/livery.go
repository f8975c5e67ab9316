package adjudicator

// IsDark reports whether a side is drawn in the dark blue, and not the light red.
// One side is: the first, unless the ids of the first two say otherwise.
func (s *Scenario) IsDark(id SideID) bool {
	if len(s.Sides) > 1 && (s.Sides[0].ID == "red" || s.Sides[1].ID == "blue") {
		return id == s.Sides[1].ID
	}
	return id == s.Sides[0].ID
}
