// A tidy layout for a tree: each parent is centred over its children, and subtrees sit as close as they can.

/** @import { TreeNode } from "../types.js" */

/**
 * For each level of a subtree, its least and greatest x, measured from the subtree's root.
 * @typedef {[number, number][]} Outline
 */

/**
 * Places nodes at least 1 apart, with the leftmost at x = 0.
 * @param {TreeNode[]} nodes Parents come before their children.
 * @returns {Map<number, { x: number, depth: number }>}
 */
export function tidy(nodes) {
  /** @type {Map<number, number>} */
  const fromParent = new Map();

  /** @type {(id: number) => Outline} */
  function arrange(id) {
    const children = nodes.filter(({ parent }) => parent === id);
    /** @type {Outline} */
    const outline = [];
    const offsets = children.map((child) => join(outline, arrange(child.id)));
    const middle = (offsets.at(-1) ?? 0) / 2;
    for (const [index, child] of children.entries()) fromParent.set(child.id, offsets[index] - middle);
    return [
      [0, 0],
      ...outline.map(([left, right]) => /** @type {[number, number]} */ ([left - middle, right - middle])),
    ];
  }

  const leftmost = Math.min(...arrange(nodes[0].id).map(([left]) => left));
  const places = new Map();
  for (const { id, parent } of nodes) {
    const above = places.get(parent) ?? { x: -leftmost, depth: -1 };
    places.set(id, { x: above.x + (fromParent.get(id) ?? 0), depth: above.depth + 1 });
  }
  return places;
}

/**
 * Adds `next` to the right of `outline`, and returns how far along it went.
 * @type {(outline: Outline, next: Outline) => number}
 */
function join(outline, next) {
  const needs = next.slice(0, outline.length).map(([left], level) => outline[level][1] + 1 - left);
  const offset = Math.max(0, ...needs);
  for (const [level, [left, right]] of next.entries()) {
    outline[level] = [outline[level]?.[0] ?? left + offset, right + offset];
  }
  return offset;
}
