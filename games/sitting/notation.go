package sitting

import (
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/games/xiangqi"
	"github.com/qipan-go/qipan/internal/phase"
)

// coordinates names the game's own way to write an action.
const coordinates = "coordinates"

// UsualStyle returns the language that a tag means, with the notation that its readers prefer and the file numbers that go with that.
func UsualStyle(info *core.Info, language string) diagram.Options {
	style, _ := Style(info, diagram.Options{Language: language}) // Only a name can be unknown.
	return style
}

// Style settles a style's Language, Notation and Numbered. No notation means the one that readers of the language prefer,
// or the game's only one; "coordinates" means its own form; and "chinese" means whichever script suits the language.
// An unknown name gives a [*core.Refusal].
func Style(info *core.Info, style diagram.Options) (diagram.Options, error) {
	wanted := strings.ToLower(style.Notation)
	style.Language, _ = core.Language(style.Language)
	style.Notation = ""
	names := []string{coordinates}
	for _, n := range info.Notations {
		names = append(names, n.Name())
		preferred := n.Language() == style.Language && (wanted == "" || strings.HasPrefix(n.Name(), wanted+"-"))
		if preferred || n.Name() == wanted && style.Notation == "" || wanted == "" && len(info.Notations) == 1 {
			style.Notation = n.Name()
		}
	}
	if style.Notation == "" && wanted != "" && wanted != coordinates {
		return style, refusal("notation.unknown", "game", info.Name, "name", diagram.Plain(wanted), "names", strings.Join(names, ", "))
	}
	style.Numbered = slices.Contains([]string{xiangqi.Chinese, xiangqi.ChineseTraditional, xiangqi.WXF}, style.Notation)
	return style, nil
}

// Write puts one of a seat's legal actions as its readers would, such as a hint. Other text stays as it is.
func Write(info *core.Info, state core.State, seat core.Seat, action string, style diagram.Options) string {
	event := core.Event{Action: action}
	at := slices.IndexFunc(info.Notations, func(n core.Notation) bool { return n.Name() == style.Notation })
	if at >= 0 && !phase.SettingUp(state) {
		if parsed, err := state.Parse(seat, action); err == nil {
			event.Written = map[string]string{style.Notation: info.Notations[at].Format(state, parsed)}
		}
	}
	text := diagram.Move(event, style)
	// Readers of Chinese know a piece by its glyph, and the referee reads that too.
	letter, point, placed := strings.Cut(text, "@")
	kind := slices.IndexFunc(info.Kinds, func(k core.KindInfo) bool { return strings.EqualFold(k.Letter, letter) })
	if language, _ := core.Language(style.Language); !placed || kind < 0 || state.SideOf(seat) == core.NoSide || style.Letters || language == core.English {
		return text
	}
	return diagram.Glyph(info, core.Piece{Side: info.Side(state.SideOf(seat)).Name, Kind: info.Kinds[kind].Name}, style) + "@" + point
}
