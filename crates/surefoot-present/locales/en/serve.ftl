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
serve-undecided = { $moves }
serve-outlook-platforms = After these moves: { $verdict }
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
serve-eaten = eaten { $score }
serve-walk-over = The walk is over
serve-walk-complete = Every node is visited, and you have { COUNT($sheep) } sheep.
serve-walk-blocked = No open node is safe, so the walk ends with { COUNT($sheep) } sheep.
serve-outlook-sheep = After these steps, the best total is { $total }.
serve-outlook-no-more = You have { $total }, and no more can be reached.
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
serve-frame = Call { $call }: { $phrase }
serve-frame-back = Call { $call } weighs what call { $callee } returned: { $phrase }
serve-calls-left-out = { $calls ->
        [one] makes 1 call that isn't shown
       *[other] makes { COUNT($calls) } calls that aren't shown
    }
serve-more-sheep = { $found } is more than { $best }, so it becomes the best
serve-no-more-sheep = { $found } is no more than { $best }, so the best stays { $best }
