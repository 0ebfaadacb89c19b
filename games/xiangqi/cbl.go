package xiangqi

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"iter"

	"github.com/qipan-go/qipan/games/tree"
)

// The layout of a library, in bytes.
const (
	cblSignature          = "CCBridgeLibrary\x00"
	cblSlotsAt            = 60
	cblIndexAt, cblSlot   = 66624, 276
	cblSlotInUse          = 7
	cblLargest, cbrHeader = 16 << 20, 1958
)

// IsCBL reports whether a file that starts with these bytes is a library of CCBridge.
func IsCBL(head []byte) bool { return bytes.HasPrefix(head, []byte(cblSignature)) }

// ReadCBL yields the records of a library one at a time, each as [ReadCBR] returns it.
func ReadCBL(r io.Reader) iter.Seq2[*tree.Game, error] {
	return func(yield func(*tree.Game, error) bool) {
		// The index only tells how many records there should be. Their signatures say where they are.
		var index cblIndex
		records := bufio.NewScanner(io.TeeReader(r, &index))
		records.Buffer(nil, cblLargest)
		records.Split(splitRecords)
		found := 0
		for ; records.Scan(); found++ {
			if !yield(ReadCBR(records.Bytes())) {
				return
			}
		}
		switch err := records.Err(); {
		case errors.Is(err, bufio.ErrTooLong):
			yield(nil, damage("cbl.large", "limit", cblLargest>>20))
		case err != nil:
			yield(nil, err)
		case found == 0 && index.read < cblIndexAt:
			yield(nil, damage("file.short", "offset", index.read))
		case found < index.listed:
			yield(nil, damage("cbl.missing", "listed", index.listed, "found", found))
		}
	}
}

func splitRecords(data []byte, atEOF bool) (advance int, record []byte, err error) {
	signature := []byte(cbrSignature)
	start := bytes.Index(data, signature)
	if start < 0 {
		return max(len(data)-len(signature), 0), nil, nil
	}
	if next := bytes.Index(data[start+1:], signature); next >= 0 {
		return start + 1 + next, data[start : start+1+next], nil
	}
	if atEOF {
		return len(data), data[start:], nil
	}
	return start, nil, nil
}

// A cblIndex counts the slots that are in use as a library's bytes go by.
type cblIndex struct {
	read, slots, listed int
	part                []byte
}

func (x *cblIndex) Write(data []byte) (int, error) {
	for i := 0; i < len(data); i++ {
		at := x.read - cblIndexAt
		if at >= 0 && at/cblSlot >= x.slots {
			break
		}
		if at < 0 && x.read >= cblSlotsAt+4 { // Nothing up to the index is of use.
			skipped := min(-at, len(data)-i)
			x.read, i = x.read+skipped, i+skipped-1
			continue
		}
		x.read++
		switch x.part = append(x.part, data[i]); {
		case x.read == cblSlotsAt+4:
			x.slots, x.part = int(binary.LittleEndian.Uint32(x.part[cblSlotsAt:])), x.part[:0]
		case len(x.part) == cblSlot:
			// A slot holds its flags, its first block, its number of blocks and its size.
			if x.part[0] == cblSlotInUse && binary.LittleEndian.Uint32(x.part[12:]) >= cbrHeader {
				x.listed++
			}
			x.part = x.part[:0]
		}
	}
	return len(data), nil
}
