package xiangqi

import (
	"bytes"
	"encoding/binary"
	"slices"

	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/qipan-go/qipan/games/tree"
)

const (
	xqfHeaderSize = 1024
	// The last version that is not scrambled, and the first whose piece slots are rotated.
	xqfPlain, xqfRotated = 10, 12
)

// IsXQF reports whether a file that starts with these bytes is in XQStudio's format (象棋演播室).
func IsXQF(head []byte) bool {
	return len(head) > 2 && bytes.HasPrefix(head, []byte("XQ")) && head[2] < ' ' && bytes.IndexByte(head, 0) >= 0
}

// ReadXQF reads an XQF file of any version. With an error it may also return the game as far as it was sound.
func ReadXQF(data []byte) (*tree.Game, error) {
	if !IsXQF(data) {
		return nil, damage("file.other", "format", "XQF")
	}
	if len(data) < xqfHeaderSize {
		return nil, damage("file.short", "offset", len(data))
	}
	file := openXQF(data)
	board, err := file.setup()
	if err != nil {
		return nil, err
	}
	game := &tree.Game{Tags: xqfTags(data), Result: codedResult(data[51])}
	err = nodeSource(file.node).readTree(game, &file.cursor)
	game.Position = board.position(data[50] == 1, game.Moves)
	return game, err
}

type xqfFile struct {
	cursor
	version                  byte
	pieceKey, fromKey, toKey byte
	commentKey               int
}

// openXQF works out the keys, and unscrambles a copy of the move tree.
func openXQF(data []byte) *xqfFile {
	f := &xqfFile{cursor: cursor{data, xqfHeaderSize}, version: data[2]}
	if f.version <= xqfPlain {
		return f
	}
	mask, or, seed := data[3], data[8:12], data[12:16]
	mix := func(x, y byte) byte { return (54*x*x + 221) * y }
	f.pieceKey = mix(seed[1], seed[1])
	f.fromKey = mix(seed[2], f.pieceKey)
	f.toKey = mix(seed[3], f.fromKey)
	f.commentKey = int(binary.BigEndian.Uint16(seed))%32000 + 767
	const stream = "[(C) Copyright Mr. Dong Shiwei.]"
	f.data = slices.Clone(data)
	for at := xqfHeaderSize; at < len(data); at++ {
		f.data[at] -= stream[at%len(stream)] & (seed[at%4]&mask | or[at%4])
	}
	return f
}

func xqfSquare(code byte) square { return square{int(code) / ranks, int(code) % ranks} }

func (f *xqfFile) setup() (board setup, err error) {
	for slot, code := range f.data[16 : 16+len(slotPieces)] {
		if f.version >= xqfRotated {
			slot = (slot + int(f.pieceKey) + 1) % len(slotPieces)
		}
		if err := board.put(xqfSquare(code-f.pieceKey), slotPieces[slot]); err != nil {
			return board, err
		}
	}
	return board, nil
}

func (f *xqfFile) node() (node, error) {
	n := node{offset: f.at}
	raw, err := f.take(4)
	if err != nil {
		return n, err
	}
	n.from, n.to = xqfSquare(raw[0]-24-f.fromKey), xqfSquare(raw[1]-32-f.toKey)
	if flags := raw[2]; f.version <= xqfPlain {
		n.continues, n.alternative = flags&0xF0 != 0, flags&0x0F != 0
	} else if n.continues, n.alternative = flags&0x80 != 0, flags&0x40 != 0; flags&0x20 == 0 {
		return n, nil
	}
	if raw, err = f.take(4); err == nil {
		raw, err = f.take(int(int32(binary.LittleEndian.Uint32(raw))) - f.commentKey)
	}
	n.comment = fromGBK(raw)
	return n, err
}

func xqfTags(header []byte) (tags tree.Tags) {
	for _, f := range []field{
		{"Title", 80, 128}, {"Event", 208, 64}, {"Date", 272, 16}, {"Site", 288, 16}, {"Red", 304, 16}, {"Black", 320, 16},
		{"TimeControl", 336, 64}, {"RedTime", 400, 16}, {"BlackTime", 416, 16}, {"Annotator", 464, 16}, {"Author", 480, 16},
	} {
		tags.Set(f.tag, fromGBK(header[f.offset+1:][:min(int(header[f.offset]), f.size-1)]))
	}
	return tags
}

func fromGBK(raw []byte) string {
	if len(raw) == 0 {
		return ""
	}
	text, _ := simplifiedchinese.GB18030.NewDecoder().Bytes(raw)  // It replaces what it cannot read.
	return tidy(string(bytes.TrimSuffix(text, []byte("\uFFFD")))) // A full field may end in half a character.
}
