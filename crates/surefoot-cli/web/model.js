// Everything that the page shows.

import { DEFAULTS } from "./link.js";

/** @import { Analysis, Position, Problem, Progress, Square, Start, Step, Trace } from "./types.js" */

/**
 * A question that may take a while.
 * @typedef {{ isRunning: boolean, progress: Progress | null, stopped: string | null }} Work
 *
 * A question beside the page's own, such as for a picture.
 * @typedef {{ id: number | string, name: string, progress: Progress | null, cancel: () => void }} Task
 */

/** @type {Work} */
export const IDLE = { isRunning: false, progress: null, stopped: null };

export const model = {
  link: DEFAULTS,
  start: /** @type {Start | null} */ (null),
  position: /** @type {Position | null} */ (null),
  /** Whether the position is from before the link's last change. */
  isBehind: false,
  problem: /** @type {Problem | null} */ (null),
  analysis: /** @type {Analysis | null} */ (null),
  /** Outlasts the analysis that brought it, since moves don't change it. */
  answer: /** @type {Analysis["answer"] | null} */ (null),
  trace: /** @type {Trace | null} */ (null),
  traceProblem: /** @type {Problem | null} */ (null),
  solving: IDLE,
  tracing: IDLE,
  tasks: /** @type {Task[]} */ ([]),
  /** Whether the open case's game has ended once, or its answer has been asked for. */
  isRevealed: false,
  isReviewing: false,
  /** Whether the best line or the trace is advancing by itself. */
  isPlaying: false,
  /** The input box's text, until the typing pauses. */
  typed: /** @type {string | null} */ (null),
  tool: /** @type {"flip" | "add" | "remove"} */ ("flip"),
  /** The board editor's one stop for the Tab key. */
  cursor: /** @type {Square} */ ([0, 0]),
  callFormat: "python",
  toast: "",
};

const TOAST_MS = 4000;

/** @type {(() => void)[]} */
const watchers = [];
let toastTimer = 0;

/** @param {() => void} watcher */
export function watch(watcher) {
  watchers.push(watcher);
}

/** @param {Partial<typeof model>} changes */
export function update(changes) {
  Object.assign(model, changes);
  for (const watcher of watchers) watcher();
}

/** @param {string} text */
export function toast(text) {
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => update({ toast: "" }), TOAST_MS);
  update({ toast: text });
}

/** @type {(id: string) => string} */
export const label = (id) => model.start?.labels[id] ?? "";

/** The text of the case that is open. */
export const input = (link = model.link) => link.input ?? model.start?.examples.platforms[0] ?? "";

export const hasEnded = () => Boolean(model.position?.ending) && !model.isBehind;

/** Whether an exercise is keeping the answer back. */
export const isConcealed = () => model.link.exercise === "on" && !model.isRevealed && !hasEnded();

export const showsHints = () => model.isReviewing || (model.link.hints === "on" && !isConcealed());

/** Views take the answer from here only. */
export const shownAnswer = () => (model.problem || isConcealed() ? null : model.answer);

/** The analysis, if the learner wants to see it. Views take move values from here only. */
export const hints = () => (showsHints() ? model.analysis : null);

/** @type {(one: Step | undefined, other: Step | undefined) => boolean} */
export const sameStep = (one, other) => String(one) === String(other);

/** @param {Step} step */
export const hintFor = (step) => hints()?.values.find(({ to }) => sameStep(to, step));
