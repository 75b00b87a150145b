// The Check view: the learner's code beside what is known about it.

import { h } from "../dom.js";
import { label, model, update } from "../model.js";
import { icon } from "../views/art.js";
import { button } from "../views/controls.js";
import { drawBlock } from "./blocks.js";
import { bringBack, openFile, openSample, replace, revise, type } from "./code.js";
import { result } from "./result.js";
import { note, start, stop } from "./run.js";
import { change, isCurrent, state } from "./state.js";

/** @import { Spec, View } from "../dom.js" */
/** @import { Editor, Outcome } from "./types.js" */

/** @type {Editor | null} */
let editor = null;
let isEditorComing = false;
/** The last outcome that the page has been scrolled to. @type {Outcome | null} */
let revealed = null;

/** The other views don't wait for the editor's code. */
async function loadEditor() {
  isEditorComing = true;
  const { createEditor } = await import("./editor.js");
  editor = createEditor(type);
  update({});
}

export function checkView() {
  if (!isEditorComing) loadEditor();
  return h(
    "main",
    { key: "check", class: "check", "aria-busy": Boolean(state.run?.status) },
    h(
      "section",
      { class: "draft", "aria-label": label("checker-code") },
      sources(),
      h("div", { class: "editor", guest: editor?.element }),
      choices(),
      actions(),
      repair(),
    ),
    result(),
  );
}

/** Brings the editor up to date, and shows the learner a result that has just come. */
export function afterDraw() {
  if (model.link.view !== "check") return;
  const { draft, inspection, run } = state;
  const outcome = (isCurrent() && run?.outcome) || null;
  const marks = outcome?.repair?.lines ?? (outcome?.line ? [outcome.line] : []);
  const [name, placeholder] = [label("checker-code"), label("checker-paste")];
  editor?.show({ text: draft.source, language: inspection?.language ?? null, marks, name, placeholder });
  if (!outcome || outcome === revealed) return;
  revealed = outcome;
  if (marks.length > 0) editor?.reveal(marks[0]);
  if (!outcome.repair) showResult(run?.locates ? ".report > :last-child" : ".headline");
}

/** @param {string} part */
function showResult(part) {
  document.querySelector(`.result ${part}`)?.scrollIntoView({ block: "nearest" });
}

function sources() {
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = async ({ target }) => {
    const [file] = target.files ?? [];
    if (file) await openFile(file);
    // The same file can then be opened again, after it has been saved.
    target.value = "";
  };
  return h(
    "div",
    { class: "toolbar" },
    h("label", { class: "button" }, label("checker-open-file"), h("input", { type: "file", onchange })),
    button(openSample, { class: "button" }, label("checker-sample")),
    state.replaced && button(bringBack, { class: "button quiet" }, icon("undo"), label("checker-bring-back")),
    h("span", { class: "faint" }, state.isSaved ? state.draft.name : label("checker-not-saved")),
  );
}

function choices() {
  const { inspection, draft } = state;
  /** @type {[string, string][]} */
  const puzzles = [
    ["platforms", label("page-platforms")],
    ["sheep", label("page-sheep")],
  ];
  /** @param {{ target: HTMLInputElement }} event */
  const oninput = ({ target }) => revise({ function: target.value.trim() || null });
  const field = { type: "text", value: draft.function ?? "", placeholder: "solution", spellcheck: "false" };
  return h(
    "div",
    { class: "choices" },
    choice("language", label("checker-language"), inspection?.languages ?? []),
    choice("puzzle", label("page-puzzle"), puzzles),
    h("label", {}, label("checker-function"), h("input", { ...field, autocapitalize: "off", oninput })),
  );
}

/** @type {(key: "language" | "puzzle", name: string, options: [string, string][]) => Spec} */
function choice(key, name, options) {
  const chosen = state.draft[key];
  const detected = !chosen && options.find(([value]) => value === state.inspection?.[key])?.[1];
  /** @param {{ target: HTMLSelectElement }} event */
  const onchange = ({ target }) => revise({ [key]: target.value || null });
  const all = [
    ["", detected ? `${detected} (${label("checker-detected")})` : label("checker-detect")],
    ...options,
  ];
  return h(
    "label",
    {},
    name,
    h(
      "select",
      { value: chosen ?? "", onchange },
      all.map(([value, text]) => h("option", { value }, text)),
    ),
  );
}

function actions() {
  const { run, draft } = state;
  const status = run?.status;
  const check = async () => {
    await start(false);
    if (!state.run?.outcome) showResult(":is(.problem, .notice, .headline)");
  };
  const summary = status?.text ?? run?.outcome?.blocks.find((block) => block.kind === "headline")?.label;
  return h(
    "div",
    { class: "actions" },
    button(
      !status && draft.source.trim() !== "" && check,
      { class: "button primary" },
      label("checker-check"),
    ),
    button(status && stop, { class: "button" }, label("checker-stop")),
    h(
      "div",
      { class: "faint" },
      // A count that changes many times a second would flood a screen reader.
      h("p", { role: "status", "aria-live": status ? "off" : "polite" }, (status || isCurrent()) && summary),
      status &&
        h("progress", {
          key: String(status.share === null),
          "aria-label": label("checker-progress"),
          ...(status.share !== null && { value: status.share }),
        }),
    ),
  );
}

/** The line is marked first, and the edit is shown only to a learner who asks for it. */
function repair() {
  const found = isCurrent() && state.run?.outcome?.repair;
  if (!found) return null;
  const once = { class: "button", "data-once": true };
  const apply = () => {
    replace({ ...state.draft, source: found.source });
    change({ run: null });
  };
  return h(
    "div",
    { class: "report repair" },
    h(
      "p",
      {},
      h("strong", {}, `${label("checker-line")} ${found.lines.join(", ")}:`),
      " ",
      label("checker-marked"),
    ),
    state.run?.showsEdit
      ? [drawBlock(found.diff), button(apply, { ...once, key: "apply" }, label("checker-apply"))]
      : button(() => note({ showsEdit: true }), once, label("checker-show-edit")),
  );
}
