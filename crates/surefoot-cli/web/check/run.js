// Starting and stopping a check. Only a click leads here.

import { label, model } from "../model.js";
import { inspectDraft } from "./code.js";
import { check, languages } from "./runtime.js";
import { change, isCurrent, state } from "./state.js";

/** @import { Run } from "./state.js" */
/** @import { CheckReply } from "./types.js" */

let controller = new AbortController();

const starting = () => ({ text: label("checker-starting"), share: null });

/** @param {Partial<Run>} changes */
export function note(changes) {
  if (state.run) change({ run: { ...state.run, ...changes } });
}

/** @param {boolean} locates */
export async function start(locates) {
  controller.abort();
  controller = new AbortController();
  const [{ signal }, { draft }] = [controller, state];
  // The report stays up while its line is looked for.
  const outcome = (locates && isCurrent() && state.run?.outcome) || null;
  const status = starting();
  change({ run: { draft, locates, status, outcome, news: [], problem: null, end: null, showsEdit: false } });
  try {
    const inspection = await inspectDraft();
    signal.throwIfAborted();
    if (!inspection) return note({ status: null, end: "stopped" });
    const { language, problem } = inspection;
    if (problem || !languages.includes(language ?? "")) {
      return note({
        status: null,
        ...(inspection.elsewhere.length > 0 ? { end: "elsewhere" } : { problem }),
      });
    }
    const request = { ...draft, language, lang: model.start?.language, locate: locates };
    for await (const reply of check(request, signal)) {
      signal.throwIfAborted();
      note(changesFor(reply));
    }
    signal.throwIfAborted();
    note({ status: null });
  } catch (error) {
    if (signal.aborted) return;
    console.warn(error);
    const problem = { cause: label("checker-failed"), fix: label("checker-failed-fix"), excerpt: null };
    note({ status: null, problem, end: "elsewhere" });
  }
}

export function stop() {
  controller.abort();
  note({ status: null, end: "stopped" });
}

/** @type {(reply: CheckReply) => Partial<Run>} */
function changesFor({ download, downloadFailed, status, news, outcome, problem, elsewhere }) {
  if (download) {
    if (download.loaded === download.total) return { status: starting() };
    const [loaded, total] = [download.loaded, download.total].map((bytes) => (bytes / 1e6).toFixed(1));
    const text = `${label("checker-downloading")} ${loaded} / ${total} MB`;
    return { status: { text, share: download.loaded / download.total } };
  }
  if (downloadFailed) return { end: "download" };
  if (elsewhere) return { end: "elsewhere" };
  if (outcome) return { outcome, status: null };
  return { ...(status && { status }), ...(news && { news }), ...(problem && { problem }) };
}
