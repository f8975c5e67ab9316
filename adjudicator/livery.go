package adjudicator

// IsDark reports whether a side is drawn in the dark blue, and not the light red.
// That is the first side, unless the sides' ids say otherwise.
func (s *Scenario) IsDark(id SideID) bool {
	swapped := s.Sides[0].ID == "red" || s.Sides[1].ID == "blue"
	return (id == s.Sides[0].ID) != swapped
}
