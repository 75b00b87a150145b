explain-platforms-title = Disappearing Platforms
explain-sheep-title = Sheep and Wolves

explain-answer = The answer is { $answer }.
explain-answer-after = After your steps, the result is { $answer }.
explain-answer-unknown = The search stopped early.
explain-best = <- best
explain-and-more = ... and { COUNT($more) } more.

explain-stopped-in-time = { $reason } Raise --time-limit to search further.
explain-stopped-like-the-site = A trace stops after { $seconds } seconds, the site's own limit. Give --time-limit to let it run longer, or leave out --trace to get the answer by the fast method.
explain-too-little-memory = --memory is too low to explain a tree of { COUNT($nodes) } nodes.
explain-too-little-memory-fix = Give --memory { $megabytes }MB or more, or use surefoot solve, which needs less.

## The user's own steps

explain-your-steps = Your steps
explain-position-now = The position now
explain-flock-so-far = After { $played ->
        [one] 1 step
       *[other] { COUNT($played) } steps
    } you have { $flock }.
explain-mistake = <- mistake
explain-no-mistake = No step gave anything away.
explain-no-mistake-proved = The search stopped before it could tell whether a step gave anything away.
explain-first-mistake = Step { COUNT($step) } was the first to give something away.
explain-first-mistake-proved = Step { COUNT($step) } gave something away. The search stopped early, so an earlier one may have too.
explain-at-step = Step { $step }: { $what }

explain-not-a-list = --after takes a list of steps, and this isn't one for this puzzle: { $text }
explain-write-squares = Write the [row,column] of each step, counted from 0 and A's first, such as --after "[[1,1],[0,2]]".
explain-write-nodes = Write the nodes in the order of the visits, such as --after "[0,2,1]".
explain-split-list = --after got only '{ $text }', which looks like the start of a longer list.
explain-quote-the-list = Put the whole list in brackets and quotes, such as --after "[[1,1],[0,2]]" or --after "[0,2,1]".
explain-illegal-step = Step { COUNT($step) } of --after isn't allowed. { $why }
explain-legal-steps = Step { COUNT($step) } could go to: { $legal }
explain-end-the-list = No step is possible there, so end the list before step { COUNT($step) }.

## Disappearing Platforms

explain-how-moves-count = Both players' moves count, and whoever moves last wins: A if the total is odd, B if it is even.
explain-moves-title = { $played ->
        [0] A's first move, and the outcome if both then play perfectly
       *[other] { $player }'s next move, and the outcome in moves from the start
    }
explain-perfect-game = { $played ->
        [0] The perfect game
       *[other] Perfect play from here
    }
explain-game-over = The game is over

## Sheep and Wolves

explain-nodes-title = { $played ->
        [0] The first step
       *[other] The next step
    }
explain-leads-to = leads to { $total }
explain-fatal = fatal now: wolves would equal sheep, { COUNT($sheep) } to { COUNT($sheep) }
explain-best-walk = { $played ->
        [0] The best walk
        [one] The best walk that begins with your step
       *[other] The best walk that begins with your { COUNT($played) } steps
    }
explain-best-walk-found = The best walk found so far
explain-going-back = Where it goes back
explain-going-back-is-free = Walking over visited nodes is free, so a node stays open until it is visited.
explain-needless-waits = { COUNT($steps) } steps go back to a branch that didn't have to wait, such as step { COUNT($step) } to node { $node }. Going there first is just as good.
explain-left-behind = Sheep left behind

## Traces

explain-trace-title = { $puzzle }: the calls of { $method }
explain-parity-idea =
    Each call (#) is one player's turn, and returns the number of moves left if both play perfectly. A player who can't move has lost, and returns 0. So the last to move wins: an odd count is a win for the player whose turn it is, and an even count is a loss.
    {""}
    The player tries each step with a new call, one bar deeper, and adds 1 to its count for the step itself. That turns the other's loss into a win, and a win into a loss. The call keeps the best count so far. It starts from 0, the quickest loss, which any step beats.
explain-minimax-idea =
    Each call (#) is one player's turn, and returns a pair: whether that player wins, and the number of moves left if both play perfectly. A player who can't move has lost, and returns (loss, 0).
    {""}
    The player tries each step with a new call, one bar deeper. The other's loss is this player's win and the reverse, and the step itself adds 1 move. The call keeps the best outcome so far, starting from a loss in 0.
explain-frontier-idea =
    Each call (#) visits one node, whose animal joins the flock, shown as (sheep:wolves). If the wolves equal the sheep, the flock is eaten and the call returns 0.
    {""}
    Otherwise the node leaves the list of open nodes and its children join it. The others stay, which is how a walk can go back to them. The call tries each open node with a new call, one bar deeper, and returns the most sheep seen.
explain-subsets-idea =
    Each call (#) visits one node, whose animal joins the flock, shown as (sheep:wolves). If the wolves equal the sheep, the flock is eaten and the call returns 0.
    {""}
    The set of visited nodes decides both the flock and the open nodes, so a set that another order has already reached is skipped. From a new set, the call tries each open node with a new call, one bar deeper, and returns the most sheep seen.

explain-parity-rule = The rule for the best so far, where odd is a win and even a loss
explain-minimax-rule = The rule for the best so far
explain-rule-win-replaces-loss = A win replaces a loss.
explain-rule-win-stays = A loss never replaces a win.
explain-rule-shorter-win = Of two wins, keep the smaller: finish sooner.
explain-rule-longer-loss = Of two losses, keep the larger: last longer.
explain-folded = First steps and ties decide nothing, and are folded: --trace-full shows them.
explain-rule-seen = after #{ $call } returns
explain-sets-skipped = { $calls ->
        [one] 1 call above skips its set
       *[other] { COUNT($calls) } calls above skip their sets
    }, where frontier would search on. Returning 0 there loses nothing, since the first call to reach a set has already reported its best.
explain-total-after-steps = Your steps and the moves left make { $played }+{ $left }. { $verdict }

explain-calls-inside = ... { $calls ->
        [one] 1 call
       *[other] { COUNT($calls) } calls
    } left out
explain-depth-in-brackets = Past { $bars } bars, a call's depth is written in brackets instead.
explain-calls-left-out = { $calls ->
        [one] 1 call is
       *[other] { COUNT($calls) } calls are
    } left out, the deepest first. Raise --trace-lines to see more.
explain-calls-in-all = { $calls ->
        [one] 1 call
       *[other] { COUNT($calls) } calls
    } in all.
explain-calls-until-stopped = Stopped unfinished after { $calls ->
        [one] 1 call
       *[other] { COUNT($calls) } calls
    }.

## The picture

explain-svg-game-key = Lines are the players' trails. Dashed tiles have vanished.
explain-svg-walk-key =
    Clouds are sheep, and pointed ears are wolves.
    The blue badges number the steps.
explain-svg-part-key = Only the start is drawn: +N stands for N more nodes.
explain-svg-label = picture
explain-svg-saved = Saved to { $path }
explain-svg-no-game = The search stopped before it found a perfect game, so no picture was written to { $path }
explain-svg-not-a-file-name = --svg needs a file's name, and '{ $path }' isn't one.
explain-svg-would-replace = '{ $path }' exists and isn't an SVG file, so it was left as it is.
explain-svg-is-input = '{ $path }' is the input, so it was left as it is.
explain-svg-no-folder = The folder for '{ $path }' doesn't exist.
explain-svg-unwritable = The picture can't be written to '{ $path }': { $reason }.
explain-svg-choose-another = Give the picture a name of its own, such as --svg picture.svg
explain-svg-choose-folder = Give --svg a path that you can write to, in a folder that exists.
