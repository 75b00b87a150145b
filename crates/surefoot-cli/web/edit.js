// Changes to a case. Each writes the case out as new input, which the server reads like any other.

import { label, model, sameStep, toast } from "./model.js";
import { go } from "./session.js";
import { addVersion, hasVersion, takeVersion } from "./versions.js";

/** @import { BoardCase, Player, Square, TreeCase } from "./types.js" */
/** @import { Version } from "./versions.js" */

/** The most that the server sends whole, and so the most that can be edited. */
export const MAX_CELLS = 1024;
const MAX_NODES = 150;

/** @type {(version: Version, entry: "push" | "replace") => void} */
function open({ link, editable }, entry) {
  // The next edit may come before the server's reply, and must build on this one.
  if (model.position) model.position = { ...model.position, editable };
  go({ ...link, frame: 1 }, entry);
}

/**
 * `notes` tell of whatever else the edit had to change.
 * @type {(edited: BoardCase | TreeCase, ...notes: (string | false)[]) => void}
 */
function commit(edited, ...notes) {
  if (!model.position) return;
  const { case: number, others, laterProblem } = model.position;
  const written = JSON.stringify(edited, ["board", "aloc", "bloc", "info", "edges"]);
  const input = others.toSpliced(number - 1, 0, written).join("\n");
  const version = { link: { input, case: number, steps: [], at: null }, editable: edited };
  addVersion(version);
  open(version, "push");
  const said = [...notes, laterProblem && label("page-edit-dropped")].filter(Boolean).join(" ");
  if (said) toast(said);
}

/**
 * Undoes or redoes an edit.
 * @param {1 | -1} direction
 */
export function revise(direction) {
  if (hasVersion(direction)) open(takeVersion(direction), "replace");
}

/** @type {(board: number[][], square: Square, tile: number) => number[][]} */
const withCell = (board, [row, col], tile) => board.with(row, board[row].with(col, tile));

/** @type {(edited: BoardCase, square: Square) => void} */
export function toggleTile(edited, square) {
  const [row, col] = square;
  if (sameStep(square, edited.aloc) || sameStep(square, edited.bloc)) toast(label("page-edit-occupied"));
  else commit({ ...edited, board: withCell(edited.board, square, 1 - edited.board[row][col]) });
}

/** @type {(edited: BoardCase, player: Player, square: Square) => void} */
export function placePlayer(edited, player, square) {
  const isOnBoard = edited.board[square[0]]?.[square[1]] !== undefined;
  if (!isOnBoard || sameStep(square, edited[`${player}loc`])) return;
  const placed = { ...edited, board: withCell(edited.board, square, 1), [`${player}loc`]: square };
  commit(placed, edited.board[square[0]][square[1]] === 0 && label("page-edit-filled"));
}

/**
 * A player whose row or column goes steps to the nearest tile. Only if there is none is a hole filled.
 * @type {(edited: BoardCase, rows: number, cols: number) => void}
 */
export function resize(edited, rows, cols) {
  const board = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => edited.board[row]?.[col] ?? 1),
  );
  const isBare = !board.flat().includes(1);
  if (isBare) board[rows - 1][cols - 1] = 1;
  const tiles = board.flatMap((line, row) =>
    line.flatMap((tile, col) => (tile ? [/** @type {Square} */ ([row, col])] : [])),
  );
  const [aloc, bloc] = [edited.aloc, edited.bloc].map(([row, col]) => {
    const distance = (/** @type {Square} */ tile) => Math.abs(tile[0] - row) + Math.abs(tile[1] - col);
    return tiles.reduce((nearest, tile) => (distance(tile) < distance(nearest) ? tile : nearest));
  });
  commit(
    { board, aloc, bloc },
    !sameStep(aloc, edited.aloc) && label("page-edit-moved-a"),
    !sameStep(bloc, edited.bloc) && label("page-edit-moved-b"),
    isBare && label("page-edit-filled"),
  );
}

/** @type {(edited: TreeCase, node: number) => void} */
function flip({ info, edges }, node) {
  if (node === 0) toast(label("page-edit-root-is-sheep"));
  else commit({ info: info.with(node, 1 - info[node]), edges });
}

/** @type {(edited: TreeCase, node: number) => void} */
function add({ info, edges }, node) {
  if (info.length === MAX_NODES) toast(label("page-edit-tree-full"));
  else commit({ info: [...info, 0], edges: [...edges, [node, info.length]] });
}

/**
 * Removes a node and everything below it. The others are renumbered, in the same order.
 * @type {(edited: TreeCase, node: number) => void}
 */
function remove({ info, edges }, node) {
  if (node === 0) return toast(label("page-edit-root-stays"));
  const gone = new Set([node]);
  for (const above of gone) for (const [parent, child] of edges) if (parent === above) gone.add(child);
  const kept = [...info.keys()].filter((id) => !gone.has(id));
  const left = edges.filter(([, child]) => !gone.has(child));
  commit(
    {
      info: kept.map((id) => info[id]),
      edges: left.map(([parent, child]) => [kept.indexOf(parent), kept.indexOf(child)]),
    },
    kept.some((id, index) => id !== index) && label("page-edit-renumbered"),
  );
}

export const TREE_TOOLS = { flip, add, remove };
