// Calls `solution` in solution.js once for each request. See protocol.rs.
//
// The file runs as a function's body in this realm, not in a `vm` context: there every use of a
// global goes through an interceptor, and a sound solution could run out of time.

const fs = require("node:fs");
const vm = require("node:vm");
const { Worker, isMainThread } = require("node:worker_threads");
const { FILE, describe, lineOf, load, parseRequest, show, snapshotGlobals, wrap } = require("./call.cjs");

const LONGEST_REPLY = 1000;
const MARKER = `\x01${process.env.SUREFOOT_TAG}`;
const MEMORY_MEGABYTES = Number(process.env.SUREFOOT_MEMORY_MEGABYTES);
const SKIP_OWN_CALLS = Boolean(process.env.SUREFOOT_SKIP_OWN_CALLS);
const { readSync, writeSync } = fs;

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

/** @param {string} name */
function compile(name) {
  const { parameters, body } = wrap(fs.readFileSync(name, "utf8"));
  return vm.compileFunction(body, parameters, { filename: FILE });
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
  const restoreGlobals = snapshotGlobals();
  for (const request of requests()) {
    const values = parseRequest(request);
    try {
      resetPrinting();
      const solution = load(file, { require, folder: __dirname, skipOwnCalls: SKIP_OWN_CALLS });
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
