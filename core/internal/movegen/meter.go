package movegen

// A meter counts steps of work, each a few nanoseconds. Past its limit, whatever could take long gives a hasty answer
// at once, and whoever set the limit must throw the result away. No count depends on what has been cached.
type meter struct {
	// left is what remains of the present limit, and granted the sum of the steps taken and left.
	left, granted int64
}

// Limit allows so many steps from now on.
func (m *meter) Limit(steps int64) { m.left, m.granted = steps, m.granted-m.left+steps }

// Spend counts steps, and reports whether they were within the limit.
func (m *meter) Spend(steps int) bool {
	m.left -= int64(steps)
	return m.left >= 0
}

// Left returns what remains of the limit. It is negative once that has been passed.
func (m *meter) Left() int64 { return m.left }

// Work returns all the steps that were ever counted.
func (m *meter) Work() int64 { return m.granted - m.left }
