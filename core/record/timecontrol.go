package record

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/qipan-go/qipan/internal/textfile"
)

// A TimeControl says how long each seat may think. The zero value has no clock.
type TimeControl struct {
	// TotalMs is the main time (局时), to which each finished turn adds IncrementMs (加秒).
	TotalMs     int64 `json:"totalMs,omitempty"`
	IncrementMs int64 `json:"incrementMs,omitempty"`
	// PerMoveMs limits each turn (步时). It does not apply to a set-up.
	PerMoveMs int64 `json:"perMoveMs,omitempty"`
	// After the main time come Periods of ByoyomiMs (读秒). A turn that ends within one uses none.
	ByoyomiMs int64 `json:"byoyomiMs,omitempty"`
	Periods   int   `json:"periods,omitempty"`
}

const (
	longestMs   = int64(365 * 24 * time.Hour / time.Millisecond)
	mostPeriods = 100
)

// Check reports a time control that makes no sense.
func (t TimeControl) Check() error {
	switch {
	case min(t.TotalMs, t.IncrementMs, t.PerMoveMs, t.ByoyomiMs) < 0, max(t.TotalMs, t.IncrementMs, t.PerMoveMs, t.ByoyomiMs) > longestMs:
		return phrases.Errorf("a clock's times must lie between zero and a year")
	case t.Periods < 0 || t.Periods > mostPeriods || (t.Periods > 0) != (t.ByoyomiMs > 0):
		return phrases.Errorf("byoyomi needs a length and 1 to %d periods", mostPeriods)
	case t.IncrementMs > 0 && t.TotalMs == 0:
		return phrases.Errorf("an increment needs a main time")
	}
	return nil
}

// ParseTimeControl reads parts joined by commas: a main time with an optional increment ("10m+5s"),
// a limit for each turn ("move=30s"), and byoyomi ("byoyomi=3x20s"). Empty text is no clock.
func ParseTimeControl(text string) (TimeControl, error) {
	var t TimeControl
	var given []string
	tidy := strings.ReplaceAll(strings.ToLower(textfile.Fold(text)), "×", "x")
	for _, part := range strings.FieldsFunc(tidy, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		name, value, named := strings.Cut(part, "=")
		if !named {
			name, value = "", part
		}
		if named && name == "" || !t.read(name, value) {
			return TimeControl{}, phrases.Errorf("cannot read the clock %.40q: write 10m+5s, move=30s or 5m,byoyomi=3x20s", part)
		}
		if slices.Contains(given, name) {
			return TimeControl{}, phrases.Errorf("the clock %.40q sets what an earlier part has set", part)
		}
		given = append(given, name)
	}
	if err := t.Check(); err != nil {
		return TimeControl{}, err
	}
	return t, nil
}

func (t *TimeControl) read(name, value string) bool {
	switch name {
	case "":
		total, increment, adds := strings.Cut(value, "+")
		return readLength(&t.TotalMs, total) && (!adds || readLength(&t.IncrementMs, increment))
	case "move":
		return readLength(&t.PerMoveMs, value)
	case "byoyomi":
		count, length, several := strings.Cut(value, "x")
		if !several {
			count, length = "1", value
		}
		periods, err := strconv.Atoi(count)
		t.Periods = periods
		return err == nil && readLength(&t.ByoyomiMs, length)
	}
	return false
}

// readLength refuses a fraction of a millisecond, which could turn a short limit into none.
func readLength(ms *int64, text string) bool {
	length, err := time.ParseDuration(text)
	*ms = length.Milliseconds()
	return err == nil && length%time.Millisecond == 0
}

// Text writes the time control as [ParseTimeControl] reads it.
func (t TimeControl) Text() string {
	var parts []string
	if t.IncrementMs > 0 {
		parts = append(parts, writeLength(t.TotalMs)+"+"+writeLength(t.IncrementMs))
	} else if t.TotalMs > 0 {
		parts = append(parts, writeLength(t.TotalMs))
	}
	if t.PerMoveMs > 0 {
		parts = append(parts, "move="+writeLength(t.PerMoveMs))
	}
	if t.ByoyomiMs > 0 {
		parts = append(parts, fmt.Sprintf("byoyomi=%dx%s", t.Periods, writeLength(t.ByoyomiMs)))
	}
	return strings.Join(parts, ",")
}

func writeLength(ms int64) string {
	text := (time.Duration(ms) * time.Millisecond).String()
	return strings.Replace(strings.Replace(text, "m0s", "m", 1), "h0m", "h", 1)
}
