package browsertest

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

type spot struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// locate scrolls to an element, and waits until it is enabled and nothing covers its middle.
func (p *Page) locate(selector string) spot {
	p.t.Helper()
	return Await[spot](p, fmt.Sprintf(`((element) => {
		if (!element || element.disabled) return false;
		for (const block of ["nearest", "center"]) {
			element.scrollIntoView({ block });
			const box = element.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
			if (element.contains(document.elementFromPoint(x, y))) return { x, y };
		}
		return false;
	})(%s)`, find(selector)))
}

// doubleTap is the time within which two presses on one spot are a double tap.
const doubleTap = 450 * time.Millisecond

// Press clicks an element, or on a touch screen taps it. It never makes a double tap.
func (p *Page) Press(selector string) {
	p.t.Helper()
	if at := p.locate(selector); math.Hypot(at.X-p.pressed.X, at.Y-p.pressed.Y) < 30 {
		time.Sleep(doubleTap - time.Since(p.pressedAt))
	}
	p.press(p.locate(selector))
}

// Drum presses several times in quick succession where an element is at first, whatever has come there meanwhile.
func (p *Page) Drum(selector string, times int) {
	p.t.Helper()
	time.Sleep(doubleTap - time.Since(p.pressedAt))
	at, began := p.locate(selector), time.Now()
	for n := range times {
		// The taps carry their own times, so a busy machine cannot make two of them out of a pair.
		const apart = 150 * time.Millisecond
		when := began.Add(time.Duration(n) * apart)
		time.Sleep(time.Until(when))
		stamp := func(params *input.DispatchMouseEventParams) {
			params.Button, params.ClickCount, params.Timestamp = input.MouseButtonLeft, 1, input.TimeSinceEpoch(float64(when.UnixMilli())/1000)
		}
		p.do("press", chromedp.MouseEvent("mousePressed", at.X, at.Y, stamp), chromedp.MouseEvent("mouseReleased", at.X, at.Y, stamp))
	}
	p.pressed, p.pressedAt = at, time.Now()
}

func (p *Page) press(at spot) {
	p.t.Helper()
	if p.device.Touch {
		p.do("tap", chromedp.TapXY(at.X, at.Y))
	} else {
		p.do("click", chromedp.MouseClickXY(at.X, at.Y))
	}
	p.pressed, p.pressedAt = at, time.Now()
}

// Drag pulls one element onto another, with the mouse or a finger.
func (p *Page) Drag(from, to string) {
	p.t.Helper()
	a, b := p.locate(from), p.locate(to)
	if !p.device.Touch {
		held := func(params *input.DispatchMouseEventParams) { params.Button = input.MouseButtonLeft }
		p.do("drag", chromedp.MouseEvent("mousePressed", a.X, a.Y, held, chromedp.ClickCount(1)), chromedp.MouseEvent("mouseMoved", b.X, b.Y, held),
			chromedp.MouseEvent("mouseReleased", b.X, b.Y, held, chromedp.ClickCount(1)))
		return
	}
	p.do("drag", finger("touchStart", a), finger("touchMove", spot{(a.X + b.X) / 2, (a.Y + b.Y) / 2}), finger("touchMove", b), finger("touchEnd"))
}

func finger(phase input.DispatchTouchEventType, spots ...spot) step {
	points := []*input.TouchPoint{}
	for _, at := range spots {
		points = append(points, &input.TouchPoint{X: at.X, Y: at.Y})
	}
	return command(input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: phase, TouchPoints: points})
}

// Keys presses keys wherever the focus is.
func (p *Page) Keys(keys ...string) {
	p.t.Helper()
	p.do("press keys", chromedp.KeyEvent(strings.Join(keys, "")))
}

// Focus gives an element the focus.
func (p *Page) Focus(selector string) {
	p.t.Helper()
	Await[bool](p, fmt.Sprintf("(%s?.focus(), document.activeElement === %[1]s)", find(selector)))
}

// Type replaces a field's text.
func (p *Page) Type(selector, text string) {
	p.t.Helper()
	p.Focus(selector)
	Await[bool](p, "(document.activeElement.select(), true)")
	p.do("type", command(input.InsertText, input.InsertTextParams{Text: text}))
}

// Choose picks a value in a menu.
func (p *Page) Choose(selector, value string) {
	p.t.Helper()
	p.Wait(selector + " option[value=" + quote(value) + "]")
	Await[bool](p, fmt.Sprintf(`(%s.value = %s, %[1]s.dispatchEvent(new Event("change", { bubbles: true })))`, find(selector), quote(value)))
}

// Upload gives a file to a file field.
func (p *Page) Upload(selector, name string, content []byte) {
	p.t.Helper()
	path := filepath.Join(p.t.TempDir(), name)
	require.NoError(p.t, os.WriteFile(path, content, 0o600))
	p.do("upload", chromedp.SetUploadFiles(chromedp.CSS(selector), []string{path}))
}

// Download presses an element, and returns the file that the page then saves.
func (p *Page) Download(selector string) []byte {
	p.t.Helper()
	folder := p.t.TempDir()
	_, err := chromedp.CallBrowser(p.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: "allow", BrowserContextID: chromedp.FromContext(p.ctx).BrowserContextID, DownloadPath: folder,
	})
	require.NoError(p.t, err)
	p.Press(selector)
	var content []byte
	require.Eventually(p.t, func() bool {
		files, _ := os.ReadDir(folder)
		if len(files) == 1 && filepath.Ext(files[0].Name()) != ".crdownload" {
			content, _ = os.ReadFile(filepath.Join(folder, files[0].Name()))
		}
		return len(content) > 0
	}, patience, 20*time.Millisecond, "a download")
	return content
}
