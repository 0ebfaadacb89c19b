package rulesets_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games"
)

// walkEncoded plays a random game by ids, and visits each position.
func walkEncoded(t *testing.T, game core.Game, plies int, visit func(*referee.Match, core.Seat, []bool)) {
	encoding, err := referee.EncodingOf(game)
	require.NoError(t, err)
	match, err := referee.New(game, referee.WithSeed(core.SeedOf(3)))
	require.NoError(t, err)
	mask, rng := make([]bool, len(encoding.Actions)), core.SeedOf(3).Rand()
	for match.Turn() != 0 && match.Ply() < plies {
		seat := match.Turn().First()
		require.NoError(t, match.Mask(seat, mask))
		visit(match, seat, mask)
		ids := legalIDs(mask)
		action, err := match.ActionByID(seat, ids[rng.IntN(len(ids))])
		require.NoError(t, err)
		require.NoError(t, match.Apply(seat, action))
	}
}

func legalIDs(mask []bool) (ids []int) {
	for id, legal := range mask {
		if legal {
			ids = append(ids, id)
		}
	}
	return ids
}

// everyGame holds the shipped games, each mixin on a ruleset that it suits, and the examples.
func everyGame(t *testing.T) map[string]func() (core.Game, error) {
	all, loader := map[string]func() (core.Game, error){}, games.Catalog().Loader
	paths, err := filepath.Glob("examples/*.toml")
	require.NoError(t, err)
	houses, err := filepath.Glob("examples/house/*.toml")
	require.NoError(t, err)
	for _, name := range slices.Concat(games.Linked().Names(), paths, houses) {
		all[filepath.Base(name)] = func() (core.Game, error) { return games.Open(name) }
	}
	for _, parent := range []string{"junqi-hidden", "junqi-flip", "xiangqi", "banqi"} {
		resolved, err := loader.Load(parent)
		require.NoError(t, err)
		for _, mixin := range loader.Mixins() {
			if resolved.Suits(mixin) {
				all["with-"+mixin.Name] = func() (core.Game, error) { return games.Open(parent, mixin.Name) }
			}
		}
	}
	return all
}

func TestTheNumbersSayWhatTheViewSays(t *testing.T) {
	for name, open := range everyGame(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			game, err := open()
			require.NoError(t, err)
			encoding, err := referee.EncodingOf(game)
			require.NoError(t, err)
			require.Len(t, slices.Compact(slices.Sorted(slices.Values(encoding.Actions))), len(encoding.Actions), "two ids have one text")
			walkEncoded(t, game, 200, func(match *referee.Match, seat core.Seat, mask []bool) {
				if match.Ply()%13 != 0 {
					return
				}
				view, err := match.View(seat)
				require.NoError(t, err)
				var masked []string
				for _, id := range legalIDs(mask) {
					masked = append(masked, encoding.Actions[id])
				}
				sorted := func(texts []string) []string {
					return slices.Sorted(slices.Values(strings.Fields(strings.ToLower(strings.Join(texts, " ")))))
				}
				require.Equal(t, sorted(view.Legal), sorted(masked), view.Position)
				for viewer := core.Spectator; int(viewer) <= game.Info().Seats() && len(encoding.Planes) > 0; viewer++ {
					agreesWithView(t, match, viewer, encoding)
				}
			})
		})
	}
}

// observed returns the features of an observation that are not 0, with a plane's as "name@point".
func observed(t *testing.T, match *referee.Match, viewer core.Seat, encoding *core.Encoding) map[string]int {
	observation, values := slices.Repeat([]uint8{9}, encoding.Size()), map[string]int{}
	require.NoError(t, match.Observe(viewer, observation))
	for i, value := range observation {
		if value == 0 {
			continue
		}
		var feature core.Feature
		if scalar := i - len(encoding.Planes)*encoding.Points; scalar >= 0 {
			feature = encoding.Scalars[scalar]
		} else {
			feature = encoding.Planes[i/encoding.Points]
			feature.Name += "@" + match.Game().Info().Board.Points[i%encoding.Points].Name
		}
		require.LessOrEqual(t, value, feature.Max, feature.Name)
		if stem, high := strings.CutSuffix(feature.Name, ".high"); high {
			values[stem] += int(value) << 8
		} else {
			values[strings.TrimSuffix(feature.Name, ".low")] += int(value)
		}
	}
	return values
}

