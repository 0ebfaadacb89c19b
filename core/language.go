package core

import "strings"

// Language returns the one of [English], [Simplified] and [Traditional] that a language tag or a locale means,
// such as "zh", "zh-TW" or "zh_CN.UTF-8". It gives English and false for any other language.
func Language(tag string) (string, bool) {
	switch tag {
	case English, Simplified, Traditional:
		return tag, true
	case "":
		return English, false
	}
	if end := strings.IndexAny(tag, ".@"); end >= 0 {
		tag = tag[:end]
	}
	base, rest, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(tag), "_", "-"), "-")
	language := Simplified
	switch base {
	case "en", "eng":
		return English, true
	case "yue", "hak", "nan":
		language = Traditional
	case "zh", "zho", "chi", "cmn":
	default:
		return English, false
	}
	// A script stands before a region, and so outranks it.
	for part := range strings.SplitSeq(rest, "-") {
		switch part {
		case "hans", "chs", "cn", "sg", "my":
			return Simplified, true
		case "hant", "cht", "tw", "hk", "mo":
			return Traditional, true
		case "yue":
			language = Traditional
		}
	}
	return language, true
}
