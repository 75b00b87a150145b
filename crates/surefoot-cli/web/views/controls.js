// The buttons, switches and labels that several views use.

import { h } from "../dom.js";
import { label, model, update } from "../model.js";
import { cancel, retry } from "../session.js";
import { icon } from "./art.js";

/** @import { Props, Spec, View } from "../dom.js" */
/** @import { Work } from "../model.js" */
/** @import { Position } from "../types.js" */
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
  const primary = { class: "button primary" };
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

/**
 * A search's progress while it runs, and why it stopped if it did.
 * @type {(work: Work, showsBounds: boolean) => View}
 */
export function workNotice({ progress, stopped }, showsBounds) {
  if (!progress && !stopped) return null;
  const bounds = showsBounds && progress?.bounds;
  return h(
    "div",
    { class: ["work", !stopped && "running"] },
    h("p", {}, bounds && h("strong", {}, bounds), " ", stopped ?? progress?.searched),
    button(
      stopped ? retry : cancel,
      { class: "button" },
      stopped ? label("page-retry") : label("page-cancel"),
    ),
    !stopped && h("progress", { value: progress?.share, "aria-label": label("page-time-used") }),
  );
}

/** @type {(position: Position, extra?: View) => Spec} */
export const caption = (position, extra) =>
  h("div", { class: "caption" }, h("p", {}, position.summary), extra);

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
