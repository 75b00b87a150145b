// The line so far: its steps as a list, and its outcome as a chart.

import { h } from "../dom.js";
import { hints, label } from "../model.js";
import { seek } from "../play.js";
import { figure } from "./art.js";
import { button } from "./controls.js";

/** @import { View } from "../dom.js" */
/** @import { Position } from "../types.js" */

/** With more than this, the bars' numbers would overlap. */
const MOST_DIGITS = 36;
const MOST_BARS = 80;
const MOST_MOVES = 150;

/**
 * At most `most` of `items`, around `middle`, each with its index.
 * @type {<Item>(items: Item[], middle: number, most: number) => [number, Item][]}
 */
function around(items, middle, most) {
  const first = Math.max(0, Math.min(middle - most / 2, items.length - most));
  return [...items.entries()].slice(first, first + most);
}

/** @type {(position: Position) => View} */
export function moveList(position) {
  if (position.line.length === 0) return null;
  const slips = hints()?.slips ?? [];
  const moves = around(position.line, position.at, MOST_MOVES).map(([index, { name, actor }]) => {
    const slip = slips.find(({ step }) => step === index + 1);
    const isCurrent = position.at === index + 1;
    const props = {
      class: ["move", slip && (slip.isBlunder ? "blunder" : "slip"), index >= position.at && "ahead"],
      "aria-current": isCurrent && "step",
      "aria-label": [`${index + 1}. ${position.board ? `${actor.toUpperCase()} ` : ""}${name}`, slip?.text]
        .filter(Boolean)
        .join(": "),
      title: slip?.text,
      "data-reveal": isCurrent,
    };
    const mark = slip && h("b", {}, slip.isBlunder ? "??" : "?!");
    return h(
      "li",
      { key: index },
      button(() => seek(position, index + 1), props, h("small", {}, index + 1), figure(actor), name, mark),
    );
  });
  const made = slips.filter(({ step }) => step <= position.at);
  const noted = made.find(({ step }) => step === position.at) ?? made.findLast(({ isBlunder }) => isBlunder);
  return h(
    "div",
    { class: "block" },
    h("h2", {}, label("page-moves")),
    h("ol", { class: "moves scrolls", "aria-label": label("page-moves") }, moves),
    h(
      "div",
      { "aria-live": "polite" },
      noted && h("p", { class: ["remark", noted.isBlunder ? "blunder" : "slip"] }, noted.text),
    ),
  );
}

/**
 * A bar for each position. On a board, A's wins point up and B's down. On a tree, a bar fills as sheep join.
 * @type {(position: Position) => View}
 */
export function chart(position) {
  const points = hints()?.chart ?? [];
  if (points.length === 0) return null;
  const tallest = Math.max(1, ...points.map(({ height }) => Math.abs(height ?? 0)));
  const isNumbered = points.length * String(tallest).length <= MOST_DIGITS && tallest < 1000;
  const bars = around(points, position.at, MOST_BARS).map(([index, { height, filled, text }]) => {
    const size = Math.abs(height ?? 0);
    return h(
      "div",
      {
        class: ["bar", height !== null && height <= 0 && "down", position.at === index && "current"],
        vars: { size: size / tallest, filled: (filled ?? size) / (size || 1) },
        role: "img",
        "aria-label": text,
        title: text,
        onclick: () => seek(position, index),
      },
      h("i", {}, isNumbered && h("span", {}, height === null ? "?" : size)),
    );
  });
  const title = position.board ? label("page-chart-platforms") : label("page-chart-sheep");
  return h(
    "div",
    { class: "block" },
    h("h2", {}, title),
    h(
      "div",
      { class: ["chart", position.puzzle], role: "group", "aria-label": title },
      position.board &&
        h(
          "div",
          { class: "axis" },
          h("span", {}, label("page-chart-a")),
          h("span", {}, label("page-chart-b")),
        ),
      h("div", { class: "bars" }, bars),
    ),
  );
}
