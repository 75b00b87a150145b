// Whatever takes time: its progress and a way to cancel it, and afterwards why it stopped.

import { h } from "../dom.js";
import { label, model } from "../model.js";
import { cancel, retry } from "../session.js";
import { button } from "./controls.js";

/** @import { Spec, View } from "../dom.js" */
/** @import { Task } from "../model.js" */

/** These come and go by themselves, so they float and shift nothing. */
export function tray() {
  const { solving, tracing, tasks, toast } = model;
  /** @type {(work: "solving" | "tracing", name: string) => Spec} */
  const search = (work, name) =>
    running({ id: work, name, progress: model[work].progress, cancel: () => cancel(work) });
  return h(
    "aside",
    { class: "tray" },
    h("div", { key: "toast", class: "toast", "aria-live": "polite" }, toast && h("p", {}, toast)),
    tasks.map(running).reverse(),
    tracing.isRunning && search("tracing", label("page-tracing")),
    solving.progress && search("solving", label("page-solving")),
  );
}

/** @param {Task} task */
function running({ id, name, progress, cancel }) {
  const used = { "aria-label": label("page-time-used") };
  return h(
    "div",
    { key: id, class: ["work running", !progress && "starting"], role: "group", "aria-label": name },
    h("p", {}, h("strong", {}, name), " ", progress?.searched),
    button(cancel, { class: "button", "data-once": true }, label("page-cancel")),
    progress && h("progress", { value: progress.share, ...used }),
  );
}

/** @type {(work: "solving" | "tracing") => View} */
export function stoppedNotice(work) {
  const { stopped } = model[work];
  return (
    stopped &&
    h(
      "div",
      { class: ["work stopped", work] },
      h("p", {}, stopped),
      button(() => retry(work), { class: "button", "data-once": true }, label("page-retry")),
    )
  );
}
