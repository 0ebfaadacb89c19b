package diagram

import (
	"slices"

	"github.com/qipan-go/qipan/core"
)

// Threats returns a line for each action of a verdict's cycle, with its label and what it threatens.
// A line that a later lap would repeat is given once. The verdict may be nil.
func Threats(verdict *core.Verdict, language string) (lines []string) {
	if verdict == nil {
		return nil
	}
	for i, threat := range verdict.Threats[:min(len(verdict.Threats), len(verdict.Cycle))] {
		if line := Plain(verdict.Cycle[i] + " " + threat.Message.In(language)); !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}
