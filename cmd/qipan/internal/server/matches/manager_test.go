package matches_test

import (
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server/matches"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/share"
	"github.com/qipan-go/qipan/cmd/qipan/internal/store"
	"github.com/qipan-go/qipan/cmd/qipan/internal/store/storetest"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/games"
	"github.com/qipan-go/qipan/internal/pace"
)

// A rig is a manager whose database a test can reach behind its back.
type rig struct {
	*matches.Manager
	t  *testing.T
	db *sql.DB
}

func shipped(name string, source core.Source, strict bool) (core.Game, error) {
	c := games.Catalog()
	c.Strict = strict
	return c.Reopen(name, source)
}

func newRig(t *testing.T, reopen func(string, core.Source, bool) (core.Game, error)) rig {
	return newRigWith(t, matches.Config{Reopen: reopen, Now: time.Now})
}

func newRigWith(t *testing.T, config matches.Config) rig {
	path := storetest.SQLite(t)
	s, err := store.Open(t.Context(), path)
	require.NoError(t, err)
	db, err := sql.Open("sqlite", path+"?_pragma=busy_timeout(10000)")
	require.NoError(t, err)
	config.Store, config.Log, config.MaxMatches, config.MaxFollowers = s, slog.New(slog.DiscardHandler), 1000, 10
	m := matches.Open(config)
	t.Cleanup(func() {
		m.Close()
		assert.NoError(t, errors.Join(db.Close(), s.Close()))
	})
	return rig{m, t, db}
}

func (r rig) exec(statement string, args ...any) {
	_, err := r.db.Exec(statement, args...)
	require.NoError(r.t, err)
}

// seated returns the callers of a new match of two, by seat.
func (r rig) seated(game core.Game) (seats [3]matches.Caller) {
	id, invites, err := r.Create(r.t.Context(), matches.Plan{Game: game, Bots: []string{"", ""}})
	require.NoError(r.t, err)
	seats[0].Match = id
	for seat, invite := range invites {
		token, _, err := r.Join(r.t.Context(), id, invite, "", "")
		require.NoError(r.t, err)
		seats[seat] = matches.Caller{Match: id, Token: token}
	}
	return seats
}

func open(t *testing.T, rules string) core.Game {
	game, err := games.OpenBytes("test.toml", []byte(rules))
	require.NoError(t, err)
	return game
}

func TestNobodySeesAMoveThatCouldNotBeStored(t *testing.T) {
	r, ctx := newRig(t, shipped), t.Context()
	seats := r.seated(open(t, `extends = "banqi"`))
	r.exec(`CREATE TRIGGER full_disk BEFORE INSERT ON changes BEGIN SELECT RAISE(FAIL, 'disk full'); END`)
	_, err := r.Act(ctx, seats[1], "a1+", 0, nil)
	require.ErrorAs(t, err, new(*matches.StoreError))
	state, err := r.State(ctx, seats[1], 0)
	require.NoError(t, err)
	assert.Empty(t, state.Events)

	r.exec(`DROP TRIGGER full_disk`)
	state, err = r.Act(ctx, seats[1], "a1+", 0, nil)
	require.NoError(t, err)
	assert.False(t, state.Repeated)
	assert.Len(t, state.Events, 1)
}

// A faulty game's states do something wrong in the middle of playing an action, while fault is set.
type faulty struct {
	core.Game
	fault *atomic.Pointer[func(position string) error]
}

type faultyState struct {
	core.State
	game faulty
}

func (g faulty) Start(setup core.Setup) (core.State, error) {
	state, err := g.Game.Start(setup)
	return faultyState{state, g}, err
}

func (s faultyState) Play(seat core.Seat, action core.Action) (core.Report, error) {
	report, err := s.State.Play(seat, action)
	if fault := s.game.fault.Load(); fault != nil {
		return nil, (*fault)(s.Position())
	}
	return report, err
}

func TestAGameThatFailsSpoilsNothingAndTellsNoSecret(t *testing.T) {
	game := faulty{open(t, `extends = "banqi"`), new(atomic.Pointer[func(string) error])}
	r := newRig(t, func(string, core.Source, bool) (core.Game, error) { return game, nil })
	for _, fault := range []func(string) error{errors.New, func(position string) error { panic(position) }} {
		seats := r.seated(game)
		game.fault.Store(&fault)
		_, err := r.Act(t.Context(), seats[1], "a1+", 0, nil)
		require.Error(t, err)
		assert.NotContains(t, err.Error(), "~K")
		game.fault.Store(nil)
		state, err := r.Act(t.Context(), seats[1], "a1+", 0, nil)
		require.NoError(t, err)
		assert.Equal(t, 1, state.View.Ply)
	}
}

func TestADamagedMatchIsNamedWithoutItsSecrets(t *testing.T) {
	r := newRig(t, shipped)
	game := open(t, `extends = "junqi-hidden"`)
	for body, want := range map[string]string{`{"entries":[{"seat":1,"action":"L@a6"}]}`: "event 1", `{"ent`: "revision 3"} {
		seats := r.seated(game)
		r.exec(`INSERT INTO changes (match_id, revision, body, status, made) VALUES ($1, 3, $2, 'playing', 0)`, seats[0].Match, body)
		_, err := r.State(t.Context(), seats[2], 0)
		require.ErrorContains(t, err, want)
		assert.NotContains(t, err.Error(), "a6")
	}
	seats := r.seated(game)
	r.exec(`INSERT INTO matches (id, rules, head, touched) SELECT 'later', rules, '{"format":2}', 0 FROM matches WHERE id = $1`, seats[0].Match)
	_, err := r.State(t.Context(), matches.Caller{Match: "later"}, 0)
	assert.ErrorContains(t, err, "upgrade qipan")
}

