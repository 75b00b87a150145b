// What has been proved of the open case. Each question takes it along, so a later search can only narrow it.

/** @import { Analysis, Position, Proved, Step } from "./types.js" */

/**
 * A position, and those that follow it, by their steps as JSON.
 * @typedef {{ proved: Proved | null, next: Map<string, Known> }} Known
 */

/** @returns {Known} */
const unknown = () => ({ proved: null, next: new Map() });

let start = unknown();

export function forgetProofs() {
  start = unknown();
}

/** @type {(known: Known, step: Step) => Known} */
function after({ next }, step) {
  const key = JSON.stringify(step);
  const known = next.get(key) ?? unknown();
  next.set(key, known);
  return known;
}

/**
 * The start, and the position after each step. A tree's root may lead the steps, but isn't one.
 * @param {Step[]} steps
 */
function along(steps) {
  const line = [start];
  for (const step of steps.slice(steps[0] === 0 ? 1 : 0)) line.push(after(line[line.length - 1], step));
  return line;
}

/** @type {(position: Position, analysis: Analysis) => void} */
export function keepAnalysis({ line, at }, { chart, values }) {
  const known = along(line.map(({ to }) => to));
  for (const [index, { proved }] of chart.entries()) known[index].proved = proved;
  for (const { to, proved } of values) after(known[at], to).proved = proved;
}

/** @type {(position: Position, proved: Proved) => void} */
export function keepProgress({ line, at }, proved) {
  along(line.map(({ to }) => to))[at].proved = proved;
}

/** @type {(steps: Step[], at: number | null) => object} */
export function proofsFor(steps, at) {
  const line = along(steps);
  const next = [...line[Math.min(at ?? Infinity, line.length - 1)].next];
  return {
    line: line.map(({ proved }) => proved),
    next: next.flatMap(([key, { proved }]) => (proved ? [[JSON.parse(key), proved]] : [])),
  };
}
