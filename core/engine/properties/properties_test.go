// Package properties_test invents random sentences over the shipped games, and tests what must hold of all of them.
//
// The files named plain are a second interpreter, written from docs/sentences.md. It works on maps and the parsed
// ruleset, and shares no code with the engine. Those named invent write the sentences. Each other file has one property.
package properties_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// wordy holds seeds that between them make every word take effect. They only save time: others are tried after them.
var wordy = []uint64{
	32, 575, 176, 118, 209, 356, 493, 303, 294, 35, 56, 6, 170, 425, 102, 72, 549, 367, 61, 140, 585, 414, 54, 451, 247, 242, 152, 269, 51, 82, 85, 455,
}

func TestEveryWordTakesEffectAsThePlainInterpreterSays(t *testing.T) {
	seen, tried, kept := coverage{}, 0, 0
	try := func(seed uint64) {
		in := invent(seed, withoutLimits)
		tried, kept = tried+in.tried, kept+in.kept
		require.NoError(t, in.check(func(in invention) error { return agrees(in, seen) }))
	}
	for _, seed := range wordy {
		try(seed)
	}
	for seed := uint64(0); seed < 1000 && seen.idle() != nil; seed++ {
		try(seed)
	}
	assert.Empty(t, seen.idle(), "teach these words to the inventor and to the plain interpreter")
	assert.Greater(t, 3*kept, tried, "the compiler refuses too many of the sentences")
}

func TestTheSearchForEqualKeysFindsSome(t *testing.T) {
	for seed := range uint64(len(parents)) {
		met := 0
		for n := seed; n < 50 && met == 0; n += uint64(len(parents)) {
			require.NoError(t, equalKeys(invented(n), &met))
		}
		assert.Positive(t, met, parents[seed].name)
	}
}

func FuzzPlainInterpreterAgrees(f *testing.F) {
	addSeeds(f, 42)
	f.Fuzz(func(t *testing.T, seed uint64) {
		require.NoError(t, invent(seed, withoutLimits).check(func(in invention) error { return agrees(in, coverage{}) }))
	})
}

func FuzzEqualKeysMeanEqualActions(f *testing.F) {
	fuzz(f, 56, func(in invention) error { return equalKeys(in, new(0)) })
}

func FuzzPrintedPositionPlaysOn(f *testing.F) { fuzz(f, 105, playsOn) }
func FuzzTwinsStayTwins(f *testing.F)         { fuzz(f, 105, staysTwin) }
func FuzzTwinsStayTwinsInFog(f *testing.F) {
	addSeeds(f, 28)
	f.Fuzz(func(t *testing.T, seed uint64) { require.NoError(t, invent(seed, "view.fog = true").check(staysTwin)) })
}

func FuzzUnmakeRestores(f *testing.F)        { fuzz(f, 105, unmakes) }
func FuzzEventsExplainTheBoard(f *testing.F) { fuzz(f, 105, eventsExplain) }
func FuzzMessagesAreWhole(f *testing.F)      { fuzz(f, 56, speaksPlainly) }

func fuzz(f *testing.F, seeds uint64, property func(invention) error) {
	addSeeds(f, seeds)
	f.Fuzz(func(t *testing.T, seed uint64) { require.NoError(t, invented(seed).check(property)) })
}

func addSeeds(f *testing.F, n uint64) {
	for seed := range n {
		f.Add(seed)
	}
}

// first keeps the inventions of the lowest seeds, which the properties share.
var first [105]invention

func invented(seed uint64) invention {
	if seed >= uint64(len(first)) {
		return invent(seed)
	}
	if first[seed].game == nil {
		first[seed] = invent(seed)
	}
	return first[seed]
}
