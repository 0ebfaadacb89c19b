package rulesets_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games"
)

var (
	update = flag.Bool("update", false, "rewrite the playthroughs")
	spell  = flag.String("spell", "", "write the playthroughs to this folder with their views and events in full, to see what a checksum hides")
)

// A playthrough is one seeded game. Each ply has a line with the action, a checksum of every viewer's view and event,
// and the position; every few plies have some refusals too. Any change of behaviour shows as a diff.
type playthrough struct {
	strings.Builder
	t     *testing.T
	match *referee.Match
	rng   *rand.Rand
}

func TestPlaythroughs(t *testing.T) {
	loader := games.Catalog().Loader
	// A mixin is played on the first ruleset that it suits, the plain games first.
	parents := slices.Concat([]string{"banqi", "xiangqi", "junqi-flip", "junqi-hidden"}, loader.Rulesets())
	for _, name := range loader.Rulesets() {
		t.Run(name, func(t *testing.T) { pin(t, name, fmt.Sprintf("extends = %q", name), 120) })
	}
	for _, mixin := range loader.Mixins() {
		t.Run(mixin.Name, func(t *testing.T) {
			at := slices.IndexFunc(parents, func(name string) bool {
				resolved, err := loader.Load(name)
				return err == nil && resolved.Suits(mixin)
			})
			pin(t, "with-"+mixin.Name, fmt.Sprintf("extends = %q\nwith = %q", parents[at], mixin.Name), 60)
		})
	}
}

func pin(t *testing.T, name, rules string, plies int) {
	got, path := playThrough(t, rules, 1, plies), filepath.Join(cmp.Or(*spell, "testdata/playthroughs"), name+".txt")
	if *update || *spell != "" {
		require.NoError(t, os.WriteFile(path, []byte(got), 0o644))
	}
	want, err := os.ReadFile(path)
	require.NoError(t, err, "record it with go test ./rulesets -update")
	require.Equal(t, strings.ReplaceAll(string(want), "\r", ""), got, "if the change is a correction, run go test ./rulesets -update")
}

func playThrough(t *testing.T, rules string, seed uint64, plies int) string {
	game, err := games.OpenBytes("playthrough.toml", []byte(rules))
	require.NoError(t, err)
	p := &playthrough{t: t, rng: core.SeedOf(seed).Rand()}
	p.match, err = referee.New(game, referee.WithSeed(core.SeedOf(seed)))
	require.NoError(t, err)
	p.note("start")
	for ply := 0; ply < plies && p.match.Turn() != 0; ply++ {
		seat := p.match.Turn().First()
		if ply%10 == 9 {
			p.refusals(seat)
		}
		action := p.choose(seat)
		_, err := p.match.Play(seat, action)
		require.NoError(t, err)
		p.note(action)
	}
	outcome := p.match.Outcome()
	fmt.Fprintln(p, "result:", outcome.Result, outcome.Reason)
	return p.String()
}

// choose likes attacks, since most rules are about them.
func (p *playthrough) choose(seat core.Seat) string {
	state, legal := p.match.State().(core.Searcher), p.match.Legal(seat, nil)
	if arranger := state.(core.Arranger); arranger.SettingUp() {
		return arranger.RandomLayout(seat, p.rng)
	}
	attacks := slices.DeleteFunc(slices.Clone(legal), func(a core.Action) bool {
		move := state.Describe(a)
		return move.Type != core.EventMove || state.At(move.To).Kind == core.NoKind
	})
	if len(attacks) > 0 && p.rng.IntN(3) > 0 {
		legal = attacks
	}
	return state.Format(legal[p.rng.IntN(len(legal))])
}

func (p *playthrough) note(action string) {
	var seen []string
	for viewer := core.Referee; int(viewer) <= p.match.Game().Info().Seats(); viewer++ {
		view, err := p.match.View(viewer)
		require.NoError(p.t, err)
		seen = append(seen, p.checksum(view, p.match.Events(viewer, max(view.Events-1, 0))))
	}
	fmt.Fprintln(p, action, strings.Join(seen, ""), p.match.State().Position())
}

func (p *playthrough) checksum(values ...any) string {
	text, err := json.Marshal(values)
	require.NoError(p.t, err)
	if *spell != "" {
		return "\n" + string(text) + "\n"
	}
	return fmt.Sprintf("%04x", crc32.ChecksumIEEE(text)&0xffff)
}

// refusals tries every move of one piece, and notes a checksum of all the refusals and the codes among them.
func (p *playthrough) refusals(seat core.Seat) {
	state, points := p.match.State().(core.Searcher), p.match.Game().Info().Board.Points
	own := slices.DeleteFunc(state.Units(nil), func(unit core.Unit) bool { return unit.Side != state.SideOf(seat) })
	if len(own) == 0 {
		return
	}
	from := points[own[p.rng.IntN(len(own))].Point].Name
	texts := []string{"pass", "+", from + "+", "A@" + from}
	for _, to := range points {
		texts = append(texts, from+to.Name)
	}
	var refusals []any
	var codes []string
	for _, text := range texts {
		_, err := p.match.Parse(seat, text)
		if refusal, ok := errors.AsType[*core.Refusal](err); ok {
			refusals, codes = append(refusals, refusal), append(codes, refusal.Code)
		}
	}
	slices.Sort(codes)
	fmt.Fprintln(p, "refused from", from, p.checksum(refusals...), strings.Join(slices.Compact(codes), " "))
}
