// What happens by itself: the computer's move, and the next step of a best line or a trace that is playing.

import { model, update } from "./model.js";
import { frameNumber, makeStep, opponentsMove, showFrame } from "./play.js";
import { go } from "./session.js";

const REPLY_MS = 550;
/** Longer, so that someone who is going back through the game can press again first. */
const REPLAY_MS = 1200;
const FIRST_STEP_MS = 350;
const LINE_STEP_MS = 800;
const FRAME_MS = 1100;

/** @type {{ advance: (() => void) | null, timer: number }} */
const next = { advance: null, timer: 0 };

function beginLine() {
  const best = model.analysis?.bestSteps ?? [];
  const { steps } = model.link;
  if (best.length === 0) update({ isPlaying: false });
  else go({ steps: [...steps, ...best], at: steps.length + 1 }, "replace", best.length > 1);
}

function advanceLine() {
  const { at, steps } = model.link;
  if (at !== null) go({ at: at + 1 }, "replace", at + 1 < steps.length);
}

function advanceTrace() {
  showFrame(frameNumber() + 1, frameNumber() + 1 < (model.trace?.frames.length ?? 0));
}

function reply() {
  const step = model.position && opponentsMove(model.position)?.to;
  if (model.position && step) makeStep(model.position, step, "replace");
}

/** @returns {[(() => void) | null, number]} */
function whatComesNext() {
  const { link, position, solving, isPlaying } = model;
  if (isPlaying && link.view === "trace") return [advanceTrace, FRAME_MS];
  if (isPlaying && link.at !== null) return [model.isBehind ? null : advanceLine, LINE_STEP_MS];
  if (isPlaying) return [solving.isRunning ? null : beginLine, FIRST_STEP_MS];
  const move = link.view === "play" && position && opponentsMove(position);
  return [move && !move.needsLeave ? reply : null, link.at === null ? REPLY_MS : REPLAY_MS];
}

/** Sets the timer for whatever should happen by itself. Call it after every change. */
export function schedule() {
  const [advance, delay] = whatComesNext();
  if (advance === next.advance) return;
  clearTimeout(next.timer);
  next.advance = advance;
  if (!advance) return;
  next.timer = window.setTimeout(() => {
    next.advance = null;
    advance();
  }, delay);
}
