package xiangqi

import "github.com/qipan-go/qipan/core"

// A phrase is a move in Chinese or WXF notation, apart from its spelling.
type phrase struct {
	kind core.Kind
	// file and place say which piece of the kind; 0 where they are left out.
	// A place counts from the front of a file, or is one of the constants below.
	file, place int
	// among is how many pieces share the file, or 0 for a place that goes by its number. Only writing needs it.
	among int
	// way is 1 forward, -1 back and 0 sideways. amount is the points of a move along a file, and else the file reached.
	way, amount int
}

// The places that have words of their own.
const (
	front = -1 - iota
	middle
	rear
)

// matching appends the legal moves that a phrase fits.
func (pos *position) matching(p phrase, found []core.Action) []core.Action {
	return pos.moves(found, func(from, to core.Point) bool {
		way, amount := pos.course(from, to)
		return way == p.way && amount == p.amount && pos.names(p, from)
	})
}

func (pos *position) course(from, to core.Point) (way, amount int) {
	file, rank := pos.locate(from)
	toFile, toRank := pos.locate(to)
	way = max(-1, min(1, toRank-rank))
	if file == toFile {
		return way, way * (toRank - rank)
	}
	return way, toFile
}

// names reports whether a phrase could mean the piece on a point.
func (pos *position) names(p phrase, point core.Point) bool {
	file, rank := pos.locate(point)
	if p.file != 0 && p.file != file || pos.own(point) != p.kind {
		return false
	}
	if p.place == 0 {
		return true
	}
	switch place, count := pos.column(p.kind, file, rank); {
	case count < 2:
		return false
	case p.place == front:
		return place == 1
	case p.place == middle:
		return 2*place == count+1
	case p.place == rear:
		return place == count
	case p.file == 0:
		// The doubled pieces of all files are numbered in one run, from the right.
		return p.place == place+pos.doubled(p.kind, file)
	default:
		return p.place == place
	}
}

// phrases lists the ways to say a move, the most usual first.
func (pos *position) phrases(action core.Action) []phrase {
	move := pos.pieces.Describe(action)
	if move.Type != core.EventMove || pos.own(move.From) == core.NoKind {
		return nil
	}
	return pos.phrasesOf(move.From, move.To)
}

func (pos *position) phrasesOf(from, to core.Point) []phrase {
	file, rank := pos.locate(from)
	bare := phrase{kind: pos.own(from), file: file}
	bare.way, bare.amount = pos.course(from, to)
	placed := bare
	if placed.place, placed.among = pos.column(bare.kind, file, rank); placed.among < 2 {
		return []phrase{bare}
	}
	full := placed
	switch doubled := pos.doubled(bare.kind, pos.files+1); {
	case bare.kind == pos.soldier && doubled > 3: // As ElephantEye and vschess write them.
		placed.file, placed.among = 0, 0
		placed.place += pos.doubled(bare.kind, file)
	case doubled == placed.among:
		placed.file = 0
	}
	if pos.roles[bare.kind].plain {
		return []phrase{bare, placed, full}
	}
	return []phrase{placed, full}
}

// word returns the place as front, middle or rear where it is one of those, and else as a number.
func (p phrase) word() int {
	switch {
	case p.among == 0:
	case p.place == 1:
		return front
	case p.place == p.among:
		return rear
	case p.among == 3:
		return middle
	}
	return p.place
}
