package xiangqi

import (
	"regexp"
	"strings"
	"sync"

	"github.com/qipan-go/qipan/core"
)

// spoken is a Chinese notation. Its readers' boards number the files and nothing else, so it also has words for points.
type spoken struct{ relative }

// pointInSentence also takes the spaces that set Latin letters off from Chinese, and a 的 that makes it a piece's place.
var pointInSentence = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(` ?@?\b[a-z]\d+\b(?: 的| )?`) })

// NamePoints puts 八路底线 for b0, and 八路的马 for "b0 的马".
func (n spoken) NamePoints(side core.Side, sentence string) string {
	if side == core.NoSide || n.board.files > 9 {
		return sentence
	}
	pos := n.board.from(side)
	return pointInSentence().ReplaceAllStringFunc(sentence, func(found string) string {
		name, ofPiece := strings.CutSuffix(found, " 的")
		point := pos.info.Board.PointNamed(strings.TrimSpace(name))
		if point == core.NoPoint { // Such as the example N@d4, which is to be typed.
			return found
		}
		file, rank := pos.locate(point)
		numeral := string(numerals(side)[file-1])
		if ofPiece && !strings.HasPrefix(sentence[strings.Index(sentence, found)+len(found):], "棋子") {
			return messages.In(n.language, "point.piece", "file", numeral)
		}
		place := messages.In(n.language, "point", "file", numeral, "rank", n.rankName(pos, rank))
		return place + strings.TrimPrefix(found[len(name):], " ")
	})
}

func (n spoken) rankName(pos position, rank int) string {
	if pos.ranks != 10 {
		return messages.In(n.language, "rank.numbered", "rank", rank+1)
	}
	line := []string{"back", "second", "palace-top", "soldiers", "river"}[min(rank, 9-rank)]
	if line == "soldiers" && pos.north == (rank < 5) {
		line = "black-soldiers"
	}
	name := messages.In(n.language, "rank."+line)
	if rank >= 5 {
		return messages.In(n.language, "rank.theirs", "rank", name)
	}
	return name
}

// Attempt writes a move that the rules may have refused, if the notation has words for such a step.
func (n spoken) Attempt(state core.State, seat core.Seat, text string) string {
	pos, ok := n.board.seenBy(state, seat)
	if !ok {
		return ""
	}
	if p, recognised := n.spelling.read(text); recognised {
		return n.spelling.write(p, pos.side)
	}
	if len(text) != 4 {
		return ""
	}
	from, to := pos.info.Board.PointNamed(text[:2]), pos.info.Board.PointNamed(text[2:])
	if pos.own(from) == core.NoKind || to == core.NoPoint || to == from {
		return ""
	}
	for _, p := range pos.phrasesOf(from, to) {
		if pos.target(p, from) == to {
			return n.spelling.write(p, pos.side)
		}
	}
	return ""
}

// Seen names the piece by its file even where another of its kind shares that, which the viewer may not know.
func (n spoken) Seen(event core.Event) string {
	info := n.board.info
	from, to := info.Board.PointNamed(event.From), info.Board.PointNamed(event.To)
	if event.Piece == nil || from == core.NoPoint || to == core.NoPoint {
		return ""
	}
	side, kind := info.SideNamed(event.Piece.Side), info.KindNamed(event.Piece.Kind)
	if side == core.NoSide || kind == core.NoKind {
		return ""
	}
	pos, p := n.board.from(side), phrase{kind: kind}
	p.file, _ = pos.locate(from)
	p.way, p.amount = pos.course(from, to)
	return n.spelling.write(p, side)
}

// from returns the empty board as a side sees it.
func (b *board) from(side core.Side) position {
	return position{board: b, side: side, north: b.info.Side(side).Facing == 2}
}
