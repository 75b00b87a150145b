// Keeps the model in step with the link, by asking the server for whatever a change has made stale.

import { Channel } from "./channel.js";
import { enter, isFirstEntry, writeLink } from "./entries.js";
import { DEFAULTS, isUndone, preferences, readLink } from "./link.js";
import { hasEnded, IDLE, input, label, model, toast, update } from "./model.js";
import { forgetProofs, keepAnalysis, keepProgress, proofsFor } from "./proofs.js";
import { isUndoneEdit } from "./versions.js";

/** @import { Link } from "./link.js" */
/** @import { Analysis, Position, Progress, Puzzle } from "./types.js" */

/** A position waits this long for its analysis, so that an easy one is drawn once and not twice. */
const PATIENCE_MS = 150;
const ANALYSES_KEPT = 200;

/** @type {Record<Puzzle, string[]>} */
export const METHODS = { platforms: ["parity", "minimax"], sheep: ["frontier", "subsets"] };

const channels = { start: new Channel(), solving: new Channel(), tracing: new Channel() };
/** What was last asked on each channel, and of what. */
const asked = { start: "", input: "", case: "", language: "", solving: "", tracing: "" };
/** @type {Map<string, { position: Position, analysis: Analysis }>} */
const known = new Map();
/** The open case's answer, which moves don't change. The model's may still be the last case's. */
let answer = /** @type {Analysis["answer"] | null} */ (null);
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

/** @type {(input: string, entry?: "push" | "replace", number?: number, more?: Partial<Link>) => void} */
export function openCase(input, entry, number = DEFAULTS.case, more = {}) {
  const { steps, at, frame } = DEFAULTS;
  // The Check view shows no case.
  const view = model.link.view === "check" ? DEFAULTS.view : model.link.view;
  go({ input, case: number, steps, at, frame, view, ...more }, entry);
}

/** A link that is opened sets everything. Back and Forward leave the preferences alone. */
export function followAddress() {
  const [way, link, now] = [enter(), readLink(), { ...model.link, input: input() }];
  if (way === "opened") {
    show({ ...link, lang: link.lang ?? now.lang }, false);
    return update({ isRevealed: false, isReviewing: false });
  }
  const isBehindUndo = isUndone({ ...link, input: input(link) }, now) || isUndoneEdit(link.input);
  if (way === "forward" || !isBehindUndo) go({ ...link, ...preferences(now) }, "replace");
  // Back never redoes what Undo took back.
  else if (isFirstEntry()) go({}, "replace");
  else history.back();
}

/** The fields that name the open case, the steps in it and what is proved of them. */
export function subject() {
  const { case: number, steps, at } = model.link;
  return {
    lang: model.start?.language,
    input: input(),
    case: number,
    steps,
    at,
    proved: proofsFor(steps, at),
  };
}

/** @param {Puzzle} puzzle */
export const method = (puzzle) =>
  METHODS[puzzle].find((name) => name === model.link.method) ?? METHODS[puzzle][0];

/** @param {"solving" | "tracing"} work */
export function cancel(work) {
  channels[work].drop();
  update({ [work]: { ...IDLE, stopped: label("page-cancelled") } });
}

/** @param {("solving" | "tracing")[]} works */
export function retry(...works) {
  for (const work of works) asked[work] = "";
  refresh();
}

/** @type {(link: Link, isPlaying: boolean) => void} */
function show(link, isPlaying) {
  // A toast is about the page as it was.
  Object.assign(model, {
    link,
    isPlaying,
    typed: null,
    toast: "",
    isRevealed: model.isRevealed || hasEnded(),
  });
  refresh();
}

/** @type {(topic: keyof typeof asked, key: string) => boolean} */
function isNew(topic, key) {
  const last = asked[topic];
  asked[topic] = key;
  return key !== last;
}

