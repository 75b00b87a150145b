// What a solution sees around it: its standard streams.

const { Console } = require("node:console");
const fs = require("node:fs");
const { Readable, Writable } = require("node:stream");

const { writeSync } = fs;
const { defineProperty } = Reflect;

/**
 * Passes printing on at once, until there is more than the report shows.
 * @param {number} limit
 * @returns {() => void} starts the count again
 */
function limitPrinting(limit) {
  let room = limit;
  /** @param {string | Uint8Array} chunk */
  const write = (chunk) => {
    if (room >= 0) room -= writeSync(1, Buffer.from(chunk.slice(0, room + 1)));
    return true;
  };
  const stream = Object.assign(new Writable(), { write, fd: 1 });
  for (const name of ["stdout", "stderr"]) defineProperty(process, name, { value: stream });

  const printer = new Console({ stdout: stream, ignoreErrors: false });
  for (const [name, method] of Object.entries(printer)) {
    // Formatting is the slow part of a flood, so that is skipped too.
    /** @param {unknown[]} values */
    const value = (...values) => (room >= 0 ? method(...values) : undefined);
    defineProperty(console, name, { value });
  }
  return () => {
    room = limit;
  };
}

/** Node.js can't move a file descriptor, so the ways to read this one lead to an empty file. */
function emptyStandardInput() {
  defineProperty(process, "stdin", { get: () => Object.assign(Readable.from([]), { fd: 0 }) });
  const empty = require("node:os").devNull;
  const { openSync, readFileSync, readSync } = fs;
  /** @param {unknown} file */
  const isInput = (file) => file === 0 || /^\/?(dev\/stdin|dev\/fd\/0)$/.test(String(file));
  /** @param {Function} open */
  const redirect =
    (open) =>
    (/** @type {unknown} */ file, /** @type {unknown[]} */ ...rest) =>
      open(isInput(file) ? empty : file, ...rest);
  Object.assign(fs, {
    openSync: redirect(openSync),
    readFileSync: redirect(readFileSync),
    /** @param {Parameters<typeof readSync>} values */
    readSync: (...values) => (values[0] === 0 ? 0 : readSync(...values)),
  });
}

module.exports = { emptyStandardInput, limitPrinting };
