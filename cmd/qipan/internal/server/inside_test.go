package server

import (
	"net/http"
	"net/netip"
	"testing"
	"time"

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
	w := &witness{ResponseWriter: log}
	w.WriteHeader(http.StatusOK)
	w.WriteHeader(clientGone)
	assert.Equal(t, []int{http.StatusOK}, log.sent)
	assert.Equal(t, clientGone, w.status)
}

func TestLongWorkRunsAClientIntoDebt(t *testing.T) {
	l, now := newLimiter(100), time.Now()
	heavy, light := netip.MustParseAddr("192.0.2.1"), netip.MustParseAddr("192.0.2.2")
	for range 500 {
		l.bill(light, freeWork, now)
	}
	for range 3 {
		l.bill(heavy, 5*time.Second, now)
	}
	assert.True(t, l.allows(light, costly, now))
	assert.False(t, l.allows(heavy, cheap, now.Add(4*time.Second)))
	assert.True(t, l.allows(heavy, cheap, now.Add(6*time.Second)))
}
