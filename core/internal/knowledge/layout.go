package knowledge

import (
	"math"
	"strconv"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
)

// A Layout says where each thing that a viewer may know lies in an observation. Sides are counted from the viewer's own.
// Each number is the offset of a feature, or of the first of a run, and is absent where the rules have no such thing.
type Layout struct {
	Planes, Scalars []core.Feature

	g             *program.Program
	points, kinds int
	// most holds each scalar's greatest value, by its offset.
	most []uint8
	// These are planes.
	sides, pieces, faceDown, could, public, fog int
	// These are scalars.
	side, turn, out, setup, check, midTurn, lastFlip          int
	unplaced, drawn, held, heldUnknown, fallen, fallenUnknown int
	unseen, extra                                             int
	quiet, plies, pile                                        number
	counters                                                  []counterPlace
}

const absent = -1

// A number lies in one byte, or with wide in two, the high one first. It is kept as its distance from least, up to most.
type number struct {
	at          int
	least, most int32
	wide        bool
}

// A counterPlace is where a counter lies: its planes, and its scalars by side.
type counterPlace struct {
	*program.Counter
	planes  int
	scalars []number
}

// NewLayout lays out a program's observations. With extra they hold the hooks' own state, unless the game has secrets.
func NewLayout(g *program.Program, extra bool) *Layout {
	l := &Layout{g: g, points: g.Grid.Size(), kinds: len(g.Kinds) - 1}
	l.layPlanes()
	l.layTurn()
	l.layStock()
	for i := range l.counters {
		l.layCounter(&l.counters[i])
	}
	l.extra = l.scalars(extra && !g.Info.Hidden, 1, numbered("extra.", 64))
	l.scalars(g.Info.Repetition.Count > 0 && !g.Info.Private, g.Info.Repetition.Count, []string{core.FeatureRepeats})
	l.most = make([]uint8, len(l.Planes)*l.points)
	for _, scalar := range l.Scalars {
		l.most = append(l.most, scalar.Max)
	}
	return l
}

func (l *Layout) layPlanes() {
	g := l.g
	l.sides = l.planes(true, 1, l.bySide("piece"))
	l.pieces = l.planes(true, 1, l.byKind(l.bySide("piece")...))
	l.faceDown = l.planes(true, 1, []string{"face-down"})
	l.could = l.planes(g.Concealed || g.Dark || g.Method == program.ByPlayers, 1, l.byKind("could"))
	l.public = l.planes(g.Info.Private && (g.Concealed || g.Dark), 1, []string{"public"})
	l.fog = l.planes(g.Fog, 1, []string{"fog"})
	for _, k := range g.Counters {
		c := counterPlace{Counter: k}
		switch {
		case k.Notation == program.AsHand:
			continue
		case k.Scope == program.PerPiece:
			c.planes = l.planes(true, int(k.Most), []string{"mark." + k.Name})
		case k.Notation == program.AsFollowUp:
			c.planes = l.planes(true, 1, ends("owed"))
		case k.Notation != program.AsNumber:
			c.planes = l.planes(true, 1, ends(l.owners(k)...))
		}
		l.counters = append(l.counters, c)
	}
}

func (l *Layout) layTurn() {
	g := l.g
	l.side = l.scalars(true, 1, prefixed("plays.", g.SideNames))
	l.turn = l.scalars(true, 1, l.bySide("turn"))
	l.out = l.scalars(g.Sides > 2, 1, l.bySide("out"))
	l.setup = l.scalars(g.Method == program.ByPlayers, 1, []string{"setup"})
	l.check = l.scalars(g.Royals != 0, 1, []string{"check"})
	l.midTurn = l.scalars(true, 1, []string{"mid-turn"})
	var flips []string
	for _, seat := range l.bySide("flipped") {
		flips = append(flips, prefixed(seat+".", g.SideNames)...)
	}
	l.lastFlip = l.scalars(g.MatchingFlips, 1, flips)
	l.quiet, l.plies = l.number(g.QuietLimit > 0, "quiet", 0, int32(g.QuietLimit)), l.number(g.MaxPlies > 0, "ply", 0, int32(g.MaxPlies))
}

