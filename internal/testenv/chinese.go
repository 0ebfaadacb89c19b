package testenv

import (
	"regexp"
	"strings"
	"testing"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/internal/message"
)

var (
	// verbatim is what stays as it is typed: a line of a file, a quotation, a list of names, or a command.
	verbatim = regexp.MustCompile(`(?m)^ *\d* \| .*|"[^"\n]*"|\[[a-z ]+\]|qipan [a-z ]+`)
	// english is two words running, or a slip in a format.
	english = regexp.MustCompile(`\b[A-Za-z][a-z]+ [a-z]{2,}\b|%!`)
	han     = regexp.MustCompile(`\p{Han}`)
)

// Chinese fails the test unless a fault, if it says anything, can be told in each script without an English sentence.
func Chinese(t testing.TB, fault error) {
	t.Helper()
	for language, otherScript := range map[string]string{core.Simplified: "請個這沒為裡", core.Traditional: "请个这没为写"} {
		told := message.Tell(fault, language)
		own := verbatim.ReplaceAllString(told, "…")
		if told != "" && (!han.MatchString(own) || english.MatchString(own) || strings.ContainsAny(own, otherScript)) {
			t.Errorf("this is not all in %s:\n%s", language, told)
		}
	}
}
