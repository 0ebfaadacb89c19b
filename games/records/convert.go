package records

import (
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/games/junqi"
	"github.com/qipan-go/qipan/games/xiangqi"
)

// A Target says how to write a game.
type Target struct {
	// Format is [PGN], [DhtmlXQ], [Native], [JQL] or [Layout].
	Format Format
	// Notation is that of PGN's moves; by default the one that the game's players use.
	Notation string
	// Encoding is that of PGN and DhtmlXQ: "utf-8", which is the default, "gbk" or "big5".
	Encoding string
	// Seat is whose layout is taken from a whole game.
	Seat core.Seat
}

// Check reports a target that makes no sense for any game.
func (t Target) Check() error {
	_, known := t.encoder()
	switch {
	case t.Format != PGN && t.Format != DhtmlXQ && t.Format != Native && t.Format != JQL && t.Format != Layout:
		return phrases.Errorf("cannot write the format %q: choose pgn, dhtmlxq, record, jql or layout", t.Format)
	case !known:
		return phrases.Errorf("cannot write the encoding %q: choose utf-8, gbk or big5", t.Encoding)
	case t.Notation != "" && t.Format != PGN:
		return phrases.Errorf("only PGN has a choice of notation")
	case t.Encoding != "" && !t.HoldsMany():
		return phrases.Errorf("only PGN and DhtmlXQ have a choice of encoding")
	case t.Seat != 0 && t.Format != JQL && t.Format != Layout:
		return phrases.Errorf("only a layout is taken from one seat")
	}
	return nil
}

// HoldsMany reports that several games can follow one another in a file.
func (t Target) HoldsMany() bool { return t.Format == PGN || t.Format == DhtmlXQ }

func (t Target) encoder() (e *encoding.Encoder, known bool) {
	switch strings.ToLower(t.Encoding) {
	case "gbk", "gb2312":
		return simplifiedchinese.GBK.NewEncoder(), true
	case "big5":
		return traditionalchinese.Big5.NewEncoder(), true
	case "", "utf-8", "utf8":
		return nil, true
	}
	return nil, false
}

// Convert writes a sound game, and says what of it the target cannot hold.
// If the target cannot hold the game at all, or the game has a fault, the error is a [*Fault].
func (g *Game) Convert(target Target) (data []byte, lost []core.Text, err error) {
	if err := target.Check(); err != nil {
		return nil, nil, err
	}
	if g.Fault != nil {
		return nil, nil, g.Fault
	}
	c := &conversion{Game: g, target: target}
	switch {
	case target.Format == JQL || target.Format == Layout:
		data, err = c.layout()
	case g.Layout != "":
		err = damage("convert.only-layout")
	case target.Format == Native:
		data, err = c.native()
	default:
		data, err = c.text()
	}
	if err != nil {
		return nil, nil, faultOf(err)
	}
	return data, c.lost, nil
}

type conversion struct {
	*Game
	target Target
	lost   []core.Text
}

func (c *conversion) lose(key string, args ...any) {
	c.lost = append(c.lost, messages.Text(key, args...))
}

func (c *conversion) text() ([]byte, error) {
	write := c.pgn
	if c.target.Format == DhtmlXQ {
		write = c.dhtmlxq
	}
	text, err := write()
	if strings.Contains(text, "\x00") { // A reader would take the file for UTF-16, or for no text at all.
		text = strings.ReplaceAll(text, "\x00", "?")
		c.lose("lost.characters", "characters", "U+0000")
	}
	encoder, _ := c.target.encoder()
	if err != nil || encoder == nil {
		return []byte(text), err
	}
	var missing []rune
	text = strings.Map(func(r rune) rune {
		if _, err := encoder.String(string(r)); err == nil {
			return r
		}
		if len(missing) < 20 && !strings.ContainsRune(string(missing), r) {
			missing = append(missing, r)
		}
		return '?'
	}, text)
	if len(missing) > 0 {
		c.lose("lost.characters", "characters", string(missing))
	}
	return encoder.Bytes([]byte(text))
}

func (c *conversion) dhtmlxq() (string, error) {
	if info := c.Rules.Info(); info.Family != xiangqiFamily || info.Hidden {
		return "", damage("convert.only-xiangqi", "name", info.Name)
	}
	game, err := c.spelled(core.State.Format)
	if err != nil {
		return "", err
	}
	if name := c.Rules.Info().Name; name != xiangqiFamily || !c.shipped() {
		c.lose("lost.rules", "name", name)
	}
	count := survey(game)
	if count.marks > 0 {
		c.lose("lost.marks")
	}
	text, dropped, err := xiangqi.WriteDhtmlXQ(game)
	if len(dropped) > 0 {
		c.lose("lost.tags", "tags", strings.Join(dropped, ", "))
	}
	if count.before > 0 {
		c.lose("lost.before")
	}
	if count.reserved {
		c.lose("lost.reserved")
	}
	return text, err
}

func (c *conversion) layout() (data []byte, err error) {
	layout := c.Layout
	if layout == "" {
		if layout, err = c.seatLayout(); err != nil {
			return nil, err
		}
		c.lose("lost.all-but-layout")
	}
	if c.target.Format == Layout {
		return []byte(strings.ReplaceAll(layout, "/", "\n") + "\n"), nil
	}
	return junqi.WriteLayout(layout)
}

func (c *conversion) seatLayout() (string, error) {
	info := c.Rules.Info()
	if info.Family != junqiFamily {
		return "", damage("convert.only-junqi", "name", info.Name)
	}
	if seat := c.target.Seat; seat < 1 || int(seat) > info.Seats() {
		return "", damage("convert.seat", "seats", info.Seats())
	}
	r, err := c.Record()
	if err != nil {
		return "", err
	}
	start, _, err := afterSetUp(c.Rules, r)
	if err != nil {
		return "", err
	}
	view, err := start.State().View(core.Referee)
	if err != nil {
		return "", err
	}
	return junqi.LayoutOf(info, view, core.Side(c.target.Seat))
}
