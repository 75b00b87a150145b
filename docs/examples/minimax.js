// Disappearing Platforms by minimax: a call returns who wins, and in how many moves.

const STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** @type {(board: number[][], aloc: number[], bloc: number[]) => number} */
function solution(board, aloc, bloc) {
  /** @type {(row: number, col: number) => boolean} */
  const hasTile = (row, col) => board[row]?.[col] === 1;

  /** @type {(mover: number[], other: number[]) => [boolean, number]} */
  function play([row, col], other) {
    if (!hasTile(row, col)) return [false, 0];
    const wins = [];
    const losses = [];
    board[row][col] = 0;
    for (const [down, right] of STEPS) {
      if (!hasTile(row + down, col + right)) continue;
      const [otherWins, moves] = play(other, [row + down, col + right]);
      if (otherWins) losses.push(moves + 1);
      else wins.push(moves + 1);
    }
    board[row][col] = 1;
    if (wins.length > 0) return [true, Math.min(...wins)];
    return [false, Math.max(0, ...losses)];
  }

  return play(aloc, bloc)[1];
}

module.exports = { solution };
