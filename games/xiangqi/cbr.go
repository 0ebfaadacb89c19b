package xiangqi

import (
	"bytes"
	"encoding/binary"
	"unicode/utf16"

	"github.com/qipan-go/qipan/games/tree"
)

// cbrSignature starts a record, in a file of its own or within a library.
const cbrSignature = "CCBridge Record\x00"

// IsCBR reports whether a file that starts with these bytes is a record of CCBridge (象棋桥).
func IsCBR(head []byte) bool { return bytes.HasPrefix(head, []byte(cbrSignature)) }

// cbrLayout holds the offsets that differ between versions.
type cbrLayout struct {
	// shift moves the text fields from where version 1 has them.
	shift, annotator, result, side, board, tree int
	square                                      func(code byte) square
}

func cbrLayoutOf(version byte) (cbrLayout, bool) {
	if version == 1 {
		return cbrLayout{0, 1396, 1820, 1856, 1864, 1958, func(code byte) square { return square{int(code >> 4), ranks - 1 - int(code&15)} }}, true
	}
	return cbrLayout{128, 1524, 2076, 2112, 2120, 2214, indexedSquare}, version == 2
}

func indexedSquare(index byte) square {
	return square{int(index) % files, ranks - 1 - int(index)/files}
}

// ReadCBR reads a CCBridge record, and ignores what follows it. With an error it may also return the game as far as it was sound.
func ReadCBR(data []byte) (*tree.Game, error) {
	const versionAt = 19
	if !IsCBR(data) {
		return nil, damage("file.other", "format", "CBR")
	}
	if len(data) <= versionAt {
		return nil, damage("file.short", "offset", len(data))
	}
	layout, known := cbrLayoutOf(data[versionAt])
	if !known {
		return nil, damage("file.version", "format", "CBR", "version", data[versionAt])
	}
	if len(data) < layout.tree {
		return nil, damage("file.short", "offset", len(data))
	}
	board, err := layout.setup(data)
	if err != nil {
		return nil, err
	}
	game := &tree.Game{Tags: layout.tags(data), Result: codedResult(data[layout.result])}
	nodes := &cursor{data, layout.tree}
	// A root of zeros would promise a move, but in a library it is only the padding after a record without a tree.
	if len(data) > layout.tree && !bytes.HasPrefix(data[layout.tree:], make([]byte, 8)) {
		err = nodeSource(func() (node, error) { return layout.node(nodes) }).readTree(game, nodes)
	}
	// A page of text has an empty board, which is no position.
	if board != (setup{}) || len(game.Moves) > 0 {
		game.Position = board.position(data[layout.side] == 2, game.Moves)
	}
	return game, err
}

func (l cbrLayout) setup(data []byte) (board setup, err error) {
	for i, code := range data[l.board : l.board+files*ranks] {
		colour, piece := int(code>>4), int(code&15)
		if code == 0 {
			continue
		}
		if colour < 1 || colour > 2 || piece < 1 || piece > 7 {
			return board, damage("file.piece", "offset", l.board+i)
		}
		at := indexedSquare(byte(i))
		board[at.rank][at.file] = "RNBAKCPrnbakcp"[7*(colour-1)+piece-1]
	}
	return board, nil
}

func (l cbrLayout) node(c *cursor) (node, error) {
	n := node{offset: c.at}
	raw, err := c.take(4)
	if err != nil {
		return n, err
	}
	flags := raw[0]
	n.from, n.to, n.continues, n.alternative = l.square(raw[2]), l.square(raw[3]), flags&1 == 0, flags&2 != 0
	if flags&4 == 0 {
		return n, nil
	}
	if raw, err = c.take(4); err == nil {
		raw, err = c.take(int(int32(binary.LittleEndian.Uint32(raw))))
	}
	n.comment = fromUTF16(raw)
	return n, err
}

func (l cbrLayout) tags(header []byte) (tags tree.Tags) {
	for _, f := range []field{
		{"Title", 52, 128}, {"Event", 564, 64}, {"Round", 628, 64}, {"Group", 692, 32}, {"Table", 724, 32},
		{"Date", 756, 64}, {"Site", 820, 64}, {"TimeControl", 884, 64},
		{"Red", 948, 64}, {"RedTeam", 1012, 64}, {"RedTime", 1076, 64}, {"RedElo", 1140, 32},
		{"Black", 1172, 64}, {"BlackTeam", 1236, 64}, {"BlackTime", 1300, 64}, {"BlackElo", 1364, 32},
		{"Annotator", l.annotator, 64}, {"Author", l.annotator + 128, 64},
	} {
		tags.Set(f.tag, fromUTF16(header[f.offset+l.shift:][:f.size]))
	}
	return tags
}

func fromUTF16(raw []byte) string {
	units := make([]uint16, len(raw)/2)
	for i := range units {
		units[i] = binary.LittleEndian.Uint16(raw[2*i:])
	}
	return tidy(string(utf16.Decode(units)))
}