function refresh() {
  const { link, start } = model;
  if (isNew("start", String(link.lang))) loadStart();
  if (!start) return;
  const isNewCase = [isNew("input", input()), isNew("case", String(link.case))].includes(true);
  if (isNewCase) {
    forgetProofs();
    Object.assign(model, { isRevealed: false, isReviewing: false });
  }
  if (isNew("language", start.language) || isNewCase) {
    known.clear();
    answer = null;
    Object.assign(asked, { solving: "", tracing: "" });
  }
  const key = JSON.stringify([link.steps, link.at]);
  if (isNew("solving", key)) loadAnalysis(key);
  if (isNew("tracing", link.view === "trace" ? key + link.method : "none")) loadTrace();
  update({});
}

function loadStart() {
  const question = { ask: "start", lang: model.link.lang };
  channels.start.ask(question, ({ start, problem }) => {
    if (problem) {
      asked.start = "";
      return model.start ? toast(problem.cause) : update({ problem });
    }
    model.start = start ?? null;
    refresh();
  });
}

/** @param {string} key */
function loadAnalysis(key) {
  clearTimeout(patience);
  const ready = known.get(key);
  if (ready) {
    channels.solving.drop();
    Object.assign(model, ready, { answer, problem: null, solving: IDLE, isBehind: false });
    return;
  }
  /** @type {Partial<typeof model> | null} Changes that wait for the analysis, until patience runs out. */
  let held = { analysis: null, answer };
  /** @param {Partial<typeof model>} changes */
  const release = (changes) => {
    const all = { ...held, ...changes };
    held = null;
    clearTimeout(patience);
    update(all);
  };
  /** @type {Position | undefined} */
  let here;
  Object.assign(model, { solving: { ...IDLE, isRunning: true }, isBehind: true });
  patience = window.setTimeout(() => release({}), PATIENCE_MS);
  channels.solving.ask(
    { ask: "analyse", ...subject() },
    ({ position, analysis, progress, stopped, problem }) => {
      here ??= position;
      const placed = { position, problem: null, isBehind: false };
      if (position && held) Object.assign(held, placed);
      else if (position) release(placed);
      if (analysis && here) release(withAnalysis(key, here, analysis));
      if (progress) release({ solving: { ...model.solving, progress }, ...withProgress(here, progress) });
      if (stopped) release({ solving: { ...IDLE, stopped } });
      if (problem) release({ problem, isPlaying: false });
    },
    () => release({ solving: { ...IDLE, stopped: model.solving.stopped } }),
  );
}

/** @type {(key: string, position: Position, analysis: Analysis) => Partial<typeof model>} */
function withAnalysis(key, position, analysis) {
  if (known.size === ANALYSES_KEPT) known.clear();
  if (analysis.isExact) known.set(key, { position, analysis });
  keepAnalysis(position, analysis);
  answer = analysis.answer;
  return { analysis, answer };
}

/**
 * What a running search proves goes straight into the verdict, so that it is still there after Cancel.
 * @type {(position: Position | undefined, progress: Progress) => Partial<typeof model>}
 */
function withProgress(position, { standing }) {
  if (!position || !standing || !model.analysis) return {};
  keepProgress(position, standing.bar.proved);
  answer = standing.answer ?? answer;
  const { outlook, bar } = standing;
  return {
    answer,
    analysis: { ...model.analysis, outlook, chart: model.analysis.chart.with(position.at, bar) },
  };
}

function loadTrace() {
  const isRunning = model.link.view === "trace";
  Object.assign(model, { trace: null, traceProblem: null, tracing: { ...IDLE, isRunning } });
  if (!isRunning) return channels.tracing.drop();
  channels.tracing.ask(
    { ask: "trace", ...subject(), method: model.link.method },
    ({ trace, progress, stopped, problem }) => {
      if (trace) update({ trace });
      if (progress) update({ tracing: { ...model.tracing, progress } });
      if (stopped) update({ tracing: { ...IDLE, stopped } });
      if (problem) update({ traceProblem: problem });
    },
    () => update({ tracing: { ...IDLE, stopped: model.tracing.stopped } }),
  );
}
