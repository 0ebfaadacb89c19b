package core

import (
	crypto "crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"math/rand/v2"
)

// A Seed decides all chance in a match. Whoever knows it knows the deal.
type Seed [32]byte

// NewSeed draws a seed that nobody can guess.
func NewSeed() Seed {
	var seed Seed
	_, _ = crypto.Read(seed[:]) // It never fails.
	return seed
}

// SeedOf turns a number into a seed, for games that must repeat. SeedOf(0) is the zero Seed.
func SeedOf(n uint64) Seed {
	var seed Seed
	binary.LittleEndian.PutUint64(seed[:], n)
	return seed
}

// Derive returns an independent seed for a purpose, such as the nth game of a series.
// The result does not give away the seed that it came from.
func (s Seed) Derive(purpose string, n uint64) Seed {
	text := append(make([]byte, 0, 64), s[:]...)
	return sha256.Sum256(append(binary.LittleEndian.AppendUint64(text, n), purpose...))
}

// Rand returns a new generator that the seed decides.
func (s Seed) Rand() *rand.Rand { return rand.New(rand.NewChaCha8(s)) }

// MarshalText writes the seed as 64 hexadecimal digits.
func (s Seed) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, s[:]), nil }

// UnmarshalText reads what MarshalText wrote.
func (s *Seed) UnmarshalText(text []byte) error {
	raw, err := hex.AppendDecode(nil, text)
	if err != nil || len(raw) != len(s) {
		return badSeed{}
	}
	copy(s[:], raw)
	return nil
}

type badSeed struct{}

func (e badSeed) Error() string { return e.In(English) }

func (badSeed) In(language string) string {
	return Text{English: "a seed is 64 hexadecimal digits", Simplified: "种子是 64 位十六进制数", Traditional: "種子是 64 位十六進位數"}.In(language)
}
