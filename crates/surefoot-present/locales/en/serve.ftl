serve-running = The page is at that address, on this computer only. Press Ctrl-C to stop.
serve-no-browser = No browser could be started. Open the address yourself.
serve-port-busy = Port { $port } is in use.
serve-cannot-listen = surefoot can't listen on port { $port }: { $reason }
serve-port-fix = Give another with --port, or --port 0 for any free one.

## Refusals and limits

serve-foreign = surefoot answers only its own page, at 127.0.0.1 or localhost.
serve-too-large = The page takes up to { $megabytes } MB of input.
serve-too-large-fix = Give a larger input to 'surefoot solve' as a file.
serve-bad-question = The server didn't understand the request: { $reason }
serve-bad-question-fix = Reload the page.
serve-busy = Other hard cases are being solved, so this one got only a brief search.
serve-stopped = The search stopped at the page's limit of { $seconds } s or { $megabytes } MB. 'surefoot solve' can go further.
serve-searched = States searched: { COUNT($states) }
serve-range = { $lower }–{ $upper }
serve-proved-so-far = Proved so far: { COUNT($lower) } to { COUNT($upper) }

## Links

serve-problem-at = Line { $line }, column { $column }: { $message }
serve-no-such-case = There is no case { $case }, so case { $cases }, the last, is shown.
serve-bad-step = The link's steps are left out from step { $step } on. { $why }
serve-not-a-step = Steps are written like [[1,1],[0,2]] on a board, and [1,8] on a tree.
serve-too-many-steps = The page shows up to { COUNT($most) } steps.
serve-result-differs = The input states the result { $stated }, which is wrong.

## Disappearing Platforms

serve-board = { $rows } × { $cols } board
serve-board-part = { $rows } × { $cols } board. Only the part that the players can reach is shown.
serve-to-move = { $player } to move
serve-won = Game over: { $winner } won in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
serve-wins-in = wins in { $moves }
serve-loses-in = loses in { $moves }
serve-undecided = unproved
serve-outlook-platforms = With perfect play from here, counting the moves so far: { $verdict }
serve-bar-platforms = { $step ->
        [0] At the start
       *[other] After move { $step }
    }: { $verdict }

## Sheep and Wolves

serve-tree = { $nodes ->
        [one] 1 node
       *[other] { $nodes } nodes
    }
serve-tree-part = { $shown } of { COUNT($nodes) } nodes, around your last step
serve-animal = { $animal } { $node }
serve-choose-node = Choose the next node
serve-some-open = Choose the next node ({ $listed } of { COUNT($open) } listed)
serve-best-total = up to { $total }
serve-eaten = eaten
serve-walk-over = The walk is over
serve-walk-complete = Every node is visited, and you have { COUNT($sheep) } sheep.
serve-walk-blocked = No open node is safe, so the walk ends with { COUNT($sheep) } sheep.
serve-outlook-sheep = From here, the best total is { $total }.
serve-outlook-no-more = You have { $total }, and no more can be reached.
serve-on-best-walk = On the best walk from here: { $what }
serve-after-best-walk = At the end of the best walk from here: { $what }
serve-bar-sheep = { $step ->
        [0] At the start
       *[other] After step { $step }
    }: { $sheep } gathered, and the best total is { $total }.

## Traces

serve-calls = { $calls ->
        [one] 1 call
       *[other] { COUNT($calls) } calls
    } from the position in Play.
serve-calls-part = The top { COUNT($shown) } of { COUNT($calls) } calls. Make moves in Play to see deeper ones.
serve-calls-stopped = Stopped unfinished after { COUNT($calls) } calls, of which the top { COUNT($shown) } are shown.
serve-frame = Call { $call }: { $phrase }
serve-frame-back = Call { $call } weighs what call { $callee } returned: { $phrase }
serve-calls-left-out = { $calls ->
        [one] makes 1 call that isn't shown
       *[other] makes { COUNT($calls) } calls that aren't shown
    }
serve-joins = { $name } joins, making { $sheep } sheep and { $wolves ->
        [one] 1 wolf
       *[other] { $wolves } wolves
    }
serve-more-sheep = { $found } is more than { $best }, so it becomes the best
serve-no-more-sheep = { $found } is no more than { $best }, so the best stays { $best }
serve-removes-tile = { $turn }. The tile { $square } is removed for now
serve-restores-tile = puts the tile { $square } back, and { $returned }
serve-cut-skipped = seen before, skipped

## Pictures

serve-picture-start = With perfect play from the start: { $verdict }
serve-picture-your-moves = { $made ->
        [one] Move 1 is
       *[other] Moves 1 to { $made } are
    } from your game.
serve-picture-rest = With perfect play after that, counting from the start: { $verdict }
serve-picture-stopped = The search stopped before it found the perfect moves.
serve-picture-your-steps = That is from the start. In this walk, { $made ->
        [one] step 1 is
       *[other] steps 1 to { COUNT($made) } are
    } yours.
serve-picture-total = After that, the best total is { $total }.
serve-picture-best-found = The search stopped early, so a better walk may exist.
