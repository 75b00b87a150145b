// Starts the page, and draws it again after every change.

import { schedule } from "./autoplay.js";
import { followDraft } from "./check/code.js";
import { afterDraw } from "./check/view.js";
import { render } from "./dom.js";
import { onKey } from "./keys.js";
import { label, model, watch } from "./model.js";
import { followAddress } from "./session.js";
import { guardRepeats, keepingPlace } from "./steady.js";
import { onPaste } from "./typing.js";
import { page } from "./views/page.js";

const root = /** @type {HTMLElement} */ (document.getElementById("page"));
/** @type {unknown[]} */
let lastRevealed = [];

function draw() {
  document.getElementById("unstarted")?.toggleAttribute("hidden", Boolean(model.start) || !model.problem);
  if (!model.start) return;
  document.documentElement.lang = model.start.language;
  document.title = label("page-title");
  keepingPlace(() => keepingFocus(() => render(root, page())));
  const shown = [model.position, model.trace, model.link.frame, model.link.view];
  if (shown.some((part, index) => part !== lastRevealed[index])) {
    for (const element of root.querySelectorAll("[data-reveal]")) reveal(element);
  }
  lastRevealed = shown;
  afterDraw();
}

/**
 * A move removes the button that made it. The keyboard's focus then stays in the same part of the page.
 * @param {() => void} change
 */
function keepingFocus(change) {
  const focused = document.querySelector(":focus-visible");
  const zone = focused?.closest("[data-zone]");
  change();
  if (!focused || focused === document.activeElement) return;
  const heir = focused.isConnected ? focused : (zone?.querySelector("button") ?? zone);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * Scrolls an element's own box, and never the page, until the element is in view.
 * @param {Element} element
 */
function reveal(element) {
  const box = element.closest(".scrolls");
  if (!box) return;
  const [inner, outer] = [element.getBoundingClientRect(), box.getBoundingClientRect()];
  const margin = Math.min(inner.height * 1.5, outer.height / 4);
  /** @type {(start: "top" | "left", end: "bottom" | "right") => number} */
  const overshoot = (start, end) =>
    Math.min(inner[start] - outer[start] - margin, Math.max(0, inner[end] - outer[end] + margin));
  box.scrollBy(overshoot("left", "right"), overshoot("top", "bottom"));
}

guardRepeats();
watch(draw);
watch(schedule);
watch(followDraft);
window.addEventListener("popstate", followAddress);
document.addEventListener("keydown", onKey);
document.addEventListener("paste", onPaste);
followAddress();
