// Plays random games, and prints how many plies it played in how many seconds.
// Usage: node random.mjs GAMES
import { load } from "qipan";

const game = (await load()).open("xiangqi");
const began = performance.now();
let plies = 0;
for (let n = 0; n < Number(process.argv[2]); n++) {
  const match = game.start();
  for (let [seat] = match.turn; seat; [seat] = match.turn) {
    const legal = match.legal(seat);
    match.apply(seat, legal[Math.floor(Math.random() * legal.length)] ?? "");
    plies++;
  }
  match.close();
}
console.log(JSON.stringify({ plies, seconds: (performance.now() - began) / 1000 }));
