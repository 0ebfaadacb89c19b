// Package learn fits a network to positions whose worth self-play has found.
//
// It imports core and network.
package learn

import (
	"encoding/binary"
	"io"

	"github.com/qipan-go/qipan/core/bot/internal/network"
)

// A Sample is a position as the side to move has it.
type Sample struct {
	// Plain is the score without the network, divided by the scale. Target is the chance of winning, a draw counting half.
	Plain, Target float32
	// Mover and Other are sides, from 0.
	Mover, Other uint8
	// Length is the number of its inputs.
	Length uint16
}

// Samples holds many, oldest first.
type Samples struct {
	all    []Sample
	starts []uint32
	inputs []network.Input
}

// mostInputs bounds the memory of samples, to about 600 MB.
const mostInputs = 220 << 20

// Len counts the samples.
func (s *Samples) Len() int { return len(s.all) }

// Add appends a sample. If that would be too many, the older half goes.
func (s *Samples) Add(sample Sample, inputs []network.Input) {
	if len(s.inputs)+len(inputs) > mostInputs {
		old := *s
		*s = Samples{}
		for i := old.Len() / 2; i < old.Len(); i++ {
			s.Add(old.At(i))
		}
	}
	sample.Length = uint16(len(inputs))
	s.all, s.starts, s.inputs = append(s.all, sample), append(s.starts, uint32(len(s.inputs))), append(s.inputs, inputs...)
}

// At returns a sample and its inputs.
func (s *Samples) At(i int) (Sample, []network.Input) {
	return s.all[i], s.inputs[s.starts[i]:][:s.all[i].Length]
}

// Append appends the samples from one on, in the form that Read takes.
func (s *Samples) Append(buf []byte, first int) []byte {
	for i := first; i < s.Len(); i++ {
		sample, inputs := s.At(i)
		buf, _ = binary.Append(buf, binary.LittleEndian, sample) // It has a fixed size.
		for _, in := range inputs {
			buf = binary.LittleEndian.AppendUint16(buf, uint16(in))
		}
	}
	return buf
}

// Read adds samples up to the end of a file, or to the first that is cut short or does not suit the layout.
// It returns how many bytes were sound.
func (s *Samples) Read(file io.Reader, l *network.Layout) (sound int64) {
	var data []byte
	var inputs []network.Input
	for {
		var sample Sample
		if binary.Read(file, binary.LittleEndian, &sample) != nil || !(sample.Target >= 0 && sample.Target <= 1 && sample.Plain*sample.Plain < 1e9) ||
			int(max(sample.Mover, sample.Other)) >= len(l.RowOf) || l.RowOf[max(sample.Mover, sample.Other)] == nil {
			return sound
		}
		data, inputs = append(data[:0], make([]byte, 2*int(sample.Length))...), inputs[:0]
		if _, err := io.ReadFull(file, data); err != nil {
			return sound
		}
		for i := range int(sample.Length) {
			if inputs = append(inputs, network.Input(binary.LittleEndian.Uint16(data[2*i:]))); int(inputs[i]) >= l.Inputs() ||
				i > 0 && inputs[i] < l.FirstPair && inputs[i-1] >= l.FirstPair {
				return sound
			}
		}
		s.Add(sample, inputs)
		sound += int64(binary.Size(sample) + len(data))
	}
}