// layStock lays out the counts of pieces that are not on the board.
func (l *Layout) layStock() {
	g := l.g
	var all, most int
	for _, n := range g.Army {
		all, most = all+int(n), max(most, int(n))
	}
	if g.ArmiesChange || g.Hands != nil {
		most = all
	}
	l.unplaced = l.scalars(g.Method == program.ByPlayers, most, l.byKind("unplaced"))
	l.pile = l.number(g.Method == program.ByPile, "pile", 0, int32(all))
	l.drawn = l.scalars(g.Method == program.ByPile, 1, l.byKind(l.bySide("drawn")...))
	l.held = l.scalars(g.Hands != nil, most, l.byKind(l.bySide("hand")...))
	l.heldUnknown = l.scalars(g.Hands != nil && g.Info.Private, all, l.bySide("hand-unknown"))
	l.fallen = l.scalars(g.Info.Hidden, most, l.byKind(l.bySide("fallen")...))
	l.fallenUnknown = l.scalars(g.Info.Hidden, all, append(l.bySide("fallen-unknown"), "fallen-unknown"))
	l.unseen = l.scalars(g.Info.Hidden, most, l.byKind(l.bySide("unseen")...))
}

func (l *Layout) layCounter(c *counterPlace) {
	switch {
	case c.Notation == program.AsFollowUp:
		for i, f := range l.g.FollowUps {
			c.scalars = append(c.scalars, l.number(true, "owed."+strconv.Itoa(i)+"."+f.Field, 0, 1))
		}
	case c.Scope != program.PerPiece && c.Notation == program.AsNumber:
		for _, name := range l.owners(c.Counter) {
			c.scalars = append(c.scalars, l.number(true, name, c.Least, c.Most))
		}
	}
}

func (l *Layout) planes(present bool, most int, names []string) int {
	return addFeatures(&l.Planes, present, len(l.Planes)*l.points, most, names)
}

// scalars comes after all planes.
func (l *Layout) scalars(present bool, most int, names []string) int {
	return addFeatures(&l.Scalars, present, len(l.Planes)*l.points+len(l.Scalars), most, names)
}

func addFeatures(list *[]core.Feature, present bool, offset, most int, names []string) int {
	if !present {
		return absent
	}
	for _, name := range names {
		*list = append(*list, core.Feature{Name: name, Max: uint8(min(max(most, 1), math.MaxUint8))})
	}
	return offset
}

func (l *Layout) number(present bool, name string, least, most int32) number {
	most = min(most, least+math.MaxUint16)
	n, span := number{least: least, most: most}, int(most-least)
	if n.wide = span > math.MaxUint8; n.wide {
		n.at = l.scalars(present, span>>8, []string{name + ".high"})
		l.scalars(present, span, []string{name + ".low"})
	} else {
		n.at = l.scalars(present, span, []string{name})
	}
	return n
}

func (l *Layout) bySide(stem string) []string { return numbered(stem+".", l.g.Sides) }

func (l *Layout) byKind(stems ...string) (names []string) {
	for _, stem := range stems {
		for _, kind := range l.g.Info.Kinds {
			names = append(names, stem+"."+kind.Name)
		}
	}
	return names
}

// owners names each value of a counter that is not on pieces.
func (l *Layout) owners(k *program.Counter) []string {
	if k.Scope == program.PerGame {
		return []string{"counter." + k.Name}
	}
	return l.bySide("counter." + k.Name)
}

func ends(stems ...string) (names []string) {
	for _, stem := range stems {
		names = append(names, stem+".from", stem+".to")
	}
	return names
}

func numbered(prefix string, n int) (names []string) {
	for i := range n {
		names = append(names, prefix+strconv.Itoa(i))
	}
	return names
}

func prefixed(prefix string, words []string) (names []string) {
	for _, word := range words {
		names = append(names, prefix+word)
	}
	return names
}
