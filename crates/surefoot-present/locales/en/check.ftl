check-prompt = Paste your code, then press { $keys } on a line of its own.
check-progress-starting = compiling and starting
check-progress-cases = { $done ->
        [one] 1 case
       *[other] { COUNT($done) } cases
    }
check-progress-heavy = the heaviest cases
check-news-label = Right in all { COUNT($cases) } cases so far
check-news = only the heaviest are left, which test speed.
check-progress-shrinking = found a failure; shrinking it

## Verdicts

check-accepted-label = Accepted
check-accepted = the right answer in { $cases ->
        [one] 1 case
       *[other] all { COUNT($cases) } cases
    }.
check-accepted-one = the right answer on this input, in { $seconds } s.
check-covered-boards = They include every board of up to { $size ->
        [one] 1 cell
       *[other] { $size } cells
    }, with every pair of starts.
check-covered-trees = They include every tree of up to { $size } nodes, each in at least one numbering.
check-slowest = The slowest took { $seconds } s.
check-no-proof = That is evidence, not a proof: most inputs weren't tried.

check-wrong-label = Wrong answer
check-wrong = your solution is wrong on this input.
check-not-an-integer = your solution returns no integer on this input.

check-too-slow-label = { $cases ->
        [0] Too slow
        [one] No wrong answer in 1 case, but too slow
       *[other] No wrong answer in { COUNT($cases) } cases, but too slow
    }
check-too-slow = it ran past the time limit of { $seconds } s on this input.
check-too-slow-to-load = it never finished loading.
check-maybe-endless = Plain exhaustive search is quick on this input, so look first for a loop or a recursion that never ends, or for heavy printing.
check-heavy-tree = This is one of the heaviest trees that the contest allows. Walking every order of visiting is the usual solution, and it is right, but it runs out of time on trees like this. The tree has { COUNT($orders) } orders, but they pass through only { COUNT($sets) } sets of visited nodes. What you can do next depends on the set alone, so remember each set that you have searched, for example as a bit mask, and skip it when it comes up again.
check-heavy-board = This is one of the heaviest boards that the contest allows. Does each move copy the board, or print? Does the search go on after a game is over?
check-gentler = The site's own tests may be gentler than this one.

check-crash-label = Runtime error
check-crash-exception = your solution threw an exception.
check-crash-stack = your solution overflowed the stack.
check-crash-memory = your solution ran out of memory ({ $gigabytes } GB).
check-crash-exit = your solution exited instead of returning an answer.
check-crash-signal = the system stopped your solution.
check-crash-signature = solution takes other types than the site passes. Declare it like this:
check-while-loading = This happened in the file's top-level code, before the check gave solution any input. That code runs on the site too, and standard input is empty.

check-compile-error-label = Compile error
check-compile-error = { $name } doesn't compile.

## The rest of a report

check-which-case = This is case { $number } of the { $count } given.
check-expected = expected
check-got = got
check-got-nothing = no answer
check-erratic = It doesn't do the same on every run. Look for a variable that is never set, an index outside an array, or randomness.
check-game = A perfect game:
check-walk = A best walk:
check-printed = It printed:
check-form = To add this test case on the site:
check-rerun-case = To run this case again:
check-rerun-all = To repeat the whole check:
check-stated-differs = The input states the result { $stated }, but the right answer is { $right }. Your solution was judged against { $right }.

## Refusals

check-no-code = There is no code to check.
check-no-code-fix = Name your file, as in 'surefoot check solution.py', or paste the code after 'surefoot check -'.
check-both-pasted = The code and the case can't both come from standard input.
check-both-pasted-fix = Put the case itself after --input, or the code in a file.
check-no-file = { $name }: There is no such file.
check-too-large = { $name }: This is over 1 MB, too large to be a solution.
check-not-text = { $name }: This isn't text.
check-unreadable = { $name }: This can't be read ({ $reason }).
check-unreadable-fix = { $place ->
        [page] Choose your source file, or paste the code.
       *[terminal] Give the path of your source file, or 'surefoot check -' to paste the code. For a compiled program, use 'surefoot check -- PROGRAM'.
    }
