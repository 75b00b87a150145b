// What the Check view is sent. Every string in it is ready to show, in the page's language.

/** @import { BoardScene, Problem, Puzzle, TreeScene } from "../types.js" */

/**
 * @typedef {"good" | "bad" | "warning" | "plain"} Tone
 * @typedef {{ input: string, scene: { board?: BoardScene, tree?: TreeScene } }} Drawing
 *
 * @typedef {{ kind: "headline", tone: Tone, label: string, text: string, notes: string[] }
 *   | { kind: "paragraph" | "note" | "command", text: string }
 *   | { kind: "section", heading: string, body: Block[] }
 *   | { kind: "drawing" } & Drawing
 *   | { kind: "bestPlay", heading: string, drawing: Drawing }
 *   | { kind: "values", rows: [string, string, Tone][] }
 *   | { kind: "place", line: number, code: string }
 *   | { kind: "printed" | "verbatim" | "diff", lines: string[] }
 *   | { kind: "form", fields: [string, string][] }
 *   | { kind: "locate" }
 *   | { kind: "trace", input: string, method: string | null }} Block
 */

/**
 * @typedef {{ lines: number[], source: string, diff: Block }} Repair
 *
 * @typedef {object} Outcome
 * @property {string} verdict
 * @property {string | null} mistake
 * @property {number | null} line Of a crash or a compile error.
 * @property {Block[]} blocks
 * @property {Repair | null} [repair]
 */

/**
 * @typedef {object} Inspection
 * @property {string | null} text The text of a file that was sent as bytes.
 * @property {boolean} isSolution
 * @property {string | null} language
 * @property {string | null} title The language, as people write it.
 * @property {Puzzle | null} puzzle
 * @property {Problem | null} problem
 * @property {Block[]} elsewhere How to check it without the page.
 * @property {[string, string][]} languages Every name, with its title.
 */

/**
 * @typedef {object} CheckReply One of these at a time.
 * @property {{ loaded: number, total: number }} [download] In bytes.
 * @property {boolean} [downloadFailed]
 * @property {{ text: string, share: number | null }} [status]
 * @property {Block[]} [news] What is known before the check ends.
 * @property {Outcome} [outcome]
 * @property {Problem} [problem]
 * @property {boolean} [elsewhere] The problem is the browser's, and a terminal wouldn't have it.
 */

/**
 * @typedef {object} Editor
 * @property {HTMLElement} element
 * @property {(look: EditorLook) => void} show
 * @property {(line: number) => void} reveal Scrolls to a line.
 *
 * @typedef {object} EditorLook
 * @property {string} text
 * @property {string | null} language
 * @property {number[]} marks The lines to mark, from 1.
 * @property {string} name
 * @property {string} placeholder
 */

export {};
