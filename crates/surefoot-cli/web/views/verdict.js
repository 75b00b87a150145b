// The answer to the case, and under it how the learner's own game or walk stands.

import { h } from "../dom.js";
import { reveal } from "../exercise.js";
import { hints, isConcealed, label, model, shownAnswer, showsHints } from "../model.js";
import { button } from "./controls.js";

/** @import { Spec, View } from "../dom.js" */
/** @import { Position } from "../types.js" */

export function verdict() {
  const { problem, link } = model;
  const [answer, position] = [shownAnswer(), problem ? null : model.position];
  const isPlay = link.view === "play";
  const isUnderWay = position && !isConcealed() && (position.at > 0 || position.ending);
  const scope = position?.board ? label("page-scope-platforms") : label("page-scope-sheep");
  return h(
    "section",
    { class: "verdict" },
    h(
      "div",
      { role: "status" },
      h(
        "p",
        { class: ["answer", answer?.winner] },
        h("small", {}, label("page-answer")),
        " ",
        h(
          "strong",
          { class: answer && answer.figure.length > 3 && "wide" },
          answer?.figure ?? (position && isConcealed() ? "?" : "–"),
        ),
      ),
      " ",
      h(
        "p",
        { class: "sentence" },
        answer && (isUnderWay || !isPlay) && h("small", { class: "scope" }, scope, " "),
        answer?.text ?? whyNoAnswer(),
      ),
      " ",
      isPlay && isUnderWay && standing(position),
    ),
    position && isConcealed()
      ? h(
          "div",
          { class: "standing asking" },
          h("p", {}, position.board ? label("page-exercise-platforms") : label("page-exercise-sheep")),
          button(reveal, { class: "button", "data-once": true }, label("page-reveal")),
        )
      : isPlay && !isUnderWay && !problem && h("p", { class: "standing" }, position && invitation(position)),
  );
}

function whyNoAnswer() {
  if (model.problem) return label("page-no-answer");
  if (isConcealed()) return label("page-concealed");
  return model.solving.isRunning ? label("page-solving") : label("page-no-answer");
}

/** @type {(position: Position) => string} */
const invitation = ({ board }) => (board ? label("page-begin-platforms") : label("page-begin-sheep"));

/** @type {(position: Position) => Spec} */
function standing({ board, turn, ending }) {
  if (ending) {
    const result = board ? turn : label("page-your-walk");
    return h("p", { class: "standing ended" }, h("strong", {}, result), " ", ending);
  }
  /** @type {View} */
  const outlook = showsHints() ? hints()?.outlook : label("page-hints-are-off");
  return h("p", { class: "standing" }, outlook);
}