// agreesWithView works out from the view, as the manual describes them, the features that it has too.
func agreesWithView(t *testing.T, match *referee.Match, viewer core.Seat, encoding *core.Encoding) {
	view, err := match.View(viewer)
	require.NoError(t, err)
	info, own, want := match.Game().Info(), 1, map[string]int{}
	if viewer > 0 && view.Sides[viewer-1] != "" {
		own, want["plays."+view.Sides[viewer-1]] = int(info.SideNamed(view.Sides[viewer-1])), 1
	}
	side := func(name string) string {
		if name == "" {
			return ""
		}
		return fmt.Sprint(".", (int(info.SideNamed(name))-own+info.Seats())%info.Seats())
	}
	count := func(stem string, pieces []core.Piece) {
		for _, piece := range pieces {
			if piece.Kind == "" {
				want[stem+"-unknown"+side(piece.Side)]++
			} else {
				want[stem+side(piece.Side)+"."+piece.Kind]++
			}
		}
	}
	for _, piece := range view.Pieces {
		for feature, holds := range map[string]bool{
			"piece" + side(piece.Side): piece.Side != "", "piece" + side(piece.Side) + "." + piece.Kind: piece.Kind != "", "face-down": piece.FaceDown,
		} {
			if holds {
				want[feature+"@"+piece.Point] = 1
			}
		}
		for _, kind := range piece.Could {
			want["could."+kind+"@"+piece.Point] = 1
		}
		for _, mark := range piece.Marks {
			want["mark."+mark.Name+"@"+piece.Point] = mark.Value
		}
	}
	for _, point := range view.Fog {
		want["fog@"+point] = 1
	}
	count("hand", view.Held)
	if info.Hidden {
		count("fallen", view.Fallen)
	}
	for _, piece := range view.Hand {
		if view.Phase == core.PhaseSetup {
			want["unplaced."+piece.Kind]++
		} else {
			want["drawn"+side(piece.Side)+"."+piece.Kind]++
		}
	}
	for _, tally := range view.Unseen {
		want["unseen"+side(tally.Side)+"."+tally.Kind] = tally.Count
	}
	for _, seat := range view.Turn {
		want[fmt.Sprint("turn.", (int(seat)-max(int(viewer), 1)+info.Seats())%info.Seats())] = 1
	}
	got := observed(t, match, viewer, encoding)
	for _, counter := range view.Counters {
		require.Equal(t, counter.Value, got["counter."+counter.Name+side(counter.Side)], counter.Name)
	}
	require.Equal(t, view.Pile, got["pile"])
	require.Equal(t, view.Check, got["check"] == 1)
	for feature := range got {
		stem := feature[:strings.IndexAny(feature+".", ".@")]
		listed := "fog plays piece face-down could hand hand-unknown fallen fallen-unknown unplaced drawn unseen turn"
		if !slices.Contains(strings.Fields(listed), stem) && (stem != "mark" || want[feature] == 0) {
			delete(got, feature)
		}
	}
	require.Equal(t, want, got, "seat %d at %s", viewer, view.Position)
}

func TestObservingAllocatesNothing(t *testing.T) {
	for _, name := range games.Linked().Names() {
		game, err := games.Open(name)
		require.NoError(t, err)
		encoding, err := referee.EncodingOf(game)
		require.NoError(t, err)
		observation := make([]uint8, encoding.Size())
		walkEncoded(t, game, 160, func(match *referee.Match, seat core.Seat, mask []bool) {
			if match.Ply()%40 == 0 {
				assert.Zero(t, testing.AllocsPerRun(10, func() { _ = match.Observe(seat, observation) }), name)
			}
			if match.Ply()%40 == 0 && game.Info().Repetition.ChaseLimit+game.Info().Repetition.ChaseRepeats == 0 {
				assert.Zero(t, testing.AllocsPerRun(10, func() { _ = match.Mask(seat, mask) }), name)
			}
		})
	}
}

// A trained model depends on every id and offset.
func TestTheEncodingsKeepToTheirVersion(t *testing.T) {
	const path = "testdata/encodings.txt"
	pinned, err := os.ReadFile(path)
	require.NoError(t, err)
	var all strings.Builder
	for _, name := range games.Linked().Names() {
		game, err := games.Open(name)
		require.NoError(t, err)
		encoding, err := referee.EncodingOf(game)
		require.NoError(t, err)
		text, err := json.Marshal(encoding)
		require.NoError(t, err)
		sum := sha256.Sum256(text)
		line := fmt.Sprintf("%s: version %d, %d actions, %d bytes, %x", name, encoding.Version, len(encoding.Actions), encoding.Size(), sum[:6])
		if all.WriteString(line + "\n"); !*update && strings.Contains("\n"+string(pinned), "\n"+name+":") {
			assert.Contains(t, string(pinned), line, "raise core.EncodingVersion if this is released, and run go test ./rulesets -update")
		}
	}
	if *update {
		require.NoError(t, os.WriteFile(path, []byte(all.String()), 0o644))
	}
}

func BenchmarkObserve(b *testing.B) {
	for _, name := range []string{"xiangqi", "banqi-dark-chain", "junqi-hidden", "junqi-four"} {
		game, err := games.Open(name)
		require.NoError(b, err)
		encoding, err := referee.EncodingOf(game)
		require.NoError(b, err)
		match, err := referee.New(game, referee.WithSeed(core.SeedOf(1)))
		require.NoError(b, err)
		for rng := core.SeedOf(1).Rand(); match.Ply() < 15*game.Info().Seats()*game.Info().Seats(); {
			legal := match.Legal(match.Turn().First(), nil)
			require.NoError(b, match.Apply(match.Turn().First(), legal[rng.IntN(len(legal))]))
		}
		seat, observation, mask := match.Turn().First(), make([]uint8, encoding.Size()), make([]bool, len(encoding.Actions))
		b.Run(name+"/numbers", func(b *testing.B) {
			for b.Loop() {
				_, _ = match.Observe(seat, observation), match.Mask(seat, mask)
			}
		})
		b.Run(name+"/view", func(b *testing.B) {
			for b.Loop() {
				_, _ = match.View(seat)
			}
		})
	}
}
