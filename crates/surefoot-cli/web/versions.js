// The versions that the editor has made of the input, for its Undo and Redo.

import { input, model } from "./model.js";

/** @import { Link } from "./link.js" */
/** @import { Position } from "./types.js" */

/** @typedef {{ link: Pick<Link, "input" | "case" | "steps" | "at">, editable: Position["editable"] }} Version */

/** @type {Version[]} */
let versions = [];
let index = -1;

/** Where the open input is among the versions. Back moves it, and any other input has no place. */
function place() {
  const isOpen = (/** @type {Version | undefined} */ version) => version?.link.input === input();
  if (!isOpen(versions[index])) index = versions.findLastIndex(isOpen);
  return index;
}

/** @param {Version} next */
export function addVersion(next) {
  const { case: number, steps, at } = model.link;
  const now = {
    link: { input: input(), case: number, steps, at },
    editable: model.position?.editable ?? null,
  };
  versions = [...versions.slice(0, Math.max(0, place())), now, next];
  index = versions.length - 1;
}

/** @type {(direction: 1 | -1) => boolean} */
export const hasVersion = (direction) => place() >= 0 && index + direction in versions;

/** @param {1 | -1} direction */
export function takeVersion(direction) {
  index = place() + direction;
  return versions[index];
}

/** @type {(text: string | null) => boolean} */
export const isUndoneEdit = (text) =>
  place() >= 0 && versions.slice(index + 1).some(({ link }) => link.input === text);
