// The board: tiles, players, and whatever a view lays over them.

import { h } from "../dom.js";
import { arrowTarget } from "../keys.js";
import { hintFor, label, sameStep } from "../model.js";
import { chooser, isOpponentsTurn } from "../play.js";
import { figure, icon } from "./art.js";
import { button, tag } from "./controls.js";

/** @import { Props, Spec, View } from "../dom.js" */
/** @import { BoardScene, Option, Player, Position, Square } from "../types.js" */

const MOST_SHADED = 144;

/** @type {Player[]} */
export const PLAYERS = ["a", "b"];

/** @type {(square: Square) => string} */
export const squareName = (square) => `[${square}]`;

/** @type {(scene: BoardScene, square: Square) => Record<string, number>} */
const place = ({ origin }, [row, col]) => ({ row: row - origin[0], col: col - origin[1] });

/** @type {(scene: BoardScene) => { square: Square, isTile: boolean }[]} */
export const cells = ({ origin, tiles }) =>
  tiles.flatMap((line, row) =>
    line.map((tile, col) => ({ square: [origin[0] + row, origin[1] + col], isTile: tile === 1 })),
  );

/** @type {(scene: BoardScene, props: Props, ...layers: (View | View[])[]) => Spec} */
export function board(scene, props, ...layers) {
  const { origin, tiles } = scene;
  const gone = new Set(scene.gone.map(String));
  /** @type {(side: string, along: unknown[], first: number) => Spec} */
  const ruler = (side, along, first) =>
    h(
      "div",
      { class: ["ruler", side], "aria-hidden": true },
      along.map((_, index) => h("span", {}, first + index)),
    );
  const ground = cells(scene).map(({ square, isTile }) =>
    h("div", { key: String(square), class: [isTile && "tile", gone.has(String(square)) && "gone"] }),
  );
  const name = PLAYERS.map((player) => `${player.toUpperCase()} ${squareName(scene.players[player])}`);
  return h(
    "div",
    {
      class: "field scrolls",
      role: "group",
      tabindex: 0,
      "aria-label": `${label("page-board")}: ${name.join(", ")}`,
      ...props,
    },
    h(
      "div",
      { class: "board", vars: { rows: tiles.length, cols: tiles[0].length } },
      ruler("down", tiles, origin[0]),
      ruler("across", tiles[0], origin[1]),
      h("div", { class: ["ground", ground.length > MOST_SHADED ? "flat" : "shaded"] }, ground),
      ...layers,
    ),
  );
}

/** @type {(scene: BoardScene, player: Player, props?: Props, tagName?: string) => Spec} */
export function piece(scene, player, props = {}, tagName = "div") {
  const square = scene.players[player];
  const isShared = sameStep(scene.players.a, scene.players.b);
  const isFalling = scene.gone.some((gone) => sameStep(gone, square));
  return h(
    tagName,
    {
      key: player,
      "data-reveal": scene.mover === player,
      ...props,
      class: ["piece", player, isShared && "shared", isFalling && "falling", props.class],
      vars: place(scene, square),
    },
    figure(player),
  );
}

/** @type {(scene: BoardScene, to: Square) => Spec} */
export function arrow({ players, mover }, [row, col]) {
  const turn = Math.atan2(col - players[mover][1], players[mover][0] - row);
  return h("span", { class: "arrow", vars: { turn: `${turn}rad` } }, icon("arrow"));
}

/** @type {(position: Position, scene: BoardScene) => Spec} */
export function playedBoard(position, scene) {
  const options = isOpponentsTurn(position) ? [] : position.options;
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const target = arrowTarget(event, scene.players[scene.mover]);
    const option = target && options.find(({ to }) => sameStep(to, target));
    // A held arrow would go on to move the other player.
    if (option && !event.repeat) chooser(position, option)?.();
  };
  const moverClass = position.ending ? "lost" : "mover";
  return board(
    scene,
    { onkeydown, "data-zone": true },
    PLAYERS.map((player) => piece(scene, player, { class: player === scene.mover && moverClass })),
    options.map((option) => target(position, scene, option)),
  );
}

/** @type {(position: Position, scene: BoardScene, option: Option) => Spec} */
function target(position, scene, option) {
  const to = /** @type {Square} */ (option.to);
  const hint = hintFor(to);
  const isTaken = PLAYERS.some((player) => sameStep(scene.players[player], to));
  const name = [option.name, hint?.text].filter(Boolean).join(": ");
  return button(
    chooser(position, option),
    {
      key: `${position.at} ${to}`,
      class: ["target", hint?.tone, isTaken && "taken"],
      vars: place(scene, to),
      "data-once": true,
      "aria-label": name,
      title: name,
    },
    !isTaken && arrow(scene, to),
    hint?.isBest && icon("best"),
    hint && tag(hint.tone, hint),
  );
}
