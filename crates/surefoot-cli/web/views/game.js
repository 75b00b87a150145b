// The play view: the position, its moves, and the controls for going through a line.

import { h } from "../dom.js";
import { toggleExercise, toggleHints } from "../exercise.js";
import { hintFor, hints, isConcealed, label, model, showsHints } from "../model.js";
import {
  chooser,
  cursor,
  isOpponentsTurn,
  makeStep,
  opponentsMove,
  playBestLine,
  seek,
  shift,
} from "../play.js";
import { go } from "../session.js";
import { figure, icon } from "./art.js";
import { arrow, playedBoard } from "./board.js";
import { button, caption, iconButton, playButton, segments } from "./controls.js";
import { chart, moveList } from "./history.js";
import { reviewBlock, reviewOffer } from "./review.js";
import { counter, walkedTree } from "./tree.js";

/** @import { Spec, View } from "../dom.js" */
/** @import { Option, Position, Square } from "../types.js" */

/** @type {(position: Position) => { stage: View[], panel: View[] }} */
export function playView(position) {
  const { board, tree } = position;
  const story = hints()?.story ?? [];
  return {
    stage: [
      caption(reviewOffer(position) ?? position.summary, tree && counter(tree.flock)),
      board && playedBoard(position, board),
      tree && walkedTree(position, tree),
    ],
    panel: [
      transport(position),
      settings(position),
      reviewBlock(position),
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
    playButton(name, canPlay && !isConcealed() && (() => playBestLine(position))),
  );
}

/** @param {Position} position */
function options(position) {
  const { board, turn, ending } = position;
  const move = opponentsMove(position);
  const isWaiting = isOpponentsTurn(position) && !move?.needsLeave;
  const needsKey = board && position.at > 0 && !ending && showsHints();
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
    move?.needsLeave &&
      button(
        () => makeStep(position, move.to, "push"),
        { class: "button leave", "data-once": true },
        label("page-let-move"),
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
    { class: ["option", tone], "data-once": true },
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
  const { side, exercise } = model.link;
  return h(
    "div",
    { class: "block settings" },
    position.board &&
      segments(label("page-side"), side, (side) => go({ side }), [
        ["both", label("page-side-both")],
        ["a", label("page-side-a")],
        ["b", label("page-side-b")],
      ]),
    h(
      "label",
      { class: "switch" },
      h("input", { type: "checkbox", role: "switch", checked: showsHints(), onchange: toggleHints }),
      label("page-hints"),
    ),
    button(
      () => toggleExercise(position),
      { class: "button", "aria-pressed": exercise === "on", title: label("page-exercise-about") },
      label("page-exercise"),
    ),
  );
}
