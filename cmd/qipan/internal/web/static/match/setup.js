/** @import { Piece } from "qipan/core" */
/** @import { Layout } from "../../api.js" */
/** @import { Light, Scene } from "../board/board.js" */
/** @import { Session } from "./session.js" */
import { ask } from "../dialog.js";
import { button, field, form, h } from "../dom.js";
import { base64, download, fileButton } from "../files.js";
import { patiently } from "../http.js";
import { t } from "../language.js";
import { kindNamed } from "../naming.js";
import { freshened, keep } from "../seats.js";
import { recall, remember } from "../storage.js";
import { rowsOf } from "./rows.js";

const largestFile = 16 * 1024;

/** A layout (布局) that the player rearranges by swapping pieces. Nothing is played until it is ready. */
export class Setup {
  #session;
  /** @type {Layout | undefined} */
  #draft;
  /** @type {string | undefined} */
  #selected;
  #begun = false;
  /** Changes are checked one after another, each on the result of the last. */
  #queue = Promise.resolve(true);

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.watch(() => {
      if (!this.active || this.#begun) return;
      this.#begun = true;
      const layout = (session.held && freshened(session.held).draft) ?? recall(this.#lastUsedKey, "");
      /** @param {object} body */
      const check = (body) =>
        patiently(
          () => session.post("layout", body),
          session.leaving,
          (error) => session.complain(error),
        );
      // Only a layout that the rules refuse gives way to a random one.
      void this.#change(() => check(layout ? { layout } : {}).catch(() => check({})));
    });
  }

  /** A player may begin while the others are still on their way. */
  get active() {
    const { toAct, state, seat, view } = this.#session;
    return view.phase === "setup" && (toAct || (state.status === "waiting" && seat > 0));
  }

  get #rows() {
    const { info, view } = this.#session;
    return rowsOf(
      info,
      this.#draft?.pieces ?? [],
      view.legal.map((placement) => placement.split("@")[1]),
    );
  }

  get #lastUsedKey() {
    const { info, held, seat } = this.#session;
    // People who share a device must not be shown each other's.
    return held?.shared ? `layout.${info.name}.${seat}` : `layout.${info.name}`;
  }

  /** @param {() => Promise<Layout>} checked */
  #change(checked) {
    const session = this.#session;
    this.#selected = undefined;
    return (this.#queue = this.#queue
      .then(checked)
      .then((draft) => {
        this.#draft = draft;
        if (session.held) keep(session.held, { draft: draft.layout });
        session.tell("");
        return true;
      })
      .catch((error) => {
        session.complain(error);
        return false;
      }));
  }

  /**
   * Takes what is typed into the layout: rows, "random", or placements, each of which swaps such a piece onto its point.
   * @param {string} text
   */
  play(text) {
    return this.#change(() => this.#completed({ layout: text }));
  }

  /**
   * @param {object} request
   * @returns {Promise<Layout>}
   */
  async #completed(request) {
    /** @type {Layout} */
    const given = await this.#session.post("layout", request);
    const pieces = (this.#draft?.pieces ?? []).map((piece) => ({ ...piece }));
    if (given.pieces.length >= pieces.length) return given;
    /** @param {Piece} piece */
    const isSettled = ({ point, kind }) => given.pieces.some((wanted) => wanted.point === point && wanted.kind === kind);
    for (const { point, kind } of given.pieces) {
      const [there, brought] = [
        pieces.find((piece) => piece.point === point),
        pieces.find((piece) => piece.kind === kind && !isSettled(piece)),
      ];
      if (!brought || there?.kind === kind) continue;
      if (there) there.point = brought.point;
      brought.point = point;
    }
    return this.#session.post("layout", { layout: pieces.map((piece) => this.#placement(piece, piece.point)).join(" ") });
  }

  /**
   * @param {Piece} piece
   * @param {string | undefined} point
   */
  #placement(piece, point) {
    return `${kindNamed(this.#session.info, piece.kind)?.letter}@${point}`;
  }

  /** @param {string | undefined} point */
  #pieceOn(point) {
    return this.#draft?.pieces.find((piece) => piece.point === point);
  }

  /** @param {string} point */
  tap(point) {
    if (this.#selected === point) this.cancel();
    else if (this.#selected) this.drop(point);
    else this.grab(point);
  }

  /** @param {string} point */
  grab(point) {
    if (!this.#pieceOn(point)) return false;
    this.#selected = point;
    this.#session.tell("");
    return true;
  }

  /** @param {string} point */
  drop(point) {
    const from = this.#selected;
    /** @param {Piece} piece */
    const swapped = (piece) => this.#placement(piece, piece.point === from ? point : piece.point === point ? from : piece.point);
    if (from) this.#change(() => this.#session.post("layout", { layout: this.#draft?.pieces.map(swapped).join(" ") }));
  }

  cancel() {
    this.#selected = undefined;
    this.#session.changed();
  }

  /** @returns {Scene} */
  scene() {
    const { view, info } = this.#session;
    const legal = new Set(view.legal.map((text) => text.toUpperCase()));
    /** @type {(piece: Piece | undefined, point: string | undefined) => boolean} */
    const fits = (piece, point) => !piece || legal.has(this.#placement(piece, point).toUpperCase());
    const held = this.#selected && this.#pieceOn(this.#selected);
    const partners = (info.board.points ?? []).filter(
      ({ name }) => held && name !== held.point && fits(held, name) && fits(this.#pieceOn(name), held.point),
    );
    /** @type {[string, Light][]} */
    const targets = partners.map(({ name }) => [name, "target"]);
    return {
      pieces: [...view.pieces.filter(({ point }) => !this.#pieceOn(point)), ...(this.#draft?.pieces ?? [])],
      lights: [...targets, [this.#selected, "selected"]],
    };
  }

  buttons() {
    const disabled = !this.#draft;
    return [
      button(t("setup.ready"), () => this.#ready(), {
        id: "ready",
        "data-once": true,
        class: "primary",
        disabled: disabled || !this.#session.toAct,
      }),
      button(t("setup.shuffle"), () => this.#change(() => this.#session.post("layout", {})), { id: "shuffle" }),
      button(t("setup.load"), () => this.#load(), { id: "load-layout" }),
      button(t("setup.save"), () => download("layout.txt", `${this.#rows.join("\n")}\n`), { id: "save-layout", disabled }),
    ];
  }

  async #ready() {
    await this.#queue;
    const rows = this.#rows.join("/");
    if (this.#draft && (await this.#session.play(this.#draft.layout))) remember(this.#lastUsedKey, rows);
  }

  async #load() {
    const text = h("textarea", { id: "layout-text", rows: 6, spellcheck: "false", required: true });
    text.placeholder = this.#rows.join("\n");
    /** @type {File | string | undefined} */
    const given = await ask(t("setup.load-title"), (answer) =>
      form(
        {},
        () => answer(text.value),
        field(t("setup.paste"), text),
        h(
          "div",
          { class: "buttons" },
          h("button", { id: "use-layout", class: "primary" }, t("setup.use")),
          fileButton(t("setup.open"), answer),
        ),
      ),
    );
    if (given) this.#change(async () => this.#session.post("layout", { file: await base64(new Blob([given]), largestFile) }));
  }
}
