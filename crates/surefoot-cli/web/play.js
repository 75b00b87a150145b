// Moving through a game, a walk or a trace.

import { model, sameStep, toast } from "./model.js";
import { go } from "./session.js";

/** @import { Option, Position, Step } from "./types.js" */

/**
 * Keys may come faster than replies, and then the link knows more than the drawn position.
 * @param {Position} position
 */
const stepsOf = (position) => (model.isBehind ? model.link.steps : position.line.map(({ to }) => to));

/** @param {Position} position */
export const cursor = (position) => Math.min(model.link.at ?? Infinity, stepsOf(position).length);

/** @param {Position} position */
const hasOpponent = (position) => Boolean(position.board) && model.link.side !== "both";

/** @param {Position} position */
export const isOpponentsTurn = (position) =>
  hasOpponent(position) && !position.ending && position.board?.mover !== model.link.side;

/**
 * The computer's move, once it has one. That is the line's own next move, unless that is a mistake.
 * @param {Position} position
 */
export function opponentsMove(position) {
  const { analysis, solving, isBehind } = model;
  if (!analysis || isBehind || !isOpponentsTurn(position)) return null;
  const recorded = position.line[position.at]?.to;
  const isMistake = analysis.slips.some(({ step }) => step === position.at + 1);
  const hasChosen = !solving.isRunning || analysis.values.some(({ isBest }) => isBest);
  const to = recorded && !isMistake ? recorded : hasChosen && analysis.reply;
  // It neither drops the learner's later moves nor walks out of their review unasked.
  return to ? { to, needsLeave: isMistake || model.isReviewing } : null;
}

/**
 * What choosing an option does, if it can be chosen now.
 * @type {(position: Position, option: Option) => (() => void) | null}
 */
export function chooser(position, { to, fatal }) {
  if (model.isBehind || isOpponentsTurn(position)) return null;
  return () => (fatal ? toast(fatal.why) : makeStep(position, to, "push"));
}

/** @type {(position: Position, step: Step, entry: "push" | "replace") => void} */
export function makeStep(position, step, entry) {
  const { at } = position;
  const line = stepsOf(position);
  const followsLine = sameStep(line[at], step);
  if (!followsLine) model.isReviewing = false;
  go({ steps: followsLine ? line : [...line.slice(0, at), step], at: at + 1, frame: 1 }, entry);
}

/** @type {(position: Position, at: number, isPlaying?: boolean) => void} */
export function seek(position, at, isPlaying = false) {
  const steps = stepsOf(position);
  go({ steps, at: Math.max(0, Math.min(at, steps.length)), frame: 1 }, "replace", isPlaying);
}

/**
 * Undoes or redoes a step. Against the computer, that goes on to the learner's own turn.
 * @type {(position: Position, direction: 1 | -1) => void}
 */
export function shift(position, direction) {
  const at = cursor(position) + direction;
  const isTheirs = hasOpponent(position) && position.line[at] && position.line[at].actor !== model.link.side;
  seek(position, isTheirs ? at + direction : at);
}

/**
 * Plays on from the position, or from the start if there is nothing more to gain.
 * @param {Position} position
 */
export function playBestLine(position) {
  const { analysis } = model;
  const made =
    analysis?.isExact && analysis.bestSteps.length === 0 ? [] : stepsOf(position).slice(0, position.at);
  model.isReviewing = false;
  go({ steps: made, at: null, frame: 1 }, "push", true);
}

export const frameNumber = () => Math.min(model.link.frame, model.trace?.frames.length ?? 1);

/** @type {(frame: number, isPlaying?: boolean) => void} */
export function showFrame(frame, isPlaying = false) {
  go({ frame: Math.max(1, Math.min(frame, model.trace?.frames.length ?? 1)) }, "replace", isPlaying);
}
