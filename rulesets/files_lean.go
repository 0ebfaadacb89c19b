//go:build lean

package rulesets

import "embed"

//go:embed *.toml mixins/*.toml
var files embed.FS
