package arena

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/internal/message"
	"github.com/qipan-go/qipan/internal/textfile"
)

// The folder of records is all that resuming needs: the terms, and one record for each finished game.
const (
	termsFile    = "match.json"
	termsFormat  = "qipan-match"
	termsVersion = 1
	maxTermsSize = 1 << 20
)

// terms are what must stay the same for games to belong to one tournament.
type terms struct {
	Format   string            `json:"format"`
	Version  int               `json:"version"`
	Seed     uint64            `json:"seed"`
	Settings map[string]string `json:"settings"`
}

func (t *Tournament) terms() terms {
	var source core.Source
	if sourced, ok := t.Game.(core.Sourced); ok {
		source = sourced.Source()
	}
	settings := map[string]string{
		"ruleset": t.Game.Info().Name, "rules": digest(source), "seed": fmt.Sprint(t.Seed), "gauntlet": fmt.Sprint(t.Gauntlet),
		"openings": digest(t.Openings), "random plies": fmt.Sprint(t.RandomPlies), "ply cap": fmt.Sprint(t.MaxPlies),
		"clock": t.Clock.Text(), "adjudication": fmt.Sprintf("%+v", t.Adjudication),
	}
	for i, entrant := range t.Entrants {
		settings[fmt.Sprint("player ", i+1)] = entrant.Name + ": " + entrant.Settings
	}
	return terms{termsFormat, termsVersion, t.Seed, settings}
}

// settingName is a key of the terms, as people read it.
func settingName(key string) message.Phrase {
	if number, ok := strings.CutPrefix(key, "player "); ok {
		return phrases.Sprintf("player %s", number)
	}
	return message.Among(key,
		phrases.Sprintf("ruleset"), phrases.Sprintf("rules"), phrases.Sprintf("seed"), phrases.Sprintf("gauntlet"), phrases.Sprintf("openings"),
		phrases.Sprintf("random plies"), phrases.Sprintf("ply cap"), phrases.Sprintf("clock"), phrases.Sprintf("adjudication"),
	)
}

func digest(value any) string {
	data, _ := json.Marshal(value) // It is plain data.
	return fmt.Sprintf("%.8x", sha256.Sum256(data))
}

// StoredSeed returns the seed of the tournament whose records are in a folder, if there is one.
func StoredSeed(records string) (seed uint64, ok bool) {
	stored, err := readTerms(filepath.Join(records, termsFile))
	return stored.Seed, err == nil
}

func readTerms(path string) (stored terms, err error) {
	text, err := textfile.Read(path, maxTermsSize)
	if err != nil {
		return terms{}, err
	}
	err = json.Unmarshal([]byte(text), &stored)
	switch {
	case stored.Format == termsFormat && stored.Version > termsVersion:
		return terms{}, phrases.Errorf("%s has version %d, and this qipan reads up to %d: upgrade qipan", path, stored.Version, termsVersion)
	case err != nil || stored.Format != termsFormat:
		return terms{}, phrases.Errorf("%s is damaged, or is not the description of a match", path)
	}
	return stored, nil
}

// openArchive prepares the folder of records, and returns the results that it holds, by index.
func (t *Tournament) openArchive() (map[int]Result, error) {
	if t.Records == "" {
		return nil, nil
	}
	path, wanted := filepath.Join(t.Records, termsFile), t.terms()
	stored, err := readTerms(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, t.createArchive(path, wanted)
	}
	if err != nil {
		return nil, err
	}
	held, err := t.storedGames()
	switch {
	case err != nil:
		return nil, err
	case len(held) == 0: // Nothing was played, as after a slip in an engine's options.
		return nil, t.createArchive(path, wanted)
	case !t.Resume:
		return nil, Unfit("%s already holds a match: resume it, or choose another folder", t.Records)
	}
	keys := slices.Concat(slices.Sorted(maps.Keys(stored.Settings)), slices.Sorted(maps.Keys(wanted.Settings)))
	for _, key := range keys {
		if was, is := stored.Settings[key], wanted.Settings[key]; was != is {
			return nil, Unfit("cannot resume %s: its setting for %s was %q, and is now %q", t.Records, settingName(key), was, is)
		}
	}
	played := map[int]Result{}
	for _, game := range slices.DeleteFunc(held, func(game int) bool { return game >= t.plan.games }) {
		if played[game], err = t.readResult(game); err != nil {
			return nil, err
		}
	}
	return played, nil
}

func (t *Tournament) createArchive(path string, wanted terms) error {
	if err := os.MkdirAll(t.Records, 0o755); err != nil {
		return err
	}
	if held, err := t.storedGames(); err != nil || len(held) > 0 {
		return errors.Join(err, Unfit("%s holds games but no %s: choose another folder", t.Records, termsFile))
	}
	data, _ := json.MarshalIndent(wanted, "", "  ") // It is plain data.
	return textfile.WriteAtomic(path, append(data, '\n'), 0o644)
}

func gameFile(game int, extension string) string {
	return fmt.Sprintf("game-%05d.%s", game+1, extension)
}

func (t *Tournament) storedGames() (games []int, err error) {
	files, err := os.ReadDir(t.Records)
	for _, file := range files {
		var number int
		if _, err := fmt.Sscanf(file.Name(), "game-%d", &number); err == nil && number > 0 && file.Name() == gameFile(number-1, "json") {
			games = append(games, number-1)
		}
	}
	return games, err
}

func (t *Tournament) readResult(game int) (Result, error) {
	path := filepath.Join(t.Records, gameFile(game, "json"))
	data, err := textfile.ReadBytes(path, record.MaxSize)
	if err != nil {
		return Result{}, err
	}
	r, err := record.Decode(data)
	if err == nil && !t.owns(r, game) {
		err = phrases.Errorf("not a finished game of this match")
	}
	if err != nil {
		return Result{}, phrases.Errorf("%s: %w; remove the file to play that game again", path, err)
	}
	return t.resultOf(game, r), nil
}

func (t *Tournament) owns(r *record.Record, game int) bool {
	unseated := func(entry record.Entry) bool {
		return entry.Type != core.EventAdjudicate && (entry.Seat < 1 || int(entry.Seat) > len(r.Players))
	}
	return r.Outcome.Over() && r.Seed == dealSeed(core.SeedOf(t.Seed), t.plan.deal(game)) &&
		slices.Equal(r.Players, t.names(game)) && !slices.ContainsFunc(r.Entries, unseated)
}

func (t *Tournament) keep(game int, r *record.Record) error {
	if t.Records == "" {
		return nil
	}
	data, err := r.Encode()
	if err != nil {
		return err
	}
	return textfile.WriteAtomic(filepath.Join(t.Records, gameFile(game, "json")), data, 0o644)
}