check-no-such-language = --language doesn't know '{ $name }'.
check-unknown-language = { $name }: The language isn't recognised.
check-language-fix = { $place ->
        [page] Choose the language from the list, or paste the whole solution.
       *[terminal] Give --language one of { $languages }. For any other language, use 'surefoot check -- PROGRAM'.
    }
check-no-solution = { $name }: Read as { $language }, this has no function called { $function } outside its comments.
check-no-solution-fix = Define solution(board, aloc, bloc) or solution(info, edges), as on the site.
check-other-functions-fix = It has { $names }. The site only calls solution, so rename the one that you mean{ $place ->
        [page] .
       *[terminal] , or check it as it is with --function { $first }.
    }
check-inside-class = { $place }: { $function } is inside a class, where the site won't find it.
check-inside-class-fix = Move it out of the class, to the top level of the file, with only the puzzle's parameters (no self).
check-no-block = { $name }: The language isn't recognised, as no block or cell of code defines { $function }.
check-no-block-fix = { $place ->
        [page] Paste the solution itself.
       *[terminal] Put the solution in a code cell, or between lines of three backquotes. For a language that surefoot doesn't run, use 'surefoot check -- PROGRAM'.
    }
check-broken-notebook = { $place }: This isn't a Jupyter notebook, or it is damaged here.
check-broken-notebook-fix = Save it again from Jupyter, or copy the solution into a file of its own.
check-unknown-puzzle = { $name }: The parameters of { $function } fit neither (board, aloc, bloc) nor (info, edges).
check-unknown-puzzle-of-program = { $name }: Its answers to a tiny case of each puzzle don't show which one it solves.
check-unknown-puzzle-fix = { $place ->
        [page] Give it the parameters that the site does, or choose the puzzle from the list.
       *[terminal] Add --puzzle platforms or --puzzle sheep.
    }
check-no-program = { $name }: There is no such program.
check-cannot-start = { $name }: This can't be started ({ $reason }).
check-cannot-start-fix = Check that the command runs by itself. No shell is used, so give the program and each argument as separate words.
check-other-puzzle = A case after --input isn't for the puzzle that { $name } solves.
check-other-puzzle-fix = Give a board to solution(board, aloc, bloc), and a tree to solution(info, edges).
check-beyond-contest = A case after --input is beyond the contest's limits, so a solution needn't handle it.
check-beyond-contest-fix = Use a board of at most 5x5, or a binary tree of 2 to 17 nodes. 'surefoot solve' takes larger ones.
check-tool-stopped = { $name }: This was stopped before it had your solution ready ({ $reason }).
check-tool-stopped-fix = Check that the file compiles and runs by itself, then try again.
check-system = The check couldn't run: { $reason }
check-system-fix = { $place ->
        [page] Reload the page and try again.
       *[terminal] Make sure that the temporary folder can be written to, has room and lets programs run, then try again.
    }

check-broken-toolchain = { $name }: This compiler can't build surefoot's own code, which is no fault of your solution. It says: { $reason }
check-no-toolchain = Nothing that runs { $language } was found on this computer.
check-no-compiler = A { $language } runtime was found, but it has no compiler.
check-get-python = Install Python 3 { $os ->
        [windows] with 'winget install Python.Python.3.13', or from python.org
        [macos] with 'brew install python', or from python.org
       *[other] with your package manager, as in 'sudo apt install python3'
    }, then open a new terminal.
check-get-node = Install Node.js { $os ->
        [windows] with 'winget install OpenJS.NodeJS.LTS', or from nodejs.org
        [macos] with 'brew install node', or from nodejs.org
       *[other] with your package manager, as in 'sudo apt install nodejs'
    }, then open a new terminal.
check-get-java = Install a JDK { $os ->
        [windows] with 'winget install EclipseAdoptium.Temurin.21.JDK', or from adoptium.net
        [macos] with 'brew install --cask temurin', or from adoptium.net
       *[other] with your package manager, as in 'sudo apt install default-jdk'
    }, then open a new terminal. If you have one, set JAVA_HOME to its folder.
check-get-cpp = Install g++ or clang++ { $os ->
        [windows] from msys2.org or winlibs.com, add its bin folder to PATH
        [macos] with 'xcode-select --install'
       *[other] with your package manager, as in 'sudo apt install g++'
    }, then open a new terminal.
check-get-any = Install { $language }, then open a new terminal.
