package message

import "github.com/qipan-go/qipan/core"

// Malformed returns the [*core.PositionError] for a fault in a position's text, which can be told in any language.
func Malformed(place, cause Phrase) error {
	both := Phrase{place.english + ": " + cause.english, func(language string) string { return place.In(language) + "：" + cause.In(language) }}
	return &core.PositionError{Place: place.english, Cause: cause.english, Message: &both}
}
