package message

import "github.com/qipan-go/qipan/core"

// Match picks the catalogue language for a tag or a locale, such as "zh-TW" or "zh_CN.UTF-8".
// It returns English and false for a language that has no catalogue.
func Match(wanted string) (string, bool) { return core.Language(wanted) }
