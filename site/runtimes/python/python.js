// Runs Python as the terminal does where it can't fork: the file is loaded anew for each case.

import { blamed } from "../place.js";
import { Call, serve } from "../serve.js";
import browserDriver from "./browser.py";
import { startInterpreter } from "./interpreter.js";

const SIGINT = 2;
/** Python asks about signals every few dozen steps, which is too often to read the clock. */
const POLLS_PER_LOOK = 256;
/** After an interrupt the driver gets this long to report it, before the next. */
const UNWIND_MS = 200;

/** @type {Awaited<ReturnType<typeof startInterpreter>>} */
let python;
/** Goes back to before any solution was seen. @type {(() => void) | undefined} */
let reset;
/** @type {Program} */
let program;
let call = new Call(0);
let [deadline, timeLimitMs, polls] = [Infinity, 0, 0];
/** The stack of a Python that has died, while it is being printed. @type {string | null} */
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

/** What browser.py calls. */
const host = {
  /** @type {Loaded} */
  loaded: {},
  /** @type {(version: string, error?: string) => void} */
  compiled(version, error) {
    host.loaded = { toolchain: ["Python", version], error };
  },
  /** @param {string} text */
  reply(text) {
    deadline = text === "start" ? performance.now() + timeLimitMs : Infinity;
    if (text === "start") call.start();
    else call.end(text);
  },
  /** @param {string} feature */
  lack(feature) {
    deadline = Infinity;
    call.end(null, { lack: { feature } });
  },
};

async function start() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (program && this.buffer.byteLength + pages * 2 ** 16 > program.memoryLimit) throw new RangeError();
    return grow.call(this, pages);
  };
  // An abort is reported as a crash, and needn't be logged too.
  console.warn = console.error = () => {};
  python = await startInterpreter(host, write, alarm);
  python.writeFile("browser.py", browserDriver);
}

/** @param {Program} given */
function load(given) {
  program = given;
  for (const [name, text] of program.files) python.writeFile(name, text);
  if (!reset) {
    python.run("import browser");
    reset = python.save();
  }
  restart();
  return host.loaded;
}

function restart() {
  reset?.();
  python.run(`runner = browser.Runner(${program.printLimit})`);
}

/** @param {CaseRequest} request */
function run({ line, skipOwnCalls, restarts, loadLimitMs, ...request }) {
  if (restarts) restart();
  call = new Call(program.printLimit);
  [deadline, timeLimitMs] = [performance.now() + loadLimitMs, request.timeLimitMs];
  try {
    python.run(`runner.serve(${JSON.stringify(line)}, ${Number(skipOwnCalls)})`);
  } catch (error) {
    call.end(describe(/** @type {Error} */ (error)));
  }
  deadline = Infinity;
  const ended = call.end("crash exit 0");
  // A case that was cut short may have left anything half done.
  if (!/^(result|crash exception)/.test(ended.reply ?? "")) restart();
  return ended;
}

/** An error that Python itself didn't survive. @param {Error & { status?: number }} error */
function describe({ message, status }) {
  dump = "";
  python.dumpStack();
  const lines = [...dump.matchAll(/"solution\.py", line (\d+)/g)].map(([, line]) => Number(line));
  dump = null;
  const isOverflow = /call stack|recursion/.test(message);
  const line = blamed(lines, isOverflow);
  if (status !== undefined) return `crash exit ${line} exit(${status})`;
  return isOverflow ? `crash stack ${line}` : `crash signal ${line} ${message}`;
}

serve({ start, load, run });
