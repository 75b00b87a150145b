// What a solution sees around it: its standard streams, and globals as they were at the start.

const { Console } = require("node:console");
const fs = require("node:fs");
const { Readable, Writable } = require("node:stream");

const { writeSync } = fs;
const { defineProperty, deleteProperty, getOwnPropertyDescriptor, ownKeys } = Reflect;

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

/**
 * @param {object} object
 * @returns {() => boolean} puts the object's properties back, and tells whether it could
 */
function snapshot(object) {
  const keys = ownKeys(object);
  const saved = keys.map((key) => ({ key, was: getOwnPropertyDescriptor(object, key) ?? {} }));
  const known = new Set(keys);
  return () =>
    saved.every(({ key, was }) => {
      const now = getOwnPropertyDescriptor(object, key);
      const same = now && Object.is(now.value, was.value) && now.get === was.get;
      return same || defineProperty(object, key, was);
    }) && ownKeys(object).every((key) => known.has(key) || deleteProperty(object, key));
}

/**
 * What `Object.defineProperty` adds is permanent by default, and would cost a new process a case.
 * @param {object[]} objects
 */
function keepRemovable(objects) {
  const define = Object.defineProperty;
  Object.defineProperty = (object, key, descriptor) =>
    define(
      object,
      key,
      objects.includes(Object(object)) ? { ...descriptor, configurable: true } : descriptor,
    );
}

/**
 * A file's own variables are new at each load. This covers the rest: variables that it never
 * declared, and what it added to the built-ins.
 * @returns {() => boolean} puts them back, and tells whether it could
 */
function snapshotGlobals() {
  const classes = [Object, Function, Array, String, Number, Map, Set];
  const objects = [globalThis, Math, console, ...classes, ...classes.map((type) => type.prototype)];
  keepRemovable(objects);
  const restorers = objects.map(snapshot);
  return () => restorers.every((restore) => restore());
}

module.exports = { emptyStandardInput, limitPrinting, snapshotGlobals };
