package server

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestMessagesAgreeInEveryLanguage(t *testing.T) { assert.NoError(t, messages.Check()) }

type statusLog struct {
	http.ResponseWriter
	sent []int
}

func (l *statusLog) WriteHeader(status int) { l.sent = append(l.sent, status) }

func TestAnAnswerThatLosesItsClientSendsOneStatus(t *testing.T) {
	const clientGone = 499
	log := &statusLog{}
	w := &statusRecorder{ResponseWriter: log}
	w.WriteHeader(http.StatusOK)
	w.WriteHeader(clientGone)
	assert.Equal(t, []int{http.StatusOK}, log.sent)
	assert.Equal(t, clientGone, w.status)
}
