"""Disappearing Platforms by parity: a call returns the moves left, odd if the mover wins."""

from __future__ import annotations

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def solution(board: list[list[int]], aloc: list[int], bloc: list[int]) -> int:
    def has_tile(row: int, col: int) -> bool:
        return 0 <= row < len(board) and 0 <= col < len(board[0]) and board[row][col] == 1

    def play(mover: list[int], other: list[int]) -> int:
        row, col = mover
        if not has_tile(row, col):
            return 0
        best = 0
        board[row][col] = 0
        for down, right in STEPS:
            if not has_tile(row + down, col + right):
                continue
            moves = 1 + play(other, [row + down, col + right])
            if best % 2 == 0 and moves % 2 == 1:
                best = moves  # A win replaces a loss.
            elif best % 2 == 0:
                best = max(best, moves)  # Of two losses, last longer.
            elif moves % 2 == 1:
                best = min(best, moves)  # Of two wins, finish sooner.
            # Otherwise it is a loss, which never replaces a win.
        board[row][col] = 1
        return best

    return play(aloc, bloc)
