import { fill, select } from "../dom.js";
import { base64 } from "../files.js";
import { explain, persistently, post } from "../http.js";
import { t } from "../language.js";

const largestFile = 256 * 1024;
const encodings = ["UTF-8", "GB18030", "Big5", "UTF-16LE", "UTF-16BE"];

/** Has the server read a file as the command line would, and lets the user choose another encoding if that came out wrong. */
export class Opener {
  #remark;
  #use;

  /**
   * @param {HTMLElement} remark
   * @param {(text: string, again: boolean) => void} use
   */
  constructor(remark, use) {
    this.#remark = remark;
    this.#use = use;
  }

  /**
   * @param {File} file
   * @param {string} [chosen]
   */
  async open(file, chosen) {
    /** @type {(words: string, encoding?: string) => void} */
    const tell = (words, encoding = "") => {
      const choices = [["", t("editor.encoding")], ...encodings.map((name) => [name, name === "GB18030" ? "GBK / GB18030" : name])];
      const menu = select({ id: "encoding", "aria-label": t("editor.encoding") }, choices, encoding, (name) =>
        this.open(file, name || undefined),
      );
      fill(this.#remark, words, " ", file.size <= largestFile && menu);
    };
    try {
      const bytes = await base64(file, largestFile);
      const { text, encoding } = await persistently(() => post("decode", { file: bytes, encoding: chosen }));
      this.#use(text, Boolean(chosen));
      tell(t("editor.opened", { name: file.name, encoding }), encoding);
    } catch (error) {
      tell(explain(error), chosen);
    }
  }
}
