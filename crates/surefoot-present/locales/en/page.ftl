# The page's fixed labels. They are all sent when it opens, so none may take a variable.

page-title = surefoot: Disappearing Platforms, and Sheep and Wolves
page-puzzle = Puzzle
page-platforms = Disappearing Platforms
page-sheep = Sheep and Wolves
page-language = Language
page-view = View
page-view-play = Play
page-view-edit = Edit
page-view-trace = Algorithm

## The input

page-input = Input
page-input-hint = Paste a table row, a call, JSON or a map
page-input-long = Too long to show. Paste or type to replace it.
page-example = Example
page-random = Random
page-case = Case
page-previous-case = Previous case
page-next-case = Next case

## The answer

page-answer = Answer
page-solving = Solving…
page-no-answer = No answer yet.
page-scope-platforms = With perfect play from the start:
page-scope-sheep = From the start:
page-your-walk = Your walk is over
page-hints-are-off = Hints are off. Switch them on to see where this position leads.
page-tracing = Recording the calls…
page-cancel = Cancel
page-cancelled = The search was cancelled.
page-retry = Search again
page-time-used = Time used
page-no-worker = The browser couldn't work this out.
page-no-worker-fix = It may be short of memory, or offline. Reload this page. Its address keeps your place.
page-offline = The server isn't answering.
page-offline-fix = If you started it with 'surefoot serve', run that again. Then reload this page. Its address keeps your place.

## Playing

page-board = Board
page-tree = Tree
page-node = Node
page-animal-sheep = sheep
page-animal-wolf = wolf
page-visited = visited
page-count-sheep = Sheep
page-count-wolves = Wolves
page-side = Who you play
page-side-both = Move both
page-side-a = Play A
page-side-b = Play B
page-hints = Hints
page-options = Possible moves
page-best = best
page-counted-from-start = moves count from the start
page-thinking = The computer is choosing…
page-let-move = Let the computer move from here
page-to-start = Go to the start
page-undo = Undo
page-redo = Redo
page-to-end = Go to the end
page-best-line = Play the best line
page-best-walk = Play the best walk
page-pause = Pause
page-moves = Moves
page-begin-platforms = That is with perfect play by both sides. Choose a marked tile to play it out yourself.
page-begin-sheep = Choose a ringed node to take its animal, and see how many sheep you can gather.
page-chart-platforms = Outcome after each move
page-chart-sheep = Sheep gathered, out of the best total
page-chart-a = A wins
page-chart-b = B wins
page-story = Why?

## The exercise, and the review

page-exercise = Exercise
page-exercise-about = Hides the answer and the hints until the end
page-exercise-platforms = Who wins, and in how many moves? Play to the end to find out.
page-exercise-sheep = How many sheep can you gather? Walk to the end to find out.
page-concealed = Work it out first: the answer is hidden.
page-reveal = Show the answer
page-review-offer = Review my moves
page-review = Review
page-review-flawless = No mistakes: every move was as good as the best.
page-review-unproved = The search stopped early, so there may be mistakes that it didn't find.
page-review-again = Try again

## Editing

page-tile = Tile
page-rows = Rows
page-columns = Columns
page-add-row = Add a row
page-remove-row = Remove a row
page-add-column = Add a column
page-remove-column = Remove a column
page-edit-board = Choose a square to add or remove its tile. Drag A and B to where they start.
page-edit-board-keys = Arrow keys move between squares, or move the player that has the focus. Space toggles a tile, and A or B puts that player on it.
page-edit-occupied = A player starts on this tile. Move the player first.
page-edit-moved-a = A's tile was cut off, so A moved to the nearest one.
page-edit-moved-b = B's tile was cut off, so B moved to the nearest one.
page-edit-filled = A player needs a tile, so a hole was filled.
page-edit-renumbered = The remaining nodes were renumbered, to leave no gap.
page-edit-dropped = The unreadable end of the input was dropped. Undo brings it back.
page-tool = Tool
page-tool-flip = Flip
page-tool-add = Add child
page-tool-remove = Remove
page-edit-tree = Pick a tool, then choose a node. Flipping swaps a sheep and a wolf, and removing a node also removes everything below it.
page-edit-tree-keys = On a node, Enter uses the tool, + adds a child and Delete removes it.
page-edit-root-is-sheep = Node 0 is always a sheep.
page-edit-root-stays = Node 0 can't be removed.
page-edit-tree-full = The editor has no room for more nodes. Add them in the input.
page-edit-too-large = This case is too large to edit here. Change its input instead.
page-edit-done = Play this case

## The algorithm

page-method = Method
page-step-back = Step back
page-step-forward = Step forward
page-run = Run
page-frame = Step of the trace
page-code = Pseudocode
page-stack = Call stack
page-around-call = The nodes around this call
page-trace-start = Trace from the start
page-trace-concealed = The trace would give the answer away. Finish the exercise in Play, or choose "Show the answer".

## Sharing, and help

page-copy-link = Copy link
page-copy-json = Copy JSON
page-copy-call = Copy call
page-call-language = Language of the call
page-save-svg = Save SVG
page-task-picture = Drawing the picture…
page-task-copy = Copying the case…
page-task-random = Choosing a random case…
page-copied = Copied.
page-saved-instead = The browser refused the clipboard, so the text was saved as a file.
page-link-too-long = This input is too long for a link. Copy it as JSON instead.
page-rules = Rules
page-rules-platforms = A moves first, one tile up, down, left or right, and the tile left behind vanishes. You lose if you can't move, or if the tile under you goes. The winner hurries and the loser holds out; the answer is the number of moves.
page-rules-sheep = Start at node 0, and walk freely over the nodes that you have visited. Each new node's animal joins you, and the wolves must stay fewer than the sheep. The answer is the most sheep that you can gather.
page-keys = Keys
page-keys-any = ← and → (or Z and Y) go back and forward, Home and End to either end. H switches hints.
page-keys-platforms = While the board has the focus, the arrows move the player.
page-keys-edit = Ctrl+Z undoes an edit, and Ctrl+Y redoes it.
page-keys-trace = ← and → (or Z and Y) step back and forward, Home and End go to either end.
