package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/qipan-go/qipan/cmd/qipan/internal/viewer"
	"github.com/qipan-go/qipan/games/records"
)

func (a *app) library(f replayFlags, path string) (viewer.Library, error) {
	checker, err := a.checker(f.recordFlags)
	summaries := func(yield func(records.Summary, error) bool) {
		for entry, err := range a.entries(path) {
			if err != nil {
				yield(records.Summary{}, err)
			} else if entry.Format == "" { // The file holds no game, and checking says why.
				yield(records.Summary{}, a.faultIn(checker.Check(entry), path))
			} else if yield(checker.Summary(entry), nil) {
				continue
			}
			return
		}
	}
	open := func(number int) (viewer.Replay, error) {
		f.game = number
		game, err := a.oneGame(f.recordFlags, path)
		if err != nil {
			return viewer.Replay{}, err
		}
		if !viewer.CanShow(game) {
			return viewer.Replay{}, a.faultIn(game, path)
		}
		replay, err := a.replayOf(f.momentFlags, game)
		return replay, cmp.Or(err, a.styleReplay(&replay, f, true))
	}
	return viewer.Library{Summaries: summaries, Open: open, Search: f.search}, err
}

func (a *app) faultIn(game *records.Game, path string) error {
	report := game.Report(path, a.language)
	return errors.New(report.Place(a.language) + ": " + report.Verdict(a.language))
}

func (a *app) listGames(library viewer.Library, asJSON bool) error {
	out, found := bufio.NewWriter(a.stdout), false
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	for summary, err := range library.Found {
		if found = true; err == nil && asJSON {
			err = encoder.Encode(summary)
		} else if err == nil {
			_, err = fmt.Fprintln(out, viewer.Listing(summary, a.language))
		}
		if err != nil {
			return cmp.Or(out.Flush(), err)
		}
	}
	if !found {
		return errors.New(viewer.NoneFound(library.Search, a.language))
	}
	return out.Flush()
}

// firstFound checks the game that --game names, or else the first that matches the search.
func (a *app) firstFound(f replayFlags, path string) (*records.Game, error) {
	if f.search == "" {
		return a.oneGame(f.recordFlags, path)
	}
	checker, err := a.checker(f.recordFlags)
	if err != nil {
		return nil, err
	}
	for entry, err := range a.entries(path) {
		if err != nil {
			return nil, err
		}
		if entry.Format == "" || checker.Summary(entry).Matches(f.search) {
			return checker.Check(entry), nil
		}
	}
	return nil, errors.New(viewer.NoneFound(f.search, a.language))
}
