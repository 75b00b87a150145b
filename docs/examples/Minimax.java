// Disappearing Platforms by minimax: a call returns who wins, and in how many moves.
class Solution {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static class Result {
        final boolean wins;
        final int moves;

        Result(boolean wins, int moves) {
            this.wins = wins;
            this.moves = moves;
        }
    }

    public int solution(int[][] board, int[] aloc, int[] bloc) {
        return play(board, aloc, bloc).moves;
    }

    Result play(int[][] board, int[] mover, int[] other) {
        if (!hasTile(board, mover)) return new Result(false, 0);
        boolean canWin = false;
        int shortestWin = Integer.MAX_VALUE, longestLoss = 0;
        board[mover[0]][mover[1]] = 0;
        for (int[] step : STEPS) {
            int[] next = {mover[0] + step[0], mover[1] + step[1]};
            if (!hasTile(board, next)) continue;
            Result reply = play(board, other, next);
            if (reply.wins) {
                longestLoss = Math.max(longestLoss, reply.moves + 1);
            } else {
                canWin = true;
                shortestWin = Math.min(shortestWin, reply.moves + 1);
            }
        }
        board[mover[0]][mover[1]] = 1;
        return new Result(canWin, canWin ? shortestWin : longestLoss);
    }

    boolean hasTile(int[][] board, int[] at) {
        return at[0] >= 0 && at[0] < board.length && at[1] >= 0 && at[1] < board[0].length
            && board[at[0]][at[1]] == 1;
    }
}
