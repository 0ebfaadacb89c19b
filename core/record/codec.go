package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"github.com/qipan-go/qipan/internal/textfile"
)

const (
	formatName = "qipan-record"
	version    = 1
	// MaxSize is the largest record that Decode reads, in bytes.
	MaxSize = 16 << 20
)

// ErrNotRecord is what Decode returns for a file of some other kind.
var ErrNotRecord = phrases.Errorf("not a qipan record")

type envelope struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	*Record
}

// Encode writes the record as JSON, with one entry a line.
func (r *Record) Encode() ([]byte, error) {
	head := *r
	head.Entries = []Entry{}
	text, err := json.MarshalIndent(envelope{formatName, version, &head}, "", "  ")
	if err != nil {
		return nil, err
	}
	out := bytes.NewBuffer(bytes.TrimSuffix(text, []byte("]\n}")))
	for i, entry := range r.Entries {
		line, err := json.Marshal(entry)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			out.WriteByte(',')
		}
		out.WriteString("\n    ")
		out.Write(line)
	}
	out.WriteString("\n  ]\n}\n")
	return out.Bytes(), nil
}

// Decode reads what Encode wrote, in any usual encoding. It does not check the moves; restoring the match does.
func Decode(data []byte) (*Record, error) {
	if len(data) > MaxSize {
		return nil, phrases.Errorf("the record is larger than %d MiB", MaxSize>>20)
	}
	text, _, err := textfile.Decode(data)
	switch {
	case err != nil && isRecord(string(data)):
		return nil, phrases.Errorf("damaged record: %w", err)
	case err != nil || !isRecord(text):
		return nil, ErrNotRecord
	}
	file := envelope{Record: &Record{}}
	err = json.Unmarshal([]byte(text), &file)
	switch {
	case file.Version > version:
		return nil, phrases.Errorf("the record has version %d, and this qipan reads up to %d: upgrade qipan", file.Version, version)
	case err != nil:
		return nil, located(text, err)
	case file.Format != formatName:
		return nil, ErrNotRecord
	case file.Version < 1:
		return nil, phrases.Errorf("damaged record: it has no version")
	case file.Entries == nil:
		return nil, phrases.Errorf(`damaged record: it has no "entries"`)
	}
	if err := file.Check(); err != nil {
		return nil, err
	}
	return file.Record, nil
}

func isRecord(text string) bool {
	return strings.HasPrefix(strings.TrimSpace(text), "{") && strings.Contains(text, `"`+formatName+`"`)
}

func located(text string, err error) error {
	line := func(offset int64) int { return 1 + strings.Count(text[:min(int(offset), len(text))], "\n") }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return phrases.Errorf("damaged record: line %d: %w", line(syntax.Offset), err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return phrases.Errorf("damaged record: line %d: %q cannot be a %s", line(wrong.Offset), strings.TrimPrefix(wrong.Field, "Record."), wrong.Value)
	}
	if when, ok := errors.AsType[*time.ParseError](err); ok {
		return phrases.Errorf(`damaged record: "started" is %.40q, not a time such as "2006-01-02T15:04:05+08:00"`, when.Value)
	}
	return phrases.Errorf("damaged record: %w", err)
}
