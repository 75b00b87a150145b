// The algorithm view: one moment of a textbook method, seen four ways.

import { h } from "../dom.js";
import { label, model } from "../model.js";
import { frameNumber, showFrame } from "../play.js";
import { go, METHODS, method } from "../session.js";
import { board, PLAYERS, piece } from "./board.js";
import { caption, iconButton, playButton, segments, workNotice } from "./controls.js";
import { counter, tree } from "./tree.js";

/** @import { Spec, View } from "../dom.js" */
/** @import { BoardScene, Position, Square, Step, Trace } from "../types.js" */

/** @type {(position: Position) => { stage: View[], panel: View[] }} */
export function traceView(position) {
  const { trace } = model;
  const frame = trace?.frames[frameNumber() - 1];
  const stack = trace && frame ? callStack(trace, frame.call) : [];
  // The outermost call is the position itself.
  const tried = stack.slice(1).map(({ step }) => step);
  const scene = position.tree && {
    ...position.tree,
    visited: [...position.tree.visited, ...tried.map(Number)],
    flock: frame?.flock ?? position.tree.flock,
  };
  return {
    stage: [
      caption(position, scene && counter(scene.flock)),
      position.board && boardAfter(position.board, tried),
      scene && tree(scene, () => null),
    ],
    panel: [
      methodPicker(position),
      trace && stepper(trace.frames.length),
      frame && h("p", { class: "block rule", "aria-live": "polite" }, frame.text),
      trace && frame && h("div", { class: "machine" }, code(trace, frame.line), calls(stack, frame.best)),
    ],
  };
}

/** @type {(trace: Trace, innermost: number | null) => Trace["calls"]} */
function callStack({ calls }, innermost) {
  const stack = [];
  for (let index = innermost; index !== null; index = calls[index].caller) stack.unshift(calls[index]);
  return stack;
}

/** @type {(start: BoardScene, steps: Step[]) => Spec} */
function boardAfter(start, steps) {
  const scene = { ...start, gone: [...start.gone], players: { ...start.players } };
  for (const step of steps) {
    scene.gone.push(scene.players[scene.mover]);
    scene.players[scene.mover] = /** @type {Square} */ (step);
    scene.mover = scene.mover === "a" ? "b" : "a";
  }
  return board(
    scene,
    {},
    PLAYERS.map((player) => piece(scene, player, { class: player === scene.mover && "mover" })),
  );
}

/** @param {Position} position */
function methodPicker({ puzzle }) {
  const choices = METHODS[puzzle].map((name) => /** @type {[string, View]} */ ([name, name]));
  return h(
    "div",
    { class: "block method" },
    segments(label("page-method"), method(puzzle), (method) => go({ method, frame: 1 }), choices),
    h("p", { class: "faint" }, model.trace?.summary),
    workNotice(model.tracing, false),
  );
}

/** @param {number} frames */
function stepper(frames) {
  const now = frameNumber();
  const [hasEarlier, hasLater] = [now > 1, now < frames];
  return h(
    "div",
    { class: "block transport" },
    iconButton("first", label("page-to-start"), hasEarlier && (() => showFrame(1))),
    iconButton("back", label("page-step-back"), hasEarlier && (() => showFrame(now - 1))),
    iconButton("forward", label("page-step-forward"), hasLater && (() => showFrame(now + 1))),
    iconButton("last", label("page-to-end"), hasLater && (() => showFrame(frames))),
    playButton(label("page-run"), hasLater && (() => showFrame(now + 1, true))),
    h(
      "div",
      { class: "scrubber" },
      h("input", {
        type: "range",
        min: 1,
        max: frames,
        value: String(now),
        "aria-label": label("page-frame"),
        oninput: (/** @type {{ target: HTMLInputElement }} */ { target }) => showFrame(target.valueAsNumber),
      }),
      h("span", {}, `${now} / ${frames}`),
    ),
  );
}

/** @type {(trace: Trace, current: number) => Spec} */
function code(trace, current) {
  return h(
    "div",
    { class: "block" },
    h("h2", {}, label("page-code")),
    h(
      "ol",
      { class: "code", tabindex: 0, "aria-label": label("page-code") },
      trace.code.map((line, index) => h("li", { "aria-current": index === current && "step" }, line)),
    ),
  );
}

/** @type {(stack: Trace["calls"], best: number | null) => Spec} */
function calls(stack, best) {
  /** @type {(call: { text: string }, depth: number) => Spec} */
  const row = ({ text }, depth) => {
    const isRunning = depth === stack.length - 1;
    const props = { "aria-current": isRunning && "step", "data-reveal": isRunning };
    return h("li", props, text, isRunning && best !== null && h("b", {}, ` best = ${best}`));
  };
  return h(
    "div",
    { class: "block" },
    h("h2", {}, label("page-stack")),
    h("ol", { class: "stack scrolls", tabindex: 0, "aria-label": label("page-stack") }, stack.map(row)),
  );
}
