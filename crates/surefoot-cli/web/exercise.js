// How much the page gives away: hints, the exercise, and the review of a learner's moves.

import { model, showsHints, update } from "./model.js";
import { cursor, seek } from "./play.js";
import { go } from "./session.js";

/** @import { Position } from "./types.js" */

export const reveal = () => update({ isRevealed: true });

/** In an exercise, switching the hints on is asking for the answer. */
export function toggleHints() {
  const isOn = !showsHints();
  Object.assign(model, { isRevealed: model.isRevealed || isOn, isReviewing: false });
  go({ hints: isOn ? "on" : "off" }, "replace");
}

/** @param {Position} position */
export function toggleExercise(position) {
  if (model.link.exercise === "on") return go({ exercise: "off" }, "replace");
  go({ exercise: "on" }, "replace");
  // The steps ahead may be the best line.
  startAgain(position, position.ending ? 0 : cursor(position));
}

/**
 * Hides the answer again, and keeps only the first `kept` steps.
 * @type {(position: Position, kept?: number) => void}
 */
export function startAgain({ line }, kept = 0) {
  if (kept < line.length) go({ steps: line.slice(0, kept).map(({ to }) => to), at: null, frame: 1 });
  update({ isRevealed: false, isReviewing: false });
}

/**
 * Lists the mistakes, and goes back to where the first was about to be made.
 * @param {Position} position
 */
export function review(position) {
  const first = model.analysis?.slips[0];
  update({ isRevealed: true, isReviewing: true });
  if (first) seek(position, first.step - 1);
}
