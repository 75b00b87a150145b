group-running = Running { $count ->
        [one] 1 file
       *[other] { COUNT($count) } files
    }, with your own rights:
group-passed-over = Passed over { $count ->
        [one] 1 other source file
       *[other] { COUNT($count) } other source files
    }. To check a file that isn't listed, name it.
group-skipped-label = skipped
group-progress = { $done } of { $total } files

group-heading-verdict = verdict
group-heading-mistake = mistake
group-heading-size = fails on
group-heading-puzzle = puzzle
group-heading-language = language
group-heading-file = file
group-too-slow = Too slow
group-not-checked = Not checked
group-line = line { $line }
group-nodes = { $count ->
        [one] 1 node
       *[other] { $count } nodes
    }
group-tiles = { $count ->
        [one] 1 tile
       *[other] { $count } tiles
    }
group-platforms = platforms
group-sheep = sheep

group-summary = Accepted: { $accepted } of { $total }.
group-unfinished = Interrupted, with { $count ->
        [one] 1 file
       *[other] { COUNT($count) } files
    } unfinished.
group-reports = For the full report on a file:

group-nothing = No solution to check was found. Source files passed over: { COUNT($count) }.
group-nothing-fix = In a folder, a solution needs the contest's names for its parameters, or the problem's number or title in its path. Hidden files and those in .gitignore are left out. Name a file to check it anyway.
group-pasted = Pasted code can't be checked together with files.
group-pasted-fix = Save the code in a file, or run 'surefoot check -' by itself.
