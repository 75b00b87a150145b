// A report's blocks, drawn with the page's own board and tree.

import { h } from "../dom.js";
import { label } from "../model.js";
import { openCase } from "../session.js";
import { copyText } from "../share.js";
import { icon } from "../views/art.js";
import { board, PLAYERS, piece } from "../views/board.js";
import { button } from "../views/controls.js";
import { tree } from "../views/tree.js";
import { start } from "./run.js";
import { isCurrent, state } from "./state.js";

/** @import { Spec, View } from "../dom.js" */
/** @import { Block, Drawing } from "./types.js" */

const TONES = { good: "good", bad: "bad", warning: "slip", plain: "unknown" };
const DIFF_TONES = /** @type {Record<string, string>} */ ({ "+": "good", "-": "bad" });
const ONCE = { class: "button", "data-once": true };

/** @type {(block: Block) => View} */
export function drawBlock(block) {
  switch (block.kind) {
    case "headline":
      return h(
        "div",
        { class: ["headline", TONES[block.tone]] },
        h("h2", {}, block.label),
        [block.text, ...block.notes].map((text) => h("p", {}, text)),
      );
    case "paragraph":
    case "note":
      return h("p", { class: block.kind }, block.text);
    case "section":
      return h("section", {}, h("h3", {}, block.heading), block.body.map(drawBlock));
    case "drawing":
      return drawing(block);
    // Play shows it better, and the drawing has a button for that.
    case "bestPlay":
      return null;
    case "values":
      return h(
        "dl",
        { class: "values" },
        block.rows.map(([name, value, tone]) =>
          h("div", { class: TONES[tone] }, h("dt", {}, name), h("dd", {}, value)),
        ),
      );
    case "place":
      return h(
        "p",
        { class: "place" },
        h("strong", {}, `${label("checker-line")} ${block.line}`),
        h("code", {}, block.code),
      );
    case "printed":
    case "verbatim":
      return listing(block.lines.join("\n"));
    case "diff":
      return listing(
        block.lines.map((line) => h("span", { class: ["diff-line", DIFF_TONES[line[0]]] }, `${line}\n`)),
      );
    case "form":
      return h(
        "div",
        { class: "form" },
        block.fields.map(([name, value]) => copyable(value, name)),
      );
    case "command":
      return copyable(block.text);
    case "locate":
      return locateButton();
    case "trace":
      return open(block.input, "trace", label("checker-open-trace"), block.method);
  }
}

/** @param {View | View[]} content */
const listing = (content) => h("pre", { class: "scrolls", tabindex: 0 }, content);

/** @type {(input: string, view: string, text: string, method?: string | null) => Spec} */
const open = (input, view, text, method = null) =>
  button(() => openCase(input, "push", 1, { view, method }), ONCE, icon("play"), text);

function locateButton() {
  const action = isCurrent() && !state.run?.status && (() => start(true));
  return button(action, { ...ONCE, class: "button primary" }, label("checker-locate"));
}

/** @param {Drawing} drawing */
function drawing({ input, scene }) {
  const { board: tiles, tree: nodes } = scene;
  return h(
    "div",
    { class: ["stage", tiles ? "platforms" : "sheep"] },
    h("div", { class: "caption" }, open(input, "play", label("checker-open-play"))),
    tiles && board(tiles, {}, ...PLAYERS.map((player) => piece(tiles, player))),
    nodes && tree({ ...nodes, visited: [] }, () => null),
  );
}

/** @type {(value: string, name?: string) => Spec} */
function copyable(value, name) {
  const text = `${label("checker-copy")}: ${name ?? label("checker-command")}`;
  return h(
    "div",
    { class: "copyable" },
    name && h("span", {}, name),
    // A list may break after a comma, and never inside a number.
    h(
      "code",
      {},
      value.split(/(?<=,)/).flatMap((part) => [part, h("wbr")]),
    ),
    button(() => copyText(value), { class: "button square", "aria-label": text, title: text }, icon("copy")),
  );
}
