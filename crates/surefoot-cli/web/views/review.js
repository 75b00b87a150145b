// The review of a learner's moves.

import { h } from "../dom.js";
import { review, startAgain } from "../exercise.js";
import { isConcealed, label, model } from "../model.js";
import { seek } from "../play.js";
import { button } from "./controls.js";

/** @import { View } from "../dom.js" */
/** @import { Position } from "../types.js" */

/** @type {(position: Position) => View} */
export function reviewOffer(position) {
  const isDue = position.ending || (model.link.exercise === "on" && !isConcealed());
  if (!isDue || position.at === 0 || model.isReviewing) return null;
  const begin = () => {
    review(position);
    const block = document.getElementById("review");
    block?.focus({ preventScroll: true });
    block?.scrollIntoView({ block: "nearest" });
  };
  return button(begin, { class: "button primary", "data-once": true }, label("page-review-offer"));
}

/** @type {(position: Position) => View} */
export function reviewBlock(position) {
  if (!model.isReviewing) return null;
  const { analysis } = model;
  const mistakes = (analysis?.slips ?? []).map(({ step, isBlunder, text }) => {
    const props = {
      class: ["option", isBlunder ? "blunder" : "slip"],
      "aria-current": position.at === step - 1 && "step",
    };
    const name = h("b", {}, `${step}. ${position.line[step - 1]?.name ?? ""} ${isBlunder ? "??" : "?!"}`);
    return h(
      "li",
      { key: step },
      button(() => seek(position, step - 1), props, name, " ", text),
    );
  });
  const unproved = model.solving.isRunning ? label("page-solving") : label("page-review-unproved");
  const isFlawless = analysis?.isExact && mistakes.length === 0;
  return h(
    "div",
    { id: "review", class: "block review", tabindex: -1 },
    h("h2", {}, label("page-review")),
    mistakes.length > 0 &&
      h("ol", { class: "options scrolls", "aria-label": label("page-review") }, mistakes),
    isFlawless && h("p", {}, label("page-review-flawless")),
    !analysis?.isExact && h("p", { class: "faint" }, unproved),
    button(() => startAgain(position), { class: "button", "data-once": true }, label("page-review-again")),
  );
}
