package repetition_test

import (
	"encoding/csv"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/testenv"
)

// requireSymmetry checks the verdict on a cycle against those on its mirror image and with the colours swapped.
func requireSymmetry(t *testing.T, game core.Game, c cycle) *core.Verdict {
	t.Helper()
	verdict := c.judge(t, game).Verdict
	mirrored, swapped := c.mirrored().judge(t, game).Verdict, c.swapped().judge(t, game).Verdict
	require.Equal(t, summary(verdict, mirror), summary(mirrored, unchanged), "%v, mirrored", c)
	require.Equal(t, summary(verdict, swap), summary(swapped, unchanged), "%v, colours swapped", c)
	require.Equal(t, verdict.Labels, mirrored.Labels, "%v, mirrored", c)
	require.Equal(t, verdict.Labels, swapped.Labels, "%v, colours swapped", c)
	return verdict
}

// table returns the rows of a reference table that starts with these columns.
func table(t *testing.T, columns []string, path ...string) [][]string {
	t.Helper()
	file, err := os.Open(testenv.Reference(t, path...))
	require.NoError(t, err)
	defer file.Close()
	reader := csv.NewReader(file)
	reader.Comma = '\t'
	rows, err := reader.ReadAll()
	require.NoError(t, err)
	require.Equal(t, columns, rows[0][:len(columns)])
	return rows[1:]
}

func TestTheReferenceCasesAndTheirMirrorImages(t *testing.T) {
	books := map[string]core.Game{}
	for _, row := range table(t, []string{"id", "ruleset", "position", "moves", "result"}, "xiangqi", "repetition.tsv") {
		if books[row[1]] == nil {
			books[row[1]] = open(t, row[1])
		}
		c := cycle{row[2], strings.Fields(row[3])}
		assert.Equal(t, row[4], c.judge(t, books[row[1]]).Result, row[0])
		requireSymmetry(t, books[row[1]], c)
	}
}

func TestMirroringACycleOrSwappingItsColoursMirrorsTheVerdict(t *testing.T) {
	cycles := append(generate(t, 1, 16), generate(t, 3, 16)...)
	for book, rules := range map[string][]string{
		"xiangqi-wxf": {"no-offence", "perpetual-check", "perpetual-chase"},
		"xiangqi-cxa": {"no-offence", "perpetual-check", "perpetual-chase", "mutual-chase", "mixed-attack", "perpetual-mate-threat"},
	} {
		game, met := open(t, book), map[string]bool{}
		for _, c := range cycles {
			met[requireSymmetry(t, game, c).Rule] = true
		}
		for _, rule := range rules {
			assert.True(t, met[rule], "no generated cycle came under the rule %s of %s", rule, book)
		}
	}
}

func TestItDoesNotMatterWhereACycleIsEntered(t *testing.T) {
	for _, book := range []string{"xiangqi-wxf", "xiangqi-cxa"} {
		game := open(t, book)
		for _, c := range generate(t, 2, 4) {
			later := cycle{cycle{c.position, c.moves[:1]}.judge(t, game).Position, slices.Concat(c.moves[1:], c.moves[:1])}
			first, second := c.judge(t, game), later.judge(t, game)
			require.Equal(t, first.Result+first.Verdict.Rule, second.Result+second.Verdict.Rule, "%s: %v", book, c)
		}
	}
}

// generate plays random games, and from each one's last position picks some of the cycles in which both sides
// move a piece and move it back: a few under each rule, and a few that mix checks with other moves.
func generate(t testing.TB, seed uint64, positions int) (cycles []cycle) {
	game, rng := open(t, "xiangqi-wxf"), core.SeedOf(seed).Rand()
	for range positions {
		state, picked := wander(t, game, rng), map[string]int{}
		position := strings.Join(strings.Fields(state.Position())[:2], " ") + " - - 0 31"
		laps := laps(state, nil)
		rng.Shuffle(len(laps), func(i, j int) { laps[i], laps[j] = laps[j], laps[i] })
		for _, lap := range laps {
			verdict := state.(arbiter).ArbitrateUnlabelled(lap).Verdict
			sort := verdict.Rule
			if state.Make(lap[0]); state.InCheck() {
				sort += " with a check"
			}
			state.Unmake()
			if picked[sort]++; picked[sort] <= 3 {
				cycles = append(cycles, twice(position, strings.Join(verdict.Cycle, " ")))
			}
		}
	}
	return cycles
}

func wander(t testing.TB, game core.Game, rng *rand.Rand) core.Searcher {
	start, err := game.Start(core.Setup{})
	require.NoError(t, err)
	state := start.(core.Searcher)
	for range 30 + rng.IntN(120) {
		legal := state.Legal(state.Turn().First(), nil)
		if state.Make(legal[rng.IntN(len(legal))]); state.Outcome().Over() {
			state.Unmake()
		}
	}
	return state
}

// laps lists the ways to go on from some quiet moves to four, of which the last two take back the first two.
func laps(state core.Searcher, sofar []core.Action) (all [][]core.Action) {
	if len(sofar) == 4 {
		return [][]core.Action{slices.Clone(sofar)}
	}
	for _, action := range state.Legal(state.Turn().First(), nil) {
		move := state.Describe(action)
		if n := len(sofar) - 2; n >= 0 {
			if out := state.Describe(sofar[n]); move.From != out.To || move.To != out.From {
				continue
			}
		}
		if state.At(move.To).Kind == core.NoKind {
			state.Make(action)
			all = append(all, laps(state, append(sofar, action))...)
			state.Unmake()
		}
	}
	return all
}

func BenchmarkRuling(b *testing.B) {
	cycles := generate(b, 3, 20)
	for _, book := range []string{"xiangqi-casual", "xiangqi-wxf", "xiangqi-cxa"} {
		b.Run(book, func(b *testing.B) {
			game := open(b, book)
			for i := 0; b.Loop(); i++ {
				cycles[i%len(cycles)].judge(b, game)
			}
		})
	}
}
