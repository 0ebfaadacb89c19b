//go:build !lean

package bridge

import (
	"bytes"
	"cmp"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/games/records"
)

// addRecords adds the methods for files of games, in any format that qipan verify reads.
func (b *Bridge) addRecords() {
	b.methods["records.check"] = b.checkRecords
	b.methods["records.open"] = func(c *call) (any, error) {
		game, _, err := b.recorded(c)
		if err != nil {
			return nil, err
		}
		r, err := game.Record()
		if err != nil {
			return nil, failf(badRecord, "%v", err)
		}
		return b.keepMatch(referee.Restore(game.Rules, r))
	}
	b.methods["records.convert"] = func(c *call) (any, error) {
		game, asked, err := b.recorded(c)
		if err != nil {
			return nil, err
		}
		target := records.Target{Format: cmp.Or(asked.Format, records.PGN), Notation: asked.Notation, Encoding: asked.Encoding, Seat: c.Seat}
		if err := target.Check(); err != nil {
			return nil, failf(argument, "wrong argument: %v", err)
		}
		data, lost, err := game.Convert(target)
		if err != nil {
			return nil, failf(badRecord, "%v", err)
		}
		return converted{data, append([]core.Text{}, lost...)}, nil
	}
}

type converted struct {
	Data []byte `json:"data"`
	// Lost says what of the game the format cannot hold.
	Lost []core.Text `json:"lost"`
}

type recordOptions struct {
	// Game counts a file's games from 1.
	Game     uint32         `json:"game"`
	Language string         `json:"language"`
	Format   records.Format `json:"format"`
	Notation string         `json:"notation"`
	Encoding string         `json:"encoding"`
}

// checker plays a file by its own rules, or by those of the game that the call has a handle to.
func (b *Bridge) checker(c *call) (checker *records.Checker, asked recordOptions, err error) {
	if err := decode(c.Options, &asked); err != nil {
		return nil, asked, err
	}
	game := &openGame{}
	if c.Handle != 0 {
		if game, err = find[*openGame](b, c.Handle); err != nil {
			return nil, asked, err
		}
	}
	return records.NewChecker(b.catalog, game.Game), asked, checkLanguage(asked.Language)
}

func (b *Bridge) checkRecords(c *call) (any, error) {
	checker, asked, err := b.checker(c)
	if err != nil {
		return nil, err
	}
	language, _ := core.Language(asked.Language)
	var reports []records.Report
	for entry := range records.Read(bytes.NewReader(c.Data)) {
		if reports = append(reports, checker.Check(entry).Report(c.Text, language)); c.ctx.Err() != nil {
			return nil, c.ctx.Err()
		}
	}
	return reports, nil
}

// recorded returns the game of a file that a call means, if that is sound.
func (b *Bridge) recorded(c *call) (*records.Game, recordOptions, error) {
	checker, asked, err := b.checker(c)
	if err != nil {
		return nil, asked, err
	}
	last := 0
	for entry := range records.Read(bytes.NewReader(c.Data)) {
		if last = entry.Number; entry.Number < int(asked.Game) && entry.Format != "" {
			continue
		}
		game := checker.Check(entry)
		if game.Fault != nil {
			language, _ := core.Language(asked.Language)
			report := game.Report(cmp.Or(c.Text, say("the file").In(language)), language)
			return nil, asked, failf(badRecord, "%s: %s", report.Place(language), report.Error)
		}
		return game, asked, nil
	}
	return nil, asked, failf(notFound, "there is no game %d: the file has %d", asked.Game, last)
}
