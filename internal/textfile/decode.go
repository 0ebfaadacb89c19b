// Package textfile reads text as people save it, in any usual encoding and line ending, and writes files
// so that a crash loses nothing. It may import core and internal/message.
package textfile

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/message"
)

// The encodings that [Decode] names.
const (
	UTF8    = "UTF-8"
	UTF16LE = "UTF-16LE"
	UTF16BE = "UTF-16BE"
	GB18030 = "GB18030" // GBK and GB 2312 are parts of it
	Big5    = "Big5"
)

// An EncodingError says where bytes stop being text.
type EncodingError struct {
	// Line and Column count from 1.
	Line, Column int
	Reason       message.Phrase
}

func (e *EncodingError) Error() string { return e.In(core.English) }

// In returns the error's text in a language.
func (e *EncodingError) In(language string) string {
	return phrases.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Reason).In(language)
}

// Decode turns a file's bytes into text with LF line endings and no byte order mark, and names the encoding
// that it found. Between GB18030 and Big5 it takes the one that reads as more usual Chinese.
// Its error is an [*EncodingError].
func Decode(data []byte) (text, encoding string, err error) {
	text, encoding, err = decode(data)
	if err != nil {
		return "", "", err
	}
	text = unixLines(strings.TrimLeft(text, "\uFEFF"))
	// DOS programs end a file with Ctrl-Z, and some pad it with zeros.
	text = strings.TrimRight(text, "\x00\x1a")
	if at := strings.IndexByte(text, 0); at >= 0 {
		return "", "", errorAfter(text[:at], phrases.Sprintf("this is not a text file: it holds a zero byte"))
	}
	return text, encoding, nil
}

func decode(data []byte) (text, encoding string, err error) {
	switch {
	case bytes.HasPrefix(data, []byte("\xFF\xFE\x00\x00")), bytes.HasPrefix(data, []byte("\x00\x00\xFE\xFF")):
		return "", "", errorAfter("", phrases.Sprintf("the text is in UTF-32; save it as UTF-8"))
	case bytes.HasPrefix(data, []byte("\xFF\xFE")):
		return fromUTF16(data, UTF16LE)
	case bytes.HasPrefix(data, []byte("\xFE\xFF")):
		return fromUTF16(data, UTF16BE)
	}
	if encoding := unmarkedUTF16(data); encoding != "" {
		return fromUTF16(data, encoding)
	}
	if utf8.Valid(data) {
		return fromUTF8(data)
	}
	if !bytes.HasPrefix(data, []byte("\xEF\xBB\xBF")) && !mostlyUTF8(data) {
		if text, encoding, ok := fromChinese(data); ok {
			return text, encoding, nil
		}
	}
	at := validPrefix(data)
	return "", "", errorAfter(string(data[:at]),
		phrases.Sprintf("the byte 0x%02X is not text in UTF-8, GBK or Big5; save the file as UTF-8", data[at]))
}

// fromUTF8 looks twice at a short text: a few GBK characters, such as 平, can pass for foreign letters.
func fromUTF8(data []byte) (text, encoding string, err error) {
	if onlyOddLetters(data) {
		if text, encoding, ok := fromChinese(data); ok && allFamiliar(text) {
			return text, encoding, nil
		}
	}
	return string(data), UTF8, nil
}

// onlyOddLetters reports that there are characters beyond ASCII, and all are two-byte ones from outside Western Europe.
func onlyOddLetters(data []byte) bool {
	found := false
	for _, r := range string(data) {
		if r >= utf8.RuneSelf {
			if r < 0x180 || r > 0x7FF {
				return false
			}
			found = true
		}
	}
	return found
}

// mostlyUTF8 tells damaged UTF-8, which GB18030 would often read as nonsense, from another encoding.
func mostlyUTF8(data []byte) bool {
	wide, other := 0, 0
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		switch {
		case size >= 3:
			wide++
		case size == 2 || r == utf8.RuneError:
			other++
		}
		data = data[size:]
	}
	return wide >= 4 && wide > 2*other
}

func validPrefix(data []byte) int {
	at := 0
	for {
		r, size := utf8.DecodeRune(data[at:])
		if r == utf8.RuneError && size <= 1 {
			return at
		}
		at += size
	}
}

// unmarkedUTF16 knows UTF-16 by its ASCII characters, whose zero bytes all fall on one side.
func unmarkedUTF16(data []byte) string {
	if len(data)%2 != 0 {
		return ""
	}
	little, big := 0, 0
	for i := 0; i < len(data); i += 2 {
		switch {
		case data[i+1] == 0 && isMark(data[i]):
			little++
		case data[i] == 0 && isMark(data[i+1]):
			big++
		}
	}
	// A lone zero in a long text is damage. And 一 is U+4E00, which read backwards is an N: so compare.
	switch enough := len(data) / 64; {
	case little > big && little > enough:
		return UTF16LE
	case big > little && big > enough:
		return UTF16BE
	}
	return ""
}

// isMark reports an ASCII character that is not also the first byte of a Chinese one ending in zero, such as 一 or 开.
func isMark(b byte) bool {
	return b == '\t' || b == '\n' || b == '\r' || b >= ' ' && b < 0x7F && b != 0x4E && b != 0x5F && b != 0x67
}

func fromUTF16(data []byte, encoding string) (text, _ string, err error) {
	var order binary.ByteOrder = binary.LittleEndian
	if encoding == UTF16BE {
		order = binary.BigEndian
	}
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	text = string(utf16.Decode(units))
	if len(data)%2 != 0 {
		return "", "", errorAfter(text, phrases.Sprintf("the UTF-16 text ends in the middle of a character"))
	}
	return text, encoding, nil
}

func unixLines(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// errorAfter places a fault just after the text that was read well.
func errorAfter(read string, cause message.Phrase) error {
	read = unixLines(strings.TrimPrefix(read, "\uFEFF"))
	lastLine := read[strings.LastIndexByte(read, '\n')+1:]
	return &EncodingError{Line: strings.Count(read, "\n") + 1, Column: utf8.RuneCountInString(lastLine) + 1, Reason: cause}
}
