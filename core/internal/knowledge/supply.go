package knowledge

// A supply cuts short lists from blocks, which grow with the game.
type supply[T any] struct {
	// block is the present one, and used how much of it is gone. earlier counts what was cut from the others.
	block         []T
	used, earlier int
}

// A new block has at most mostAdded entries to spare, and one that is kept for the next game mostKept in all.
const mostAdded, mostKept = 64, 2048

// cut returns a list, which may hold what was there before reset.
func (s *supply[T]) cut(n int) []T {
	if s.used+n > len(s.block) {
		s.earlier += s.used
		s.block, s.used = make([]T, n+min(s.earlier, mostAdded)), 0
	}
	s.used += n
	return s.block[s.used-n : s.used : s.used]
}

// reset takes every list back, and readies one block for a game like the last.
func (s *supply[T]) reset() {
	if s.earlier > 0 {
		s.block = make([]T, min(2*(s.earlier+s.used), mostKept))
	}
	s.used, s.earlier = 0, 0
}
