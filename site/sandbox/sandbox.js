// The judge's end of the sandbox: a frame with no origin and no network, and the workers in it.

/** A frame that lets this many pings in a row go unanswered has gone. No event tells of that. */
const PINGS_MISSED = 10;
const PING_MS = 500;
/** Chromium lets a busy worker run on for this long after it is told to end. */
const DYING_MS = 2000;

/** The browser ended the sandbox's process, as it does when a script's heap is full. */
export class SandboxLost extends Error {}

/** A worker in the sandbox. See runtimes/serve.js for its end. */
export class Guest {
  #port;
  /** @type {((reason: unknown) => void) | null} */
  #reject = null;
  /** The program that it holds. @type {Program | null} */
  program = null;

  constructor(/** @type {number} */ id, /** @type {MessagePort} */ port) {
    this.id = id;
    this.#port = port;
  }

  get isBusy() {
    return this.#reject !== null;
  }

  /**
   * @param {string} task
   * @param {unknown} input
   * @param {(news: { started?: true, printed?: string }) => void} [hear]
   * @returns {Promise<any>}
   */
  ask(task, input, hear) {
    return new Promise((resolve, reject) => {
      this.#reject = reject;
      this.#port.onmessage = ({ data }) => {
        if (!("output" in data || "failure" in data)) return hear?.(data);
        this.#reject = null;
        return "output" in data ? resolve(data.output) : reject(new Error(data.failure));
      };
      this.#port.postMessage({ task, input });
    });
  }

  /** @param {unknown} reason What its task, if it has one, fails with. */
  close(reason) {
    this.#port.onmessage = null;
    this.#port.close();
    this.#reject?.(reason);
  }
}

export class Sandbox {
  #openFrame;
  /** @type {MessagePort | null} */
  #frame = null;
  /** @type {Map<string, Guest>} */
  #guests = new Map();
  #lastId = 0;
  /** @type {Promise<unknown>[]} */
  #dying = [];
  /** Those who wait for the frame's next word. @type {((isAlive: boolean) => void)[]} */
  #listeners = [];
  #missed = 0;

  /** @param {(port: MessagePort) => void} openFrame Has the page put a new frame at the end of `port`. */
  constructor(openFrame) {
    this.#openFrame = openFrame;
    setInterval(() => this.#watch(), PING_MS);
  }

  /** @param {string} name */
  guest(name) {
    return this.#guests.get(name);
  }

  /**
   * @param {string} name
   * @param {Record<string, Blob>} files
   */
  async start(name, { script, ...files }) {
    // Endless loops mustn't pile up on every core, and slow the cases that follow.
    while (this.#dying.length >= Math.max(1, navigator.hardwareConcurrency - 1)) await this.#dying.shift();
    // A new frame may be put in a process that is still crashing, and go down with it.
    while (!(await this.isAlive()));
    const { port1, port2 } = new MessageChannel();
    const guest = new Guest(++this.#lastId, port1);
    this.#guests.set(name, guest);
    this.#connect().postMessage({ start: guest.id, script }, [port2]);
    await guest.ask("start", files).catch((error) => {
      this.end(name);
      throw error;
    });
    return guest;
  }

  /** @type {(name: string, reason?: unknown) => void} */
  end(name, reason) {
    const guest = this.#guests.get(name);
    if (!guest) return;
    if (guest.isBusy) this.#dying.push(new Promise((resolve) => setTimeout(resolve, DYING_MS)));
    this.#guests.delete(name);
    guest.close(reason);
    this.#frame?.postMessage({ end: guest.id });
  }

  /** Ends whatever is at work. @param {unknown} reason */
  interrupt(reason) {
    for (const [name, guest] of this.#guests) if (guest.isBusy) this.end(name, reason);
  }

  /** @returns {Promise<boolean>} */
  isAlive() {
    this.#connect().postMessage({});
    return new Promise((resolve) => this.#listeners.push(resolve));
  }

  #connect() {
    if (this.#frame) return this.#frame;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: { failed, message } }) => {
      this.#missed = 0;
      for (const listener of this.#listeners.splice(0)) listener(true);
      for (const [name, guest] of this.#guests) if (guest.id === failed) this.end(name, new Error(message));
    };
    this.#openFrame(port2);
    this.#frame = port1;
    return port1;
  }

  #watch() {
    const isWaiting = this.#listeners.length > 0 || [...this.#guests.values()].some(({ isBusy }) => isBusy);
    if (!isWaiting) return;
    this.#frame?.postMessage({});
    if (this.#missed++ < PINGS_MISSED) return;
    this.#frame?.close();
    [this.#frame, this.#missed] = [null, 0];
    for (const name of this.#guests.keys()) this.end(name, new SandboxLost());
    for (const listener of this.#listeners.splice(0)) listener(false);
  }
}
