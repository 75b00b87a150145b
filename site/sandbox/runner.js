// What the judge calls to load and run a solution. See runner.rs in surefoot-wasm for the other end.

import { download } from "../download.js";
import { RUNTIMES } from "../languages.js";
import { SandboxLost } from "./sandbox.js";

/** @import { Sandbox } from "./sandbox.js" */

/** Python stops itself at the limit. It gets time to do so, because a new one takes seconds to start. */
const PYTHON_GRACE_MS = 2000;
const COMPILE_LIMIT_MS = 300_000;

class TimedOut extends Error {}

export class Runner {
  #sandbox;
  #report;
  #signal;
  /** @type {Program} */
  #program = { language: "", text: "", isEdit: false, files: [], printLimit: 0, memoryLimit: 0 };
  #ranOutOfMemory = false;
  /** Why the judge was told to give up, if it was. @type {unknown} */
  failure = null;

  /**
   * @param {Sandbox} sandbox
   * @param {(progress: { loaded: number, total: number }) => void} report
   * @param {AbortSignal} signal
   */
  constructor(sandbox, report, signal) {
    this.#sandbox = sandbox;
    this.#report = report;
    this.#signal = signal;
  }

  /** @param {string} language */
  supports(language) {
    return Object.hasOwn(RUNTIMES, language);
  }

  /** @param {string} program A `Program`, as JSON. */
  load(program) {
    return this.#answer(() => this.#load(JSON.parse(program)));
  }

  /** @param {string} request A `CaseRequest`, as JSON. */
  run(request) {
    return this.#answer(() => this.#run(JSON.parse(request)));
  }

  /** Runtimes stay loaded for the next check, unless they hold gigabytes. */
  close() {
    if (this.#ranOutOfMemory) this.#sandbox.end(RUNTIMES[this.#program.language].runner);
  }

  /** @param {() => Promise<object>} work */
  async #answer(work) {
    try {
      this.#signal.throwIfAborted();
      return JSON.stringify(await work(), (_, value) => value?.toWellFormed?.() ?? value);
    } catch (error) {
      this.failure ??= error;
      throw error;
    }
  }

  /**
   * @param {Program} program
   * @returns {Promise<Loaded>}
   */
  async #load(program) {
    // The browser may have ended the sandbox since the last check.
    if (!this.#program.language) await this.#sandbox.isAlive();
    this.#program = program;
    const { runner, compiler } = RUNTIMES[program.language];
    if (!compiler) return this.#hand(await this.#guest(runner));
    const guest = await this.#guest(compiler);
    const timer = setTimeout(() => this.#sandbox.end(compiler, new TimedOut()), COMPILE_LIMIT_MS);
    const { binary, ...loaded } = await guest.ask("compile", program).finally(() => clearTimeout(timer));
    program.binary = binary;
    return loaded;
  }

  /** @param {string} name */
  async #guest(name) {
    const running = this.#sandbox.guest(name);
    if (running) return running;
    // A compiled solution's runner is tiny, and comes long after the compiler's progress bar has gone.
    const report = this.#program.binary ? undefined : this.#report;
    const files = await download(BUILD.runtimes[name], report, this.#signal);
    const guest = await this.#sandbox.start(name, files);
    this.#signal.throwIfAborted();
    return guest;
  }

  /** @param {import("./sandbox.js").Guest} guest */
  #hand(guest) {
    guest.program = this.#program;
    return guest.ask("load", this.#program);
  }

  /** @param {CaseRequest} request */
  async #run(request) {
    const { runner, compiler } = RUNTIMES[this.#program.language];
    // Python restarts within its worker, and a compiled solution does so for every case.
    if (request.restarts && runner === "javascript") this.#sandbox.end(runner);
    const guest = await this.#guest(runner);
    if (guest.program !== this.#program) await this.#hand(guest);

    let [printed, started, timer] = ["", false, 0];
    /** @param {number} limitMs */
    const allow = (limitMs) => {
      clearTimeout(timer);
      const graceMs = runner === "python" ? PYTHON_GRACE_MS : 0;
      timer = self.setTimeout(() => this.#sandbox.end(runner, new TimedOut()), limitMs + graceMs);
    };
    allow(request.loadLimitMs);
    /** @type {Ended} */
    const ended = await guest
      .ask("run", request, (news) => {
        if (news.started) {
          [printed, started] = ["", true];
          allow(request.timeLimitMs);
        }
        printed += news.printed ?? "";
      })
      .finally(() => clearTimeout(timer))
      .catch((error) => this.#endedBy(error, started ? request.timeLimitMs : 0));

    if (ended.isSpent) this.#sandbox.end(runner);
    this.#ranOutOfMemory ||= Boolean(ended.reply?.startsWith("crash memory"));
    const [, before, addresses, after] = ended.reply?.match(/^(crash \w+ )(0x\S+)(.*)$/s) ?? [];
    if (compiler && addresses && !this.#program.isEdit) {
      const place = { program: this.#program, addresses, isOverflow: before.includes("stack") };
      ended.reply = before + (await (await this.#guest(compiler)).ask("line", place)) + after;
    }
    return { ...ended, printed, started };
  }

  /** @type {(error: unknown, elapsedMs: number) => Promise<Ended>} */
  async #endedBy(error, elapsedMs) {
    if (!(error instanceof TimedOut || error instanceof SandboxLost)) throw error;
    const isLost = error instanceof SandboxLost || !(await this.#sandbox.isAlive());
    return { reply: isLost ? "crash memory 0" : null, elapsedMs };
  }
}
