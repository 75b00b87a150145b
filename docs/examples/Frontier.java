import java.util.ArrayList;
import java.util.List;

// Sheep and Wolves by frontier: carry the list of open nodes, and try them in every order.
class Solution {
    int[] info;
    int[][] edges;

    public int solution(int[] info, int[][] edges) {
        this.info = info;
        this.edges = edges;
        return visit(0, List.of(0), 0, 0);
    }

    int visit(int node, List<Integer> open, int sheep, int wolves) {
        sheep += 1 - info[node];
        wolves += info[node];
        if (wolves >= sheep) return 0;
        // The other open nodes stay on the list, so the walk can come back to them.
        List<Integer> openNext = new ArrayList<>(open);
        openNext.remove(Integer.valueOf(node)); // A plain int would be taken for an index.
        for (int[] edge : edges) {
            if (edge[0] == node) openNext.add(edge[1]);
        }
        int best = sheep;
        for (int step : openNext) {
            best = Math.max(best, visit(step, openNext, sheep, wolves));
        }
        return best;
    }
}
