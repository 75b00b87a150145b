draw-start = start
draw-now = now

draw-board-key =
    A is on { $a } and B on { $b }, as [row,column].
    Key:  . tile   # hole   x vanished tile   * both players
draw-board-cropped =
    { $key }
    The board is { COUNT($rows) }x{ COUNT($cols) }; only the part that the players can reach is drawn.
draw-board-too-large = The board is { COUNT($rows) }x{ COUNT($cols) }, too large to draw here. A is on { $a } and B on { $b }, as [row,column].
draw-moves-left-out = ... { $moves ->
        [one] 1 move
       *[other] { COUNT($moves) } moves
    } left out ...

draw-tree-key = The tree has { $animals }. S is a sheep's node, W a wolf's.
draw-tree-too-large = The tree has { COUNT($nodes) } nodes, too many to draw here: { $animals }.

draw-step = step
draw-node = node
draw-sheep = sheep
draw-wolves = wolves
draw-open-next = open next
draw-open-count = { $count ->
        [0] none
        [one] 1 node
       *[other] { COUNT($count) } nodes
    }
draw-steps-left-out = ... { $steps ->
        [one] 1 step
       *[other] { COUNT($steps) } steps
    } left out ...
