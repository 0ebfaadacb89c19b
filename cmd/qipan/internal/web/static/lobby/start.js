/** @import { Info, View } from "qipan/core" */
/** @import { Judged } from "../../api.js" */
/** @import { Offer } from "./seating.js" */
import { preview } from "../board/board.js";
import { button, field, fill, h, input } from "../dom.js";
import { Latest, explain, patiently, post } from "../http.js";
import { language, t } from "../language.js";
import { byColours } from "../naming.js";
import { forget, recall, remember } from "../storage.js";
import { arrange } from "./arrange.js";

const typingPauseMs = 250;

/** The position that a game starts from, if it is not the usual one. Each game keeps its own, and it is checked as it is typed. */
export class Start {
  #text = input({ id: "position", spellcheck: "false", autocapitalize: "off", autocomplete: "off" }, () => this.#changed(typingPauseMs));
  #summary = h("summary");
  #remarks = h("div", { id: "position-remarks", role: "status" });
  #preview = h("div", { class: "given" });
  #arrange = button(t("position.arrange"), () => this.#arrangeIt(), { id: "arrange" });
  #clear = button(t("position.usual"), () => this.#set(""), { id: "usual-start" });
  #fold = h(
    "details",
    {},
    this.#summary,
    h("div", { class: "stack" }, field(t("lobby.position"), this.#text), h("div", { class: "buttons small" }, this.#arrange, this.#clear)),
  );
  element = h("div", { class: "stack" }, this.#fold, this.#remarks, this.#preview);
  /** A game can begin from what is given. */
  sound = true;
  /** @type {(info: Info, view: View) => unknown} Hears what the start looks like. */
  onView = () => {};
  #onChange;
  #latest;
  /** @type {Offer | undefined} */
  #offer;

  /**
   * @param {() => void} onChange
   * @param {AbortSignal} leaving
   */
  constructor(onChange, leaving) {
    this.#onChange = onChange;
    this.#latest = new Latest(leaving);
    this.#summary.textContent = t("lobby.from-position");
  }

  get position() {
    return this.#text.value.trim() || undefined;
  }

  /** @param {Offer} offer */
  offer(offer) {
    if (offer.key !== this.#offer?.key) this.#text.value = recall(`position.${offer.key}`, "");
    this.#offer = offer;
    this.#fold.open ||= Boolean(this.position);
    this.#arrange.hidden = !offer.info.board.points?.length;
    this.#changed(0);
  }

  /** A position is for one match, and is not sprung on the next. */
  useUp() {
    forget(`position.${this.#offer?.key}`);
  }

  /** @param {string} position */
  #set(position) {
    this.#text.value = position;
    this.#changed(0);
  }

  /** @param {number} delayMs */
  #changed(delayMs) {
    const [offer, position, unwanted] = [this.#offer, this.position, this.#latest.next()];
    if (!offer) return;
    remember(`position.${offer.key}`, position ?? "");
    this.#summary.textContent = t(position ? "position.given" : "lobby.from-position");
    this.#clear.disabled = !position;
    this.#judged(!position);
    if (!position) fill(this.#preview);
    if (position) setTimeout(() => unwanted.aborted || this.#check(offer, position, unwanted), delayMs);
    else this.onView(offer.info, offer.view);
  }

  /**
   * @param {Offer} offer
   * @param {string} position
   * @param {AbortSignal} unwanted
   */
  async #check({ rules, info, startRules = [] }, position, unwanted) {
    /** @param {unknown} error */
    const complain = (error) => this.#judged(false, explain(error));
    /** @type {Judged | void} */
    const judged = await patiently(() => post("judge", { ...rules, position, seat: "spectator", language }), unwanted, complain).catch(
      complain,
    );
    if (!judged) return;
    this.onView(info, judged.view);
    fill(this.#preview, preview(info, judged.view));
    const message = byColours(info, judged.message);
    if (judged.result !== "ongoing") this.#judged(false, judged.result === "illegal" ? message : t("position.over", { ending: message }));
    else this.#judged(true, startRules.length > 0 && t("position.replaces", { rules: startRules.join(t("app.list")) }), judged.note);
  }

  /**
   * @param {boolean} sound
   * @param {(string | false | undefined)[]} remarks
   */
  #judged(sound, ...remarks) {
    this.sound = sound;
    fill(
      this.#remarks,
      remarks.map((remark) => (remark ? h("p", { class: sound ? "caution" : "fault" }, remark) : undefined)),
    );
    this.#onChange();
  }

  async #arrangeIt() {
    if (!this.#offer) return;
    try {
      const position = await arrange(this.#offer, this.sound ? this.position : undefined);
      if (position) this.#set(position);
    } catch (error) {
      this.#judged(this.sound, explain(error));
    }
  }
}
