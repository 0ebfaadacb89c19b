package pasted

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestMessagesAgree(t *testing.T) { assert.NoError(t, messages.Check()) }
