// Package rulesets embeds the shipped TOML: games at the top, switches under mixins/, and the bots' evaluations under weights/.
// It imports the standard library only.
package rulesets

import "io/fs"

// FS returns the shipped files.
func FS() fs.FS { return files }
