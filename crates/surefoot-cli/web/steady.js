// Keeps a repeated click or key off whatever the first one has just put in its way.
//
// A control with `data-once` changes what is under the pointer, as a move does. Any other may be pressed again
// and again, and so must stay where it is.

/** The usual longest gap in a double click. */
const REPEAT_MS = 500;
/** Time for the replies to a click to be drawn. */
const ANCHOR_MS = 2000;

let last = { control: /** @type {Element | null} */ (null), isOnce: false, time: 0 };

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control = event.target instanceof Element ? event.target.closest("button") : null;
  // A click that a key or a screen reader made has no count.
  if (!control || event.detail === 0) return;
  if (event.detail > 1 && last.control && (last.isOnce || control !== last.control)) return swallow(event);
  last = { control, isOnce: control.matches("[data-once]:not([aria-disabled])"), time: performance.now() };
  if (last.isOnce) shield(event);
}

/**
 * Covers the spot for a moment, since not every browser counts taps as it counts clicks.
 * @param {MouseEvent} event
 */
function shield({ clientX, clientY }) {
  const cover = Object.assign(document.createElement("div"), { className: "shield", onmousedown: swallow });
  cover.style.translate = `${clientX}px ${clientY}px`;
  document.body.append(cover);
  window.setTimeout(() => cover.remove(), REPEAT_MS);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, repeat, target } = event;
  if (!repeat) last = { control: null, isOnce: false, time: 0 };
  const acts = key === "Enter" || key === " ";
  if (repeat && acts && target instanceof Element && target.matches("[data-once]")) swallow(event);
}

/**
 * Draws a change, and scrolls the page by as much as that has moved the control that was just pressed.
 * @param {() => void} change
 */
export function keepingPlace(change) {
  const anchor = !last.isOnce && performance.now() - last.time < ANCHOR_MS ? last.control : null;
  const before = anchor?.isConnected ? anchor.getBoundingClientRect().top : null;
  change();
  if (before !== null && anchor?.isConnected) window.scrollBy(0, anchor.getBoundingClientRect().top - before);
}

export function guardRepeats() {
  document.addEventListener("click", onClick, { capture: true });
  document.addEventListener("keydown", onKey, { capture: true });
}
