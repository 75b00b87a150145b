// The buttons, switches and labels that several views use.

import { h } from "../dom.js";
import { label, model, update } from "../model.js";
import { icon } from "./art.js";

/** @import { Props, Spec, View } from "../dom.js" */
/** @import { IconName } from "./art.js" */

/**
 * A button with no `action` is off. It can still hold the focus, which `disabled` would throw away.
 * @type {(action: (() => void) | false | null | undefined, props: Props, ...content: View[]) => Spec}
 */
export const button = (action, props, ...content) =>
  h(
    "button",
    { type: "button", onclick: action || null, "aria-disabled": action ? null : true, ...props },
    content,
  );

/** @type {(name: IconName, text: string, action: (() => void) | false) => Spec} */
export const iconButton = (name, text, action) =>
  button(action, { class: "button square", "aria-label": text, title: text }, icon(name));

/**
 * Starts something that goes on by itself, and pauses it.
 * @type {(text: string, start: (() => void) | false) => Spec}
 */
export function playButton(text, start) {
  const primary = { class: "button primary", "data-once": true };
  return model.isPlaying
    ? button(() => update({ isPlaying: false }), primary, icon("pause"), label("page-pause"))
    : button(start, primary, icon("play"), text);
}

/**
 * @template {string} Choice
 * @param {string} name
 * @param {Choice | undefined} current
 * @param {(choice: Choice) => void} pick
 * @param {[Choice, ...View[]][]} choices
 */
export function segments(name, current, pick, choices, style = "segments") {
  return h(
    "div",
    { class: style, role: "group", "aria-label": name },
    choices.map(([choice, ...content]) =>
      button(() => choice === current || pick(choice), { "aria-pressed": choice === current }, ...content),
    ),
  );
}

/** @type {(...content: View[]) => Spec} */
export const caption = (...content) =>
  h(
    "div",
    { class: "caption" },
    content.map((part) => (typeof part === "string" ? h("p", {}, part) : part)),
  );

/**
 * The label on a move, which shortens to fit its square or node.
 * @type {(tone: IconName, words: { text: string, brief: string }) => Spec}
 */
export const tag = (tone, { text, brief }) =>
  h(
    "span",
    { class: ["tag", tone] },
    icon(tone),
    h("span", { class: "long" }, text),
    h("span", { class: "short" }, brief),
  );
