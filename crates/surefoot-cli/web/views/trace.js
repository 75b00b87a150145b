// The algorithm view: one moment of a textbook method, seen four ways.

import { h } from "../dom.js";
import { isConcealed, label, model } from "../model.js";
import { frameNumber, seek, showFrame } from "../play.js";
import { go, METHODS, method, retry } from "../session.js";
import { board, PLAYERS, piece } from "./board.js";
import { button, caption, iconButton, playButton, segments } from "./controls.js";
import { complaint } from "./source.js";
import { counter, tree } from "./tree.js";
import { stoppedNotice } from "./work.js";

/** @import { Spec, View } from "../dom.js" */
/** @import { BoardScene, Frame, Position, Square, Step, Trace } from "../types.js" */

/** @type {(position: Position) => { stage: View[], panel: View[] }} */
export function traceView(position) {
  // A trace ends on the answer, and may arrive while the last position is still on show.
  const trace = isConcealed() || model.isBehind ? null : model.trace;
  const frame = trace?.frames[frameNumber() - 1];
  const stack = trace && frame ? callStack(trace, frame.call) : [];
  const calls = stack.flatMap((index) => trace?.calls[index] ?? []);
  // The outermost call is the position itself.
  const tried = calls.slice(1).map(({ step }) => step);
  const cut = calls.at(-1)?.cut;
  const part = trace?.windows[Number(calls.at(-1)?.step)];
  const scene = position.tree && {
    nodes: part ?? position.tree.nodes,
    visited: [...position.tree.visited, ...tried.map(Number)],
    flock: frame?.flock ?? position.tree.flock,
  };
  const problem = !model.problem && model.traceProblem;
  return {
    stage: [
      caption(part ? label("page-around-call") : position.summary, scene && counter(scene.flock)),
      position.board && boardAfter(position.board, tried),
      scene && tree(scene, () => null, cut),
    ],
    panel: [
      trace && stepper(trace.frames.length),
      frame && h("p", { class: ["block rule", cut], "aria-live": "polite" }, frame.text),
      isConcealed() && h("p", { class: "block rule" }, label("page-trace-concealed")),
      problem &&
        h(
          "div",
          { class: "block editing" },
          complaint(problem, "trace-problem"),
          button(() => retry("tracing"), { class: "button", "data-once": true }, label("page-retry")),
        ),
      methodPicker(position, trace),
      trace && frame && h("div", { class: "machine" }, code(trace, frame), stackList(trace, stack)),
      stoppedNotice("tracing"),
    ],
  };
}

/** @type {(trace: Trace, innermost: number | null) => number[]} */
function callStack({ calls }, innermost) {
  const stack = [];
  for (let index = innermost; index !== null; index = calls[index].caller) stack.unshift(index);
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

/** @type {(position: Position, trace: Trace | null) => Spec} */
function methodPicker(position, trace) {
  const { puzzle, at } = position;
  const choices = METHODS[puzzle].map((name) => /** @type {[string, View]} */ ([name, name]));
  return h(
    "div",
    { class: "block method" },
    segments(label("page-method"), method(puzzle), (method) => go({ method, frame: 1 }), choices),
    h("p", { class: "faint" }, trace?.summary),
    at > 0 &&
      button(() => seek(position, 0), { class: "button", "data-once": true }, label("page-trace-start")),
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

/** @type {(trace: Trace, frame: Frame) => Spec} */
function code(trace, { line, lines }) {
  return h(
    "div",
    { class: "block" },
    h("h2", {}, label("page-code")),
    h(
      "ol",
      { class: "pseudocode", tabindex: 0, "aria-label": label("page-code") },
      trace.code.map((text, index) =>
        h("li", { class: lines.includes(index) && "runs", "aria-current": index === line && "step" }, text),
      ),
    ),
  );
}

/** @type {(trace: Trace, stack: number[]) => Spec} */
function stackList({ calls, frames }, stack) {
  // A call's variables are as its latest frame left them.
  const latest = new Map(frames.slice(0, frameNumber()).map((frame) => [frame.call, frame]));
  /** @type {(index: number) => Spec} */
  const row = (index) => {
    const [{ text, cut }, isRunning] = [calls[index], index === stack.at(-1)];
    const props = { class: cut, "aria-current": isRunning && "step", "data-reveal": isRunning };
    // A caller whose best is still 0 has weighed nothing, and has no result to show.
    const frame = latest.get(index);
    const locals = frame && (isRunning || frame.best !== 0) ? frame.locals.split(/ (?=best)/) : [];
    const variables = locals.flatMap((variable) => [" ", h("b", {}, variable)]);
    return h("li", props, h("span", {}, text), variables);
  };
  return h(
    "div",
    { class: "block" },
    h("h2", {}, label("page-stack")),
    h("ol", { class: "stack scrolls", tabindex: 0, "aria-label": label("page-stack") }, stack.map(row)),
  );
}
