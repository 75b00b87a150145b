// Takes the place of web/api.js: the same questions, answered by workers instead of a server.

import { label } from "../crates/surefoot-cli/web/model.js";
import { assign, engine, parsed } from "./engine.js";

/** @import { Reply } from "../crates/surefoot-cli/web/types.js" */

/** Longer than the brief search that settles nearly every question. */
const BRIEF_MS = 1000;
const IDLE_KEPT = 2;

/** @type {Worker[]} */
const idle = [];

/**
 * Each question has a worker to itself, so an easy one never waits behind a hard one.
 * @param {object} question
 * @param {AbortSignal} [signal]
 * @returns {AsyncGenerator<Reply>}
 */
export async function* ask(question, signal) {
  const module = await engine();
  signal?.throwIfAborted();
  const worker = idle.pop() ?? new Worker(BUILD.askWorker);
  const { replies, ended } = assign(worker, module, question);
  // A search reads no messages, so only ending its worker stops it. A brief one is left to finish.
  const brief = new Promise((resolve) => setTimeout(resolve, BRIEF_MS, false));
  // After a long search the worker is ended too, since WebAssembly never gives memory back.
  const isReusable = Promise.race([ended, brief]);
  try {
    yield* parsed(replies, signal);
  } catch (error) {
    if (signal?.aborted) throw error;
    console.warn(error);
    yield { problem: { cause: label("page-no-worker"), fix: label("page-no-worker-fix"), excerpt: null } };
  } finally {
    isReusable.then((reusable) =>
      reusable && idle.length < IDLE_KEPT ? idle.push(worker) : worker.terminate(),
    );
  }
}
