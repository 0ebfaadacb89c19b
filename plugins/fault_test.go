package plugins_test

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/catalog"
	"github.com/qipan-go/qipan/core/gametest"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games"
	"github.com/qipan-go/qipan/games/chess"
	"github.com/qipan-go/qipan/games/dice"
	"github.com/qipan-go/qipan/internal/pace"
	"github.com/qipan-go/qipan/plugins"
)

// firstFault runs the conformance suite as far as its first fault.
func firstFault(t *testing.T, host *plugins.Host, name string) (check string, fault error) {
	checks, err := host.Check(name, games.Catalog(), gametest.Options{Games: 1, Plies: 12})
	require.NoError(t, err)
	for check, fault := range checks {
		if fault != nil {
			return check, fault
		}
	}
	return "", nil
}

func TestEachFaultyPluginFailsTheSuiteForItsOwnReason(t *testing.T) {
	for name, c := range map[string]struct {
		args              []string
		check, kind, says string
	}{
		"exits at once":       {[]string{"exits"}, "handshake", "crash", `ended (exit status 3) before its handshake: "no licence file"`},
		"bans chases":         {[]string{"bans"}, "handshake", "crash", "cannot ban chases"},
		"never shakes hands":  {[]string{"says", "hello"}, "handshake", "unfit", "no handshake within 10s"},
		"floods at once":      {[]string{"babbles"}, "handshake", "flood", "more than 1 MiB before its handshake"},
		"another version":     {[]string{"says", "1|2|unix|x|grpc"}, "handshake", "unfit", `protocol version "2", and this qipan speaks version 1`},
		"another protocol":    {[]string{"says", "1|1|unix|x|netrpc"}, "handshake", "unfit", "does not speak"},
		"a socket elsewhere":  {[]string{"says", "1|1|unix|elsewhere/socket|grpc|" + strings.Repeat("A", 99)}, "handshake", "unfit", "must listen"},
		"crashes in a call":   {[]string{"crashes"}, "determinism", "crash", "ended (exit status 3) in Play, the third failure in a row"},
		"hangs in a call":     {[]string{"hangs"}, "determinism", "hang", "did not answer Play within 2s, the third failure in a row"},
		"floods in a call":    {[]string{"floods"}, "determinism", "flood", "more than 1 MiB in Play"},
		"sends too much":      {[]string{"overflows"}, "determinism", "flood", "larger than 4 MiB"},
		"panics":              {[]string{"panics"}, "determinism", "failure", "panic: the next throw"},
		"talks nonsense":      {[]string{"raves"}, "determinism", "nonsense", "seat 7 is to act"},
		"looks at the clock":  {[]string{"drifts"}, "determinism", "", "a second game from the same seed"},
		"keeps its own state": {[]string{"remembers"}, "restart", "", "remembers something between calls"},
		"ignores Shutdown":    {[]string{"stays"}, "shutdown", "hang", "after it was sent Shutdown"},
		"would be an orphan":  {[]string{"clings"}, "lifeline", "hang", "after its standard input ended"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			host := hostOf(t, dice.Name, c.args...)
			if c.kind == "hang" || c.kind == "unfit" {
				host.Timeout = 2 * time.Second
			}
			check, err := firstFault(t, host, dice.Name)
			require.ErrorContains(t, err, c.says)
			assert.Equal(t, c.check, check)
			if fault, ok := errors.AsType[*plugins.Fault](err); assert.Equal(t, c.kind != "", ok) && ok {
				assert.Equal(t, c.kind, fault.Kind)
				assert.ErrorContains(t, fault, "plugin junqi-dice: ")
			}
		})
	}
}

func TestAfterThreeFailuresTheMatchIsWholeAndGoesOnElsewhere(t *testing.T) {
	match, err := referee.New(open(t, hostOf(t, dice.Name, "crashes")))
	require.NoError(t, err)
	before := match.Record()
	_, err = match.Play(1, "throw")
	require.ErrorAs(t, err, new(*plugins.Fault))
	assert.Equal(t, before, match.Record())

	saved, err := match.Save()
	require.NoError(t, err)
	mended := games.Catalog()
	mended.Plugins = hostOf(t, dice.Name, "dice")
	match, err = mended.Restore(saved)
	require.NoError(t, err)
	_, err = match.Play(1, "throw")
	assert.NoError(t, err)
}

func TestAMatchThatKillsEveryProcessStopsNoOther(t *testing.T) {
	game := open(t, hostOf(t, dice.Name, "crashes-when-rich"))
	var all sync.WaitGroup
	for _, position := range []string{"9050/5000 w", "5000/5000 w", "5000/4000 w", "4000/5000 w"} {
		all.Go(func() {
			_, err := referee.Judge(game, referee.Question{Position: position, Moves: strings.Fields(strings.Repeat("throw ", 150))})
			assert.Equal(t, position[0] == '9', err != nil, "%s: %v", position, err)
		})
	}
	all.Wait()
}

func TestAFaultRepeatsNothingThatAPluginSaysOfAHiddenGame(t *testing.T) {
	_, err := open(t, hostOf(t, dice.Name, "panics")).Start(core.Setup{Seed: core.SeedOf(1)})
	assert.EqualError(t, err, "plugin junqi-dice: failed in Start")
}

func TestAPluginMustBeTheOneThatWasAskedFor(t *testing.T) {
	_, err := hostOf(t, "go", "chess").OpenGame("go")
	assert.EqualError(t, err, "plugin go: is not a game of that name, but the game chess")
}

func TestAPluginIsCalledNoMoreOnceItsCallerHasLeft(t *testing.T) {
	game := open(t, hostOf(t, chess.Name, "chess"))
	question := referee.Question{Moves: strings.Fields("e2e4 e7e5 g1f3 b8c6 f1b5 a7a6")}
	ctx, hangUp := context.WithCancel(t.Context())
	calls := 0
	_, err := referee.Judge(catalog.GameWithin(pace.With(ctx, func() {
		if calls++; calls == 4 {
			hangUp()
		}
	}), game), question)
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, 4, calls)
	answer, err := referee.Judge(game, question)
	require.NoError(t, err, "the others go on with the same process")
	assert.Equal(t, 6, answer.Plies)
}

func TestACallThatCrashesIsNotMadeAgainForACallerWhoHasLeft(t *testing.T) {
	ctx, hangUp := context.WithCancel(t.Context())
	defer hangUp()
	leaves := &leavingInACall{Context: ctx}
	state, err := catalog.GameWithin(leaves, open(t, hostOf(t, dice.Name, "crashes"))).Start(core.Setup{})
	require.NoError(t, err)
	leaves.hangUp = hangUp
	seat := state.Turn().First()
	_, err = state.Play(seat, state.Legal(seat, nil)[0])
	require.ErrorContains(t, err, "ended (exit status 3) in Play")
	assert.NotContains(t, err.Error(), "third failure")
}

// leavingInACall ends just after it has let a call begin.
type leavingInACall struct {
	context.Context
	hangUp func()
}

func (l *leavingInACall) Err() error {
	if l.hangUp != nil {
		defer l.hangUp()
	}
	return l.Context.Err()
}
