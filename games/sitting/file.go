package sitting

import (
	"errors"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/games/junqi"
	"github.com/qipan-go/qipan/internal/pasted"
	"github.com/qipan-go/qipan/internal/textfile"
)

// Decode reads a text file as the command line does, and names its encoding: UTF-8, GB18030, Big5, UTF-16LE or UTF-16BE.
// A few Chinese characters can fit two of them, so a person may choose one; with none it takes the likeliest.
// What is not such text gives a [*core.Refusal].
func Decode(data []byte, chosen string) (text, name string, err error) {
	if chosen == "" {
		text, name, err = textfile.Decode(data)
		if fault, ok := errors.AsType[*textfile.EncodingError](err); ok {
			err = refusal("file.not-text", "line", fault.Line, "column", fault.Column)
		}
		return text, name, err
	}
	name, known := encodingNamed(chosen)
	if known == nil {
		return "", "", refusal("file.no-encoding", "name", textfile.Printable(chosen))
	}
	decoded, err := known.NewDecoder().Bytes(data)
	if err == nil {
		text, _, err = textfile.Decode(append([]byte("\uFEFF"), decoded...))
	}
	if before, _, damaged := strings.Cut(text, "\uFFFD"); err != nil || damaged {
		return "", "", refusal("file.not-in", "encoding", name, "line", strings.Count(before, "\n")+1)
	}
	return text, name, nil
}

func encodingNamed(name string) (string, encoding.Encoding) {
	switch strings.ReplaceAll(strings.ToUpper(name), "-", "") {
	case "UTF8":
		return textfile.UTF8, unicode.UTF8
	case "GB18030", "GBK", "GB2312":
		return textfile.GB18030, simplifiedchinese.GB18030
	case "BIG5":
		return textfile.Big5, traditionalchinese.Big5
	case "UTF16LE":
		return textfile.UTF16LE, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case "UTF16BE":
		return textfile.UTF16BE, unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return "", nil
}

// ReadLayout returns the layout in a .jql file, or in a text file of rows, in letters or in the game's glyphs.
func ReadLayout(info *core.Info, data []byte) (string, error) {
	if text, _, err := textfile.Decode(data); err == nil && !junqi.IsLayout(data) {
		data = []byte(pasted.Words(info, text))
	}
	return junqi.ReadLayout(data)
}
