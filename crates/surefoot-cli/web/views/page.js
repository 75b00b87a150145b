// The page as a whole.

import { checkView } from "../check/view.js";
import { h } from "../dom.js";
import { hasModifier } from "../keys.js";
import { isConcealed, label, model, update } from "../model.js";
import { go, openCase } from "../session.js";
import { copyCase, copyLink, savePicture } from "../share.js";
import { figure, icon } from "./art.js";
import { button, segments } from "./controls.js";
import { editView } from "./editor.js";
import { playView } from "./game.js";
import { source } from "./source.js";
import { traceView } from "./trace.js";
import { verdict } from "./verdict.js";
import { stoppedNotice, tray } from "./work.js";

/** @import { Spec, View } from "../dom.js" */
/** @import { Position, Puzzle } from "../types.js" */

/** @type {Record<string, (position: Position) => { stage: View[], panel: View[] }>} */
const VIEWS = { play: playView, edit: editView, trace: traceView };
const CALL_FORMATS = { python: "Python", javascript: "JavaScript", java: "Java", cpp: "C++" };

/** @returns {View[]} */
export function page() {
  const { position, problem, link, solving } = model;
  if (link.view === "check") return [header(), checkView(), tray()];
  const view = position && VIEWS[link.view](position);
  const inert = Boolean(problem);
  return [
    header(),
    h(
      "main",
      { class: link.view, "aria-busy": solving.isRunning && !solving.progress },
      source(),
      verdict(),
      view && h("section", { class: ["stage", position.puzzle], inert }, view.stage),
      !problem && stoppedNotice("solving"),
      view && h("section", { class: "panel", inert }, view.panel),
      position && about(position.puzzle, inert),
    ),
    tray(),
  ];
}

function header() {
  /** @param {Puzzle} puzzle */
  const openPuzzle = (puzzle) => openCase(model.start?.examples[puzzle][0] ?? "");
  return h(
    "header",
    {},
    h("h1", {}, h("img", { src: "icon.svg", alt: "", width: 24, height: 24 }), "surefoot"),
    segments(
      label("page-puzzle"),
      model.link.view === "check" ? undefined : model.position?.puzzle,
      openPuzzle,
      [
        ["platforms", figure("a"), label("page-platforms")],
        ["sheep", figure("sheep"), label("page-sheep")],
      ],
      "puzzles",
    ),
    viewTabs(),
    segments(label("page-language"), model.start?.language, (lang) => go({ lang }, "replace"), [
      ["en", h("span", { lang: "en" }, "English")],
      ["ko", h("span", { lang: "ko" }, "한국어")],
    ]),
  );
}

function viewTabs() {
  const tabs = segments(
    label("page-view"),
    model.link.view,
    (view) => go({ view }),
    [
      ["play", label("page-view-play")],
      ["edit", label("page-view-edit")],
      ["trace", label("page-view-trace")],
    ],
    "segments tabs",
  );
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (hasModifier(event)) return;
    event.preventDefault();
    if (model.link.view !== "check") go({ view: "check" });
  };
  // A link, so that only the view's own button is a button named "Check".
  const props = { href: "#view=check", "aria-current": model.link.view === "check" && "page", onclick };
  return h("nav", {}, { ...tabs, children: [h("a", props, label("checker-tab")), ...tabs.children] });
}

/** @param {Puzzle} puzzle */
function keyHelp(puzzle) {
  const isBoard = puzzle === "platforms";
  if (model.link.view === "trace") return [label("page-keys-trace")];
  if (model.link.view === "play") return [label("page-keys-any"), isBoard && label("page-keys-platforms")];
  return [label("page-keys-edit"), isBoard ? label("page-edit-board-keys") : label("page-edit-tree-keys")];
}

/** @type {(puzzle: Puzzle, inert: boolean) => Spec} */
function about(puzzle, inert) {
  const format = h(
    "select",
    {
      "aria-label": label("page-call-language"),
      value: model.callFormat,
      onchange: (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
        update({ callFormat: target.value }),
    },
    Object.entries(CALL_FORMATS).map(([value, name]) => h("option", { value }, name)),
  );
  const quiet = { class: "button quiet" };
  return h(
    "section",
    { class: "about", inert },
    h(
      "div",
      { class: "share" },
      button(copyLink, quiet, icon("link"), label("page-copy-link")),
      button(() => copyCase("json"), quiet, icon("copy"), label("page-copy-json")),
      h(
        "div",
        { class: "joined" },
        button(() => copyCase(model.callFormat), quiet, icon("copy"), label("page-copy-call")),
        format,
      ),
      // The picture shows the answer.
      button(
        !isConcealed() && (() => savePicture(puzzle)),
        { ...quiet, "data-once": true },
        icon("save"),
        label("page-save-svg"),
      ),
    ),
    h(
      "div",
      { class: "rules" },
      h("h2", {}, label("page-rules")),
      h("p", {}, puzzle === "sheep" ? label("page-rules-sheep") : label("page-rules-platforms")),
    ),
    h(
      "div",
      { class: "rules keys" },
      h("h2", {}, label("page-keys")),
      h("p", {}, keyHelp(puzzle).filter(Boolean).join(" ")),
    ),
  );
}
