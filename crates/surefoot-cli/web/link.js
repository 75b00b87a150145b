// The page's state, kept in the URL's fragment. Links are stored by people: add keys, but never change one.

/** @import { Step } from "./types.js" */

/**
 * @typedef {object} Link
 * @property {string | null} input Null opens the first example.
 * @property {number} case Counted from 1.
 * @property {Step[]} steps
 * @property {number | null} at Null is after the last step.
 * @property {string} view
 * @property {string} side
 * @property {string} hints
 * @property {string} exercise
 * @property {string | null} method
 * @property {number} frame Counted from 1.
 * @property {string | null} lang
 */

/** @type {Link} */
export const DEFAULTS = {
  input: null,
  case: 1,
  steps: [],
  at: null,
  view: "play",
  side: "both",
  hints: "on",
  exercise: "off",
  method: null,
  frame: 1,
  lang: null,
};

/** Browsers refuse addresses of much more than this. A longer input stays in the history entry instead. */
const LONGEST_FRAGMENT = 1_000_000;

/** @returns {Link} */
export function readLink() {
  const keys = new URLSearchParams(location.hash.slice(1));
  /** @type {(key: string) => number | null} */
  const count = (key) => (/^\d{1,9}$/.test(keys.get(key) ?? "") ? Number(keys.get(key)) : null);
  /** @type {(key: string, ...choices: string[]) => string | null} */
  const choice = (key, ...choices) => choices.find((known) => known === keys.get(key)) ?? null;
  return {
    input: keys.get("input") ?? history.state?.input ?? null,
    case: count("case") || DEFAULTS.case,
    steps: readSteps(keys.get("steps")),
    at: count("at"),
    view: choice("view", "edit", "trace", "check") ?? DEFAULTS.view,
    side: choice("side", "a", "b") ?? DEFAULTS.side,
    hints: choice("hints", "off") ?? DEFAULTS.hints,
    exercise: choice("exercise", "on") ?? DEFAULTS.exercise,
    method: choice("method", "minimax", "parity", "frontier", "subsets"),
    frame: count("frame") || DEFAULTS.frame,
    lang: choice("lang", "en", "ko"),
  };
}

/**
 * Whatever isn't a step goes to the server too, which says what is wrong with it.
 * @param {string | null} text
 * @returns {any[]}
 */
function readSteps(text) {
  try {
    const steps = JSON.parse(text || "[]");
    return Array.isArray(steps) ? steps : [text];
  } catch {
    return [text];
  }
}

/** @type {(link: Link) => string} */
export function fragment(link) {
  /** @type {(value: unknown) => string} */
  const written = (value) => (typeof value === "string" ? value : JSON.stringify(value));
  const changed = Object.entries(link).filter(
    ([key, value]) => value !== null && written(value) !== written(Reflect.get(DEFAULTS, key)),
  );
  const keys = new URLSearchParams(changed.map(([key, value]) => [key, written(value)]));
  return `#${keys.toString().replaceAll("+", "%20")}`;
}

/**
 * The link's address, unless it would be too long to open.
 * @param {Link} link
 */
export function address(link) {
  const hash = (link.input?.length ?? 0) <= LONGEST_FRAGMENT && fragment(link);
  return hash && hash.length <= LONGEST_FRAGMENT ? new URL(hash, location.href).href : null;
}

/**
 * The keys that are the learner's wishes, and no part of where they have been.
 * @param {Link} link
 */
export const preferences = ({ lang, hints, exercise }) => ({ lang, hints, exercise });

/**
 * Whether `other` is where `link` is, or somewhere that only Redo would take it.
 * @type {(other: Link, link: Link) => boolean}
 */
export function isUndone(other, link) {
  const made = other.steps.slice(0, other.at ?? undefined);
  const isOnLine = JSON.stringify(made) === JSON.stringify(link.steps.slice(0, made.length));
  const moved = { ...other, ...preferences(link), steps: link.steps, at: link.at };
  return isOnLine && made.length >= (link.at ?? link.steps.length) && fragment(moved) === fragment(link);
}
