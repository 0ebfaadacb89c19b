// Plays seeded random games with ffish, and prints each as a line of JSON: the legal moves and the result before every ply.
// Usage: node games.js VARIANT GAMES PLIES, with a definition of the variant on standard input if ffish lacks it.
import { readFileSync } from "node:fs";
import { loadFfish } from "./load.js";

const ffish = await loadFfish();
ffish.loadVariantConfig(readFileSync(0, "utf8"));
const [variant, games, longest] = process.argv.slice(2);
const board = new ffish.Board(variant);
let seed = 1;

/** @param {number} n */
function below(n) {
  seed = (seed * 48271) % 2147483647;
  return seed % n;
}

for (let game = 0; game < Number(games); game++) {
  board.reset();
  /** @type {{ legal: string[], result: string, move: string }[]} */
  const plies = [];
  for (let result = "*"; result === "*" && plies.length < Number(longest); ) {
    const legal = board.legalMoves().split(" ").filter(Boolean);
    result = board.result(true);
    // Every fourth game likes to play its last move but one again, so that repetitions come about.
    const again = plies.at(-4)?.move ?? "";
    const back = plies.at(-2)?.move.replace(/^([a-z]\d+)([a-z]\d+)$/, "$2$1") ?? "";
    const habit = game % 4 === 3 && plies.length > game / 4 ? [again, back].find((each) => legal.includes(each)) : undefined;
    const move = result === "*" ? (habit ?? legal[below(legal.length)] ?? "") : "";
    plies.push({ legal, result, move });
    if (move) board.push(move);
  }
  console.log(JSON.stringify(plies));
}
