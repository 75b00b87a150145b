import { ask } from "./api.js";
import { label } from "./model.js";

/** @import { Reply } from "./types.js" */

/** A series of questions of which only the latest matters, so a late reply never replaces a newer one. */
export class Channel {
  #controller = new AbortController();

  /**
   * @param {object} question
   * @param {(reply: Reply) => void} receive
   * @param {() => void} [finish] Called after the last reply, unless the question was dropped.
   */
  async ask(question, receive, finish) {
    this.drop();
    const { signal } = this.#controller;
    try {
      for await (const reply of ask(question, signal)) receive(reply);
    } catch (error) {
      if (signal.aborted) return;
      console.warn(error);
      receive({ problem: { cause: label("page-offline"), fix: label("page-offline-fix"), excerpt: null } });
    }
    if (!signal.aborted) finish?.();
  }

  drop() {
    this.#controller.abort();
    this.#controller = new AbortController();
  }
}
