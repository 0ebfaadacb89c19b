import { base64 } from "../files.js";
import { HttpError, persistently, post } from "../http.js";

const largestFile = 8 << 20;

/** A file of games. The page never looks inside it: every question goes to the server. */
export class RecordFile {
  #base64;
  #id = "";

  /**
   * @param {string} name
   * @param {string} encoded
   */
  constructor(name, encoded) {
    this.name = name;
    this.#base64 = encoded;
  }

  /**
   * @param {string} name
   * @param {Blob} content
   */
  static async of(name, content) {
    return new RecordFile(name, await base64(content, largestFile));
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
