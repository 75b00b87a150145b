// Typing and pasting a case.

import { Channel } from "./channel.js";
import { divertCode, replace } from "./check/code.js";
import { input, model, update } from "./model.js";
import { openCase } from "./session.js";

/** A box with more text than this makes the whole tab slow, so such text is used without being shown. */
export const LONGEST_SHOWN = 20_000;
const TYPING_PAUSE_MS = 250;

let typingTimer = 0;
/** A run of typing is one entry in the history. */
let lastTyped = /** @type {string | null} */ (null);
/** The box's text just after Enter, which makes room for one more case. */
let withNewLine = /** @type {string | null} */ (null);

/** @param {InputEvent & { target: HTMLTextAreaElement }} event */
export async function onInput({ target: { value }, data, inputType }) {
  const before = model.typed ?? input();
  const isAdded = before === withNewLine;
  withNewLine = inputType === "insertLineBreak" ? value : null;
  clearTimeout(typingTimer);
  if (value.length > LONGEST_SHOWN) return openText(value);
  update({ typed: value, isPlaying: false });
  // A phone's keyboard pastes as if it were typing, so a paste is told by its length.
  const pasted =
    data && data.length > 1 && !inputType.includes("Composition") ? data.replace(/\r\n?/g, "\n") : null;
  if (pasted === value) return openText(value);
  let number = model.link.case;
  if (pasted) {
    if (await divertCode(pasted)) return;
    const isCase = await isReadable(pasted);
    const isBrokenCase = !isCase && isExample(before) && !(await isReadable(value));
    if (model.typed !== value) return;
    if ((isCase || isBrokenCase) && !isAdded) return openCase(pasted);
    if (isCase && value.endsWith(pasted)) number = (model.position?.cases ?? 0) + 1;
  }
  typingTimer = window.setTimeout(async () => {
    if (model.typed !== value || (await divertCode(value)) || model.typed !== value) return;
    openCase(value, lastTyped === input() ? "replace" : "push", number);
    lastTyped = value;
  }, TYPING_PAUSE_MS);
}

/** @param {string} text */
async function openText(text) {
  if (!(await divertCode(text))) openCase(text);
}

/** @param {string} text */
const isExample = (text) => Object.values(model.start?.examples ?? {}).some((all) => all.includes(text));

/**
 * Whether the text holds cases, and no bad one.
 * @type {(text: string) => Promise<boolean>}
 */
function isReadable(text) {
  const channel = new Channel();
  return new Promise((resolve) => {
    channel.ask({ ask: "read", input: text }, ({ position }) => resolve(position?.laterProblem === null));
  });
}

/**
 * Pasting outside any box opens the text, as code in the Check view. So does a paste into the input box that is too long to show.
 * @param {ClipboardEvent} event
 */
export function onPaste(event) {
  const { target, clipboardData } = event;
  const text = clipboardData?.getData("text/plain");
  const isBoxed = target instanceof HTMLTextAreaElement && (text?.length ?? 0) <= LONGEST_SHOWN;
  const isCheck = model.link.view === "check";
  const isCodeBoxed = isCheck && target instanceof Element && target.closest(".editor, input");
  if (!text || isBoxed || isCodeBoxed) return;
  event.preventDefault();
  if (isCheck) replace({ source: text });
  else openText(text);
}
