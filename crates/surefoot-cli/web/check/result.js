// The half of the Check view that answers: the report, or why there is none.

import { h } from "../dom.js";
import { label } from "../model.js";
import { button } from "../views/controls.js";
import { drawBlock } from "./blocks.js";
import { start } from "./run.js";
import { languages } from "./runtime.js";
import { change, isCurrent, state } from "./state.js";

/** @import { Spec, View } from "../dom.js" */
/** @import { Run } from "./state.js" */

/** As many as anyone would type in by hand. */
const TRAPS_SHOWN = 12;

export function result() {
  const { inspection, draft } = state;
  const cannotRun = Boolean(inspection?.elsewhere.length) && !languages.includes(inspection?.language ?? "");
  // A report outlasts an edit, since the learner mends the code by it. A refusal doesn't.
  const run = isCurrent() || (!cannotRun && (state.run?.outcome || state.run?.status)) ? state.run : null;
  const isElsewhere = cannotRun || run?.end === "elsewhere";
  return h(
    "section",
    { class: "result", "aria-label": label("checker-result"), tabindex: -1 },
    !run && !isElsewhere && welcome(),
    run && report(run),
    isElsewhere && elsewhere(run),
    draft.source && traps(isElsewhere),
  );
}

const welcome = () =>
  h(
    "div",
    { class: "report" },
    h("h2", {}, label("checker-welcome-heading")),
    h("p", {}, languages.length > 0 ? label("checker-welcome") : label("checker-welcome-served")),
    h("p", { class: "faint" }, label("checker-private")),
  );

/** @type {(run: Run) => Spec} */
function report({ outcome, news, problem, end, status, locates }) {
  /** @param {View[]} content */
  const notice = (...content) => h("div", { class: "notice", role: "alert" }, content);
  const retry = button(() => start(locates), { class: "button", "data-once": true }, label("checker-retry"));
  return h(
    "div",
    {
      class: "report",
      "data-verdict": status ? null : outcome?.verdict,
      "data-mistake": outcome?.mistake,
    },
    !isCurrent() && notice(label("checker-stale")),
    end === "stopped" && notice(label("checker-stopped")),
    end === "download" && notice(h("p", {}, label("checker-download-failed")), retry),
    // What the browser lacks is no fault of the learner's, and isn't drawn as one.
    problem &&
      h(
        "div",
        { class: end === "elsewhere" ? "notice" : "problem", role: "alert" },
        h("strong", {}, problem.cause),
        h("p", {}, problem.fix),
      ),
    (outcome?.blocks ?? news).map(drawBlock),
    status && !outcome && news.length === 0 && h("p", { class: "faint" }, label("checker-running")),
  );
}

/** @param {Run | null} run */
function elsewhere(run) {
  const { title, elsewhere } = state.inspection ?? {};
  const why = languages.length > 0 ? label("checker-not-here") : label("checker-not-served");
  return h(
    "div",
    { class: "report" },
    !run?.problem && h("div", { class: "headline slip" }, h("h2", {}, title), h("p", {}, why)),
    elsewhere?.map(drawBlock) ?? [],
  );
}

/** @param {boolean} isOpen */
function traps(isOpen) {
  const { traps, inspection, showsAllTraps } = state;
  if (!traps || traps.puzzle !== inspection?.puzzle) return null;
  const shown = showsAllTraps ? traps.forms : traps.forms.slice(0, TRAPS_SHOWN);
  const all = `${label("checker-all-traps")} (${traps.forms.length})`;
  return h(
    "details",
    { key: String(isOpen), class: "report traps", open: isOpen },
    h("summary", {}, label("checker-traps")),
    h("p", {}, label("checker-traps-how")),
    h(
      "ol",
      {},
      shown.map((form) => h("li", {}, drawBlock(form))),
    ),
    !showsAllTraps &&
      button(() => change({ showsAllTraps: true }), { class: "button", "data-once": true }, all),
  );
}
