// Package properties_test invents random sentences over the shipped games, and tests what must hold of all of them.
//
// The files named plain are a second interpreter, written from docs/sentences.md. It works on maps and the parsed
// ruleset, and shares no code with the engine. Those named invent write the sentences. Each other file has one property.
package properties_test

import (
	"cmp"
	"encoding/binary"
	"flag"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	first = flag.Uint64("first", 0, "the first seed")
	seeds = flag.Uint64("seeds", 0, "how many rulesets to invent for each property, in place of its own number")
)

// Each property is tried on so many inventions, which begin with the given lines.
var properties = map[string]struct {
	seeds uint64
	given string
	holds func(invention) error
}{
	"plain":    {42, withoutLimits, func(in invention) error { return agrees(in, coverage{}) }},
	"keys":     {56, "", func(in invention) error { return equalKeys(in, new(0)) }},
	"position": {105, "", playsOn},
	"twins":    {105, "", staysTwin},
	"fog":      {28, "view.fog = true", staysTwin},
	"unmake":   {105, "", unmakes},
	"events":   {105, "", eventsExplain},
	"messages": {56, "", speaksPlainly},
}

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
			require.NoError(t, equalKeys(invented(n, ""), &met))
		}
		assert.Positive(t, met, parents[seed].name)
	}
}

func TestPropertiesHoldThroughWholeGames(t *testing.T) {
	for name, p := range properties {
		t.Run(name, func(t *testing.T) {
			for seed := *first; seed < *first+cmp.Or(*seeds, p.seeds); seed++ {
				require.NoError(t, invented(seed, p.given).check(p.holds))
			}
		})
	}
}

func FuzzPlainInterpreterAgrees(f *testing.F)    { fuzz(f, "plain") }
func FuzzEqualKeysMeanEqualActions(f *testing.F) { fuzz(f, "keys") }
func FuzzPrintedPositionPlaysOn(f *testing.F)    { fuzz(f, "position") }
func FuzzTwinsStayTwins(f *testing.F)            { fuzz(f, "twins") }
func FuzzTwinsStayTwinsInFog(f *testing.F)       { fuzz(f, "fog") }
func FuzzUnmakeRestores(f *testing.F)            { fuzz(f, "unmake") }
func FuzzEventsExplainTheBoard(f *testing.F)     { fuzz(f, "events") }
func FuzzMessagesAreWhole(f *testing.F)          { fuzz(f, "messages") }

// fuzz tries a property in one position, to which a path of actions leads by one of the kept inventions.
func fuzz(f *testing.F, name string) {
	p := properties[name]
	for n := range parents {
		f.Add([]byte{byte(n), 0, 3, 1, 4, 1, 5, 9, 2, 6})
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if len(data) < 2 {
			return
		}
		in := invented(uint64(binary.LittleEndian.Uint16(data))%keptSeeds, p.given)
		in.path = data[2:min(len(data), 42)]
		require.NoError(t, in.check(p.holds))
	})
}

// keptSeeds is how many of the lowest seeds have their inventions kept, for the properties to share.
const keptSeeds = 350

type recipe struct {
	seed  uint64
	given string
}

var inventions = map[recipe]invention{}

func invented(seed uint64, given string) invention {
	in, ok := inventions[recipe{seed, given}]
	if ok {
		return in
	}
	if given == "" {
		in = invent(seed)
	} else {
		in = invent(seed, given)
	}
	if seed < keptSeeds {
		inventions[recipe{seed, given}] = in
	}
	return in
}
