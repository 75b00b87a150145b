// Getting cases in and out.

import { Channel } from "./channel.js";
import { address } from "./link.js";
import { input, label, model, toast } from "./model.js";
import { openCase, subject } from "./session.js";

/** @import { Puzzle } from "./types.js" */

const channel = new Channel();

/** @type {(question: object, use: (text: string) => void) => void} */
function askForText(question, use) {
  channel.ask(question, ({ text, stopped, problem }) => {
    if (text) use(text);
    if (stopped) toast(stopped);
    if (problem) toast(problem.cause);
  });
}

/** @param {Puzzle} puzzle */
export function openRandom(puzzle) {
  const { link } = model;
  const seed = Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
  askForText({ ask: "random", puzzle, seed }, (text) => model.link === link && openCase(text));
}

export function copyLink() {
  const whole = address({ ...model.link, input: input() });
  if (whole) copy(whole);
  else toast(label("page-link-too-long"));
}

/** @param {string} format */
export function copyCase(format) {
  askForText({ ask: "export", ...subject(), format }, copy);
}

/** @param {Puzzle} puzzle */
export function savePicture(puzzle) {
  askForText({ ask: "picture", ...subject() }, (svg) => save(svg, `${puzzle}.svg`, "image/svg+xml"));
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(label("page-copied"));
  } catch {
    save(text, "surefoot.txt", "text/plain");
    toast(label("page-saved-instead"));
  }
}

/** @type {(text: string, name: string, type: string) => void} */
function save(text, name, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  window.setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
