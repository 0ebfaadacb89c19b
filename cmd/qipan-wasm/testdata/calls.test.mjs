import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { IllegalError, REFEREE, RulesetError, SPECTATOR, load, textIn } from "qipan";

const qipan = await load();

test("every game opens, plays and is restored", () => {
  assert.ok(["xiangqi", "banqi", "junqi-four", "chess", "junqi-dice"].every((name) => qipan.games().includes(name)));
  for (const name of qipan.games()) {
    const match = qipan.open(name).start({ seed: 1 });
    for (let n = 0; n < 6 && match.turn.length > 0; n++) match.play(match.turn[0], match.choose(match.turn[0], "random"));
    assert.deepEqual(qipan.restore(match.save()).view(REFEREE), match.view(REFEREE), name);
  }
});

test("a refusal says why, and changes nothing", () => {
  const match = qipan.open("xiangqi").start();
  assert.throws(
    () => match.play(1, "b0d1"),
    (error) =>
      error instanceof IllegalError && error.code === "blocked" && error.points.includes("c0") && error.text("zh-Hans").includes("蹩马腿"),
  );
  assert.deepEqual(match.events(SPECTATOR), []);
  assert.equal(match.play(1, "炮二平五")[0].action, "h2e2");
});

test("a seat learns nothing of the deal", () => {
  const [a, b] = [1, 2].map((seed) => qipan.open("banqi").start({ seed }));
  assert.notEqual(a.view(REFEREE).position, b.view(REFEREE).position);
  assert.deepEqual(a.view(1), b.view(1));
  assert.equal(a.export(1), b.export(1));
  const game = qipan.open("banqi");
  assert.notEqual(game.start().view(REFEREE).position, game.start().view(REFEREE).position);
});

test("house rules come from text, bytes, mixins and settings", () => {
  const question = { position: "Rr6/8/8/K6k w", moves: ["a4b4"] };
  assert.match(qipan.compile('extends = "banqi"\ncombat.equal = "both"').judge(question).position, /^8\//);
  assert.equal(qipan.open("banqi", { set: ["combat.equal=forbidden"] }).judge(question).reason, "cannot-capture");
  assert.ok(qipan.mixins().some(({ name }) => name === "chain"));
  const gbk = Buffer.concat([Buffer.from('extends = "banqi"\r\ntitle = "'), Buffer.from("b0b5c6e5b9e6d4f2", "hex"), Buffer.from('"')]);
  assert.equal(textIn(qipan.compile(gbk).info.title, "zh-Hant"), "暗棋规则");
  const both = { en: "horse", "zh-Hans": "马", "zh-Hant": "馬" };
  assert.deepEqual(["zh", "zh-CN", "zh-TW", "zh-Hans-HK", "fr"].map((tag) => textIn(both, tag)), ["马", "马", "馬", "马", "horse"]);
  assert.throws(
    () => qipan.compile('extends = "banqi"\n[draw]\nquiet_plys = 40'),
    (error) => error instanceof RulesetError && error.diagnostics[0].line === 3,
  );
});

test("offers, take-backs and clocks end or change a match", async () => {
  const game = qipan.open("xiangqi");
  const match = game.start({ players: ["Mei", "Jun"] });
  match.play(1, "h2e2");
  match.offerTakeback(1);
  match.accept(2);
  match.offerDraw(1);
  match.decline(2);
  match.resign(2);
  assert.deepEqual(
    match
      .events(1, 1)
      .map(({ type }) => type)
      .slice(-3),
    ["offer-draw", "decline", "resign"],
  );
  assert.deepEqual([match.view(1).ply, match.outcome.result, match.turn], [0, "red", []]);

  const timed = game.start({ clock: "move=1ms" });
  await setTimeout(20);
  assert.equal(timed.outcome.reason, "timeout");
});

test("a wrong call is an error, and the referee lives on", () => {
  const game = qipan.open("banqi");
  const match = game.start();
  const wrong = /** @type {any} */ ({ sead: 1 });
  assert.throws(() => qipan.open("banki"), /did you mean "banqi"/);
  assert.throws(() => qipan.open("./house.toml"), /only names/);
  assert.throws(() => game.start(wrong), /unknown field "sead"/);
  assert.throws(() => game.start({ seed: -1 }), /seed/);
  assert.throws(() => game.start({ position: "nonsense" }), /malformed position/);
  assert.throws(() => match.play(wrong, "a1+"), TypeError);
  assert.throws(() => match.view(9), IllegalError);
  assert.throws(() => match.events(9), IllegalError);
  assert.throws(() => qipan.compile(wrong), TypeError);
  assert.throws(() => qipan.restore("{"), Error);
  game.close();
  assert.throws(() => game.start(), /closed/);
  assert.equal(match.play(1, "a1+").length, 1);
});

test("the module may be given as bytes", async () => {
  const other = await load(new Uint8Array(await readFile(new URL(import.meta.resolve("qipan/qipan.wasm")))));
  assert.equal(other.open("xiangqi").judge().legal.length, 44);
});

test("legal and apply agree with view and play", () => {
  for (const name of ["xiangqi", "junqi-hidden", "banqi-open", "minishogi", "junqi-dice"]) {
    const quick = qipan.open(name).start({ seed: 2 });
    const slow = quick.clone();
    for (let n = 0; n < 60 && quick.turn.length > 0; n++) {
      const [seat] = quick.turn;
      const legal = quick.legal(seat);
      assert.deepEqual(legal, slow.view(seat).legal, name);
      quick.apply(seat, legal[(n * 7) % legal.length]);
      slow.play(seat, legal[(n * 7) % legal.length]);
    }
    assert.equal(quick.save(), slow.save());
  }
  const match = qipan.open("xiangqi").start();
  assert.throws(() => match.apply(1, "b0d1"), { code: "blocked" });
  assert.throws(() => match.apply(2 ** 32 + 1, "h2e2"));
  match.apply(1, "炮二平五");
  match.close();
  assert.throws(() => match.legal(2), /closed/);
});

test("a match is told, drawn and read as numbers", () => {
  const game = qipan.open("xiangqi");
  const match = game.start({ players: ["甲", "乙"] });
  assert.equal(match.format(1, "h2e2", { notation: "wxf" }), "C2.5");
  match.step(1, match.actionId(1, "炮二平五"));
  assert.equal(match.tell(2, 0, { language: "zh-Hans" })[0].move, "炮二平五");
  assert.match(match.text(2, { language: "zh-Hant" }), /將/);
  assert.match(match.svg(2), /^<svg /);
  const { actions, planes, points, scalars } = game.encoding();
  const { observation, legal } = match.observe(2);
  assert.equal(observation.length, planes.length * points + scalars.length);
  assert.deepEqual(legal.map((id) => actions[id]), match.legal(2));
  assert.equal(match.think(2, "hard", { depth: 2 }).depth, 2);
  assert.ok(match.legal(2).includes(match.choose(2, "hard", { moveTimeMs: 50 })));
  assert.deepEqual([match.ply, match.heading.players], [1, ["甲", "乙"]]);
});

test("rule sheets and record files are in the full build", async () => {
  assert.throws(() => qipan.open("banqi").sheet(), /qipan\/full/);
  const full = await (await import("qipan/full")).load();
  assert.match(full.open("banqi", { with: ["chain"] }).sheet("zh-Hans").differences.join(), /吃/);
  const { data } = full.convertRecord("1. 炮二平五 马８进７", { format: "pgn", encoding: "gbk" });
  assert.equal(full.checkRecords(data)[0].plies, 2);
  assert.equal(full.openRecord(data).events(SPECTATOR)[1].action, "h9g7");
});
