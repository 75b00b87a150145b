// Disappearing Platforms by parity: a call returns the moves left, odd if the mover wins.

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

  /** @type {(mover: number[], other: number[]) => number} */
  function play([row, col], other) {
    if (!hasTile(row, col)) return 0;
    let best = 0;
    board[row][col] = 0;
    for (const [down, right] of STEPS) {
      if (!hasTile(row + down, col + right)) continue;
      const moves = 1 + play(other, [row + down, col + right]);
      if (best % 2 === 0 && moves % 2 === 1) {
        best = moves; // A win replaces a loss.
      } else if (best % 2 === 0) {
        best = Math.max(best, moves); // Of two losses, last longer.
      } else if (moves % 2 === 1) {
        best = Math.min(best, moves); // Of two wins, finish sooner.
      }
      // Otherwise it is a loss, which never replaces a win.
    }
    board[row][col] = 1;
    return best;
  }

  return play(aloc, bloc);
}

module.exports = { solution };
