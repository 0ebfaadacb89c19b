package network

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/zlib"
	_ "embed"
	"encoding/binary"
	"encoding/json"
	"io"

	"github.com/qipan-go/qipan/internal/message"
)

//go:embed phrases.toml
var phrasesFile string

var phrases = message.NewPhrases(phrasesFile)

var errDamaged = phrases.Errorf("the file of weights is damaged or cut short")

const (
	format = "qipan weights"
	// Version is the file's.
	Version = 1
	// These bound what is read. Training makes Odds at most four times Scale.
	longestHeader, mostRows, mostClasses = 256 << 10, 1 << 17, 64
	mostScale, mostOdds                  = 1 << 20, 1 << 22
)

// A Header is the first line of a file, in JSON. The numbers follow it, deflated.
type Header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	// Ruleset and Rules are the name and a digest of the rules that it was learnt on, and Shape what other rules must share to use it.
	Ruleset string `json:"ruleset"`
	Rules   string `json:"rules"`
	Shape   string `json:"shape"`
	// Ranks is a digest of how many kinds each kind takes. Rules that differ in it can start a training from the weights, but not play by them.
	Ranks string `json:"ranks,omitempty"`
	// Games and Positions count all that it has learnt from, and Commands says how.
	Games     int      `json:"games"`
	Positions int      `json:"positions"`
	Commands  []string `json:"commands,omitempty"`
	// Scale, Odds and Values are those of [Network], the values by name. Odds is Scale if it is left out.
	Scale  int            `json:"scale"`
	Odds   int            `json:"odds,omitempty"`
	Values map[string]int `json:"values,omitempty"`
	Groups []Group        `json:"groups"`
	// Classes is [Layout.Classes].
	Classes []string `json:"classes,omitempty"`
}

// Weights are a network as it is stored.
type Weights struct {
	Header
	Rows   []Row
	Output [2 * Width]int16
	Bias   int16
	Pairs  []PairRow
}

// Encode returns the file.
func (w *Weights) Encode() []byte {
	header := w.Header
	header.Format, header.Version = format, Version
	var file bytes.Buffer
	_ = json.NewEncoder(&file).Encode(header) // Nothing here can fail: it is plain data, and goes to memory.
	numbers, _ := zlib.NewWriterLevel(&file, zlib.BestCompression)
	for _, part := range []any{w.Rows, w.Output, w.Bias, w.Pairs} {
		_ = binary.Write(numbers, binary.LittleEndian, part)
	}
	_ = numbers.Close()
	return file.Bytes()
}

// ReadHeader reads the first line of a file, and returns what reads the rest.
func ReadHeader(file io.Reader) (header Header, rest func() (*Weights, error), err error) {
	buffered := bufio.NewReaderSize(file, longestHeader)
	line, _ := buffered.ReadSlice('\n')
	if err := json.Unmarshal(line, &header); err != nil && bytes.HasPrefix(line, []byte(`{"format":"`+format)) {
		return header, nil, errDamaged
	} else if err != nil || header.Format != format {
		return header, nil, phrases.Errorf("this is no file of weights: qipan train makes one")
	} else if header.Version != Version {
		return header, nil, phrases.Errorf("these weights are of version %d, and this qipan reads version %d", header.Version, Version)
	}
	return header, func() (*Weights, error) { return readNumbers(header, buffered) }, nil
}

func readNumbers(header Header, file io.Reader) (*Weights, error) {
	rows := 0
	for _, group := range header.Groups {
		if rows += group.Rows; group.Rows < 1 || group.Rows > mostRows || rows > mostRows {
			return nil, errDamaged
		}
	}
	numbers, err := zlib.NewReader(file)
	header.Odds = cmp.Or(header.Odds, header.Scale)
	if err != nil || min(header.Scale, header.Odds) < 1 || header.Scale > mostScale || header.Odds > mostOdds || len(header.Classes) > mostClasses {
		return nil, errDamaged
	}
	pairs := len(header.Classes) * len(header.Classes)
	size := 2 * (rows*len(Row{}) + 2*Width + 1 + pairs*Spacings)
	data, err := io.ReadAll(io.LimitReader(numbers, int64(size)+1))
	if err != nil || len(data) != size {
		return nil, errDamaged
	}
	w := &Weights{Header: header, Rows: make([]Row, rows), Pairs: make([]PairRow, pairs)}
	fill := func(part []int16) {
		for i := range part {
			part[i], data = int16(binary.LittleEndian.Uint16(data)), data[2:]
		}
	}
	for i := range w.Rows {
		fill(w.Rows[i][:])
	}
	fill(w.Output[:])
	w.Bias, data = int16(binary.LittleEndian.Uint16(data)), data[2:]
	for i := range w.Pairs {
		fill(w.Pairs[i][:])
	}
	for name, value := range w.Values {
		w.Values[name] = min(max(value, 0), mostScale)
	}
	return w, nil
}
