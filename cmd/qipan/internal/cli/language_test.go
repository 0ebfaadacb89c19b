package cli

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qipan-go/qipan/core"
)

func TestTheSystemsFirstKnownLanguageIsSpoken(t *testing.T) {
	assert.Equal(t, core.Traditional, firstSpoken([]string{"ja-JP", "zh-TW", "en-US"}))
	assert.Equal(t, core.English, firstSpoken([]string{"en-US", "zh-CN"}))
	assert.Empty(t, firstSpoken([]string{"de-DE"}))
}
