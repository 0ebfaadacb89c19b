package xiangqi

import (
	"github.com/qipan-go/qipan/core"
)

// The names of the notations.
const (
	Chinese            = "chinese"
	ChineseTraditional = "chinese-traditional"
	WXF                = "wxf"
	ICCS               = "iccs"
)

// Notations returns the notations for a ruleset of the family. Each writes coordinates for a move that it cannot say.
func Notations(info *core.Info) []core.Notation {
	b := newBoard(info)
	return []core.Notation{
		spoken{relative{b, Chinese, core.Simplified, chinese{b, simplified}}},
		spoken{relative{b, ChineseTraditional, core.Traditional, chinese{b, traditional}}},
		relative{b, WXF, "", wxf{b}},
		iccs{},
	}
}

// A spelling turns phrases into text and back.
type spelling interface {
	read(text string) (phrase, bool)
	// write returns "" for a phrase that it has no words for.
	write(p phrase, side core.Side) string
}

// A relative notation tells a move as its player sees it: which piece, which way and how far.
type relative struct {
	board          *board
	name, language string
	spelling       spelling
}

func (n relative) Name() string { return n.name }

func (n relative) Language() string { return n.language }

func (n relative) Parse(state core.State, seat core.Seat, text string) (core.Action, bool, error) {
	p, recognised := n.spelling.read(text)
	pos, ok := n.board.seenBy(state, seat)
	if !recognised || !ok {
		return 0, false, nil
	}
	var room [4]core.Action
	switch found := pos.matching(p, room[:0]); len(found) {
	case 0:
		return 0, true, pos.explain(p, text)
	case 1:
		return found[0], true, nil
	default:
		return 0, true, pos.ambiguous(n, text, found)
	}
}

func (n relative) Format(state core.State, action core.Action) string {
	pos, ok := n.board.seenBy(state, state.Turn().First())
	if !ok || pos.hasSecrets() {
		return state.Format(action)
	}
	// Reading the text back is what makes this safe for pieces and boards that the notation never foresaw.
	for _, p := range pos.phrases(action) {
		text := n.spelling.write(p, pos.side)
		if again, ok := n.spelling.read(text); ok {
			if found := pos.matching(again, nil); len(found) == 1 && found[0] == action {
				return text
			}
		}
	}
	return state.Format(action)
}
