input-prompt = Paste a case, then press { $keys } on a line of its own.
input-second-case = { $place }: A second case starts here, but only one can be used.
input-second-case-fix = Give one case. 'surefoot solve' takes any number.

input-not-found = There is no such file.
input-not-found-fix = Check the path. To give the case itself, put its lists in quotes: "[0,0,1], [[0,1],[0,2]]".
input-folder = This is a folder, not a file.
input-folder-fix = Name the files in it.
input-denied = Permission to read it was denied.
input-unreadable = It could not be read: { $reason }.
input-unreadable-fix = Check that you can open the file, or paste its text instead.

input-empty = The input is empty.
input-no-case = No case was found in the input. (To test a solution's file, use 'surefoot check'.)
input-give-a-case = Give board, aloc and bloc, such as [[1,1],[1,1]], [0,0], [1,1], or info and edges, such as [0,0,1], [[0,1],[0,2]].
input-binary = This is binary data, not text.
input-binary-fix = Save it as plain text or CSV, in UTF-8, UTF-16 or CP949, and unpack it if it is compressed.
input-encoding = The next character can't be read: the text's encoding is unclear.
input-encoding-fix = Save it as UTF-8, or paste its text instead.
input-too-long = The input is over the limit of { $limit } MB.
input-too-long-fix = Split it into smaller files.
input-too-deep = Brackets are nested deeper than the limit of { $limit }.
input-too-deep-fix = Remove the extra brackets, or close the ones left open. A case needs only two levels.
input-out-of-memory = This case doesn't fit in the memory allowed.
input-out-of-memory-fix = Raise --memory, or leave it out.

input-cut-off = The input is cut off: it ends before its brackets are closed.
input-cut-off-fix = Copy it again, up to its last closing bracket.
input-unclosed = What opens here is never closed.
input-unclosed-fix = Add the closing bracket or quote. If the case was cut off, copy it again.
input-unexpected = '{ $text }' doesn't belong here.
input-unexpected-fix = A list holds whole numbers, or lists of them, with commas between. Check for a typo or a missing bracket.
input-negative = { $number } is negative.
input-number-fix = Use whole numbers from 0 up. Rows, columns and nodes count from 0.
input-fraction = { $number } is not a whole number.
input-fraction-fix = Use whole numbers. If the point was meant as a comma, change it.
input-huge = { $number } is too large.
input-huge-fix = Check for missing commas between the digits.
input-computed = This list is computed, and surefoot doesn't run its input.
input-computed-fix = Write its numbers out, or print the list and paste what is printed.
input-changed = { $name } may be changed here, and surefoot doesn't run its input.
input-changed-fix = Remove this change and write out the final list, or print { $name } just before the call and paste what is printed.
input-not-written-out = surefoot can't tell which list '{ $text }' is without running it.
input-not-written-out-fix = Write the list out here, or use a variable that is set to one in live code above.
input-two-results = This case states two results: { $first }, and here { $second }.
input-two-results-fix = Keep the right one. If the other is your own answer, label it 'actual'.
input-sprawling = This line, with what its brackets hold, is too long to read in one piece.
input-sprawling-fix = Write the cases as JSON, one object a line.

input-missing = This case has no { $name }.
input-no-lists = This case has none of its lists.
input-repeated = This case has { $name } twice.
input-repeated-fix = Remove one, or start a new case with it.
input-extra = This list comes after the case's last argument.
input-extra-fix = Remove it, or check the brackets before it. Start each case on a new line.
input-shape-board = board must be a list of rows, each a list of 0 and 1.
input-shape-start = { $name } must be two numbers: [row, column].
input-shape-info = info must be one list of 0 and 1.
input-shape-edges = edges must be a list of [parent, child] pairs.
input-platforms-fix = Disappearing Platforms takes board, aloc and bloc, such as [[1,1],[1,1]], [0,0], [1,1].
input-sheep-fix = Sheep and Wolves takes info and edges, such as [0,0,1], [[0,1],[0,2]].
input-not-one-case = This object doesn't hold exactly one case.
input-not-one-case-fix = Give it either the keys board, aloc and bloc, or the keys info and edges.
input-bad-result = The stated result '{ $text }' is not a whole number.
input-bad-result-fix = Write it in digits alone, or leave it out.

input-map-character = '{ $text }' has no meaning in a map.
input-map-start-missing = The map doesn't show where { $player } starts.
input-map-start-repeated = The map shows { $player } a second time.
input-map-fix = Draw . for a tile, # for a hole, and one A and one B, or one * if they start together. Leave a blank line between maps.

input-board-empty = board has no cells.
input-ragged = Row { $row } has { $found ->
        [one] 1 cell
       *[other] { $found } cells
    }, but row 0 has { $expected }.
input-ragged-fix = Make every row the same length, filling it out with holes.
input-cell = board[{ $row }][{ $col }] is neither 0 nor 1.
input-cell-fix = Write 1 for a tile and 0 for a hole.
input-off-board = { $name } is off the board.
input-off-board-fix = Write it as [row, column], counting both from 0.
input-on-hole = { $name } is on a hole.
input-on-hole-fix = Start on a cell that is 1. The order is [row, column], counting both from 0.
input-board-too-large = The rectangle around the reachable tiles is over the limit of { COUNT($limit) } cells.
input-board-too-large-fix = Use a smaller board. Tiles that neither player can reach don't count.

input-tree-empty = info has no nodes.
input-tree-too-large = The tree is over the limit of { COUNT($limit) } nodes.
input-tree-too-large-fix = Use a smaller tree.
input-animal = info[{ $node }] is neither 0 nor 1.
input-animal-fix = Write 0 for a sheep and 1 for a wolf.
input-wolf-at-root = The root, node 0, holds a wolf.
input-wolf-at-root-fix = Start info with 0: the root always holds a sheep.
input-no-such-node = Node { $node } is out of range: info has no such node.
input-no-such-node-fix = Number the nodes from 0 to one less than the length of info, or add the missing animals to info.
input-child-first = edges[{ $edge }] is written child first.
input-child-first-fix = Swap its numbers: an edge is [parent, child], and the parent is the one nearer to node 0.
input-two-parents = A node has two parents: edges[{ $earlier }] and edges[{ $edge }] lead to the same child.
input-two-parents-fix = Remove or change one of them. Every node but the root is the child in exactly one edge.
input-cycle = edges[{ $edge }] is part of a cycle.
input-cycle-fix = Change or remove an edge, so that every node hangs from node 0 by one path.
input-no-parent = No edge leads to node { $node }.
input-no-parent-fix = Add an edge [parent, { $node }], or remove the node from info.
