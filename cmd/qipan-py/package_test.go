package python_test

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/internal/testenv"
)

// A project is a folder outside the checkout, with a virtual environment.
type project struct {
	t              *testing.T
	folder, python string
}

func newProject(t *testing.T) project {
	if testing.Short() || runtime.GOOS == "windows" {
		t.Skip("builds the package, on Unix")
	}
	p := project{t, t.TempDir(), testenv.Program(t, cmp.Or(os.Getenv("QIPAN_PYTHON"), "python3"))}
	if exec.Command(p.python, "-c", "import numpy, gymnasium, hatchling, pytest, pip").Run() != nil {
		testenv.Missing(t, "a Python with numpy, gymnasium, hatchling and pytest, which QIPAN_PYTHON may name")
	}
	libraries := p.run("-c", "import os, numpy; print(os.path.dirname(numpy.__path__[0]))")
	p.run("-m", "venv", "--without-pip", "venv")
	p.python = filepath.Join(p.folder, "venv", "bin", "python")
	own := p.run("-c", "import sysconfig; print(sysconfig.get_path('purelib'))")
	require.NoError(t, os.WriteFile(filepath.Join(own, "tools.pth"), []byte(libraries), 0o600))
	return p
}

func (p project) run(args ...string) string {
	p.t.Helper()
	cgo, err := exec.Command("go", "env", "CGO_ENABLED").Output()
	require.NoError(p.t, err)
	command := exec.CommandContext(p.t.Context(), p.python, args...)
	// With the settings of go test, the build finds most of itself in the cache.
	command.Env = append(os.Environ(), "CGO_ENABLED="+strings.TrimSpace(string(cgo)), "GOFLAGS=", "QIPAN_BINARY=", "PYTHONPATH=", "QIPAN_CONFIG_DIR="+p.folder)
	command.Dir = p.folder
	output, err := command.CombinedOutput()
	require.NoError(p.t, err, "python %v\n%s", args, output)
	return strings.TrimSpace(string(output))
}

func (p project) pip(command string, args ...string) {
	p.t.Helper()
	p.run(append([]string{"-m", "pip", command, "--no-index", "--no-build-isolation", "--no-cache-dir"}, args...)...)
}

func TestTheWheelPassesItsTestsOutsideTheCheckout(t *testing.T) {
	p := newProject(t)
	p.pip("wheel", "--no-deps", filepath.Join(testenv.Root(t), "cmd", "qipan-py"))
	wheels, err := filepath.Glob(filepath.Join(p.folder, "qipan-*.whl"))
	require.NoError(t, err)
	require.Len(t, wheels, 1)
	assert.NotContains(t, wheels[0], "none-any", "it holds a program for one system")
	p.pip("install", wheels[0])
	for _, folder := range []string{"tests", "examples"} {
		require.NoError(t, os.CopyFS(filepath.Join(p.folder, folder), os.DirFS(folder)))
	}
	assert.Contains(t, p.run("-c", "import qipan; print(qipan.__file__)"), filepath.Join("venv", "lib"))
	t.Log(p.run("-m", "pytest", "-q", "tests"))

	manual, err := os.ReadFile("../../docs/python.md")
	require.NoError(t, err)
	var examples string
	for _, block := range strings.Split(string(manual), "```python\n")[1:] {
		code, _, _ := strings.Cut(block, "```")
		examples += code
	}
	assert.Contains(t, p.run("-c", examples), "face-down")
}

func TestPipInstallsFromGit(t *testing.T) {
	root := testenv.Root(t)
	if exec.Command(testenv.Program(t, "git"), "cat-file", "-e", "HEAD:cmd/qipan-py/pyproject.toml").Run() != nil {
		testenv.Missing(t, "a git checkout")
	}
	p := newProject(t)
	p.pip("install", "git+file://"+filepath.ToSlash(root)+"#subdirectory=cmd/qipan-py")
	assert.Equal(t, "[2]", p.run("-c", "import qipan; print(qipan.open('banqi').start().apply(1, 'a1+'))"))
	perft, err := exec.Command(filepath.Join(p.folder, "venv", "bin", "qipan"), "perft", "xiangqi", "1").Output()
	require.NoError(t, err)
	assert.Equal(t, "44\n", string(perft))
}
