// Where a case comes from: the input box, the examples, or chance.

import { h } from "../dom.js";
import { input, label, model, update } from "../model.js";
import { openCase } from "../session.js";
import { openRandom } from "../share.js";
import { icon } from "./art.js";
import { button, iconButton } from "./controls.js";

/** @import { Spec } from "../dom.js" */
/** @import { Position, Problem } from "../types.js" */

/** A box with more text than this makes the whole tab slow, so such text is used without being shown. */
const LONGEST_SHOWN = 20_000;
const TYPING_PAUSE_MS = 250;
const MOST_ROWS = 6;

let typingTimer = 0;
/** A run of typing is one entry in the history. */
let lastTyped = /** @type {string | null} */ (null);

/** @param {{ target: HTMLTextAreaElement }} event */
function onInput({ target: { value } }) {
  clearTimeout(typingTimer);
  if (value.length > LONGEST_SHOWN) return openCase(value);
  update({ typed: value, isPlaying: false });
  typingTimer = window.setTimeout(() => {
    if (model.typed !== value) return;
    openCase(value, lastTyped === input() ? "replace" : "push");
    lastTyped = value;
  }, TYPING_PAUSE_MS);
}

/**
 * Pasting anywhere opens the text. In the input box it edits as usual, unless the text is very long.
 * @param {ClipboardEvent} event
 */
export function onPaste(event) {
  const text = event.clipboardData?.getData("text/plain");
  if (!text || (event.target instanceof HTMLTextAreaElement && text.length <= LONGEST_SHOWN)) return;
  event.preventDefault();
  openCase(text);
}

export function source() {
  const { position, problem } = model;
  const text = model.typed ?? input();
  const isShown = text.length <= LONGEST_SHOWN;
  const lines = isShown ? Math.min(text.split("\n").length, MOST_ROWS) : 1;
  const fault = problem ?? position?.laterProblem;
  return h(
    "section",
    { class: "source" },
    h("label", { class: "lead", for: "input" }, label("page-input")),
    h("textarea", {
      id: "input",
      value: isShown ? text.replace(/\r\n?/g, "\n") : "",
      rows: lines,
      vars: { lines },
      placeholder: isShown ? label("page-input-hint") : label("page-input-long"),
      spellcheck: "false",
      autocapitalize: "off",
      autocomplete: "off",
      "aria-invalid": Boolean(fault),
      "aria-describedby": fault && "problem",
      oninput: onInput,
    }),
    starters(),
    fault && complaint(fault),
    !problem && position && caseNotes(position),
  );
}

function starters() {
  const puzzle = model.position?.puzzle ?? "platforms";
  const examples = (model.start?.examples[puzzle] ?? []).map((example, index) => {
    const name = `${label("page-example")} ${index + 1}`;
    const props = { class: "button square", "aria-label": name, "aria-pressed": example === input() };
    return button(() => openCase(example), props, index + 1);
  });
  return h(
    "div",
    { class: "starters" },
    h("span", { class: "lead", "aria-hidden": true }, label("page-example")),
    examples,
    button(() => openRandom(puzzle), { key: "random", class: "button" }, icon("dice"), label("page-random")),
  );
}

/** @param {Problem} problem */
function complaint({ cause, excerpt, fix }) {
  return h(
    "div",
    { id: "problem", class: "problem", role: "alert" },
    h("strong", {}, cause),
    excerpt && marked(...excerpt),
    h("p", {}, fix),
  );
}

/** @type {(before: string, after: string) => Spec} */
function marked(before, after) {
  const [culprit] = after.match(/^(?:[-.\p{L}\p{N}]+|.)/su) ?? [" "];
  return h("pre", {}, before, h("mark", {}, culprit), after.slice(culprit.length));
}

/** @param {Position} position */
function caseNotes({ case: number, cases, notes }) {
  /** @param {number} to */
  const pick = (to) => to >= 1 && to <= cases && (() => openCase(input(), "push", to));
  const picker = h(
    "div",
    { class: "cases" },
    iconButton("back", label("page-previous-case"), pick(number - 1)),
    h("span", {}, `${label("page-case")} ${number} / ${cases}`),
    iconButton("forward", label("page-next-case"), pick(number + 1)),
  );
  return h(
    "div",
    { class: "notes", "aria-live": "polite" },
    cases > 1 && picker,
    [...notes, model.answer?.dispute].map((note) => note && h("p", {}, note)),
  );
}
