// The browser's history. Each entry's state is `{ entry, input }`: its number, and an input too long for a link.

import { address, fragment } from "./link.js";

/** @import { Link } from "./link.js" */

/** WebKit throws at the 100th write in 10 s. A burst, and then one write for each gap, stays under that. */
const BURST = 30;
const GAP_MS = 160;

let current = -1;
/** When the writes so far would have ended, had each waited for its gap. */
let paidUntil = 0;
let waiting = { timer: 0, isPush: false };

/** Whether Back would leave the page. */
export const isFirstEntry = () => current === 0;

/**
 * Notes the entry that the browser has moved to, and says how it got there.
 * @returns {"opened" | "back" | "forward"}
 */
export function enter() {
  clearTimeout(waiting.timer);
  waiting = { timer: 0, isPush: false };
  const [left, known] = [current, history.state?.entry];
  current = known ?? left + 1;
  if (known === undefined) history.replaceState({ ...history.state, entry: current }, "");
  if (known === undefined || left < 0 || known === left) return "opened";
  return known < left ? "back" : "forward";
}

/**
 * Writes that come too fast wait, and become one.
 * @param {Link} link
 * @param {"push" | "replace"} entry
 */
export function writeLink(link, entry) {
  const [now, isPush] = [performance.now(), waiting.isPush || entry === "push"];
  const wait = paidUntil - now - BURST * GAP_MS;
  clearTimeout(waiting.timer);
  if (wait > 0) {
    waiting = { timer: window.setTimeout(() => writeLink(link, entry), wait), isPush };
    return;
  }
  waiting = { timer: 0, isPush: false };
  paidUntil = Math.max(paidUntil, now) + GAP_MS;
  if (isPush) current += 1;
  const whole = address(link);
  const state = whole ? { entry: current } : { entry: current, input: link.input };
  history[isPush ? "pushState" : "replaceState"](state, "", whole ?? fragment({ ...link, input: null }));
}
