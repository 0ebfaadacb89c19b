import { HttpError, persistently, post } from "../http.js";
import { t } from "../language.js";

const largestFile = 8 << 20;

/** A file of games. The page never looks inside it: every question goes to the server. */
export class RecordFile {
  #base64;
  #id = "";

  /**
   * @param {string} name
   * @param {string} base64
   */
  constructor(name, base64) {
    this.name = name;
    this.#base64 = base64;
  }

  /**
   * @param {string} name
   * @param {Blob} content
   */
  static async of(name, content) {
    if (content.size > largestFile) throw new Error(t("app.too-large", { kb: largestFile >> 10 }));
    const address = await new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.addEventListener("load", () => resolve(reader.result));
      reader.addEventListener("error", () => reject(reader.error));
      reader.readAsDataURL(new Blob([content]));
    });
    return new RecordFile(name, address.split(",")[1] ?? "");
  }

  /**
   * Sends the file only if the server does not remember it.
   * @param {string} route
   * @param {object} question
   */
  async ask(route, question) {
    /** @param {object} file */
    const send = (file) => persistently(() => post(route, { ...question, ...file }));
    try {
      if (this.#id) return await send({ id: this.#id });
    } catch (error) {
      if (!(error instanceof HttpError && error.failure.status === 404)) throw error;
    }
    const answer = await send({ file: this.#base64 });
    this.#id = answer.id ?? this.#id;
    return answer;
  }
}
