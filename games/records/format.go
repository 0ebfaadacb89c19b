package records

import (
	"bytes"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"github.com/qipan-go/qipan/games/junqi"
	"github.com/qipan-go/qipan/games/xiangqi"
)

// A Format is a kind of file.
type Format string

// The formats. The zero value is a file of no known kind.
const (
	PGN     Format = "pgn"
	Moves   Format = "moves" // a plain list of moves
	WXF     Format = "wxf"   // as PlayOK and XieXie write it
	XQF     Format = "xqf"
	CBR     Format = "cbr"
	CBL     Format = "cbl"
	DhtmlXQ Format = "dhtmlxq"
	JQL     Format = "jql"
	Layout  Format = "layout" // the rows of a junqi layout as text
	JGS     Format = "jgs"
	Native  Format = "record"
)

// FormatNamed returns the format that a file's name promises, if any. Reading never relies on that.
func FormatNamed(path string) Format {
	switch extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")); Format(extension) {
	case PGN, WXF, XQF, CBR, CBL, DhtmlXQ, JQL, JGS, Layout:
		return Format(extension)
	case "ubb":
		return DhtmlXQ
	case "json", "qipan":
		return Native
	}
	return ""
}

// signed returns the format whose signature a file starts with.
func signed(head []byte) Format {
	switch {
	case xiangqi.IsXQF(head):
		return XQF
	case xiangqi.IsCBR(head):
		return CBR
	case xiangqi.IsCBL(head):
		return CBL
	case junqi.IsLayout(head):
		return JQL
	case junqi.IsReplay(head):
		return JGS
	}
	return ""
}

// foreign returns the error for a kind of file that people often take for one that can be read, or nil.
func foreign(head []byte) error {
	for _, kind := range [...][2]string{
		{"CCBridge", "file.old-library"}, {"PK\x03\x04", "file.archive"}, {"\x1f\x8b", "file.archive"},
		{"Rar!\x1a", "file.archive"}, {"7z\xbc\xaf", "file.archive"}, {"\xff\xfe\x00\x00", "file.utf-32"}, {"\x00\x00\xfe\xff", "file.utf-32"},
	} {
		if bytes.HasPrefix(head, []byte(kind[0])) {
			return damage(kind[1])
		}
	}
	return nil
}

// nativeMark is in every native record, even one that was pasted between other lines.
const nativeMark = `"qipan-record",`

var (
	jsonStart = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\s*\{\s*"\w+"\s*:`) })
	// layoutRows matches six rows of five points, where a digit could only be a camp.
	layoutRows = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[A-Z1]{5}(/[A-Z1]{5}){5}$`) })
)

// written returns the format of a text that starts so. PGN stands for WXF and a plain list too, which only reading tells from it.
func written(head []byte, text string) Format {
	if jsonStart().MatchString(text) || strings.Contains(text, nativeMark) {
		return Native
	}
	if before, _, _ := strings.Cut(text, "[Event "); xiangqi.IsDhtmlXQ(before) {
		return DhtmlXQ
	}
	if len(head) < 1024 {
		if layout, err := junqi.ReadLayout(head); err == nil && layoutRows().MatchString(layout) {
			return Layout
		}
	}
	return PGN
}
