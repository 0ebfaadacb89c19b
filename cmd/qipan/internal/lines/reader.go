package lines

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"
	"sync"

	"golang.org/x/text/encoding/unicode"

	"github.com/qipan-go/qipan/internal/textfile"
)

// longestLine is where the input is taken not to be lines at all, in bytes.
const longestLine = 4 << 20

type line struct {
	number int
	text   string
	// fault is set for bytes that are text in no usual encoding.
	fault error
}

// A reader decodes lines as they come, so that clocks and signals can be watched meanwhile.
// It reads nothing until the first line is wanted.
type reader struct {
	lines func() <-chan line
	done  chan struct{}
	// err may be read once the lines have ended.
	err error
}

func newReader(in io.Reader) *reader {
	r := &reader{done: make(chan struct{})}
	r.lines = sync.OnceValue(func() <-chan line {
		lines := make(chan line)
		go r.read(in, lines)
		return lines
	})
	return r
}

func (r *reader) close() { close(r.done) }

// ending says why there are no more lines.
func (r *reader) ending() error {
	if r.err != nil {
		return r.err
	}
	return errLeft
}

func (r *reader) read(in io.Reader, lines chan<- line) {
	defer close(lines)
	scanner := bufio.NewScanner(withoutUTF16(in))
	scanner.Buffer(nil, longestLine)
	scanner.Split(splitLines())
	number := 1
	for ; scanner.Scan(); number++ {
		text, _, err := textfile.Decode(scanner.Bytes())
		select {
		case lines <- line{number, strings.TrimSpace(text), err}:
		case <-r.done:
			return
		}
	}
	if r.err = scanner.Err(); errors.Is(r.err, bufio.ErrTooLong) {
		r.err = phrases.Errorf("line %d of the input is longer than %d MiB", number, longestLine>>20)
	}
}

// withoutUTF16 decodes the one encoding whose lines cannot be split first. It looks only at what has already come.
func withoutUTF16(in io.Reader) io.Reader {
	buffered := bufio.NewReader(in)
	if _, err := buffered.Peek(1); errors.Is(err, io.EOF) {
		return strings.NewReader("") // A terminal would wait for a second end of input.
	}
	head, _ := buffered.Peek(buffered.Buffered() &^ 1)
	switch _, encoding, _ := textfile.Decode(head); encoding {
	case textfile.UTF16LE:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(buffered)
	case textfile.UTF16BE:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().Reader(buffered)
	}
	return buffered
}

// splitLines ends a line at LF, CRLF or CR, without waiting to see what follows a CR.
func splitLines() bufio.SplitFunc {
	afterCR := false
	return func(data []byte, atEOF bool) (advance int, token []byte, err error) {
		start := 0
		if afterCR && len(data) > 0 && data[0] == '\n' {
			start = 1
		}
		if n := bytes.IndexAny(data[start:], "\r\n"); n >= 0 {
			afterCR = data[start+n] == '\r'
			return start + n + 1, data[start : start+n], nil
		}
		if atEOF && len(data) > start {
			return len(data), data[start:], nil
		}
		return 0, nil, nil
	}
}
