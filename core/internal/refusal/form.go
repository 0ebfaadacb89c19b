package refusal

import (
	"strconv"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/internal/program"
	"github.com/qipan-go/qipan/core/internal/wording"
)

// refuseForm is for an action of a form that the game never has.
func refuseForm(g *program.Program, a core.Action) *core.Refusal {
	switch verb := a & program.VerbMask; {
	case verb == program.VerbPass:
		return wording.Because(wording.Refuse(core.Malformed, "no-pass"), "turn", "pass")
	case verb == program.VerbFlip && g.Dark:
		return wording.Because(wording.Refuse(core.Malformed, "no-flips"), "face_down", "flip")
	}
	return refuseText(g, g.Format(a))
}

// refuseText is for text that is no action. It shows each form that the game's actions have.
func refuseText(g *program.Program, text string) *core.Refusal {
	const longest = 40
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	board, key := &g.Info.Board, "malformed"
	if len(board.Points) < len(board.Files)*len(board.Ranks) {
		key = "malformed-with-gaps"
	}
	first, last := board.Files[0]+board.Ranks[0], board.Files[len(board.Files)-1]+board.Ranks[len(board.Ranks)-1]
	example := board.Points[0].Name + board.Points[min(1, len(board.Points)-1)].Name
	refusal := wording.Refuse(core.Malformed, key, "text", strconv.Quote(text), "first", first, "last", last, "example", example)
	also := func(has bool, key string, a core.Action) {
		if has {
			refusal.Message = wording.Say(key, "rest", refusal.Message, "example", g.Format(a))
		}
	}
	also(g.HasForm(program.VerbFlip) && !g.HasForm(program.VerbTake), "form.flip", program.VerbFlip)
	also(g.HasForm(program.VerbTake), "form.take", program.VerbTake)
	also(g.HasForm(program.VerbPlace), "form.place", program.WithPayload(program.VerbPlace, program.CodeOf(0, 1)))
	also(g.Passes(), "form.pass", program.VerbPass)
	return refusal
}
