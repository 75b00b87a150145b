// The keyboard shortcuts that work anywhere on the page.

import { revise } from "./edit.js";
import { toggleHints } from "./exercise.js";
import { model } from "./model.js";
import { frameNumber, seek, shift, showFrame } from "./play.js";

/** @import { Position, Square } from "./types.js" */

/** @type {Record<string, Square>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {KeyboardEvent | MouseEvent} event */
export const hasModifier = (event) => event.altKey || event.ctrlKey || event.metaKey;

/**
 * The square that an arrow key points to. The key then has no other effect.
 * @type {(event: KeyboardEvent, from: Square) => Square | null}
 */
export function arrowTarget(event, [row, col]) {
  const arrow = ARROWS[event.key];
  if (!arrow || hasModifier(event)) return null;
  event.preventDefault();
  return [row + arrow[0], col + arrow[1]];
}

/** @type {(target: EventTarget | null) => boolean} */
const takesKeys = (target) => target instanceof Element && target.matches("textarea, select, [type=range]");

/**
 * By `code`, which is the same whichever script the keyboard is typing.
 * @type {(position: Position) => Record<string, () => void>}
 */
function shortcuts(position) {
  if (model.link.view === "edit") return { KeyZ: () => revise(-1), KeyY: () => revise(1) };
  const isTrace = model.link.view === "trace";
  /** @param {1 | -1} by */
  const step = (by) => () => (isTrace ? showFrame(frameNumber() + by) : shift(position, by));
  /** @param {number} to */
  const jump = (to) => () => (isTrace ? showFrame(to) : seek(position, to));
  const steps = { ArrowLeft: step(-1), ArrowRight: step(1), KeyZ: step(-1), KeyY: step(1) };
  return { ...steps, Home: jump(0), End: jump(Infinity), KeyH: toggleHints };
}

/**
 * Ctrl+Z, Ctrl+Y and Ctrl+Shift+Z do what Z and Y do. Other chords are the browser's.
 * @param {KeyboardEvent} event
 */
function codeOf(event) {
  if (!hasModifier(event)) return event.code;
  if (event.altKey) return "";
  // A chord goes by its letter where it has one, as on a German keyboard.
  const code = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  if (code === "KeyZ") return event.shiftKey ? "KeyY" : code;
  return code === "KeyY" && event.ctrlKey ? code : "";
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const { position, problem } = model;
  if (!position || problem || event.defaultPrevented || takesKeys(event.target)) return;
  if (model.link.view === "check") return;
  const act = shortcuts(position)[codeOf(event)];
  if (!act) return;
  event.preventDefault();
  act();
}
