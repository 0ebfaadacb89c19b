package server_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/cmd/qipan/internal/server"
	"github.com/qipan-go/qipan/cmd/qipan/internal/server/matches"
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/games"
)

// placements writes a layout as a list, in the order of the pieces' letters.
func placements(c client, layout string) (list string, points map[string]string) {
	info, points := c.state().Info, map[string]string{}
	var words []string
	for _, piece := range as[matches.Layout](c.call("/layout", object{"layout": layout})).Pieces {
		points[piece.Point] = piece.Kind
		words = append(words, info.Kind(info.KindNamed(piece.Kind)).Letter+"@"+piece.Point)
	}
	slices.Sort(words)
	return strings.Join(words, " "), points
}

func TestMatchesThatDifferInADealSendTheSameBytes(t *testing.T) {
	var clock dial
	c := start(t, server.Config{Now: clock.now})
	for _, name := range []string{"banqi", "banqi-dark-chain", "banqi-three", "junqi-flip", "jieqi"} {
		t.Run(name, func(t *testing.T) {
			game, err := games.Open(name)
			require.NoError(t, err)
			everyone := []int{0, 1, 2, 3}[:game.Info().Seats()+1]
			dealt := newTwins(t, c, &clock, [2]object{{"ruleset": name}, {"ruleset": name}}, everyone...)
			dealt.compareRoutes([]string{"a1"})
			dealt.differ()

			deal := scriptOf(t, name, 0).request["position"].(string)
			other, secretPoints := swapTwo(t, game, deal)
			given := newTwins(t, c, &clock, [2]object{{"ruleset": name, "position": deal}, {"ruleset": name, "position": other}}, everyone...)
			given.playAround(secretPoints, 30)
			given.differ()
		})
	}
}

// swapTwo exchanges the first face-down piece of a position with the next that is different, and names their points.
func swapTwo(t *testing.T, game core.Game, position string) (swapped string, points []string) {
	found := regexp.MustCompile(`~\[\w+\]|\[~\w+\]|~\w`).FindAllStringIndex(position, -1)
	text := func(at []int) string { return position[at[0]:at[1]] }
	a := found[0]
	b := found[slices.IndexFunc(found, func(at []int) bool { return text(at) != text(a) })]
	swapped = position[:a[0]] + text(b) + position[a[1]:b[0]] + text(a) + position[b[1]:]
	var pieces [2][]core.Piece
	for i, position := range []string{position, swapped} {
		state, err := game.Start(core.Setup{Position: position})
		require.NoError(t, err)
		view, err := state.View(core.Referee)
		require.NoError(t, err)
		pieces[i] = view.Pieces
	}
	for i, piece := range pieces[0] {
		if piece.Kind != pieces[1][i].Kind || piece.Side != pieces[1][i].Side {
			points = append(points, piece.Point)
		}
	}
	return swapped, points
}

func TestMatchesThatDifferInALayoutSendTheSameBytes(t *testing.T) {
	const otherRows = "IGIFE/B1G1E/FH1DH/I1D1A/HCGKJ/JLKJC" // Even the flag stands elsewhere.
	var clock dial
	c := start(t, server.Config{Now: clock.now})
	for name, viewers := range map[string][]int{"junqi-hidden": {0, 2}, "junqi-four": {0, 2, 3, 4}, "junqi-four-allies": {0, 2, 4}} {
		t.Run(name, func(t *testing.T) {
			tw := newTwins(t, c, &clock, [2]object{{"ruleset": name}, {"ruleset": name}}, viewers...)
			list, kinds := placements(tw.pair[0].seats[1], rows)
			otherList, otherKinds := placements(tw.pair[1].seats[1], otherRows)
			var secretPoints []string
			for point, kind := range kinds {
				if otherKinds[point] != kind || kind == "commander" { // Its fall would show the flag.
					secretPoints = append(secretPoints, point)
				}
			}
			slices.Sort(secretPoints)
			tw.send(1, "/actions", object{"action": list, "ply": 0}, object{"action": otherList, "ply": 0})
			tw.compareRoutes(nil)
			for seat := 2; seat < len(tw.pair[0].seats); seat++ {
				tw.send(seat, "/actions", object{"action": rows, "ply": 0})
			}
			tw.playAround(secretPoints, 41)
			tw.send(2, "/offers", object{"type": "takeback", "events": tw.pair[0].seats[0].state().View.Events})
			tw.differ()
		})
	}
}
