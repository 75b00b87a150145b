// The play view: the position, its moves, and the controls for going through a line.

import { h } from "../dom.js";
import { toggleHints } from "../keys.js";
import { hintFor, hints, label, model } from "../model.js";
import { chooser, cursor, isOpponentsTurn, playBestLine, seek, shift, takeSide } from "../play.js";
import { figure, icon } from "./art.js";
import { arrow, playedBoard } from "./board.js";
import { button, caption, iconButton, playButton, segments } from "./controls.js";
import { chart, moveList } from "./history.js";
import { counter, walkedTree } from "./tree.js";

/** @import { Spec, View } from "../dom.js" */
/** @import { Option, Position, Square } from "../types.js" */

/** @type {(position: Position) => { stage: View[], panel: View[] }} */
export function playView(position) {
  const { board, tree } = position;
  const story = hints()?.story ?? [];
  return {
    stage: [
      caption(position, tree && counter(tree.flock)),
      board && playedBoard(position, board),
      tree && walkedTree(position, tree),
    ],
    panel: [
      transport(position),
      settings(position),
      options(position),
      moveList(position),
      chart(position),
      story.length > 0 &&
        h(
          "details",
          { class: "block story", open: "" },
          h("summary", {}, label("page-story")),
          story.map((sentence) => h("p", {}, sentence)),
        ),
    ],
  };
}

/** @param {Position} position */
function transport(position) {
  const [canUndo, canRedo] = [cursor(position) > 0, cursor(position) < position.line.length];
  const name = position.board ? label("page-best-line") : label("page-best-walk");
  const canPlay = Boolean(model.analysis?.bestSteps.length) || (position.at > 0 && !model.solving.stopped);
  return h(
    "div",
    { class: "block transport" },
    iconButton("first", label("page-to-start"), canUndo && (() => seek(position, 0))),
    iconButton("back", label("page-undo"), canUndo && (() => shift(position, -1))),
    iconButton("forward", label("page-redo"), canRedo && (() => shift(position, 1))),
    iconButton("last", label("page-to-end"), canRedo && (() => seek(position, Infinity))),
    playButton(name, canPlay && (() => playBestLine(position))),
  );
}

/** @param {Position} position */
function options(position) {
  const { board, turn, ending } = position;
  const isWaiting = isOpponentsTurn(position);
  const needsKey = board && position.at > 0 && !ending && model.link.hints === "on";
  const aside = isWaiting ? label("page-thinking") : needsKey && label("page-counted-from-start");
  return h(
    "div",
    { class: "block", "data-zone": true, tabindex: -1 },
    h(
      "h2",
      { class: "turn", "aria-live": "polite" },
      board && !ending && figure(board.mover),
      turn,
      aside && h("small", {}, " ", aside),
    ),
    position.options.length > 0 &&
      h(
        "ul",
        { class: "options scrolls", "aria-label": label("page-options") },
        position.options.map((option) => h("li", {}, optionRow(position, option))),
      ),
  );
}

/** @type {(position: Position, option: Option) => Spec} */
function optionRow(position, option) {
  const { to, name, fatal } = option;
  const hint = hintFor(to);
  const tone = fatal ? "fatal" : hint?.tone;
  return button(
    chooser(position, option),
    { class: ["option", tone] },
    position.board ? arrow(position.board, /** @type {Square} */ (to)) : figure(option.actor),
    h("span", { class: "name" }, name),
    " ",
    hint?.isBest && h("span", { class: "best" }, icon("best"), label("page-best")),
    " ",
    tone && h("span", { class: "value" }, icon(tone), fatal?.text ?? hint?.text),
    fatal && h("small", {}, " ", fatal.why),
  );
}

/** @param {Position} position */
function settings(position) {
  const { side, hints } = model.link;
  return h(
    "div",
    { class: "block settings" },
    position.board &&
      segments(label("page-side"), side, (side) => takeSide(position, side), [
        ["both", label("page-side-both")],
        ["a", label("page-side-a")],
        ["b", label("page-side-b")],
      ]),
    h(
      "label",
      { class: "switch" },
      h("input", { type: "checkbox", role: "switch", checked: hints === "on", onchange: toggleHints }),
      label("page-hints"),
    ),
  );
}
