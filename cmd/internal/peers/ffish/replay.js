// Replays games with ffish, and prints how many plies it played in how many seconds of processor time.
// Usage: node replay.js FILE, where each line of the file holds one game's moves with ranks from 1.
import { readFileSync } from "node:fs";

import { loadFfish } from "./load.js";

const ffish = await loadFfish();
const games = readFileSync(process.argv[2] ?? "", "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(" ").filter(Boolean));

const board = new ffish.Board("xiangqi");
const began = process.cpuUsage();
let plies = 0;
for (const moves of games) {
  board.reset();
  for (const move of moves) {
    if (!board.push(move)) {
      throw new Error(`ffish refuses ${move} in ${board.fen()}`);
    }
    plies++;
  }
}
const used = process.cpuUsage(began);
console.log(JSON.stringify({ plies, seconds: (used.user + used.system) / 1e6 }));
