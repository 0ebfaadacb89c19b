package repetition_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
)

// The table is liudengfeng/cppxq's transcription of the figures of the 2020 book.
func TestTheFiguresOfTheChineseBook(t *testing.T) {
	// One label of each of these differs from the book's: see the limits in docs/repetition.md.
	misses := map[string]int{"cxa-121": 2, "cxa-151": 1}
	game := open(t, "xiangqi-cxa")
	for _, row := range table(t, []string{"id", "ruleset", "position", "moves", "result", "labels"}, "more", "xiangqi", "labels.tsv") {
		t.Run(row[0], func(t *testing.T) {
			c, want := cycle{row[2], strings.Fields(row[3])}, strings.Fields(row[5])
			assert.Equal(t, row[4], c.judge(t, game).Result)
			got := requireSymmetry(t, game, c).Labels
			for i, label := range got[len(got)-len(want):] {
				if miss, missed := misses[row[0]]; want[i] != "?" && (!missed || i != miss) {
					assert.Equal(t, want[i], label, "ply %d of the last lap", i+1)
				}
			}
		})
	}
}

// These labels are model-labelled.
func TestEachBookLabelsTheMovesByItsOwnRules(t *testing.T) {
	const chases, quiet = "chase idle chase idle", "idle idle idle idle"
	world, chinese := open(t, "xiangqi-wxf"), open(t, "xiangqi-cxa")
	for _, c := range []struct{ name, board, lap, world, chinese string }{
		{"a check and a chase", "3k5/9/9/4c4/9/4R4/9/9/9/5K3", "e4d4 d9e9 d4e4 e9d9", "check idle chase idle", "check idle chase idle"},
		{"threats of mate", "4k4/R8/7r1/9/9/9/6PR1/9/4A4/3K5", "h3i3 h7i7 i3h3 i7h7", "mate idle mate idle", "mate idle mate idle"},
		{"offers of a trade", "4ka3/4a4/9/1r6r/9/9/R7R/9/4A4/4KA3", chaseLap, quiet, quiet},
		{"a soldier by itself", "3k5/9/9/2c6/1P7/9/9/9/9/4K4", "b5c5 c6b6 c5b5 b6c6", quiet, quiet},
		{"an under-protected cannon", "1r2ka3/4a4/9/1c7/7R1/9/9/4B4/4A4/1R2KA3", "h5h6 b6b5 h6h5 b5b6", quiet, chases},
		{"the chaser guards a horse, and even is enough", "4ka1r1/4a4/9/1c7/9/9/R6N1/9/4A4/4KA3", chaseLap, chases, chases},
		{"the chaser would lose more elsewhere", "4ka3/4a4/9/1c7/6n2/9/R6R1/9/4A4/4KA3", chaseLap, chases, quiet},
		{"fleeing makes no old capture a chase", "4ka1r1/4a4/9/1c7/9/9/R8/7N1/4A4/4KA3", chaseLap, chases, chases},
		{"a last attacker that holds no draw", "2b1k2nn/9/9/8p/9/9/9/9/R8/5K3", "a1c1 c9a7 c1a1 a7c9", chases, chases},
	} {
		t.Run(c.name, func(t *testing.T) {
			played := twice(c.board+late, c.lap)
			assert.Equal(t, strings.Fields(c.world+" "+c.world), requireSymmetry(t, world, played).Labels, "world rules")
			assert.Equal(t, strings.Fields(c.chinese+" "+c.chinese), requireSymmetry(t, chinese, played).Labels, "Chinese rules")
		})
	}
}

func TestAThreatNamesItsFirstMoveAndItsVictimsWhereTheyStand(t *testing.T) {
	for _, book := range []string{"xiangqi-casual", "xiangqi-wxf", "xiangqi-asian", "xiangqi-cxa"} {
		threats := twice("4ka3/4a4/9/1c7/9/9/R8/9/4A4/4KA3"+late, chaseLap).judge(t, open(t, book)).Verdict.Threats
		require.Len(t, threats, 8, book)
		assert.Equal(t, core.Threat{
			Action: "a3a6", Pieces: []core.Piece{{Point: "a6", Side: "black", Kind: "cannon"}},
			Message: core.Text{
				core.English:     "chase: it threatens the cannon on a6, beginning with a3a6",
				core.Simplified:  "捉：威胁 a6 的砲，下一着走 a3a6",
				core.Traditional: "捉：威脅 a6 的砲，下一著走 a3a6",
			},
		}, threats[2], book)
		assert.Equal(t, core.Threat{Message: core.Text{core.English: "idle", core.Simplified: "闲", core.Traditional: "閒"}}, threats[3], book)

		mate := twice("4k4/R8/7r1/9/9/9/6PR1/9/4A4/3K5"+late, "h3i3 h7i7 i3h3 i7h7").judge(t, open(t, book)).Verdict.Threats[0]
		assert.Equal(t, "threat of mate: it would begin with i3i9", mate.Message.In(core.English), book)
	}
}

type arbiter interface {
	core.Searcher
	core.Arbiter
	ArbitrateUnlabelled([]core.Action) core.Outcome
}

func TestARulingWithoutLabelsIsOtherwiseTheSame(t *testing.T) {
	for _, book := range []string{"xiangqi-casual", "xiangqi-wxf", "xiangqi-cxa"} {
		state := wander(t, open(t, book), core.SeedOf(4).Rand()).(arbiter)
		all := laps(state, nil)
		require.NotEmpty(t, all)
		for _, lap := range all[:min(len(all), 30)] {
			want := state.Arbitrate(lap)
			require.Len(t, want.Verdict.Labels, len(lap))
			want.Verdict.Labels, want.Verdict.Threats = nil, nil
			require.Equal(t, want, state.ArbitrateUnlabelled(lap))
		}
	}
}
