package extremes

import (
	"errors"
	"flag"
	"runtime"
	"runtime/metrics"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/catalog"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/core/ruleset"
)

var (
	first = flag.Uint64("first", 0, "the first seed")
	seeds = flag.Uint64("seeds", 12, "how many rulesets to invent")
)

const plies = 12

// A cost is what one ruleset took.
type cost struct {
	// refusal is why it did not compile, and stopped says that a ply was too costly.
	refusal string
	stopped bool
	// bytes is the peak of compiling. steps is the most that a ply counted.
	bytes        uint64
	steps        int64
	compile, ply time.Duration
}

// heapPeak returns the most that the heap grew while some work ran, garbage included.
func heapPeak(work func()) (peak uint64) {
	read := func() uint64 {
		sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		metrics.Read(sample)
		return sample[0].Value.Uint64()
	}
	runtime.GC()
	before, done := read(), make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()
	for running := true; running; peak = max(peak, read(), before) {
		select {
		case <-done:
			running = false
		case <-time.After(time.Millisecond):
		}
	}
	return peak - before
}

// nearLimits measures a seed's ruleset on ever smaller boards, until it compiles. So both sides of a limit are tried.
func nearLimits(seed uint64, measure func(rules string) cost) {
	for smaller := range 4 {
		if measure(invent(seed, smaller)).refusal == "" {
			return
		}
	}
}

// measure compiles a ruleset and plays a few plies. A ply is an action from its text, and the next player's view.
func measure(t testing.TB, seed uint64, rules string) (c cost) {
	var game core.Game
	var err error
	c.bytes = heapPeak(func() {
		began := time.Now()
		game, err = catalog.Catalog{Strict: true}.OpenBytes("extreme.toml", []byte(rules))
		c.compile = time.Since(began)
	})
	if faults, ok := errors.AsType[ruleset.Diagnostics](err); ok {
		c.refusal = faults[0].Message
		return c
	}
	require.NoError(t, err)
	match, err := referee.New(game, referee.WithSeed(core.SeedOf(seed)))
	for ply, action, rng := 0, "", core.SeedOf(seed).Rand(); err == nil && ply <= plies && match.Turn() != 0; ply++ {
		began, work := time.Now(), match.Work()
		if action != "" {
			_, err = match.Play(match.Turn().First(), action)
		}
		view, viewErr := match.View(core.Referee)
		require.NoError(t, viewErr)
		if action != "random" { // A layout is a ply for each piece.
			c.ply, c.steps = max(c.ply, time.Since(began)), max(c.steps, match.Work()-work)
		}
		if action = "random"; view.Phase != core.PhaseSetup && len(view.Legal) > 0 {
			action = view.Legal[rng.IntN(len(view.Legal))]
		}
	}
	if c.stopped = err != nil; c.stopped {
		refusal, _ := errors.AsType[*core.Refusal](err)
		require.NotNil(t, refusal, "seed %d: %v", seed, err)
		require.Contains(t, []string{core.TooCostly, core.NotAllowed}, refusal.Code)
	}
	return c
}

func TestNoRulesetNearTheLimitsTakesMuchMemoryOrWork(t *testing.T) {
	played, limited := 0, 0
	for seed := *first; seed < *first+*seeds; seed++ {
		nearLimits(seed, func(rules string) cost {
			c := measure(t, seed, rules)
			t.Logf("seed %d: %+v", seed, c)
			assert.Less(t, c.bytes, uint64(200e6), "seed %d", seed)
			assert.Less(t, c.steps, int64(3*core.PlyWork), "seed %d", seed)
			if c.refusal == "" {
				played++
			} else if assert.Regexp(t, `\d\d|many pieces to many`, c.refusal, "seed %d is refused by a limit, and for no slip", seed) {
				limited++
			}
			return c
		})
	}
	assert.Positive(t, played)
	assert.Positive(t, limited)
}

// BenchmarkExtremes reports the worst of the rulesets. One that sets a record is measured twice more, and its best
// time counts. Give -benchtime 1x.
func BenchmarkExtremes(b *testing.B) {
	var worst cost
	played := 0
	for b.Loop() {
		for seed := *first; seed < *first+*seeds; seed++ {
			nearLimits(seed, func(rules string) cost {
				c := measure(b, seed, rules)
				for again := 0; again < 2 && (c.compile > worst.compile || c.ply > worst.ply); again++ {
					next := measure(b, seed, rules)
					c.compile, c.ply = min(c.compile, next.compile), min(c.ply, next.ply)
				}
				if c.compile > 2*time.Second || c.bytes > 200e6 || c.ply > 50*time.Millisecond {
					b.Logf("seed %d: %+v", seed, c)
				}
				worst.compile, worst.bytes, worst.ply = max(worst.compile, c.compile), max(worst.bytes, c.bytes), max(worst.ply, c.ply)
				if c.refusal == "" {
					played++
				}
				return c
			})
		}
	}
	b.ReportMetric(float64(played), "compiled")
	b.ReportMetric(worst.compile.Seconds()*1000, "worst-compile-ms")
	b.ReportMetric(float64(worst.bytes)/1e6, "worst-compile-MB")
	b.ReportMetric(worst.ply.Seconds()*1000, "worst-ply-ms")
	b.ReportMetric(0, "ns/op")
}
