// The edit view.

import { h } from "../dom.js";
import { MAX_CELLS, placePlayer, resize, revise, TREE_TOOLS, toggleTile } from "../edit.js";
import { arrowTarget, hasModifier } from "../keys.js";
import { label, model, sameStep, update } from "../model.js";
import { go } from "../session.js";
import { hasVersion } from "../versions.js";
import { icon } from "./art.js";
import { board, cells, PLAYERS, piece, squareName } from "./board.js";
import { button, caption, iconButton, segments } from "./controls.js";
import { nodeName, tree } from "./tree.js";

/** @import { Spec, View } from "../dom.js" */
/** @import { BoardCase, BoardScene, Player, Position, Square, TreeCase, TreeScene } from "../types.js" */

/** @type {Record<string, keyof typeof TREE_TOOLS>} */
const TOOL_KEYS = { "+": "add", "-": "remove", Delete: "remove", Backspace: "remove" };

/** @type {(position: Position) => { stage: View[], panel: View[] }} */
export function editView(position) {
  const { editable, summary, tree: scene } = position;
  /** @type {(...content: View[]) => Spec} */
  const block = (...content) => h("div", { class: "block editing" }, content);
  /** @type {(field: View, tools: View[], help: string) => { stage: View[], panel: View[] }} */
  const view = (field, tools, help) => ({
    stage: [caption(summary), field],
    panel: [transport(), block(...tools, h("p", { class: "faint" }, help))],
  });
  if (editable && "board" in editable) {
    return view(editedBoard(editable), sizeControls(editable), label("page-edit-board"));
  }
  if (editable && scene) return view(editedTree(editable, scene), [toolPicker()], label("page-edit-tree"));
  const field = position.board ? board(position.board, {}) : scene && tree(scene, () => null);
  return view(field, [], label("page-edit-too-large"));
}

function transport() {
  const primary = { class: "button primary", "data-once": true };
  return h(
    "div",
    { class: "block transport" },
    iconButton("undo", label("page-undo"), hasVersion(-1) && (() => revise(-1))),
    iconButton("redo", label("page-redo"), hasVersion(1) && (() => revise(1))),
    button(() => go({ view: "play" }), primary, icon("play"), label("page-edit-done")),
  );
}

/** @param {BoardCase} edited */
function sizeControls(edited) {
  const [rows, cols] = [edited.board.length, edited.board[0].length];
  /** @type {(rows: number, cols: number) => (() => void) | false} */
  const sized = (rows, cols) =>
    rows * cols >= 1 && rows * cols <= MAX_CELLS && (() => resize(edited, rows, cols));
  /** @type {(name: string, count: number, fewer: Spec, more: Spec) => Spec} */
  const stepper = (name, count, fewer, more) =>
    h("div", { class: "stepper" }, h("span", {}, name), fewer, h("strong", {}, count), more);
  return [
    stepper(
      label("page-rows"),
      rows,
      iconButton("remove", label("page-remove-row"), sized(rows - 1, cols)),
      iconButton("add", label("page-add-row"), sized(rows + 1, cols)),
    ),
    stepper(
      label("page-columns"),
      cols,
      iconButton("remove", label("page-remove-column"), sized(rows, cols - 1)),
      iconButton("add", label("page-add-column"), sized(rows, cols + 1)),
    ),
  ];
}

/** @param {BoardCase} edited */
function editedBoard(edited) {
  /** @type {BoardScene} */
  const scene = {
    origin: [0, 0],
    tiles: edited.board,
    gone: [],
    players: { a: edited.aloc, b: edited.bloc },
    mover: "a",
  };
  const cursor = edited.board[model.cursor[0]]?.[model.cursor[1]] === undefined ? scene.origin : model.cursor;
  const toggles = cells(scene).map(({ square, isTile }) =>
    button(() => toggleTile(edited, square), {
      key: String(square),
      tabindex: sameStep(square, cursor) ? 0 : -1,
      "data-square": String(square),
      "aria-label": `${label("page-tile")} ${squareName(square)}`,
      "aria-pressed": isTile,
      onkeydown: (/** @type {KeyboardEvent} */ event) => onCellKey(event, edited, square),
    }),
  );
  return board(
    scene,
    { tabindex: -1 },
    PLAYERS.map((player) => draggable(edited, scene, player)),
    h("div", { class: "ground toggles" }, toggles),
  );
}

