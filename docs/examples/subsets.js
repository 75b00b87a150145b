// Sheep and Wolves by subsets: frontier, but each set of visited nodes is expanded once.

/** @type {(info: number[], edges: number[][]) => number} */
function solution(info, edges) {
  const children = info.map((_, node) => edges.filter((edge) => edge[0] === node).map((edge) => edge[1]));
  const seen = new Set();

  /** @type {(node: number, open: number[], sheep: number, wolves: number, visited: number) => number} */
  function visit(node, open, sheep, wolves, visited) {
    if (info[node] === 0) sheep += 1;
    else wolves += 1;
    visited |= 1 << node; // One bit for each node.
    if (wolves >= sheep || seen.has(visited)) return 0;
    seen.add(visited);
    const openNext = [...open.filter((other) => other !== node), ...children[node]];
    let best = sheep;
    for (const step of openNext) best = Math.max(best, visit(step, openNext, sheep, wolves, visited));
    return best;
  }

  return visit(0, [0], 0, 0, 0);
}

module.exports = { solution };
