// Package scaffold writes the project of a new plugin. It may import internal/message.
package scaffold

import (
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

const module = "github.com/qipan-go/qipan"

// The templates end in .txt so that Go's tools leave them alone. In them, PLUGIN-NAME stands for the name.
//
//go:embed templates
var templates embed.FS

// ErrNoCheckout says that the SDK's source was not found. The module is not published, so a project needs a checkout.
var ErrNoCheckout = phrases.Errorf("no checkout of qipan to build against")

// A Project is a plugin to be.
type Project struct {
	Name string
	// Role is "game" or "rule".
	Role string
	// SDK is a checkout of qipan. By default it is the one around the working folder, or around this program.
	SDK string
}

// Write makes the project in a folder that is new or empty.
func (p Project) Write(dir string) error {
	files, err := p.moduleFiles()
	if err != nil {
		return err
	}
	names, _ := fs.Glob(templates, "templates/"+p.Role+"/*.txt") // The pattern is sound.
	for _, name := range names {
		text, _ := templates.ReadFile(name) // It was just listed.
		files[strings.TrimSuffix(filepath.Base(name), ".txt")] = strings.ReplaceAll(string(text), "PLUGIN-NAME", p.Name)
	}
	if entries, _ := os.ReadDir(dir); len(entries) > 0 {
		return phrases.Errorf("%s already holds files, and nothing was written", dir)
	}
	err = os.MkdirAll(dir, 0o777)
	for name, text := range files {
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666)
		}
	}
	return err
}

// moduleFiles takes over the checkout's requirements and their sums, so that the project builds without a "go mod tidy".
func (p Project) moduleFiles() (map[string]string, error) {
	checkout, requirements, err := p.checkout()
	if err != nil {
		return nil, err
	}
	sums, err := os.ReadFile(filepath.Join(checkout, "go.sum"))
	if err != nil {
		return nil, err
	}
	head := fmt.Sprintf("module example.com/%s\n\nrequire %s v0.0.0\n\nreplace %[2]s => %q\n", p.Name, module, filepath.ToSlash(checkout))
	return map[string]string{"go.mod": head + requirements, "go.sum": string(sums), ".gitignore": "/" + p.Name + "\n/" + p.Name + ".exe\n"}, nil
}

// checkout returns its folder, and what its go.mod says after the module's name.
func (p Project) checkout() (dir, requirements string, err error) {
	starts := []string{p.SDK}
	if self, err := os.Executable(); p.SDK == "" && err == nil {
		starts = append(starts, filepath.Dir(self))
	}
	declaration := regexp.MustCompile(`(?m)^module ` + regexp.QuoteMeta(module) + `\r?\n`)
	for _, start := range starts {
		if _, err := os.Stat(start); start != "" && err != nil {
			return "", "", err
		}
		for dir, err = filepath.Abs(start); err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
			text, _ := os.ReadFile(filepath.Join(dir, "go.mod")) // Most folders have none.
			if at := declaration.FindIndex(text); at != nil {
				return dir, string(text[at[1]:]), nil
			}
		}
	}
	return "", "", ErrNoCheckout
}
