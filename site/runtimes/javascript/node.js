// As much of Node.js as solutions use: printing, an empty standard input, and assertions.

import { format, inspect } from "node-inspect-extracted";

/** @import { Call } from "../serve.js" */

/** Thrown through the solution, whose case has already been ended. */
class Ended extends Error {}

const nothing = () => {};

/** @type {(name: string, holds: (a: any, b: any) => unknown) => (a: unknown, b: unknown) => void} */
const comparing = (name, holds) => (a, b) => assert(holds(a, b), `${name}(${inspect(a)}, ${inspect(b)})`);

/** @param {unknown} value */
const spelled = (value) => inspect(value, { depth: null, maxArrayLength: null, sorted: true });

/** @type {(value: unknown, message?: string) => void} */
function assert(value, message = "the value is falsy") {
  if (!value) throw Object.assign(new Error(message), { name: "AssertionError" });
}

const assertions = {
  ok: assert,
  // biome-ignore lint/suspicious/noDoubleEquals: That is this function's meaning.
  equal: comparing("equal", (a, b) => a == b),
  strictEqual: comparing("strictEqual", Object.is),
  deepEqual: comparing("deepEqual", (a, b) => spelled(a) === spelled(b)),
  deepStrictEqual: comparing("deepStrictEqual", (a, b) => spelled(a) === spelled(b)),
};

/**
 * Makes this worker's globals look like Node's, and returns `require`.
 * @param {() => Call} call The case under way.
 * @param {(error: Error) => number} lineOf
 */
export function imitateNode(call, lineOf) {
  /** Ends the case with no verdict, even if the solution catches this. @type {(name: string) => never} */
  const lack = (name) => {
    call().end(null, { lack: { feature: name } });
    throw new Ended();
  };
  /** @type {<T extends object>(name: string, members: T) => T} */
  const partly = (name, members) =>
    new Proxy(members, {
      get: (_, key) =>
        key in members || typeof key === "symbol" ? Reflect.get(members, key) : lack(`${name}.${key}`),
    });
  /** @param {string | Uint8Array} chunk */
  const write = (chunk) => {
    call().print(chunk);
    return true;
  };
  /** @param {unknown[]} values */
  const log = (...values) => {
    // Formatting is the slow part of a flood, so that is skipped too.
    if (call().hasRoom) write(`${format(...values)}\n`);
  };
  /** A stream whose events never come. */
  const silent = () => {
    const self = () => stream;
    const stream = {
      on: self,
      once: self,
      setEncoding: self,
      resume: self,
      close: self,
      question: self,
      fd: 0,
    };
    return stream;
  };

  const process = partly("process", {
    argv: ["node", "solution.js"],
    env: {},
    platform: "linux",
    stdin: silent(),
    stdout: { write, fd: 1 },
    stderr: { write, fd: 1 },
    on: nothing,
    nextTick: nothing,
    exit(code = "") {
      call().end(`crash exit ${lineOf(new Error())} exit(${code})`);
      throw new Ended();
    },
  });
  const fs = partly("fs", {
    /** @param {unknown} file */
    readFileSync(file) {
      if (file === 0 || /dev\/(stdin|fd\/0)$/.test(String(file))) return "";
      throw new Error(`ENOENT: no such file or directory, open '${file}'`);
    },
    existsSync: () => false,
    /** @type {(file: number, chunk: string) => boolean} */
    writeSync: (_, chunk) => write(chunk),
  });
  /** @type {Record<string, unknown>} */
  const modules = {
    assert: partly("assert", Object.assign(assert, assertions)),
    fs,
    perf_hooks: { performance },
    process,
    readline: partly("readline", { createInterface: silent }),
    util: partly("util", { format, inspect }),
  };

  // A variable that a solution never declares must be its own, whatever it is called.
  const kept = ["constructor", "performance", "crypto", "structuredClone", "atob", "btoa"];
  const browsers = /^(on\w+|name|close|postMessage|\w+AnimationFrame)$/;
  for (const name of Object.getOwnPropertyNames(self))
    if (browsers.test(name)) Reflect.deleteProperty(self, name);
  const scope = Object.getPrototypeOf(Object.getPrototypeOf(self));
  for (const name of Object.getOwnPropertyNames(scope)) if (!kept.includes(name)) delete scope[name];

  const quiet = Object.keys(console).map((name) => [name, nothing]);
  const loud = ["log", "info", "debug", "warn", "error", "dir", "table", "trace"].map((name) => [name, log]);
  // The terminal's driver never lets timers run either.
  const timers = ["Timeout", "Interval", "Immediate"].flatMap((name) => [`set${name}`, `clear${name}`]);
  Object.assign(
    globalThis,
    Object.fromEntries([...timers, "queueMicrotask"].map((name) => [name, nothing])),
    {
      console: Object.fromEntries([...quiet, ...loud]),
      global: globalThis,
      process,
    },
  );
  for (const name of ["Buffer", "SharedArrayBuffer"].filter((name) => !(name in globalThis))) {
    Object.assign(globalThis, {
      [name]: new Proxy(class {}, { get: () => lack(name), construct: () => lack(name) }),
    });
  }
  /** @param {string} name */
  return (name) => modules[name.replace(/^node:/, "")] ?? lack(`require("${name}")`);
}
