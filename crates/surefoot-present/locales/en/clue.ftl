clue-heading = Clue { $number }:

## The counterexample

clue-other-move = { $got } is the value of going { $direction }, but going { $best } is better.
clue-no-move-seen = 0 is the answer for a player who can't move, but A can.
clue-value-of-no-move = None of A's first moves gives { $got }.
clue-right-after-each = Given the position after any one of these moves as a board of its own, it is right. It goes wrong only from here.
clue-move-from-nowhere = A has no tile to step to, so the game has no move at all, but it counts { $got }.
clue-other-wolf = { $got } is where the walk { $walk } gets stuck. That walk takes the wolf on node { $taken } where the one on node { $better } leads to { $expected }.
clue-stops-short = No choice of wolves ends at { $got }: whichever you take, walking on gathers at least { $least }.
clue-more-than-all-sheep = It returns { $got }, but the whole tree has only { $sheep } sheep.
clue-past-a-tie = { $got } sheep can be gathered only by passing a moment when the wolves are as many as the sheep.
clue-past-the-wolves = { $got } sheep can be gathered only by skipping a node on the way, or by letting the wolves outnumber the sheep.
clue-too-deep = No play here has more than { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }, yet the recursion went so deep that the stack overflowed. What keeps a call from coming back to where it has been?
clue-fills-memory = No play here has more than { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }, yet the memory ran out. Does a recursion or a queue keep coming back to where it has been, or is a table far too large?

## Related inputs

clue-other-form = { $change ->
        [mirrored_left_right] With the board mirrored left to right
        [mirrored_top_bottom] With the board mirrored top to bottom
        [transposed] With rows and columns exchanged
        [edges_reordered] With the same edges in another order
       *[renumbered] With the nodes numbered another way
    }, the right answer is still { $expected }, { $now ->
        [right] and then it returns that.
       *[wrong] but it returns { $other }.
    }
clue-this-form = here
clue-that-form = changed
clue-spare-tile = Without the tile at { $square } the right answer is still { $expected }, and then it returns that.
clue-spare-leaf = Without node { $node } the right answer is still { $expected }, and then it returns that.

## The whole record

clue-acts-like = Each of these mistakes would give every one of its answers, so the runs can't tell them apart.
clue-never-answers = It returned an integer on none of { COUNT($runs) } inputs, so the fault needs no special input.
clue-right-elsewhere = On all { COUNT($right) } inputs where it did return an integer, that was right.
clue-wrong-elsewhere = Where it did return an integer, that was wrong too on { COUNT($wrong) } of { COUNT($runs) } inputs.
clue-only-large = It failed only on { $puzzle ->
        [sheep] trees of { $size } nodes
       *[platforms] boards of { $size } tiles
    } or more ({ COUNT($failed) } inputs). It was right on all { COUNT($passed) } smaller ones.
clue-same-answer = It returned { $answer } on all { COUNT($runs) } inputs.
clue-always-too-high = All { COUNT($failed) } of its wrong answers were too high by exactly { $by }.
clue-always-too-low = All { COUNT($failed) } of its wrong answers were too low by exactly { $by }.
clue-only-too-high = All { COUNT($failed) } of its wrong answers were too high, never too low.
clue-only-too-low = All { COUNT($failed) } of its wrong answers were too low, never too high.
clue-right-winner = In all { COUNT($failed) } of its wrong answers the winner is right (odd for A, even for B), and only the length is wrong.
clue-passes-examples = It passes the official examples, so they can't show this fault.
clue-right-for = In { $fitting } of { $failed } failures, it gave the answer that would be right { $misreading ->
        [no_first_row] if nobody could step into the first row
        [no_last_row] if nobody could step into the last row
        [no_first_column] if nobody could step into the first column
        [no_last_column] if nobody could step into the last column
        [players_swapped] if B moved first
        [no_last_node] without the node with the highest number
        [no_first_edge] without the first edge
        [no_last_edge] without the last edge
       *[one_child_each] if each node kept only one child
    }.
clue-only-where = It failed only { $feature ->
        [wide] on boards with more columns than rows
        [tall] on boards with more rows than columns
        [not_square] on boards that aren't square
        [shared_start] where both players start on one tile
        [holes] on boards with a hole
        [a_wins] where A wins
        [b_wins] where B wins
        [players_can_meet] where the players can come to stand on one tile
        [choice_of_moves] where a player at some point has more than one move
        [position_repeats] where the players can reach the same squares with different tiles left
        [no_first_move] where no first move is possible
        [wolves] on trees with a wolf
        [fork] on trees where a node has two children
        [wolves_compete] where it matters which wolf is taken first
        [sheep_out_of_reach] where some sheep can't be gathered
        [all_sheep_in_reach] where every sheep can be gathered
        [child_edge_first] where an edge is listed before the edge that leads to its parent
       *[lower_child] where a child has a lower number than its parent
    } ({ COUNT($failed) } inputs). It was right on all { COUNT($passed) } inputs of other kinds.
