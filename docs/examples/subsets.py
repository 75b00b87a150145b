"""Sheep and Wolves by subsets: frontier, but each set of visited nodes is expanded once."""

from __future__ import annotations


def solution(info: list[int], edges: list[list[int]]) -> int:
    children: list[list[int]] = [[] for _ in info]
    for parent, child in edges:
        children[parent].append(child)
    seen: set[int] = set()

    def visit(node: int, open_nodes: list[int], sheep: int, wolves: int, visited: int) -> int:
        sheep += 1 - info[node]
        wolves += info[node]
        visited |= 1 << node  # One bit for each node.
        if wolves >= sheep or visited in seen:
            return 0
        seen.add(visited)
        open_next = [other for other in open_nodes if other != node] + children[node]
        best = sheep
        for step in open_next:
            best = max(best, visit(step, open_next, sheep, wolves, visited))
        return best

    return visit(0, [0], 0, 0, 0)
