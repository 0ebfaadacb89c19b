//go:build !lean

package bridge

import (
	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/rulesheet"
)

func (b *Bridge) addSheets() { b.onGame("sheet", b.sheet) }

// A Sheet is a rule sheet as data, and as one text.
type Sheet struct {
	rulesheet.Content
	Text string `json:"text"`
}

func (b *Bridge) sheet(game *openGame, c *call) (any, error) {
	var asked struct {
		Language string `json:"language"`
	}
	err := decode(c.Options, &asked)
	if err == nil {
		err = checkLanguage(asked.Language)
	}
	if err != nil {
		return nil, err
	}
	language, _ := core.Language(asked.Language)
	var sheet *rulesheet.Sheet
	if game.rules != nil {
		sheet, err = rulesheet.New(b.catalog, game.rules, language)
	} else {
		sheet, err = rulesheet.ForGame(b.catalog, game.Game, "", language)
	}
	if err != nil {
		return nil, err
	}
	return Sheet{sheet.Content(), sheet.Text()}, nil
}
