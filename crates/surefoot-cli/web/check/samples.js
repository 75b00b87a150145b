// Model-written samples with one slip each: a tile that is never put back.

/** @type {Record<string, string>} */
export const SAMPLES = {
  python: `def solution(board, aloc, bloc):
    rows, cols = len(board), len(board[0])

    # (does the mover win?, moves left)
    def play(me, you):
        r, c = me
        if board[r][c] == 0:
            return False, 0
        wins, losses = [], [0]
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols and board[nr][nc]:
                board[r][c] = 0
                you_win, moves = play(you, (nr, nc))
                if you_win:
                    losses.append(moves + 1)
                else:
                    wins.append(moves + 1)
        if wins:
            return True, min(wins)
        return False, max(losses)

    return play(aloc, bloc)[1]
`,
  javascript: `function solution(board, aloc, bloc) {
  // [does the mover win?, moves left]
  function play([r, c], you) {
    if (!board[r][c]) return [false, 0];
    const wins = [];
    const losses = [0];
    for (const [nr, nc] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
      if (!board[nr] || !board[nr][nc]) continue;
      board[r][c] = 0;
      const [youWin, moves] = play(you, [nr, nc]);
      if (youWin) losses.push(moves + 1);
      else wins.push(moves + 1);
    }
    return wins.length ? [true, Math.min(...wins)] : [false, Math.max(...losses)];
  }
  return play(aloc, bloc)[1];
}
`,
  cpp: `#include <algorithm>
#include <vector>
using namespace std;

int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};

// The moves left. The mover wins if they are odd.
int play(vector<vector<int>>& board, int r, int c, int yr, int yc) {
    if (!board[r][c]) return 0;
    int rows = board.size(), cols = board[0].size(), win = 99, loss = 0;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nc < 0 || nr >= rows || nc >= cols || !board[nr][nc]) continue;
        board[r][c] = 0;
        int moves = play(board, yr, yc, nr, nc) + 1;
        if (moves % 2) win = min(win, moves);
        else loss = max(loss, moves);
    }
    return win < 99 ? win : loss;
}

int solution(vector<vector<int>> board, vector<int> aloc, vector<int> bloc) {
    return play(board, aloc[0], aloc[1], bloc[0], bloc[1]);
}
`,
};
