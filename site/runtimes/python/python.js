// Runs Python on Pyodide. One interpreter serves every case, and the file is loaded anew for each.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { Call, serve } from "../serve.js";
import browserDriver from "./browser.py";

const SIGINT = 2;
/** Python asks about signals every few dozen steps, which is too often to read the clock. */
const POLLS_PER_LOOK = 256;
/** After an interrupt the driver gets this long to report it, before the next. */
const UNWIND_MS = 200;

/** @type {import("pyodide").PyodideAPI} */
let python;
/** The `Runner` of browser.py. @type {any} */
let runner;
/** @type {Program} */
let program;
let call = new Call(0);
let [deadline, timeLimitMs, polls] = [Infinity, 0, 0];
/** What Pyodide prints as it dies, or null while it lives. @type {string | null} */
let dump = null;

/** Pyodide reads this where it expects shared memory, so a loop can be stopped without ending the worker. */
const alarm = {
  get 0() {
    if (++polls % POLLS_PER_LOOK > 0 || performance.now() < deadline) return 0;
    call.end(null);
    deadline = performance.now() + UNWIND_MS;
    return SIGINT;
  },
  set 0(_) {},
};

/** @param {Uint8Array} bytes */
function write(bytes) {
  if (dump === null) call.print(bytes);
  else dump += new TextDecoder().decode(bytes);
  return bytes.length;
}

/** @param {string} text */
function reply(text) {
  if (text === "start") {
    deadline = performance.now() + timeLimitMs;
    return call.start();
  }
  deadline = Infinity;
  const [, unsupported] = text.match(/^unsupported (.*)/s) ?? [];
  call.end(text, { unsupported });
}

async function start() {
  // Pyodide takes a worker that has this for one that can't load it.
  Object.assign(self, { importScripts: undefined });
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (program && this.buffer.byteLength + pages * 2 ** 16 > program.memoryLimit) throw new RangeError();
    return grow.call(this, pages);
  };
  python = await loadPyodide({
    indexURL: "sandbox:/",
    createPyodideModule,
    jsglobals: {},
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONWARNINGS: "ignore" },
  });
  python.setStdout({ write });
  python.setStderr({ write });
  python.setInterruptBuffer(/** @type {any} */ (alarm));
  python.FS.writeFile("browser.py", browserDriver);
  // This is the first sign of a fatal error, and Python's stack is printed next.
  console.error = () => {
    dump ??= "";
  };
}

/**
 * @param {Program} given
 * @returns {Loaded}
 */
function load(given) {
  program = given;
  for (const [name, text] of program.files) python.FS.writeFile(name, text);
  runner ??= python.pyimport("browser").Runner(reply, program.printLimit);
  const version = python.runPython("__import__('sys').version.split()[0]");
  return { toolchain: ["Python", version], error: runner.compile() || undefined };
}

/** @param {CaseRequest} request */
function run(request) {
  call = new Call(program.printLimit);
  [deadline, timeLimitMs] = [performance.now() + request.loadLimitMs, request.timeLimitMs];
  try {
    runner.serve(request.line, request.skipOwnCalls);
    return call.ended;
  } catch (error) {
    return { ...call.end(describe(/** @type {Error & { status?: number }} */ (error))), isSpent: true };
  } finally {
    deadline = Infinity;
  }
}

/** An error that Python itself didn't survive. @param {Error & { status?: number }} error */
function describe({ message, status }) {
  const line = dump?.match(/"solution\.py", line (\d+)/)?.[1] ?? 0;
  if (status !== undefined) return `crash exit ${line} exit(${status})`;
  return /call stack|recursion/.test(message) ? `crash stack ${line}` : `crash signal ${line} ${message}`;
}

serve({ start, load, run });
