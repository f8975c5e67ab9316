package club

// Sweep drops what has served its purpose.
func (c *Club) Sweep() error {
	return c.update(func(s *sitting) error { return s.tx.DropExpired(s.now) })
}
