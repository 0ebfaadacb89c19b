// Plays random xiangqi games with ffish, and prints how many plies it played in how many seconds.
// Usage: node random.js GAMES
import { loadFfish } from "./load.js";

const ffish = await loadFfish();
const board = new ffish.Board("xiangqi");
const began = performance.now();
let plies = 0;
for (let game = 0; game < Number(process.argv[2]); game++) {
  board.reset();
  // With true, repetitions and the move limit end a game, and chases are ruled on.
  while (!board.isGameOver(true)) {
    const legal = board.legalMoves().split(" ");
    board.push(legal[Math.floor(Math.random() * legal.length)] ?? "");
    plies++;
  }
}
console.log(JSON.stringify({ plies, seconds: (performance.now() - began) / 1000 }));
