package repetition_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// Each case gives the verdict of the world rules and that of the Chinese rules.
func TestWhatTheBooksForbid(t *testing.T) {
	const allowed = "no-offence"
	world, chinese := open(t, "xiangqi-wxf"), open(t, "xiangqi-cxa")
	for _, c := range []struct{ name, board, lap, world, chinese string }{
		{
			"checking with every move", "4k4/R8/9/9/9/9/9/9/9/3K5", "a8a9 e9e8 a9a8 e8e9",
			"red perpetual-check", "red perpetual-check",
		},
		{
			"a chariot chases a loose cannon", "4ka3/4a4/9/1c7/9/9/R8/9/4A4/4KA3", "a3b3 b6a6 b3a3 a6b6",
			"red perpetual-chase b6", "red perpetual-chase b6",
		},
		{
			"the cannon is protected", "4ka3/4a4/9/1c6r/9/9/R8/9/4A4/4KA3", "a3b3 b6a6 b3a3 a6b6",
			allowed, allowed,
		},
		{
			"its defender is pinned", "3aka3/9/9/1c2r4/9/9/R8/9/4R4/3AK4", "a3b3 b6a6 b3a3 a6b6",
			"red perpetual-chase b6", "red perpetual-chase b6",
		},
		{
			"the chaser is pinned, so it threatens nothing", "3rk4/9/9/9/9/9/1c7/3R5/9/3K5", "d2d3 b3b2 d3d2 b2b3",
			allowed, allowed,
		},
		{
			"two chariots attack a cannon that has one defender", "1r2ka3/4a4/9/1c7/7R1/9/9/4B4/4A4/1R2KA3", "h5h6 b6b5 h6h5 b5b6",
			allowed, "red perpetual-chase b6",
		},
		{
			"a cannon chases a protected chariot", "4ka3/4a4/9/1r6r/PP7/9/9/9/C3A4/4KA3", "a1b1 b6a6 b1a1 a6b6",
			"red perpetual-chase b6", "red perpetual-chase b6",
		},
		{
			"offering to trade chariots", "4ka3/4a4/9/1r6r/9/9/R7R/9/4A4/4KA3", "a3b3 b6a6 b3a3 a6b6",
			allowed, allowed,
		},
		{
			"a soldier may chase", "3k5/9/9/2c6/1P7/9/9/9/9/4K4", "b5c5 c6b6 c5b5 b6c6",
			allowed, allowed,
		},
		{
			"a soldier that has crossed the river may not be chased", "4k4/9/9/9/9/1p7/9/R8/9/3K5", "a2b2 b4a4 b2a2 a4b4",
			"red perpetual-chase b4", "red perpetual-chase b4",
		},
		{
			"soldiers that have not crossed may be", "3aka3/9/9/p1p6/9/9/9/R8/4A4/4KA3", "a2c2 d9e8 c2a2 e8d9",
			allowed, allowed,
		},
		{
			"chasing two pieces in turn", "4ka3/4a4/9/n1c6/9/9/9/R8/4A4/4KA3", "a2c2 e8d9 c2a2 d9e8",
			allowed, "red perpetual-chase a6 c6",
		},
		{
			"a check and a chase in turn", "3k5/9/9/4c4/9/4R4/9/9/9/5K3", "e4d4 d9e9 d4e4 e9d9",
			allowed, "red mixed-attack e6",
		},
		{
			"a check and a quiet move in turn", "3k1a3/4a4/9/9/9/R8/9/9/4A4/4KA3", "a4d4 d9e9 d4a4 e9d9",
			allowed, allowed,
		},
		{
			"threatening mate with every move", "4k4/R8/7r1/9/9/9/6PR1/9/4A4/3K5", "h3i3 h7i7 i3h3 i7h7",
			allowed, "red perpetual-mate-threat",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			played := twice(c.board+late, c.lap)
			assert.Equal(t, c.world, summary(requireSymmetry(t, world, played), unchanged), "world rules")
			assert.Equal(t, c.chinese, summary(requireSymmetry(t, chinese, played), unchanged), "Chinese rules")
		})
	}
}
