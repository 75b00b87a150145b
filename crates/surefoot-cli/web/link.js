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
  method: null,
  frame: 1,
  lang: null,
};

/** Browsers refuse addresses of much more than this. A longer input stays in the history entry instead. */
const LONGEST_FRAGMENT = 1_000_000;
/** Browsers also refuse to rewrite the address many times a second, as dragging a slider would. */
const REWRITE_GAP_MS = 120;

let lastRewrite = 0;
let delayedRewrite = 0;

/** @returns {Link} */
export function readLink() {
  clearTimeout(delayedRewrite);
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
    view: choice("view", "edit", "trace") ?? DEFAULTS.view,
    side: choice("side", "a", "b") ?? DEFAULTS.side,
    hints: choice("hints", "off") ?? DEFAULTS.hints,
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
function fragment(link) {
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
 * @param {Link} link
 * @param {"push" | "replace"} entry
 */
export function writeLink(link, entry) {
  clearTimeout(delayedRewrite);
  const wait = lastRewrite + REWRITE_GAP_MS - performance.now();
  if (entry === "replace" && wait > 0) {
    delayedRewrite = window.setTimeout(() => writeLink(link, entry), wait);
    return;
  }
  if (entry === "replace") lastRewrite = performance.now();
  const whole = address(link);
  const state = whole ? null : { input: link.input };
  history[`${entry}State`](state, "", whole ?? fragment({ ...link, input: null }));
}
