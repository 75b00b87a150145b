"""Disappearing Platforms by minimax: a call returns who wins, and in how many moves."""

from __future__ import annotations

STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def solution(board: list[list[int]], aloc: list[int], bloc: list[int]) -> int:
    def has_tile(row: int, col: int) -> bool:
        return 0 <= row < len(board) and 0 <= col < len(board[0]) and board[row][col] == 1

    def play(mover: list[int], other: list[int]) -> tuple[bool, int]:
        row, col = mover
        if not has_tile(row, col):
            return False, 0
        wins: list[int] = []
        losses: list[int] = []
        board[row][col] = 0
        for down, right in STEPS:
            if has_tile(row + down, col + right):
                other_wins, moves = play(other, [row + down, col + right])
                (losses if other_wins else wins).append(moves + 1)
        board[row][col] = 1
        if wins:
            return True, min(wins)
        return False, max(losses, default=0)

    return play(aloc, bloc)[1]
