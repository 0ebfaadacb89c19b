package bridge

import (
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/diagram"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games/sitting"
)

// addWords adds what is made for people to read.
func (b *Bridge) addWords() {
	b.onMatch("legal", styled(func(m *referee.Match, c *call, asked style, options diagram.Options) (any, error) {
		return b.listLegal(m, c.Seat, asked.written(options))
	}))
	b.onMatch("format", styled(func(m *referee.Match, c *call, _ style, options diagram.Options) (any, error) {
		action, err := m.Parse(c.Seat, c.Text)
		if err != nil {
			return nil, err
		}
		texts, err := m.Format(options.Notation, action)
		return strings.Join(texts, ""), err
	}))
	b.onMatch("tell", styled(func(m *referee.Match, c *call, _ style, options diagram.Options) (any, error) {
		return sitting.Narrate(m, c.Seat, c.Since, options)
	}))
	b.onMatch("text", styled(func(m *referee.Match, c *call, asked style, options diagram.Options) (any, error) {
		view, options, err := asked.scene(m, c.Seat, options)
		return sitting.Board(m.Game().Info(), view, options), err
	}))
	b.onMatch("svg", styled(func(m *referee.Match, c *call, asked style, options diagram.Options) (any, error) {
		view, options, err := asked.scene(m, c.Seat, options)
		return diagram.SVG(m.Game().Info(), view, options), err
	}))
}

// A style is how a client wants to be told or shown something. Only pictures have a scale, and only a GIF a delay.
type style struct {
	Language string  `json:"language"`
	Notation string  `json:"notation"`
	Letters  bool    `json:"letters"`
	Facing   *uint8  `json:"facing"`
	Scale    float64 `json:"scale"`
	DelayMs  uint32  `json:"delayMs"`
}

func styled(answer func(*referee.Match, *call, style, diagram.Options) (any, error)) func(*referee.Match, *call) (any, error) {
	return func(m *referee.Match, c *call) (any, error) {
		var asked style
		if err := decode(c.Options, &asked); err != nil {
			return nil, err
		}
		if err := checkLanguage(asked.Language); err != nil {
			return nil, err
		}
		if asked.Facing != nil && *asked.Facing > 3 {
			return nil, failf(argument, "wrong argument: facing is from 0 to 3, not %d", *asked.Facing)
		}
		options, err := sitting.Style(m.Game().Info(), diagram.Options{Language: asked.Language, Notation: asked.Notation, Letters: asked.Letters})
		if err != nil {
			return nil, failf(argument, "%v", err)
		}
		return answer(m, c, asked, options)
	}
}

func checkLanguage(tag string) error {
	if _, known := core.Language(tag); !known && tag != "" {
		return failf(argument, "wrong argument: unknown language %.40q: use en, zh-Hans or zh-Hant", tag)
	}
	return nil
}

// written returns the notation for a list of actions, which is the game's own form unless one was asked for.
func (s style) written(options diagram.Options) string {
	if s.Notation == "" {
		return ""
	}
	return options.Notation
}

func (s style) scene(m *referee.Match, viewer core.Seat, options diagram.Options) (core.View, diagram.Options, error) {
	view, options, err := sitting.Scene(m, viewer, options)
	if s.Facing != nil {
		options.Facing = int(*s.Facing)
	}
	return view, options, err
}

// actor returns the seat whose actions a viewer is given.
func actor(m *referee.Match, viewer core.Seat) core.Seat {
	if viewer == core.Referee {
		return m.Turn().First()
	}
	return viewer
}

func (b *Bridge) listLegal(m *referee.Match, viewer core.Seat, notation string) ([]string, error) {
	b.legal = m.Legal(actor(m, viewer), b.legal[:0])
	return m.Format(notation, b.legal...)
}
