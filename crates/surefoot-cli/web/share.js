// Getting cases in and out.

import { Channel } from "./channel.js";
import { address } from "./link.js";
import { input, label, model, toast, update } from "./model.js";
import { openCase, subject } from "./session.js";

/** @import { Task } from "./model.js" */
/** @import { Puzzle } from "./types.js" */

/**
 * Asks for a text, beside whatever else is going on. It is null if the task fails or is cancelled.
 * @type {(name: string, question: object) => Promise<string | null>}
 */
function askForText(name, question) {
  const channel = new Channel();
  return new Promise((resolve) => {
    const end = () => {
      channel.drop();
      resolve(null);
      update({ tasks: model.tasks.filter((other) => other !== task) });
    };
    /** @type {Task} */
    const task = { id: Math.random(), name, progress: null, cancel: end };
    update({ tasks: [...model.tasks, task] });
    channel.ask(
      question,
      ({ text, progress, stopped, problem }) => {
        task.progress = progress ?? task.progress;
        if (progress) update({});
        if (text) resolve(text);
        if (stopped) toast(stopped);
        if (problem) toast(problem.cause);
      },
      end,
    );
  });
}

/** @param {Puzzle} puzzle */
export async function openRandom(puzzle) {
  const before = input();
  const seed = Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
  const text = await askForText(label("page-task-random"), { ask: "random", puzzle, seed });
  // A case that was opened meanwhile is the later wish.
  if (text && input() === before) openCase(text);
}

export function copyLink() {
  const whole = address({ ...model.link, input: input() });
  if (whole) copyText(whole);
  else toast(label("page-link-too-long"));
}

/** @param {string} text */
export function copyText(text) {
  copy(Promise.resolve(text));
}

/** @param {string} format */
export function copyCase(format) {
  copy(askForText(label("page-task-copy"), { ask: "export", ...subject(), format }));
}

/** @param {Puzzle} puzzle */
export async function savePicture(puzzle) {
  const svg = await askForText(label("page-task-picture"), { ask: "picture", ...subject() });
  if (svg) save(svg, `${puzzle}.svg`, "image/svg+xml");
}

/**
 * WebKit allows a write only during the click, so the clipboard is given a promise of the text.
 * @param {Promise<string | null>} coming
 */
async function copy(coming) {
  const blob = coming.then((text) => (text ? new Blob([text], { type: "text/plain" }) : Promise.reject()));
  // The task has said why, if there is no text.
  blob.catch(() => {});
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    toast(label("page-copied"));
  } catch {
    const text = await coming;
    if (!text) return;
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
