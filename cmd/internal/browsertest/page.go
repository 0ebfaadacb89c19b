package browsertest

import (
	"context"
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// A Page is one user's tab. Each method waits for what it needs, and fails the test if that never comes.
type Page struct {
	t      *testing.T
	ctx    context.Context
	device Device
	// pressed is where the last press fell, and pressedAt when.
	pressed   spot
	pressedAt time.Time
}

type step = chromedp.Action[chromedp.Void]

func command[P, R any](c cdp.Command[P, R], params P) step {
	return chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, c, params)
		return err
	})
}

func (p *Page) do(what string, steps ...step) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	require.NoError(p.t, chromedp.Do(ctx, steps...), what)
}

// Go loads an address afresh, even if only its fragment differs.
func (p *Page) Go(address string) {
	p.t.Helper()
	p.do("open "+address, chromedp.Navigate("about:blank"), chromedp.Navigate(address))
}

// Reload loads the page again.
func (p *Page) Reload() {
	p.t.Helper()
	p.do("reload", chromedp.Reload())
}

// Await evaluates a JavaScript expression until it is neither undefined, null nor false, and returns its value.
func Await[T any](p *Page, expression string) T {
	p.t.Helper()
	script := fmt.Sprintf(`(async () => {
		for (const deadline = Date.now() + %d; Date.now() < deadline; await new Promise((wake) => setTimeout(wake, 10))) {
			const value = await (%s);
			if ((value ?? false) !== false) return value;
		}
		throw new Error("it never came, and the page says:\n" + document.body.innerText.replaceAll("\n", " "));
	})()`, patience.Milliseconds(), expression)
	ctx, cancel := context.WithTimeout(p.ctx, 2*patience)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	require.NoError(p.t, err, expression)
	return value
}

func quote(text string) string {
	quoted, _ := json.Marshal(text) // A string always can be.
	return string(quoted)
}

func find(selector string) string { return "document.querySelector(" + quote(selector) + ")" }

// Wait waits until an element matches the selector.
func (p *Page) Wait(selector string) {
	p.t.Helper()
	Await[bool](p, find(selector)+" !== null")
}

// Expect waits until an element's text holds a phrase.
func (p *Page) Expect(selector, phrase string) {
	p.t.Helper()
	Await[bool](p, find(selector)+"?.textContent.includes("+quote(phrase)+")")
}

// Text returns an element's text, or a field's value.
func (p *Page) Text(selector string) string {
	p.t.Helper()
	return Await[string](p, fmt.Sprintf(`%s?.[%[1]s.matches("input, textarea") ? "value" : "textContent"]`, find(selector)))
}

// Texts returns the text of every element that matches just now.
func (p *Page) Texts(selector string) []string {
	p.t.Helper()
	return Await[[]string](p, "[...document.querySelectorAll("+quote(selector)+")].map((element) => element.textContent)")
}
