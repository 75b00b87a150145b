// Everything that the Check view shows.

import { update } from "../model.js";
import { loadDraft } from "./draft.js";

/** @import { Problem } from "../types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Block, Inspection, Outcome } from "./types.js" */

/**
 * One press of Check.
 * @typedef {object} Run
 * @property {Draft} draft What was checked.
 * @property {boolean} locates Whether it also looks for the faulty line.
 * @property {{ text: string, share: number | null } | null} status Null once it is over.
 * @property {Block[]} news
 * @property {Outcome | null} outcome
 * @property {Problem | null} problem
 * @property {"stopped" | "download" | "elsewhere" | null} end Why it has no outcome.
 * @property {boolean} showsEdit
 */

export const state = {
  draft: loadDraft(),
  isSaved: true,
  /** The learner's own code, after a sample, a file or an edit of ours has taken its place. */
  replaced: /** @type {Draft | null} */ (null),
  inspection: /** @type {Inspection | null} */ (null),
  run: /** @type {Run | null} */ (null),
  traps: /** @type {{ puzzle: string, forms: Block[] } | null} */ (null),
  showsAllTraps: false,
};

/** @param {Partial<typeof state>} changes */
export function change(changes) {
  Object.assign(state, changes);
  update({});
}

/** Whether the run is about the code as it is now. */
export const isCurrent = () => JSON.stringify(state.run?.draft) === JSON.stringify(state.draft);
