// Builds dist/ for npm pack: the referee alone, and the referee with rule sheets and record files.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { packData } from "./pack.js";

process.chdir(import.meta.dirname);
rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");

// These packages play no part in a move. Without inlining they are smaller.
const cold = [
  ...["encoding/json", "fmt", "reflect", "regexp/...", "time", "os", "github.com/BurntSushi/toml"],
  ...["core/ruleset/...", "core/rulesheet", "core/diagram", "core/internal/wording", "internal/pasted", "games/records"].map(
    (folder) => `github.com/qipan-go/qipan/${folder}`,
  ),
].map((pattern) => `-gcflags=${pattern}=-l`);

for (const [file, tags] of Object.entries({ "dist/qipan.wasm": "lean", "dist/qipan-full.wasm": "" })) {
  execFileSync("go", ["build", "-buildmode=c-shared", "-trimpath", "-ldflags=-s -w", ...cold, `-tags=${tags}`, "-o", file, "."], {
    env: { ...process.env, GOOS: "wasip1", GOARCH: "wasm" },
    stdio: ["ignore", "inherit", "inherit"],
  });
  writeFileSync(file, packData(readFileSync(file)));
}
