package store

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
)

// A notification is the sender's name and then "ID:REVISION" for each change, joined by spaces.
// It is sent after the commit, since a transaction that notifies cannot share its sync with others.
const (
	channel        = "qipan_changes_1"
	largestPayload = 7000
	// breather lets the changes of a busy instance gather into few notifications.
	breather = 10 * time.Millisecond
)

func (p *postgres) announce(id string, revision int) {
	select {
	case p.news <- id + ":" + strconv.Itoa(revision):
	default: // Listeners also poll.
	}
}

func (p *postgres) broadcast(ctx context.Context) {
	defer close(p.stopped)
	for {
		select {
		case first := <-p.news:
			payload := []byte(p.name + " " + first)
			for len(p.news) > 0 && len(payload) < largestPayload {
				payload = append(append(payload, ' '), <-p.news...)
			}
			_, _ = p.db.ExecContext(ctx, `SELECT pg_notify($1, $2)`, channel, string(payload)) // Listeners also poll.
			time.Sleep(breather)
		case <-ctx.Done():
			return
		}
	}
}

func (p *postgres) listen(ctx context.Context, heard func(string, int)) {
	for !p.pooled {
		p.listenUntilBroken(ctx, heard)
		select {
		case <-time.After(time.Second):
		case <-ctx.Done():
			return
		}
	}
}

func (p *postgres) listenUntilBroken(ctx context.Context, heard func(string, int)) {
	conn, err := pgx.ConnectConfig(ctx, p.config)
	if err != nil {
		return
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, "LISTEN "+channel); err != nil {
		return
	}
	for {
		notification, err := conn.WaitForNotification(ctx)
		if err != nil {
			return
		}
		sender, changes, _ := strings.Cut(notification.Payload, " ")
		for change := range strings.FieldsSeq(changes) {
			id, number, _ := strings.Cut(change, ":")
			if revision, err := strconv.Atoi(number); err == nil && sender != p.name {
				heard(id, revision)
			}
		}
	}
}
