"""Puts the qipan command into the wheel, and its Go source into the source archive. GOOS and GOARCH choose another system."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# The command is linked statically, so one wheel serves every Linux.
PLATFORMS = {
    "linux/amd64": "manylinux2014_x86_64.musllinux_1_1_x86_64",
    "linux/arm64": "manylinux2014_aarch64.musllinux_1_1_aarch64",
    "darwin/amd64": "macosx_12_0_x86_64",
    "darwin/arm64": "macosx_12_0_arm64",
    "windows/amd64": "win_amd64",
    "windows/arm64": "win_arm64",
}
GO_FOLDERS = ["cmd/internal", "cmd/qipan", "core", "games", "internal", "plugins", "rulesets"]


class GoHook(BuildHookInterface[Any]):
    scratch: str | None = None

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        here = Path(self.root)
        module = next((folder for folder in (here / "go", here.parent.parent) if (folder / "go.mod").exists()), None)
        if module is None:
            raise RuntimeError("qipan is built from its whole repository, and this is only cmd/qipan-py")
        if self.target_name == "sdist":
            build_data["force_include"].update({str(file): f"go/{file.relative_to(module)}" for file in go_files(module)})
            return
        system = "/".join(go(module, "env", "GOOS", "GOARCH").split())
        name = "qipan.exe" if system.startswith("windows") else "qipan"
        self.scratch = tempfile.mkdtemp()
        binary = Path(here / "src/qipan/bin" if version == "editable" else self.scratch, name)
        go(module, "build", "-ldflags=-s -w", "-o", str(binary), "./cmd/qipan")
        if version != "editable":
            build_data["force_include"][str(binary)] = f"qipan/bin/{name}"
        build_data["pure_python"] = False
        if system in PLATFORMS:
            build_data["tag"] = f"py3-none-{PLATFORMS[system]}"
        else:
            build_data["infer_tag"] = True

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self.scratch:
            shutil.rmtree(self.scratch)


def go(module: Path, *args: str) -> str:
    if not shutil.which("go"):
        raise RuntimeError("building qipan needs Go on the PATH: see https://go.dev/dl, or install a wheel")
    environment = {"CGO_ENABLED": "0", "GOFLAGS": "-trimpath", **os.environ}
    return subprocess.run(["go", *args], cwd=module, env=environment, check=True, stdout=subprocess.PIPE, text=True).stdout


def go_files(module: Path) -> list[Path]:
    def wanted(file: Path) -> bool:
        parts = set(file.relative_to(module).parts)
        return file.is_file() and not file.name.endswith("_test.go") and not parts & {"testdata", "node_modules"}

    return [module / "go.mod", module / "go.sum", *filter(wanted, (f for top in GO_FOLDERS for f in (module / top).rglob("*")))]
