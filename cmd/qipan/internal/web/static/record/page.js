// The page on which a record file is opened and studied.
/** @import { RecordList } from "../../api.js" */
import { button, fill, form, h, refresh } from "../dom.js";
import { fileButton } from "../files.js";
import { Latest, explain } from "../http.js";
import { capital, say, t } from "../language.js";
import { tallies } from "../match/tallies.js";
import { stepByKey } from "../stepping.js";
import { Analysis } from "./analysis.js";
import { RecordFile } from "./file.js";
import { Library, occasionOf, playersOf } from "./library.js";
import { Moment } from "./moment.js";
import { Moves } from "./moves.js";
import { Review } from "./review.js";
import { Stage } from "./stage.js";
import { mainLine, Study } from "./study.js";

/** @type {Study | undefined} It outlives a change of language, and a visit to another page. */
let latest;

/** @type {import("../main.js").Page} */
export async function recordPage(_, leaving) {
  const page = h("div");
  const showing = new Latest(leaving);
  const choose = () => {
    showing.next();
    latest = undefined;
    fill(page, chooser(show));
  };
  /**
   * @param {RecordFile} file
   * @param {Study} [earlier] Where the reader stood in it.
   */
  const show = async (file, earlier) => {
    /** @type {RecordList} */
    const found = await file.ask("records", {});
    // A library may begin with a page of text.
    const first = found.games.slice(0, 2).find(({ plies }) => plies > 0)?.game ?? 1;
    const study = (latest = new Study(file));
    await study.open(earlier?.line ?? mainLine(first), earlier?.at);
    if (earlier?.trying) await study.tryLine(earlier.line, earlier.line.leave + 1, earlier.at);
    fill(page, layOut(study, found, choose, showing.next()));
    study.changed();
  };
  if (latest) await show(latest.file, latest);
  else choose();
  return page;
}

/** @param {(file: RecordFile) => Promise<void>} show */
function chooser(show) {
  const failure = h("p", { class: "fault", role: "alert" });
  const text = h("textarea", { id: "pasted", rows: 5, required: true, placeholder: t("record.paste"), "aria-label": t("record.paste") });
  /** @type {(name: string, content: Blob) => Promise<void>} */
  const open = async (name, content) => {
    fill(failure);
    card.setAttribute("aria-busy", "true");
    await RecordFile.of(name, content)
      .then(show)
      .catch((error) => fill(failure, explain(error)));
    card.setAttribute("aria-busy", "false");
  };
  const card = h(
    "main",
    { class: "card narrow chooser" },
    h("h1", {}, t("record.title")),
    h("p", { class: "muted" }, t("record.formats")),
    fileButton(t("record.choose"), (file) => open(file.name, file)),
    form({}, () => open("", new Blob([text.value])), text, h("button", { id: "open-pasted" }, t("record.open-pasted"))),
    failure,
  );
  return card;
}

/**
 * @param {Study} study
 * @param {RecordList} found
 * @param {() => void} chooseAnother
 * @param {AbortSignal} leaving
 */
function layOut(study, found, chooseAnother, leaving) {
  const analysis = new Analysis(study, leaving);
  const stage = new Stage(study, analysis);
  const parts = [new Moment(study, stage), new Review(study, analysis), new Moves(study, analysis), new Library(study, found)];
  const [heading, notes, taken] = [h("header", { class: "heading" }), h("ul", { id: "notes" }), h("section", { class: "tallies card" })];
  const another = button(t("record.another"), chooseAnother, { id: "another-file" });
  const side = h(
    "div",
    { class: "side" },
    heading,
    stage.held,
    parts.map(({ element }) => element),
    taken,
    another,
  );
  parts[0].element.append(notes);
  const page = h("main", { class: "match record" }, stage.element, side);
  study.watch((fresh) => {
    if (leaving.aborted) return;
    analysis.update();
    stage.update(fresh);
    for (const part of parts) part.update();
    page.setAttribute("aria-busy", String(study.pending > 0));
    if (!study.replay) return;
    const { info, report } = study.replay;
    const title = playersOf(report) || report.title || study.file.name || say(info.title);
    refresh(heading, h("h1", {}, title), h("p", { class: "muted" }, occasionOf(report)));
    refresh(
      notes,
      report.error && h("li", { class: "fault" }, capital(report.error)),
      (report.notes ?? []).map((note) => h("li", { class: "muted" }, capital(note))),
    );
    refresh(taken, tallies(info, study.frame.view));
    page.dataset.ply = String(study.frame.ply);
  });
  stepByKey((plies) => study.go(study.at + plies), leaving);
  return page;
}
