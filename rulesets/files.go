//go:build !lean

package rulesets

import "embed"

//go:embed *.toml mixins/*.toml weights/*.weights
var files embed.FS
