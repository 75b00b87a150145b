// Calls `solution` in solution.js once for each request. See protocol.rs.
//
// The file runs as a function's body in this realm, not in a `vm` context: there every use of a
// global goes through an interceptor, and a sound solution could run out of time.

const fs = require("node:fs");
const { inspect, types } = require("node:util");
const vm = require("node:vm");
const { Worker, isMainThread } = require("node:worker_threads");

const FILE = "solution.js";
const LONGEST_REPLY = 1000;
const MARKER = `\x01${process.env.SUREFOOT_TAG}`;
const MEMORY_MEGABYTES = Number(process.env.SUREFOOT_MEMORY_MEGABYTES);
const SKIP_OWN_CALLS = Boolean(process.env.SUREFOOT_SKIP_OWN_CALLS);
const { readSync, writeSync } = fs;

/** @typedef {(...values: unknown[]) => unknown} Solution */

/** @param {string} text */
function reply(text) {
  writeSync(1, `${MARKER}${text.slice(0, LONGEST_REPLY).replace(/\n/g, " ")}\n`);
}

/** @returns {Generator<string>} */
function* requests() {
  const buffer = Buffer.alloc(1 << 16);
  let line = "";
  for (let length = readSync(0, buffer); length > 0; length = readSync(0, buffer)) {
    line += buffer.toString("latin1", 0, length);
    if (line.endsWith("\n")) {
      yield line.trimEnd();
      line = "";
    }
  }
}

/**
 * @param {string} text
 * @returns {unknown[]}
 */
function parseArgument(text) {
  const isList = text !== "" && !text.endsWith(";");
  return isList ? JSON.parse(`[${text}]`) : text.split(";").slice(0, -1).map(parseArgument);
}

/** @param {unknown} result */
function show(result) {
  return typeof result === "bigint" ? String(result) : inspect(result, { breakLength: Infinity });
}

/** @param {unknown} error */
function lineOf(error) {
  const place = types.isNativeError(error) && error.stack?.match(/solution\.js:(\d+)/);
  // `compile` adds a line at the top.
  return place ? Number(place[1]) - 1 : 0;
}

/** @param {unknown} error */
function describe(error) {
  const text = types.isNativeError(error) ? String(error) : `throw ${show(error)}`;
  let kind = "exception";
  if (/^RangeError: Maximum call stack/.test(text)) kind = "stack";
  if (/^RangeError: (Invalid string length|.*allocation failed|.*maximum size)/.test(text)) kind = "memory";
  return `crash ${kind} ${lineOf(error)} ${text}`;
}

/** @param {string} name */
function compile(name) {
  const source = fs.readFileSync(name, "utf8");
  // The added line would stop the file's own directive from counting.
  const isStrict = /^(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*["']use strict["']/.test(source);
  const lookUp =
    "() => typeof solution === 'undefined' ? module.exports.solution ?? module.exports : solution";
  const body = `${isStrict ? "'use strict';" : ""}surefootExpose(${lookUp});\n${source}`;
  const ours = ["surefootExpose", "surefootUnlessLoading"];
  const nodes = ["require", "module", "exports", "__filename", "__dirname"];
  return vm.compileFunction(body, [...ours, ...nodes], { filename: FILE });
}

/**
 * Runs the file's top-level code anew. `require.main` is not its module.
 * @param {Function} file
 * @returns {Solution}
 */
function load(file) {
  let loading = true;
  /** @type {() => Solution} */
  let lookUp = () => () => undefined;
  /** @param {() => Solution} given */
  const expose = (given) => {
    lookUp = given;
  };
  /** @param {Solution} solution */
  const unlessLoading = (solution) => (loading ? () => 0 : solution);
  const own = { exports: {} };
  try {
    file.call(own.exports, expose, unlessLoading, require, own, own.exports, FILE, __dirname);
  } catch (error) {
    // The file may assert what its skipped calls return.
    if (!SKIP_OWN_CALLS) throw error;
  }
  loading = false;
  return lookUp();
}

function serve() {
  const file = compile(SKIP_OWN_CALLS ? "skipping.js" : FILE);
  const realm = require("./realm.cjs");
  const resetPrinting = realm.limitPrinting(Number(process.env.SUREFOOT_PRINT_LIMIT));
  realm.emptyStandardInput();
  const exit = process.exit;
  process.exit = (code) => {
    reply(`crash exit ${lineOf(new Error())} exit(${code ?? ""})`);
    return exit();
  };
  const restoreGlobals = realm.snapshotGlobals();
  for (const request of requests()) {
    const values = request.split("|").map(parseArgument);
    try {
      resetPrinting();
      const solution = load(file);
      resetPrinting();
      reply("start");
      reply(`result ${show(solution(...values))}`);
    } catch (error) {
      reply(describe(error));
    }
    // One case's garbage must not count against the next one's memory.
    if (!restoreGlobals() || process.memoryUsage.rss() > (MEMORY_MEGABYTES * 2 ** 20) / 4) break;
    reply("end");
  }
  // Timers and handlers that the file left must not run.
  exit();
}

function checkSyntax() {
  try {
    compile(FILE);
  } catch (error) {
    console.error(`${FILE}:${lineOf(error)}: ${error}`);
    process.exitCode = 1;
  }
}

if (process.argv[2] === "check") {
  checkSyntax();
} else if (isMainThread) {
  // Only a worker can be given a larger stack on every system. Its own output is kept apart,
  // because opening `process.stdout` here would make the pipe non-blocking.
  const stackSizeMb = Number(process.env.SUREFOOT_STACK_MEGABYTES);
  // Near the limit, so garbage is collected in time. Above it, so a runaway is stopped promptly.
  const resourceLimits = { stackSizeMb, maxOldGenerationSizeMb: MEMORY_MEGABYTES * 1.5 };
  new Worker(__filename, { resourceLimits, stdout: true, stderr: true });
} else {
  serve();
}
