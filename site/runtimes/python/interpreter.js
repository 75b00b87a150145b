// Pyodide as a machine that can be put back to an earlier state, since a new one takes seconds to start.
//
// All of Python's state is in the WebAssembly's memory. Nothing outside may hold a pointer into it, so this calls
// Python's C interface, and none of Pyodide's proxies. Those would also retire the interpreter after a trap.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

/**
 * @param {object} host What Python gets from `import js`.
 * @param {(bytes: Uint8Array) => number} write
 * @param {object} alarm Its element 0 is the number of a signal that has come, or 0.
 */
export async function startInterpreter(host, write, alarm) {
  // Pyodide takes a worker that has this for one that can't load it.
  Object.assign(self, { importScripts: undefined });
  const python = await loadPyodide({
    indexURL: "sandbox:/",
    createPyodideModule,
    jsglobals: host,
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONWARNINGS: "ignore" },
  });
  python.setStdout({ write });
  python.setStderr({ write });
  python.setInterruptBuffer(/** @type {any} */ (alarm));
  const { _module: machine } = /** @type {any} */ (python);
  const stackTop = machine.stackSave();
  return {
    writeFile: python.FS.writeFile,

    /** Throws if Python didn't survive. @param {string} statement */
    run(statement) {
      try {
        machine._PyRun_SimpleString(machine.stringToUTF8OnStack(statement));
      } finally {
        machine.stackRestore(stackTop);
      }
    },

    /** Prints the calls that were under way when `run` threw. */
    dumpStack: () => machine._dump_traceback(),

    /** @returns {() => void} puts everything back as it is now */
    save() {
      const saved = machine.HEAPU8.slice();
      return () => machine.HEAPU8.set(saved);
    },
  };
}
