package core

// The languages that every message comes in.
const (
	English     = "en"
	Simplified  = "zh-Hans"
	Traditional = "zh-Hant"
)

// Text is one phrase in several languages, by language tag.
type Text map[string]string

// In returns the phrase in a language, which may be any tag that [Language] knows.
// Failing that it tries the other Chinese script, then English, then Chinese.
func (t Text) In(language string) string {
	if known, ok := Language(language); ok && t[language] == "" {
		language = known
	}
	order := [...]string{language, English, Simplified, Traditional}
	if language == Simplified || language == Traditional {
		order = [...]string{language, Simplified, Traditional, English}
	}
	for _, tag := range order {
		if phrase := t[tag]; phrase != "" {
			return phrase
		}
	}
	return ""
}
