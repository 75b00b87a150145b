"""Sheep and Wolves by frontier: carry the list of open nodes, and try them in every order."""

from __future__ import annotations


def solution(info: list[int], edges: list[list[int]]) -> int:
    children: list[list[int]] = [[] for _ in info]
    for parent, child in edges:
        children[parent].append(child)

    def visit(node: int, open_nodes: list[int], sheep: int, wolves: int) -> int:
        sheep += 1 - info[node]
        wolves += info[node]
        if wolves >= sheep:
            return 0
        # The other open nodes stay on the list, so the walk can come back to them.
        open_next = [other for other in open_nodes if other != node] + children[node]
        best = sheep
        for step in open_next:
            best = max(best, visit(step, open_next, sheep, wolves))
        return best

    return visit(0, [0], 0, 0)
