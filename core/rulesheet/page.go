package rulesheet

import (
	_ "embed"
	"html/template"
	"io"

	"github.com/qipan-go/qipan/core/diagram"
)

//go:embed page.html
var pageSource string

// page parses anew each time, so that a program which writes no page links no template engine.
func page() (*template.Template, error) {
	// The diagram package escapes every text that it draws.
	svg := func(f *figure) template.HTML { return template.HTML(diagram.SVG(f.info, f.view, f.options)) }
	return template.New("page").Funcs(template.FuncMap{"svg": svg}).Parse(pageSource)
}

// WriteHTML writes the sheet as one page to print, which needs no other file and has no script.
func (s *Sheet) WriteHTML(w io.Writer) error {
	t, err := page()
	if err != nil {
		return err
	}
	return t.Execute(w, map[string]any{"Language": s.language, "Title": s.title, "Summary": s.summary, "Sections": s.sections})
}
