// Typing and pasting a case.

import { Channel } from "./channel.js";
import { divertCode, replace } from "./check/code.js";
import { input, model, update } from "./model.js";
import { openCase } from "./session.js";

/** A box with more text than this makes the whole tab slow, so such text is used without being shown. */
export const LONGEST_SHOWN = 20_000;
const TYPING_PAUSE_MS = 250;

let typingTimer = 0;
/** A run of typing is one entry in the history. */
let lastTyped = /** @type {string | null} */ (null);
/** What is about to be put in the box. */
let coming = "";

/**
 * A phone's keyboard pastes as if it were typing, a line at a time, and only this event has the whole text.
 * @param {InputEvent} event
 */
export function onBeforeInput({ data, inputType }) {
  coming = data && !inputType.includes("Composition") ? data.replace(/\r\n?/g, "\n") : "";
}

/** @param {{ target: HTMLTextAreaElement }} event */
export async function onInput({ target: { value, selectionEnd } }) {
  if (value === model.typed) return;
  const [before, put] = [model.typed ?? input(), coming];
  coming = "";
  clearTimeout(typingTimer);
  update({ typed: value, isPlaying: false });
  if (value.length > LONGEST_SHOWN || (put.length > 1 && put === value)) return openText(value);
  if (put.length > 1) {
    if (await divertCode(put)) return;
    const [head, tail] = [value.slice(0, selectionEnd - put.length), value.slice(selectionEnd)];
    const meant = await meaningOfPaste(before, head, put, tail);
    if (model.typed !== value) return;
    if (meant) return openCase(meant.input, "push", meant.case);
  }
  typingTimer = window.setTimeout(async () => {
    if (model.typed !== value || (await divertCode(value)) || model.typed !== value) return;
    openCase(value, lastTyped === input() ? "replace" : "push", model.link.case);
    lastTyped = value;
  }, TYPING_PAUSE_MS);
}

/** @param {string} text */
async function openText(text) {
  if (!(await divertCode(text))) openCase(text);
}

/**
 * A pasted case takes the place of the text, unless it was given a line of its own. Null is for a piece of a case.
 * @type {(before: string, head: string, pasted: string, tail: string) => Promise<{ input: string, case: number } | null>}
 */
async function meaningOfPaste(before, head, pasted, tail) {
  const [whole, alone] = [head + pasted + tail, { input: pasted, case: 1 }];
  const hasOwnLine = /(^|\n)$/.test(head) && /^(\n|$)/.test(tail);
  const [isCase, fits] = [await countCases(pasted), await countCases(whole)].map(Boolean);
  if (isCase) return hasOwnLine && fits ? { input: whole, case: (await countCases(head)) + 1 } : alone;
  const spoilsGoodText = !fits && !model.problem && !hasOwnLine && head + tail === before;
  // That is a faulty case if it has a list of lists, or if the text wasn't the learner's to add to.
  return spoilsGoodText && (/[[{]\s*[[{]/.test(pasted) || isExample(before)) ? alone : null;
}

/** @param {string} text */
const isExample = (text) => Object.values(model.start?.examples ?? {}).some((all) => all.includes(text));

/**
 * It is 0 if any of them is bad.
 * @type {(text: string) => Promise<number>}
 */
function countCases(text) {
  return new Promise((resolve) => {
    new Channel().ask({ ask: "read", input: text }, ({ position }) =>
      resolve(position && !position.laterProblem ? position.cases : 0),
    );
  });
}

/**
 * Pasting outside any box opens the text, as code in the Check view. So does a paste into the input box that is too
 * long to show.
 * @param {ClipboardEvent} event
 */
export function onPaste(event) {
  const { target, clipboardData } = event;
  const text = clipboardData?.getData("text/plain");
  const isBoxed = target instanceof HTMLTextAreaElement && (text?.length ?? 0) <= LONGEST_SHOWN;
  const isCheck = model.link.view === "check";
  const isCodeBoxed = isCheck && target instanceof Element && target.closest(".editor, input");
  if (!text || isBoxed || isCodeBoxed) return;
  event.preventDefault();
  if (isCheck) replace({ source: text });
  else openText(text);
}
