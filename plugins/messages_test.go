package plugins

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestEveryLanguageHasEverySentence(t *testing.T) { require.NoError(t, messages.Check()) }