/** @type {(event: KeyboardEvent, edited: BoardCase, square: Square) => void} */
function onCellKey(event, edited, square) {
  const player = PLAYERS.find((player) => event.code === `Key${player.toUpperCase()}`);
  if (player && !hasModifier(event)) placePlayer(edited, player, square);
  const cursor = arrowTarget(event, square);
  const next = document.querySelector(`[data-square="${cursor}"]`);
  if (!cursor || !(next instanceof HTMLElement)) return;
  next.focus();
  update({ cursor });
}

/** @type {(edited: BoardCase, scene: BoardScene, player: Player) => Spec} */
function draggable(edited, scene, player) {
  const square = scene.players[player];
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const to = arrowTarget(event, square);
    if (to) placePlayer(edited, player, to);
  };
  /** @param {PointerEvent} event */
  const onpointerdown = (event) => drag(event, square, (to) => placePlayer(edited, player, to));
  const name = `${player.toUpperCase()} ${squareName(square)}`;
  return piece(
    scene,
    player,
    {
      type: "button",
      class: "draggable",
      "aria-label": name,
      "data-reveal": false,
      onkeydown,
      onpointerdown,
    },
    "button",
  );
}

/**
 * Lets a piece follow the pointer, and calls `drop` with the square that it ends on.
 * @type {(start: PointerEvent, from: Square, drop: (to: Square) => void) => void}
 */
function drag(start, [row, col], drop) {
  const held = start.currentTarget;
  if (start.button !== 0 || !(held instanceof HTMLElement)) return;
  const listening = new AbortController();
  /** @param {PointerEvent} event */
  const moved = (event) => [event.clientX - start.clientX, event.clientY - start.clientY];
  /** @type {(name: "pointermove" | "pointerup" | "lostpointercapture", act: (event: PointerEvent) => void) => void} */
  const on = (name, act) => held.addEventListener(name, act, { signal: listening.signal });
  const letGo = () => {
    listening.abort();
    held.toggleAttribute("data-held", false);
    held.style.removeProperty("transform");
  };
  held.setPointerCapture(start.pointerId);
  held.toggleAttribute("data-held", true);
  on("pointermove", (event) =>
    held.style.setProperty("transform", `translate(${moved(event).join("px,")}px)`),
  );
  on("lostpointercapture", letGo);
  on("pointerup", (event) => {
    const [across, down] = moved(event).map((pixels) => Math.round(pixels / held.offsetWidth));
    letGo();
    drop([row + down, col + across]);
  });
}

function toolPicker() {
  return segments(label("page-tool"), model.tool, (tool) => update({ tool }), [
    ["flip", icon("flip"), label("page-tool-flip")],
    ["add", icon("add"), label("page-tool-add")],
    ["remove", icon("remove"), label("page-tool-remove")],
  ]);
}

/** @type {(edited: TreeCase, scene: TreeScene) => Spec} */
function editedTree(edited, scene) {
  // Until the reply to an edit arrives, the drawing's node numbers may not be the case's.
  const isCurrent = scene.nodes.length === edited.info.length;
  return tree({ ...scene, visited: [] }, (node) => {
    /** @param {keyof typeof TREE_TOOLS} tool */
    const use = (tool) => {
      // The node's number is about to be another's, so the focus must not stay with it.
      const field = tool === "remove" && node.id > 0 && document.activeElement?.closest("[data-zone]");
      if (field instanceof HTMLElement) field.focus({ preventScroll: true });
      TREE_TOOLS[tool](edited, node.id);
    };
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      if (isCurrent && event.key in TOOL_KEYS && !hasModifier(event) && !event.repeat)
        use(TOOL_KEYS[event.key]);
    };
    return button(
      isCurrent && (() => use(model.tool)),
      {
        class: ["pick", model.tool],
        "aria-label": nodeName(node),
        "data-once": model.tool !== "flip",
        onkeydown,
      },
      h("span", { class: "tool" }, icon(model.tool)),
    );
  });
}
