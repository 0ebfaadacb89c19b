// Package rulesets embeds the shipped TOML: games at the top, switches under mixins/, and the bots' evaluations under weights/.
// It imports the standard library only.
package rulesets

import (
	"embed"
	"io/fs"
)

//go:embed *.toml mixins/*.toml weights/*.weights
var files embed.FS

// FS returns the shipped files.
func FS() fs.FS { return files }
