words-range = { $lower } to { $upper }
words-or = { $first } or { $second }
words-and-more = { $nodes } and { COUNT($more) } more

## Disappearing Platforms

words-verdict = { $winner } wins in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }.
words-verdict-range = { $winner } wins in { $lower } to { $upper } moves.
words-verdict-unknown = The game lasts { $lower } to { $upper } moves, and the winner isn't known.
words-wins-in = { $player } wins in { $moves }
words-loses-in = { $player } loses in { $moves }
words-undecided = unknown, { $moves } moves
words-up = up
words-down = down
words-left = left
words-right = right

words-reason-forced = { $player } has no choice: { $to } is the only step.
words-reason-all-lose-alike = Whichever step { $player } takes, { $other } can end the game by move { $moves }, so none is better than another.
words-reason-all-win-alike = Whichever step { $player } takes, { $player } can win by move { $moves } however { $other } replies, so none is better than another.
words-reason-longest-loss = Whichever step { $player } takes, { $other } has a winning reply. A loser lasts as long as possible, so { $player } steps to { $to } and holds out until move { $moves }.
words-reason-only-win = { $player } steps to { $to } and wins by move { $moves }, however { $other } replies. Any other step lets { $other } win.
words-reason-soonest-win = A winner ends the game as soon as possible, so { $player } steps to { $to } and wins by move { $moves }, however { $other } replies.

words-no-step = It is { $loser }'s turn, but no tile is next to { $square }, so { $loser } loses.
words-tile-gone = { $winner } stepped off { $square }, the tile that they shared. It vanished under { $loser }, so { $loser } loses.

words-game-over = The game is already over. { $why }
words-off-board = { $to } is outside the board, which runs from [0,0] to { $last }.
words-not-adjacent = It is { $player }'s turn, and { $to } isn't one step up, down, left or right from { $from }.
words-hole = { $to } is a hole.
words-vanished = The tile on { $to } vanished when a player stepped off it.

words-review = { $harm }: now { $after }. Better was { $better }, after which { $before }.
words-review-throws-win = { $player }'s step to { $to } throws the win away
words-review-misses-soonest = { $player }'s step to { $to } misses the quickest win
words-review-loses-sooner = { $player }'s step to { $to } loses sooner than it had to

## Sheep and Wolves

words-sheep = sheep
words-wolf = wolf
words-sheep-count = { $sheep } sheep
words-flock = { $sheep ->
        [0] {""}
       *[other] { COUNT($sheep) } sheep and{" "}
    }{ $wolves ->
        [one] 1 wolf
       *[other] { COUNT($wolves) } wolves
    }
words-gathers-all = The best walk gathers { $all ->
        [one] the only sheep
        [2] both sheep
       *[other] all { COUNT($all) } sheep
    }.
words-gathers-some = The best walk gathers { COUNT($sheep) } of the { COUNT($all) } sheep.
words-gathers-range = The best walk gathers { COUNT($lower) } to { COUNT($upper) } of the { COUNT($all) } sheep.

words-no-such-node = There is no node { $node }: the last is node { $last }.
words-already-visited = Node { $node } has been visited already. List each node once; walking back over it is free.
words-not-open = Node { $node } isn't open yet: its parent, node { $parent }, has to be visited first.
words-eaten = With the wolf on node { $node } the wolves would equal the sheep, { COUNT($sheep) } to { COUNT($sheep) }, and eat them.

words-slip = Step { COUNT($step) } takes the wolf on node { $node }, and after it the best total is { $after }. Better was node { $better }, which keeps { $before } within reach.

words-comeback = Step { COUNT($step) } goes back to node { $node }, open since { $opened ->
        [0] the start
       *[other] step { COUNT($opened) }
    }. { $why }
words-way-to-one = node { $node }
words-way-down = the way from { $node } down to { $end }
words-wait-too-few = It had to wait: { $way } is safe only if the sheep lead by { COUNT($lead) } or more, and back then the flock was { $flock }.
words-wait-costly = It was safe then too, but { $way } adds { $flock }, which leaves less room for the wolves of other branches.
words-wait-also-costly = { $why } It also adds { $flock }, which leaves less room for the wolves of other branches.
words-wait-needless = It didn't have to wait: going there first is just as good.

words-left-behind = Reaching the sheep on node { $node } would cost { $wolves ->
        [one] 1 more wolf
       *[other] { COUNT($wolves) } more wolves
    }. At node { $at } the wolves would equal the sheep, { COUNT($sheep) } to { COUNT($sheep) }.
words-left-within-reach = The sheep on node { $node } can still be reached, but the search stopped first.

## Traces

words-turn = { $player }'s turn on { $square }
words-turn-no-step = { $player } has no step from { $square }
words-turn-tile-gone = { $player }'s tile { $square } is gone
words-tries = { $player } tries { $to }; { $turn }
words-returns = returns { $value }
words-returns-win = returns (win, { $moves })
words-returns-loss = returns (loss, { $moves })
words-never-returned = stopped before it could return

words-parity-win = { $count } is odd, a win
words-parity-loss = { $count } is even, a loss
words-minimax-win = that is a win in { $count }
words-minimax-loss = that is a loss in { $count }
words-rule-first = { $step }, and replaces the starting 0
words-rule-win-replaces-loss = { $step }, and replaces the loss { $best }
words-rule-longer-loss = { $step }, and replaces the shorter loss { $best }
words-rule-no-longer-loss = { $step }, but no longer, so the loss { $best } stays
words-rule-shorter-win = { $step }, and replaces the slower win { $best }
words-rule-no-shorter-win = { $step }, but no quicker, so the win { $best } stays
words-rule-win-stays = { $step }, and never replaces the win { $best }

words-visit = { $animal } { $node } joins ({ $sheep }:{ $wolves })
words-visit-opened = { $visit }; open { $before } -> { $after }
words-visit-eaten = { $visit }; open { $before } -> eaten
words-visit-new-set = { $visit }; new set { $set }, open { $after }
words-visit-skipped = { $visit }; seen { $set } before, skipped
