// Sheep and Wolves by subsets: frontier, but each set of visited nodes is expanded once.
class Solution {
    int[] info;
    int[][] edges;
    boolean[] seen;

    public int solution(int[] info, int[][] edges) {
        this.info = info;
        this.edges = edges;
        seen = new boolean[1 << info.length];
        return visit(0, 0, 0, 0);
    }

    int visit(int node, int visited, int sheep, int wolves) {
        sheep += 1 - info[node];
        wolves += info[node];
        visited |= 1 << node; // One bit for each node.
        if (wolves >= sheep || seen[visited]) return 0;
        seen[visited] = true;
        int best = sheep;
        for (int[] edge : edges) {
            // The set says which nodes are open, so no list is needed.
            boolean isOpen = (visited >> edge[0] & 1) == 1 && (visited >> edge[1] & 1) == 0;
            if (isOpen) best = Math.max(best, visit(edge[1], visited, sheep, wolves));
        }
        return best;
    }
}