func TestAnEndlessMatchIsDrawn(t *testing.T) {
	r := newRig(t, shipped)
	seats := r.seated(open(t, "extends = 'xiangqi-casual'\ndraw = { quiet_plies = 0, repetitions = 0 }"))
	const shuffle = `{"action":"b0c2"},{"action":"b9c7"},{"action":"c2b0"},{"action":"c7b9"}`
	body := `{"entries":[` + strings.Repeat(shuffle+",", matches.MaxEvents/4-1) + `{"action":"b0c2"},{"action":"b9c7"},{"action":"c2b0"}]}`
	r.exec(`INSERT INTO changes (match_id, revision, body, status, made) VALUES ($1, 3, $2, 'playing', 0)`, seats[0].Match, body)
	state, err := r.Act(t.Context(), seats[2], "c7b9", matches.MaxEvents-1, nil)
	require.NoError(t, err)
	assert.Equal(t, "draw adjudication", state.View.Outcome.Result+" "+state.View.Outcome.Reason)
}

func TestOnlySoManyGamesStayInMemory(t *testing.T) {
	base := open(t, `extends = "banqi"`)
	type another struct{ core.Game }
	r := newRig(t, func(string, core.Source, bool) (core.Game, error) { return &another{base}, nil })
	oldest := r.seated(base)
	follower, _, err := r.Follow(t.Context(), oldest[0], 0)
	require.NoError(t, err)
	defer follower.Close()
	for range 80 {
		_, _, err := r.Create(t.Context(), matches.Plan{Game: base, Bots: []string{"", ""}})
		require.NoError(t, err)
	}
	require.Eventually(t, func() bool { return r.Stats().Tables <= 64+1 }, 30*time.Second, 10*time.Millisecond)

	_, err = r.Act(t.Context(), oldest[1], "a1+", 0, nil)
	require.NoError(t, err)
	<-follower.Changed()
	state, news, err := follower.Next(t.Context())
	require.NoError(t, err)
	assert.True(t, news)
	assert.Len(t, state.Events, 1)
}

func TestABotPaysForItsThinkingAndNotForItsWait(t *testing.T) {
	var ahead atomic.Int64
	processors := share.New(1)
	r := newRigWith(t, matches.Config{
		Reopen: shipped, Processors: processors, Now: func() time.Time { return time.Now().Add(time.Duration(ahead.Load())) },
	})
	_, hog, err := processors.Begin(t.Context(), share.Order{})
	require.NoError(t, err)
	plan := matches.Plan{Game: open(t, `extends = "xiangqi"`), Bots: []string{"easy", ""}, Clock: record.TimeControl{TotalMs: 60_000}}
	id, invites, err := r.Create(t.Context(), plan)
	require.NoError(t, err)
	_, _, err = r.Join(t.Context(), id, invites[2], "", "")
	require.NoError(t, err)
	ahead.Store(int64(time.Hour))
	follower, state, err := r.Follow(t.Context(), matches.Caller{Match: id}, 0)
	require.NoError(t, err)
	defer follower.Close()
	require.Zero(t, state.View.Ply)
	require.Equal(t, store.Playing, state.Status)

	hog.End()
	<-follower.Changed()
	state, _, err = follower.Next(t.Context())
	require.NoError(t, err)
	assert.Equal(t, 1, state.View.Ply)
	assert.Greater(t, state.View.Clocks[0].LeftMs, int64(56_000))
	assert.Equal(t, store.Playing, state.Status, "nor is its wait charged to the next player")
}

func TestAFrozenMatchIsReadMoveByMoveAndToItsEndThoughItsCallerLeaves(t *testing.T) {
	var opened atomic.Int32
	r := newRig(t, func(name string, source core.Source, strict bool) (core.Game, error) {
		opened.Add(1)
		return shipped(name, source, strict)
	})
	who := matches.Caller{Match: "t3yo3vlsahoorlm4nt5oc6zw7g"}
	r.exec(`ATTACH 'file:../testdata/version1-past-limits.db?immutable=1' AS old;
		INSERT INTO rules (key, body) SELECT key, body FROM old.rules;
		INSERT INTO matches (id, rules, head, touched) SELECT id, rules, head, touched FROM old.matches WHERE id = '` + who.Match + `';
		INSERT INTO changes SELECT * FROM old.changes WHERE match_id = '` + who.Match + `' ORDER BY revision`)
	ctx, hangUp := context.WithCancel(t.Context())
	pauses := 0
	_, err := r.State(pace.With(ctx, func() {
		if pauses++; pauses == 4 {
			hangUp()
		}
	}), who, 0)
	require.ErrorIs(t, err, matches.ErrBusy)
	state, err := r.State(t.Context(), who, 0)
	require.NoError(t, err)
	assert.Equal(t, []any{5, "red"}, []any{state.View.Ply, state.View.Outcome.Result})
	assert.EqualValues(t, 2, opened.Load(), "once strict and once not: the reading did not begin again")
}
