// Takes the place of web/check/runtime.js: checks a solution in a worker, which runs it in the sandbox.

import { assign, engine, parsed } from "./engine.js";
import { RUNTIMES } from "./languages.js";

export const languages = Object.keys(RUNTIMES);

/** It outlives a check, so that runtimes stay loaded. @type {Worker | undefined} */
let judge;
/** @type {HTMLIFrameElement | undefined} */
let frame;

/**
 * Yields the download's progress, then the judge's replies. Aborting `signal` stops the check.
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @returns {AsyncGenerator<any>}
 */
export async function* check(request, signal) {
  const module = await engine();
  signal?.throwIfAborted();
  judge ??= new Worker(BUILD.checkWorker);
  const worker = judge;
  worker.onmessage = ({ ports: [port] }) => openSandbox(port);
  const { port, replies, ended } = assign(worker, module, request);
  ended.then((isSound) => {
    if (isSound) return;
    worker.terminate();
    frame?.remove();
    judge = undefined;
  });
  try {
    yield* parsed(replies, signal);
  } finally {
    port.postMessage("stop");
  }
}

/**
 * Without `allow-same-origin` the frame has an origin of its own, which owns no storage and no other page.
 * @param {MessagePort} port The judge's line to it.
 */
function openSandbox(port) {
  frame?.remove();
  const opened = Object.assign(document.createElement("iframe"), { hidden: true });
  opened.sandbox.add("allow-scripts");
  opened.srcdoc = BUILD.frame;
  opened.addEventListener("load", () => opened.contentWindow?.postMessage(null, "*", [port]), { once: true });
  frame = document.body.appendChild(opened);
}
