// Runs the judge. It awaits each case, so it can end a solution that never returns.

import { check } from "surefoot-wasm";
import { DownloadFailed } from "../download.js";
import { Runner } from "../sandbox/runner.js";
import { Sandbox } from "../sandbox/sandbox.js";
import { takeJobs } from "./jobs.js";

const sandbox = new Sandbox((port) => self.postMessage(null, { transfer: [port] }));

takeJobs(async (request, locales, port) => {
  const controller = new AbortController();
  const { signal } = controller;
  signal.onabort = () => sandbox.interrupt(signal.reason);
  port.onmessage = () => controller.abort();
  /** @param {object} reply */
  const send = (reply) => port.postMessage(JSON.stringify(reply));
  const runner = new Runner(sandbox, (download) => send({ download }), signal);
  await check(request, locales, runner, (reply) => port.postMessage(reply));
  port.onmessage = null;
  runner.close();
  if (runner.failure instanceof DownloadFailed) send({ downloadFailed: true });
  else if (runner.failure && !signal.aborted) throw runner.failure;
});
