// Builds dist/ for npm pack: the referee alone, and the referee with rule sheets, record files and the bots' weights.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { packData } from "./pack.js";

process.chdir(import.meta.dirname);
rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");

// These packages play no part in a move. Without inlining they are smaller.
const own = [
  ...["core/ruleset/...", "core/rulesheet", "core/diagram", "core/catalog", "core/record", "core/bot", "core/bot/internal/gameinfo"],
  ...["wording", "refusal", "position", "setup", "actionid", "arbiter", "repetition"].map((part) => `core/internal/${part}`),
  ...["internal/...", "games/...", "cmd/internal/bridge"],
];
const cold = [
  ...["encoding/...", "compress/...", "bufio", "io/fs", "fmt", "reflect", "regexp/...", "time", "os", "github.com/BurntSushi/toml"],
  ...own.map((folder) => `github.com/qipan-go/qipan/${folder}`),
].map((pattern) => `-gcflags=${pattern}=-l`);

for (const [file, tags] of Object.entries({ "dist/qipan.wasm": "lean", "dist/qipan-full.wasm": "" })) {
  execFileSync("go", ["build", "-buildmode=c-shared", "-trimpath", "-ldflags=-s -w", ...cold, `-tags=${tags}`, "-o", file, "."], {
    env: { ...process.env, GOOS: "wasip1", GOARCH: "wasm" },
    stdio: ["ignore", "inherit", "inherit"],
  });
  writeFileSync(file, packData(readFileSync(file)));
}
