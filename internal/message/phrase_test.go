package message_test

import (
	"errors"
	"io"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qipan-go/qipan/internal/message"
)

func TestAnErrorIsEnglishAndCanBeToldInChinese(t *testing.T) {
	phrases := message.NewPhrases(`
"line %d of %s: %w" = ["%[2]s 第 %[1]d 行：%[3]w", "%[2]s 第 %[1]d 行：%[3]w"]
"%q is ranked twice" = ["%q 排了两次", "%q 排了兩次"]`)
	inner := phrases.Errorf("%q is ranked twice", "horse")
	err := phrases.Errorf("line %d of %s: %w", 3, "a.toml", inner)
	assert.EqualError(t, err, `line 3 of a.toml: "horse" is ranked twice`)
	assert.ErrorIs(t, err, inner)
	assert.Equal(t, `a.toml 第 3 行："horse" 排了两次`, message.Tell(err, "zh-CN"))
	assert.Equal(t, "\"horse\" 排了兩次\n內容到此為止", message.Tell(errors.Join(inner, io.EOF), "zh-TW"))
}
