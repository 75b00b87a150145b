// The learner's code, kept in this browser only. What is stored here must open in every later release.

/**
 * @typedef {object} Draft
 * @property {string} source
 * @property {string | null} name Of the file that it came from.
 * @property {string | null} language Null, here and below, leaves it to detection.
 * @property {string | null} puzzle
 * @property {string | null} function
 */

const KEY = "surefoot.draft";
const VERSION = 1;

/** @type {Draft} */
export const BLANK = { source: "", name: null, language: null, puzzle: null, function: null };

/** @returns {Draft} */
export function loadDraft() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    /** @type {(entry: [string, unknown]) => [string, unknown]} */
    const field = ([key, blank]) => [key, typeof stored[key] === "string" ? stored[key] : blank];
    return { ...BLANK, ...Object.fromEntries(Object.entries(BLANK).map(field)) };
  } catch {
    return BLANK;
  }
}

/**
 * Returns whether it could: storage may be full, or switched off.
 * @param {Draft} draft
 */
export function saveDraft(draft) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...draft }));
    return true;
  } catch {
    return false;
  }
}
