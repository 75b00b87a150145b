// Loading the file, calling it, and undoing what it did to the globals. The static site runs this too, so it
// may use nothing of Node.js but `inspect`.

const { inspect } = require("node:util");

const FILE = "solution.js";
const { defineProperty, deleteProperty, get, getOwnPropertyDescriptor, ownKeys } = Reflect;

/** @typedef {(...values: unknown[]) => unknown} Solution */

/**
 * @param {string} text
 * @returns {unknown[]}
 */
function parseArgument(text) {
  const isList = text !== "" && !text.endsWith(";");
  return isList ? JSON.parse(`[${text}]`) : text.split(";").slice(0, -1).map(parseArgument);
}

/** @param {string} request */
const parseRequest = (request) => request.split("|").map(parseArgument);

/** @param {unknown} result */
function show(result) {
  return typeof result === "bigint" ? String(result) : inspect(result, { breakLength: Infinity });
}

/**
 * The innermost line of the file in an error's trace, or the one that comes most often.
 * @param {unknown} error
 */
function lineOf(error, repeating = false) {
  const places = error instanceof Error ? [...String(error.stack).matchAll(/solution\.js:(\d+)/g)] : [];
  // `wrap` adds a line at the top.
  const lines = places.map((place) => Number(place[1]) - 1);
  /** @param {number} line */
  const count = (line) => (repeating ? lines.filter((other) => other === line).length : 0);
  return lines.reduce((best, line) => (count(line) > count(best) ? line : best), lines[0] ?? 0);
}

/** @param {unknown} error */
function describe(error) {
  const text = error instanceof Error ? String(error) : `throw ${show(error)}`;
  let kind = "exception";
  if (/^RangeError: Maximum call stack/.test(text)) kind = "stack";
  if (/^RangeError: (Invalid string length|.*allocation failed|.*maximum size)/.test(text)) kind = "memory";
  return `crash ${kind} ${lineOf(error, kind === "stack")} ${text}`;
}

/**
 * The function that the file is run as.
 * @param {string} source
 */
function wrap(source) {
  // The added line would stop the file's own directive from counting.
  const isStrict = /^(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*["']use strict["']/.test(source);
  const lookUp =
    "() => typeof solution === 'undefined' ? module.exports.solution ?? module.exports : solution";
  const body = `${isStrict ? "'use strict';" : ""}surefootExpose(${lookUp});\n${source}`;
  const ours = ["surefootExpose", "surefootUnlessLoading"];
  const nodes = ["require", "module", "exports", "__filename", "__dirname"];
  return { parameters: [...ours, ...nodes], body };
}

/**
 * Runs the file's top-level code anew. `require.main` is not its module.
 * @param {Function} file
 * @param {{ require: Function, folder?: string, skipOwnCalls: boolean }} surroundings
 * @returns {Solution}
 */
function load(file, { require, folder = ".", skipOwnCalls }) {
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
    file.call(own.exports, expose, unlessLoading, require, own, own.exports, FILE, folder);
  } catch (error) {
    // The file may assert what its skipped calls return.
    if (!skipOwnCalls) throw error;
  }
  loading = false;
  return lookUp();
}

/**
 * @param {object} object
 * @returns {() => boolean} puts the object's properties back, and tells whether it could
 */
function snapshot(object) {
  const keys = ownKeys(object);
  const saved = keys.map((key) => {
    const was = getOwnPropertyDescriptor(object, key) ?? {};
    return { key, was, isPlain: "value" in was };
  });
  const known = new Set(keys);
  return () =>
    saved.every(({ key, was, isPlain }) => {
      // Asking for every descriptor takes longer than most cases do.
      const same = isPlain
        ? Object.is(get(object, key), was.value)
        : getOwnPropertyDescriptor(object, key)?.get === was.get;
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

module.exports = { FILE, describe, lineOf, load, parseRequest, show, snapshotGlobals, wrap };
