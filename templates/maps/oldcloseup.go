package maps

// CloseUpPNG is the first of a wide map's close-ups. It is nil for a map that a phone can show whole.
func (m *Map) CloseUpPNG() ([]byte, error) {
	closeUps := m.CloseUps(450)
	if m.scene.Columns <= 11 || len(closeUps) == 0 {
		return nil, nil
	}
	return closeUps[0].PNG()
}
