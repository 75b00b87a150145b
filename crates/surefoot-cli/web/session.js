// Keeps the model in step with the link, by asking the server for whatever a change has made stale.

import { Channel } from "./channel.js";
import { DEFAULTS, readLink, writeLink } from "./link.js";
import { IDLE, input, label, model, toast, update } from "./model.js";

/** @import { Link } from "./link.js" */
/** @import { Work } from "./model.js" */
/** @import { Analysis, Position, Puzzle } from "./types.js" */

/** A position waits this long for its analysis, so that an easy one is drawn once and not twice. */
const PATIENCE_MS = 150;
const ANALYSES_KEPT = 200;

/** @type {Record<Puzzle, string[]>} */
export const METHODS = { platforms: ["parity", "minimax"], sheep: ["frontier", "subsets"] };

const channels = { start: new Channel(), analysis: new Channel(), trace: new Channel() };
/** What was last asked on each channel. */
const asked = { start: "", input: "", case: "", analysis: "", trace: "" };
/** @type {Map<string, { position: Position, analysis: Analysis }>} */
const known = new Map();
let patience = 0;

/**
 * Changes the link, and with it the page. Anything that was playing stops, unless this is its own step.
 * @param {Partial<Link>} changes
 * @param {"push" | "replace"} [entry]
 */
export function go(changes, entry = "push", isPlaying = false) {
  const link = { ...model.link, input: input(), ...changes };
  if (link.at === link.steps.length) link.at = null;
  writeLink(link, entry);
  show(link, isPlaying);
}

/** @type {(input: string, entry?: "push" | "replace", number?: number) => void} */
export function openCase(input, entry, number = DEFAULTS.case) {
  go({ input, case: number, steps: DEFAULTS.steps, at: DEFAULTS.at, frame: DEFAULTS.frame }, entry);
}

export function followAddress() {
  show(readLink(), false);
}

/** The fields that name the open case and the steps in it. */
export function subject() {
  const { case: number, steps, at } = model.link;
  return { lang: model.start?.language, input: input(), case: number, steps, at };
}

/** @param {Puzzle} puzzle */
export const method = (puzzle) =>
  METHODS[puzzle].find((name) => name === model.link.method) ?? METHODS[puzzle][0];

export function cancel() {
  /** @param {Work} work */
  const stop = (work) =>
    work.isRunning ? { ...work, isRunning: false, stopped: label("page-cancelled") } : work;
  channels.analysis.drop();
  channels.trace.drop();
  update({ solving: stop(model.solving), tracing: stop(model.tracing) });
}

export function retry() {
  Object.assign(asked, { analysis: "", trace: "" });
  refresh();
}

/** @type {(link: Link, isPlaying: boolean) => void} */
function show(link, isPlaying) {
  Object.assign(model, { link, isPlaying, typed: null });
  refresh();
}

/** @type {(topic: keyof typeof asked, key: string) => boolean} */
function isNew(topic, key) {
  const last = asked[topic];
  asked[topic] = key;
  return key !== last;
}

function refresh() {
  if (isNew("start", String(model.link.lang))) loadStart();
  if (!model.start) return;
  const { input, steps, at, ...rest } = subject();
  if ([isNew("input", input), isNew("case", JSON.stringify(rest))].includes(true)) {
    known.clear();
    Object.assign(asked, { analysis: "", trace: "" });
  }
  const key = JSON.stringify([steps, at]);
  if (isNew("analysis", key)) loadAnalysis(key);
  if (isNew("trace", model.link.view === "trace" ? key + model.link.method : "none")) loadTrace();
  update({});
}

function loadStart() {
  const question = { ask: "start", lang: model.link.lang };
  channels.start.ask(question, ({ start, problem }) => {
    if (problem) return toast(problem.cause);
    model.start = start ?? null;
    refresh();
  });
}

/** @param {string} key */
function loadAnalysis(key) {
  clearTimeout(patience);
  const ready = known.get(key);
  if (ready) {
    channels.analysis.drop();
    Object.assign(model, ready, {
      answer: ready.analysis.answer,
      problem: null,
      solving: IDLE,
      isBehind: false,
    });
    return;
  }
  const answer = known.values().next().value?.analysis.answer ?? null;
  /** @type {Partial<typeof model> | null} Changes that wait for the analysis, until patience runs out. */
  let held = { analysis: null, answer };
  /** @param {Partial<typeof model>} changes */
  const release = (changes) => {
    const all = { ...held, ...changes };
    held = null;
    clearTimeout(patience);
    update(all);
  };
  Object.assign(model, { solving: { ...IDLE, isRunning: true }, isBehind: true });
  patience = window.setTimeout(() => release({}), PATIENCE_MS);
  channels.analysis.ask(
    { ask: "analyse", ...subject() },
    ({ position, analysis, progress, stopped, problem }) => {
      const placed = { position, problem: null, isBehind: false };
      if (position && held) Object.assign(held, placed);
      else if (position) release(placed);
      if (analysis) release({ analysis, answer: answer ?? analysis.answer });
      if (progress) release({ solving: { ...model.solving, progress } });
      if (stopped) release({ solving: { ...IDLE, stopped } });
      if (problem) release({ problem, isPlaying: false });
    },
    () => {
      remember(key);
      release({ solving: { ...IDLE, stopped: model.solving.stopped } });
    },
  );
}

/** @param {string} key */
function remember(key) {
  const { position, analysis } = model;
  if (known.size === ANALYSES_KEPT) known.clear();
  if (position && analysis?.isExact) known.set(key, { position, analysis });
}

function loadTrace() {
  const isRunning = model.link.view === "trace";
  Object.assign(model, { trace: null, tracing: { ...IDLE, isRunning } });
  if (!isRunning) return channels.trace.drop();
  channels.trace.ask(
    { ask: "trace", ...subject(), method: model.link.method },
    ({ trace, progress, stopped }) => {
      if (trace) update({ trace });
      if (progress) update({ tracing: { ...model.tracing, progress } });
      if (stopped) update({ tracing: { ...IDLE, stopped } });
    },
    () => update({ tracing: { ...IDLE, stopped: model.tracing.stopped } }),
  );
}
