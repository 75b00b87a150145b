// Getting code into the editor, and finding out what it is.

import { Channel } from "../channel.js";
import { label, model, toast } from "../model.js";
import { go } from "../session.js";
import { BLANK, saveDraft } from "./draft.js";
import { SAMPLES } from "./samples.js";
import { change, state } from "./state.js";

/** @import { Draft } from "./draft.js" */
/** @import { Inspection } from "./types.js" */

const TYPING_PAUSE_MS = 300;
/** Just past the judge's own limit, so that it refuses a huge file without being sent all of it. */
const MOST_BYTES = 2 ** 20 + 1;

const channels = { draft: new Channel(), traps: new Channel() };
let inspected = "";
let typingTimer = 0;

/** @type {(fields: object, channel?: Channel) => Promise<Inspection | null>} */
function inspect(fields, channel = new Channel()) {
  return new Promise((resolve) => {
    channel.ask({ ask: "inspect", lang: model.start?.language, ...fields }, ({ inspection, problem }) => {
      if (problem) toast(problem.cause);
      resolve(inspection ?? null);
    });
  });
}

/** Asks what the draft is, soon, if it or the page's language has changed. */
export function followDraft() {
  const key = JSON.stringify([state.draft, model.start?.language]);
  if (model.link.view !== "check" || !model.start || key === inspected) return;
  inspected = key;
  clearTimeout(typingTimer);
  typingTimer = window.setTimeout(() => inspectDraft(channels.draft), state.inspection ? TYPING_PAUSE_MS : 0);
}

/** @param {Channel} [channel] */
export async function inspectDraft(channel) {
  const { draft } = state;
  const inspection = await inspect(draft, channel);
  if (inspection && draft === state.draft) change({ inspection });
  const puzzle = inspection?.puzzle;
  if (puzzle && puzzle !== state.traps?.puzzle) {
    channels.traps.ask({ ask: "traps", puzzle }, ({ traps }) => {
      if (traps) change({ traps: { puzzle, forms: traps }, showsAllTraps: false });
    });
  }
  return inspection;
}

/** @type {(changes: Partial<Draft>, replaced?: Draft | null) => void} */
export function revise(changes, replaced = state.replaced) {
  const draft = { ...state.draft, ...changes };
  change({ draft, replaced, isSaved: saveDraft(draft) });
}

/**
 * A file's name, and what was chosen for it, say nothing about other code that is pasted over it.
 * @param {string} source
 */
export function type(source) {
  const lines = new Set(source.split("\n"));
  const before = state.draft.source.split("\n").filter((line) => line.trim().length > 3);
  const isOther = before.length > 1 && before.filter((line) => lines.has(line)).length < before.length / 3;
  revise(isOther ? { ...BLANK, source } : { source });
}

/**
 * Puts other code in the editor, and keeps the learner's own within reach.
 * @param {Partial<Draft>} fields
 */
export function replace(fields) {
  const { draft } = state;
  const source = (fields.source ?? "").replace(/\r\n?/g, "\n");
  const isWorthKeeping = ![source, "", ...Object.values(SAMPLES)].includes(draft.source);
  revise({ ...BLANK, ...fields, source }, isWorthKeeping ? draft : state.replaced);
}

export function bringBack() {
  if (state.replaced) revise(state.replaced, null);
}

export function openSample() {
  replace({ source: SAMPLES[state.draft.language ?? ""] ?? SAMPLES.python });
}

/** @param {File} file */
export async function openFile(file) {
  const { name } = file;
  const buffer = await file.slice(0, MOST_BYTES).arrayBuffer().catch(console.warn);
  if (!buffer) return toast(label("checker-unreadable"));
  const inspection = await inspect({ bytes: [...new Uint8Array(buffer)], name });
  if (typeof inspection?.text === "string") replace({ source: inspection.text, name });
  else if (inspection?.problem) toast(inspection.problem.cause);
}

/**
 * Takes `text` to the Check view if it is a solution, and returns whether it was. Code must never get as
 * far as the address, so this comes before any text is opened as a case.
 * @param {string} text
 */
export async function divertCode(text) {
  // No function is defined without parentheses, and a case this long is no solution.
  const mayBeCode = text.includes("(") && text.length < MOST_BYTES;
  if (!mayBeCode || !(await inspect({ source: text }))?.isSolution) return false;
  replace({ source: text });
  go({ view: "check" });
  return true;
}
