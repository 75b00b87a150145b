// Where a case comes from: the input box, the examples, or chance.

import { h } from "../dom.js";
import { input, label, model, shownAnswer } from "../model.js";
import { openCase } from "../session.js";
import { openRandom } from "../share.js";
import { LONGEST_SHOWN, onBeforeInput, onInput } from "../typing.js";
import { icon } from "./art.js";
import { button, iconButton } from "./controls.js";

/** @import { Spec } from "../dom.js" */
/** @import { Position, Problem } from "../types.js" */

const MOST_ROWS = 6;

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
      onbeforeinput: onBeforeInput,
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
export function complaint({ cause, excerpt, fix }, id = "problem") {
  return h(
    "div",
    { id, class: "problem", role: "alert" },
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
    [...notes, shownAnswer()?.dispute].map((note) => note && h("p", {}, note)),
  );
}
