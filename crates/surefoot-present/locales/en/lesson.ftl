lesson-idea = How to find that in code
lesson-next = To see those calls on this case:

lesson-platforms-rules = A and B take turns, A first. A move is one step onto a tile, and the tile left behind vanishes. You lose if you can't move, or if your own tile has gone. Whoever can force a win ends the game as soon as possible, and the other lasts as long as possible. The answer is the number of moves. Here is a tiny case.
lesson-platforms-idea =
    You needn't know in advance who wins. Write one function that answers: how does the game end for the player whose turn it is?
    {""}
    1. If that player's tile is gone, or there is no step, it is a loss in 0.
    2. Remove the tile, call the function for the opponent after each step,
    {"   "}and put the tile back.
    3. A step wins if the opponent's call loses, and is 1 move longer.
    4. Return the shortest win. If no step wins, return the longest loss.

lesson-sheep-rules = You start on node 0. Each new node's animal joins you, and you may walk back over visited nodes. The wolves must stay fewer than the sheep. The answer is the most sheep that you can gather. Here is a tiny case.
lesson-sheep-idea =
    Where you stand doesn't matter, only which nodes you have visited. So don't look at the current node's children alone: carry a list of all the open nodes, whose parents are visited.
    {""}
    1. Add the node's animal. If the wolves equal the sheep, return.
    2. Make a new list: the old one without this node, plus its children.
    3. Call the function for each node of that list, and keep the most sheep.
    {""}
    Many orders lead to the same set of visited nodes. Skip a set that you have seen before, and the search is quick on any tree that the contest allows.
