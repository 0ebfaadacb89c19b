//go:build !wasm

package bridge

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"unicode/utf8"
)

// longestRequest leaves room for a record file of 48 MiB in base 64.
const longestRequest = 64 << 20

// Serve greets the client, and answers one request a line until its input ends.
func (b *Bridge) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	answer, _ := json.Marshal(b.greeting()) // It is plain data.
	lines := bufio.NewReaderSize(in, 64<<10)
	for {
		if answer != nil {
			if _, err := out.Write(append(answer, '\n')); err != nil {
				return err
			}
		}
		line, tooLong, err := readLine(lines)
		switch line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\uFEFF"))); {
		case tooLong:
			answer, _ = json.Marshal(reply{Error: failf(argument, "a request may have at most %d MiB", longestRequest>>20)})
		case !utf8.Valid(line):
			answer, _ = json.Marshal(reply{Error: failf(argument, "a request must be in UTF-8")})
		case len(line) > 0:
			answer = b.Answer(ctx, line, nil)
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		default:
			answer = nil
		}
	}
}

// readLine reads past a line that is too long, without keeping it.
func readLine(lines *bufio.Reader) (line []byte, tooLong bool, err error) {
	for err = bufio.ErrBufferFull; errors.Is(err, bufio.ErrBufferFull); {
		var part []byte
		part, err = lines.ReadSlice('\n')
		if tooLong = tooLong || len(line)+len(part) > longestRequest; !tooLong {
			line = append(line, part...)
		}
	}
	return line, tooLong, err
}
