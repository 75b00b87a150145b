// The only module that makes requests. Anything that answers the same questions can take the server's place.

/** @import { Reply } from "./types.js" */

/**
 * Asks a question and yields each reply as it comes. Aborting `signal` stops the work on it.
 * @param {object} question
 * @param {AbortSignal} [signal]
 * @returns {AsyncGenerator<Reply>}
 */
export async function* ask(question, signal) {
  const response = await fetch("api", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(question, (_, value) => value?.toWellFormed?.() ?? value),
    signal,
  });
  if (!response.body) throw new Error(response.statusText);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) {
      signal?.throwIfAborted();
      yield JSON.parse(line);
    }
  }
  signal?.throwIfAborted();
}
