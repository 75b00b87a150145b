// What every runtime's worker shares. See `Guest` in sandbox/sandbox.js for the other end.

/** @type {(message: object) => void} */
let send = () => {};
/** @type {Record<string, Blob>} */
let files = {};
const now = performance.now.bind(performance);

// The sandbox has no network, so a runtime that fetches its own files gets those that the judge sent.
self.fetch = async (address) => {
  const name = String(address).split("/").at(-1) ?? "";
  if (!Object.hasOwn(files, name)) throw new TypeError("the sandbox has no network");
  const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
  return new Response(files[name], { headers: { "content-type": type } });
};

/** @param {Record<string, (input: any) => unknown>} tasks `start` is the first to be asked for. */
export function serve(tasks) {
  self.onmessage = ({ ports: [port] }) => {
    send = port.postMessage.bind(port);
    port.onmessage = async ({ data: { task, input } }) => {
      if (task === "start") files = input;
      try {
        send({ output: await tasks[task]?.(input) });
      } catch (error) {
        send({ failure: String(error) });
      }
    };
  };
}

/** One case: takes the driver's replies and the solution's printing, and times the call. */
export class Call {
  #printLimit;
  #room;
  #decoder = new TextDecoder();
  /** @type {number | null} */
  #startedAt = null;
  /** @type {Ended | null} */
  ended = null;

  /** @param {number} printLimit */
  constructor(printLimit) {
    this.#printLimit = this.#room = printLimit;
  }

  /** Whether printing would still be shown. */
  get hasRoom() {
    return this.#room >= 0 && !this.ended;
  }

  /**
   * Passes printing on at once, since a time-out may end this worker at any moment.
   * @param {string | Uint8Array} chunk
   */
  print(chunk) {
    if (!this.hasRoom) return;
    // A little over the limit, so that the judge sees that there was more.
    const kept = chunk.slice(0, this.#room + 4);
    const printed = typeof kept === "string" ? kept : this.#decoder.decode(kept, { stream: true });
    this.#room -= printed.length;
    send({ printed });
  }

  start() {
    this.#room = this.#printLimit;
    send({ started: true });
    this.#startedAt = now();
  }

  /**
   * Only the first ending counts.
   * @param {string | null} reply
   * @param {Partial<Ended>} [more]
   */
  end(reply, more) {
    const elapsedMs = this.#startedAt === null ? 0 : now() - this.#startedAt;
    this.ended ??= { reply: reply?.slice(0, 1000) ?? null, elapsedMs, ...more };
    return this.ended;
  }
}
