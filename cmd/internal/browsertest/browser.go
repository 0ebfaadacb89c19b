// Package browsertest drives pages in headless Chromium as a user would, with real presses and keys.
// It may import chromedp and internal/testenv.
package browsertest

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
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
	// Script runs before each page does, to take away what an older browser lacks.
	Script string
}

// Open shows an address in a new browser context, which shares no storage with any other.
// The test fails if the page throws, or breaks its content security policy.
func (b Browser) Open(t *testing.T, device Device, address string) *Page {
	t.Helper()
	ctx, closePage := chromedp.NewContext(b.ctx, chromedp.WithNewBrowserContext())
	return open(ctx, t, device, address, closePage)
}

// Tab shows an address in another tab of the same user's, which shares this one's storage and connections.
func (p *Page) Tab(address string) *Page {
	p.t.Helper()
	ctx, closePage := chromedp.NewContext(p.ctx, chromedp.WithExistingBrowserContext(chromedp.FromContext(p.ctx).BrowserContextID))
	return open(ctx, p.t, p.device, address, closePage)
}

func open(ctx context.Context, t *testing.T, device Device, address string, closePage func()) *Page {
	t.Helper()
	t.Cleanup(closePage)
	require.NoError(t, chromedp.Do(ctx))
	p := &Page{t: t, ctx: ctx, device: device}
	p.watchConsole(closePage)

	var handheld []chromedp.EmulateViewportOption
	if device.Touch {
		handheld = append(handheld, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	p.do("set the device", chromedp.EmulateViewport(device.Width, device.Height, handheld...),
		command(emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "test", AcceptLanguage: device.Language}),
		colours("light"), command(page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: device.Script}))
	p.do("open "+address, chromedp.Navigate(address))
	return p
}

func colours(scheme string) step {
	return command(emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}, {Name: "prefers-color-scheme", Value: scheme}},
	})
}

// Scheme switches between "light" and "dark".
func (p *Page) Scheme(scheme string) {
	p.t.Helper()
	p.do("switch to "+scheme, colours(scheme))
}

// Screenshot saves what is on the screen, light and dark, if QIPAN_SCREENSHOTS names a folder for that.
func (p *Page) Screenshot(name string) {
	p.t.Helper()
	folder := os.Getenv("QIPAN_SCREENSHOTS")
	if folder == "" {
		return
	}
	for _, scheme := range []string{"dark", "light"} {
		p.Scheme(scheme)
		picture, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
		require.NoError(p.t, err)
		require.NoError(p.t, os.WriteFile(filepath.Join(folder, name+"-"+scheme+".png"), picture, 0o600))
	}
}

// Front brings the tab to the front.
func (p *Page) Front() {
	p.t.Helper()
	p.do("come to the front", command(page.BringToFront, cdp.Empty{}))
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
