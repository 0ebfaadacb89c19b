// Package browsertest drives pages in headless Chromium as a user would, with real presses and keys.
// It may import chromedp and internal/testenv.
package browsertest

import (
	"context"
	"os"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/internal/testenv"
)

// patience bounds each step. It is long, since only a failing test waits for it.
const patience = time.Minute

// A Browser is one running Chromium.
type Browser struct{ ctx context.Context }

// Start runs Chromium until the test ends.
func Start(t *testing.T) Browser {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(testenv.Program(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.StartTimeout(patience), chromedp.DisableGPU, chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		// Each of these would start further processes for every browser context.
		chromedp.Flag("disable-features", "Translate,SpareRendererForSitePerProcess,BackForwardCache,WebUIOmniboxPopup,WebUIOmniboxAimPopup"))
	allocator, free := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(free)
	ctx, stop := chromedp.NewContext(allocator)
	t.Cleanup(stop)
	require.NoError(t, chromedp.Do(ctx))
	return Browser{ctx}
}

// A Device is what a user sits at.
type Device struct {
	Width, Height int64
	Touch         bool
	// Language is the browser's own, such as "zh-TW".
	Language string
}

// Open shows an address in a new browser context, which shares no storage with any other.
// The test fails if the page throws, or breaks its content security policy.
func (b Browser) Open(t *testing.T, device Device, address string) *Page {
	t.Helper()
	ctx, closePage := chromedp.NewContext(b.ctx, chromedp.WithNewBrowserContext())
	t.Cleanup(closePage)
	require.NoError(t, chromedp.Do(ctx))
	p := &Page{t: t, ctx: ctx, touch: device.Touch}
	p.watchConsole(closePage)

	var handheld []chromedp.EmulateViewportOption
	if device.Touch {
		handheld = append(handheld, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	p.do("set the device", chromedp.EmulateViewport(device.Width, device.Height, handheld...),
		command(emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "test", AcceptLanguage: device.Language}),
		command(emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}},
		}))
	p.do("open "+address, chromedp.Navigate(address))
	return p
}

func (p *Page) watchConsole(closePage func()) {
	messages, faults := chromedp.Console(p.ctx), make(chan []string)
	go func() {
		var found []string
		for message, err := range messages {
			// A refused move is an error to the network log, and no fault of the page.
			if err == nil && (message.IsException() || message.Type == chromedp.ConsoleError && message.Source != "network") {
				found = append(found, message.String())
			}
		}
		faults <- found
	}()
	p.t.Cleanup(func() {
		closePage()
		assert.Empty(p.t, <-faults, "the page's console")
	})
}
