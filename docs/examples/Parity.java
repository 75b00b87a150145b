// Disappearing Platforms by parity: a call returns the moves left, odd if the mover wins.
class Solution {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int solution(int[][] board, int[] aloc, int[] bloc) {
        return play(board, aloc, bloc);
    }

    int play(int[][] board, int[] mover, int[] other) {
        if (!hasTile(board, mover)) return 0;
        int best = 0;
        board[mover[0]][mover[1]] = 0;
        for (int[] step : STEPS) {
            int[] next = {mover[0] + step[0], mover[1] + step[1]};
            if (!hasTile(board, next)) continue;
            int moves = 1 + play(board, other, next);
            if (best % 2 == 0 && moves % 2 == 1) {
                best = moves; // A win replaces a loss.
            } else if (best % 2 == 0) {
                best = Math.max(best, moves); // Of two losses, last longer.
            } else if (moves % 2 == 1) {
                best = Math.min(best, moves); // Of two wins, finish sooner.
            } // Otherwise it is a loss, which never replaces a win.
        }
        board[mover[0]][mover[1]] = 1;
        return best;
    }

    boolean hasTile(int[][] board, int[] at) {
        return at[0] >= 0 && at[0] < board.length && at[1] >= 0 && at[1] < board[0].length
            && board[at[0]][at[1]] == 1;
    }
}
