package repetition

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
)

func TestEveryRuleHasASentenceInEveryLanguage(t *testing.T) {
	require.NoError(t, messages.Check())
	for _, rule := range []string{
		perpetualCheck, perpetualChase, pinnedChase, perpetualMate, mixedAttack, plainOverJoint,
		openingRepeat, mutualCheck, mutualChase, noOffence, anyRepetition,
	} {
		assert.True(t, messages.Has(rule), rule)
	}
	for _, label := range []string{core.LabelCheck, core.LabelMate, core.LabelChase, core.LabelIdle} {
		assert.True(t, messages.Has("label."+label), label)
	}
}
