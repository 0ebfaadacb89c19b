package rulesheet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/ruleset"
)

func (t *teller) tellBoard() {
	t.topic = onBoard
	board, geometry := &t.spec.Board, &t.info.Board
	t.tell("board.size", "files", len(geometry.Files), "ranks", len(geometry.Ranks), "points", len(geometry.Points))
	names := each(geometry.Points, func(p core.PointInfo) string { return p.Name })
	t.tellShown("board.shown", names, geometry.Links)
	for _, zone := range board.Zones {
		t.state("zone/"+zone.Name, t.say("board.zone", "zone", t.word("zone", zone.Name), "area", t.area(zone.Area)))
	}
	for _, terrain := range board.Terrain {
		t.tellTerrain(terrain)
	}
	for _, path := range board.Paths {
		t.tellPath(path)
	}
	for side, place := range board.Facing {
		t.state("facing/"+t.spec.Sides[side], t.say("board.facing."+place, "side", t.sideName(t.spec.Sides[side])))
	}
	if len(board.Zones)+len(board.Terrain) > 0 {
		turned := "turned"
		if board.Mirror {
			turned = "mirrored"
		}
		t.tellChoice("board.areas", turned, "side", t.sideName(t.spec.Sides[0]))
	}
}

func (t *teller) tellTerrain(terrain ruleset.Terrain) {
	name := t.word("zone", terrain.Name)
	rule := func(holds bool, key string, args ...any) {
		if about, _, _ := strings.Cut(key, "."); holds {
			t.state("terrain/"+terrain.Name+"/"+about, t.say("terrain."+key, append(args, "terrain", name)...))
		}
	}
	rule(true, "at", "area", t.area(terrain.At))
	rule(terrain.Shelters != "nobody", "shelters."+terrain.Shelters)
	rule(terrain.Locks, "locks")
	rule(len(terrain.Admits) > 0, "admits", "pieces", t.anyOf(terrain.Admits))
	rule(terrain.Bars != "nobody", "bars."+terrain.Bars)
	rule(terrain.Traps, "traps")
	rule(terrain.Apart, "apart")
}

func (t *teller) tellPath(path ruleset.Path) {
	var parts []string
	if path.Lines != "" {
		parts = append(parts, t.join(strings.Fields(path.Lines), "and"))
	}
	if path.Mesh != "" {
		parts = append(parts, t.say("board.mesh", "area", t.area(path.Mesh)))
	}
	if path.Diagonals != "" {
		parts = append(parts, t.say("board.diagonals", "area", t.area(path.Diagonals)))
	}
	t.state("path/"+path.Name, t.say("board.zone", "zone", t.word("path", path.Kind), "area", strings.Join(parts, t.say("list.clause"))))
}

func (t *teller) tellSetup() {
	t.topic = onSetup
	setup, method := t.spec.Setup, t.spec.Setup.Method
	if method == "shuffle-each" && setup.Position != "" {
		method = "shuffle-in-place"
	}
	t.tellChoice("setup", method, "area", t.area(setup.Area))
	for i, group := range setup.Groups {
		t.state(fmt.Sprint("setup.group/", i), t.say("setup.group", "area", t.area(group)))
	}
	if method == "position" || method == "shuffle-in-place" || method == "arrange" {
		t.tellShown("setup.shown", setup.Position)
		t.tellIf(setup.Remove != "", "setup.remove", "area", t.area(setup.Remove))
	}
	if strings.HasPrefix(method, "shuffle") {
		t.tellIf(len(setup.Keep) > 0, "setup.keep", "pieces", t.anyOf(setup.Keep))
		t.tellIf(setup.FaceDown, "setup.face-down")
		t.tellIf(setup.FaceDown && setup.FaceUp != "", "setup.face-up", "area", t.area(setup.FaceUp))
	}
	t.tellIf(method == "pile" && setup.PileFirst, "setup.pile-first")
	for _, piece := range t.spec.Pieces {
		if piece.StartsIn != "" && slices.Contains([]string{"players", "shuffle-each"}, setup.Method) {
			t.state("starts/"+piece.Name, t.say("setup.starts-in", "piece", t.pieceName(piece.Name), "area", t.area(piece.StartsIn)))
		}
	}
}

// faceDown reports a game in which pieces lie face down on the board.
func (t *teller) faceDown() bool {
	setup := t.spec.Setup
	return setup.FaceDown && strings.HasPrefix(setup.Method, "shuffle") || strings.Contains(setup.Position, "~")
}
