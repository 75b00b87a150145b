// The tree: edges, animals, and the flock that has been gathered.

import { h } from "../dom.js";
import { hintFor, label } from "../model.js";
import { chooser } from "../play.js";
import { figure } from "./art.js";
import { button, tag } from "./controls.js";
import { tidy } from "./tidy.js";

/** @import { Spec, View } from "../dom.js" */
/** @import { Call, Flock, Position, TreeNode, TreeScene } from "../types.js" */

/** @type {(node: TreeNode) => string} */
export const nodeName = ({ id, isWolf }) =>
  `${label("page-node")} ${id}, ${isWolf ? label("page-animal-wolf") : label("page-animal-sheep")}`;

/**
 * @param {TreeScene} scene
 * @param {(node: TreeNode) => View} overlay A button to lay over a node, if it has one.
 * @param {Call["cut"]} [cut] Why the last node's children weren't opened, if they weren't.
 */
export function tree({ nodes, visited }, overlay, cut = null) {
  const places = tidy(nodes);
  /** @param {number} id */
  const placeOf = (id) => places.get(id) ?? { x: 0, depth: 0 };
  const cols = Math.max(...nodes.map(({ id }) => placeOf(id).x)) + 1;
  const rows = Math.max(...nodes.map(({ id }) => placeOf(id).depth)) + 1;
  /** @param {TreeNode} node */
  const stateOf = ({ id, parent }) => {
    if (visited.length === 0) return "plain";
    if (visited.includes(id)) return "visited";
    const isOpen = parent !== null && visited.includes(parent) && !(cut && parent === visited.at(-1));
    return isOpen ? "open" : "closed";
  };

  /** @param {TreeNode} node */
  const edge = (node) => {
    if (node.parent === null) return null;
    const [from, to] = [placeOf(node.parent), placeOf(node.id)];
    const d = `M${from.x} ${from.depth}L${to.x} ${to.depth}`;
    return h("path", { key: node.id, class: stateOf(node), d });
  };

  /** @param {TreeNode} node */
  const animal = (node) => {
    const [state, control, isLast] = [stateOf(node), overlay(node), visited.at(-1) === node.id];
    const name = state === "visited" ? `${nodeName(node)}, ${label("page-visited")}` : nodeName(node);
    return h(
      "div",
      {
        key: node.id,
        class: ["node", state, isLast && "last", isLast && cut],
        vars: placeOf(node.id),
        "data-reveal": isLast,
      },
      h(
        "div",
        { class: "disc", ...(control ? { "aria-hidden": true } : { role: "img", "aria-label": name }) },
        figure(node.isWolf ? "wolf" : "sheep"),
        h("span", { class: "number" }, node.id),
        node.hidden > 0 && h("span", { class: "hidden" }, `+${node.hidden}`),
      ),
      control,
    );
  };

  const frame = { viewBox: `-0.5 -0.5 ${cols} ${rows}`, preserveAspectRatio: "none", "aria-hidden": true };
  return h(
    "div",
    {
      class: "field scrolls",
      role: "group",
      tabindex: 0,
      "aria-label": label("page-tree"),
      "data-zone": true,
    },
    h(
      "div",
      { class: "tree", vars: { rows, cols } },
      h("svg", { class: "edges", ...frame }, nodes.map(edge)),
      nodes.map(animal),
    ),
  );
}

/** @param {Flock} flock */
export function counter({ sheep, wolves }) {
  /** @type {(animal: "sheep" | "wolf", name: string, count: number) => Spec} */
  const tally = (animal, name, count) =>
    h("span", {}, figure(animal), `${name} `, h("strong", {}, count), " ");
  return h(
    "p",
    { class: ["counter", wolves >= sheep && "eaten"], "aria-live": "polite", "aria-atomic": true },
    tally("sheep", label("page-count-sheep"), sheep),
    tally("wolf", label("page-count-wolves"), wolves),
  );
}

/** @type {(position: Position, scene: TreeScene) => Spec} */
export function walkedTree(position, scene) {
  return tree(scene, (node) => {
    const option = position.options.find(({ to }) => to === node.id);
    if (!option) return null;
    const { fatal } = option;
    const hint = hintFor(node.id);
    const name = [nodeName(node), fatal?.why ?? hint?.text].filter(Boolean).join(": ");
    return button(
      chooser(position, option),
      { class: ["pick", fatal ? "fatal" : hint?.tone], "aria-label": name, title: name, "data-once": true },
      fatal ? tag("fatal", { text: fatal.text, brief: "" }) : hint && tag(hint.tone, hint),
    );
  });
}
