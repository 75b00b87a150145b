// Sheep and Wolves by frontier: carry the list of open nodes, and try them in every order.

/** @type {(info: number[], edges: number[][]) => number} */
function solution(info, edges) {
  const children = info.map((_, node) => edges.filter((edge) => edge[0] === node).map((edge) => edge[1]));

  /** @type {(node: number, open: number[], sheep: number, wolves: number) => number} */
  function visit(node, open, sheep, wolves) {
    if (info[node] === 0) sheep += 1;
    else wolves += 1;
    if (wolves >= sheep) return 0;
    // The other open nodes stay on the list, so the walk can come back to them.
    const openNext = [...open.filter((other) => other !== node), ...children[node]];
    let best = sheep;
    for (const step of openNext) best = Math.max(best, visit(step, openNext, sheep, wolves));
    return best;
  }

  return visit(0, [0], 0, 0);
}

module.exports = { solution };
