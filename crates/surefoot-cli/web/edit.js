// Changes to a case. Each writes the case out as new input, which the server reads like any other.

import { label, model, sameStep, toast } from "./model.js";
import { openCase } from "./session.js";

/** @import { BoardCase, Player, Square, TreeCase } from "./types.js" */

/** The most that the server sends whole, and so the most that can be edited. */
export const MAX_CELLS = 1024;
const MAX_NODES = 150;

/** @param {BoardCase | TreeCase} edited */
function commit(edited) {
  // The next edit may come before the server's reply, and must build on this one.
  if (model.position) model.position = { ...model.position, editable: edited };
  openCase(JSON.stringify(edited, ["board", "aloc", "bloc", "info", "edges"]));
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
  commit({ ...edited, board: withCell(edited.board, square, 1), [`${player}loc`]: square });
}

/** @type {(edited: BoardCase, rows: number, cols: number) => void} */
export function resize(edited, rows, cols) {
  /** @type {(square: Square) => Square} */
  const inside = ([row, col]) => [Math.min(row, rows - 1), Math.min(col, cols - 1)];
  const [aloc, bloc] = [edited.aloc, edited.bloc].map(inside);
  const board = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => edited.board[row]?.[col] ?? 1),
  );
  commit({ board: withCell(withCell(board, aloc, 1), bloc, 1), aloc, bloc });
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
  commit({
    info: kept.map((id) => info[id]),
    edges: edges
      .filter(([, child]) => !gone.has(child))
      .map(([parent, child]) => [kept.indexOf(parent), kept.indexOf(child)]),
  });
}

export const TREE_TOOLS = { flip, add, remove };
