package properties_test

import "slices"

// sides lists the sides that some words name; own if there are none.
func (p *position) sides(words []string, s scene) (sides []int) {
	if words == nil {
		return []int{s.side}
	}
	for side := range p.Sides {
		if slices.ContainsFunc(words, func(word string) bool { return p.seen.met("side="+word, p.isSide(word, side, s)) }) {
			sides = append(sides, side)
		}
	}
	return sides
}

// playing lists those of the named sides that have not lost.
func (p *position) playing(words []string, s scene) []int {
	return slices.DeleteFunc(p.sides(words, s), func(side int) bool { return p.out[side] })
}

func (p *position) isSide(word string, side int, s scene) bool {
	switch word {
	case "own":
		return side == s.side
	case "enemy":
		return !p.allied(side, s.side)
	case "partner":
		return side != s.side && p.allied(side, s.side)
	case "team":
		return p.allied(side, s.side)
	case "any":
		return true
	case "next":
		return side == p.neighbour(s.side, 1)
	case "previous":
		return side == p.neighbour(s.side, len(p.Sides)-1)
	case "victim":
		return s.victim.id != 0 && side == s.victim.side
	case "captor":
		return side == s.captor
	case "same":
		return side == s.described.side
	case "other":
		return side != s.described.side
	}
	return p.Sides[side] == word
}

func (p *position) neighbour(side, step int) int { return (side + step) % len(p.Sides) }
