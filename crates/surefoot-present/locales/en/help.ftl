help-surefoot = Solve, check and explain two Kakao problems on Programmers: Disappearing Platforms (92345) and Sheep and Wolves (92343).
help-surefoot-examples =
    surefoot solve "[[1,1,1],[1,1,1],[1,1,1]], [1,0], [1,2]"
    surefoot explain "[0,1,0,0], [[0,1],[0,2],[1,3]]"
    surefoot check solution.py
    surefoot serve

help-any-lang = The language of messages (default: the system's)
help-any-color = Use colour: auto, always or never
help-any-help = Show this help
help-any-version = Show the version
help-any-threads = The most threads to use (default: one for each core)
help-any-memory = The most memory for the whole process, such as 64MB or 2GB

help-solve = Print the exact answer to each case
help-solve-input = A file, - for standard input (the default), or the text itself: a table row, a call, JSON, a map
help-solve-json = Print a JSON object for each case
help-solve-witness = Also give a perfect game or walk
help-solve-method = auto (the default); minimax or parity for platforms; frontier or subsets for sheep
help-solve-time-limit = Stop each case after this long and print its bounds
help-solve-examples =
    surefoot solve "[[1,1,1],[1,1,1],[1,1,1]], [1,0], [1,2]"
    surefoot solve "solution([0,1,0,0], [[0,1],[0,2],[1,3]])" --json --witness
    surefoot gen sheep --count 5 | surefoot solve --method subsets

help-explain = Show why the answer to one case is right
help-explain-input = A file, - for standard input (the default), or the text itself. For a lesson, sheep or platforms
help-explain-json = Print the analysis as a JSON object
help-explain-after = Start after your own steps, such as "[[1,1],[0,2]]" for platforms or "[0,2]" for sheep
help-explain-trace = Show a textbook method's calls (default: parity or frontier)
help-explain-trace-full = Show every comparison and return, also those that decide nothing
help-explain-trace-lines = The most lines of a trace (default: 300)
help-explain-method = auto (the default); minimax or parity for platforms; frontier or subsets for sheep
help-explain-svg = Also draw the game or walk in this SVG file
help-explain-time-limit = Stop after this long and show what is proved
help-explain-examples =
    surefoot explain sheep
    surefoot explain "[[1,1,1],[1,1,1],[1,1,1]], [1,0], [1,2]" --after "[[0,0]]"
    surefoot explain "[[1,0,1],[1,1,1],[1,1,1]], [1,1], [0,0]" --trace
    surefoot explain "[0,1,0,0], [[0,1],[0,2],[1,3]]" --svg walk.svg

help-check = Test your solution and show the smallest input found to break it
help-check-paths = Your Python, JavaScript, Java, C++, Kotlin, C#, Go or C file, or - to paste it. Several files or a folder get a table. The code runs with your own rights
help-check-json = Print the verdict as a JSON object
help-check-puzzle = platforms or sheep (default: from the signature)
help-check-language = python, javascript, java, cpp, kotlin, csharp, go or c (default: from the file)
help-check-function = The function to call (default: solution)
help-check-input = Run only these cases, up to the first failure
help-check-locate = Also search for the faulty line, and show an edit that mends it (up to 30 s)
help-check-allow-slow = Exit with 0 if the solution is only too slow
help-check-cases = How many cases to run
help-check-seed = The seed of the random cases
help-check-time-limit = The time allowed for each case (default: 10 s)
help-check-program = Run this program instead of a file. It reads one JSON case and prints the answer on its last line
help-check-examples =
    surefoot check solution.py
    surefoot check solution.py --input "[0,1,0,0], [[0,1],[0,2],[1,3]]"
    surefoot check --puzzle sheep --cases 100 -- surefoot solve

help-gen = Generate cases with their answers
help-gen-puzzle = platforms or sheep
help-gen-size = Nodes, or rows and columns (default: contest sizes)
help-gen-shape = platforms: random (the default), full, caves, corridors, shared, worst. sheep: random, binary, wide, complete, deep, spider, runs, stairs, path, star, worst, locked
help-gen-traps = The cases that break the most wrong solutions, strongest first
help-gen-count = How many cases (default: 1, or all with --traps)
help-gen-seed = The same seed gives the same cases
help-gen-format = json (the default), table, python, javascript, java or cpp
help-gen-no-result = Leave out the answers, for cases that take too long to solve
help-gen-time-limit = Stop solving each case after this long
help-gen-examples =
    surefoot gen platforms --count 3 --seed 1
    surefoot gen sheep --traps --count 12 --format table
    surefoot gen sheep --shape worst --format python
    surefoot gen platforms --size 12x12 --no-result

help-serve = Play and explore both puzzles in the browser
help-serve-port = The port to listen on; 0 takes any free one
help-serve-no-open = Print the address without opening a browser
help-serve-examples =
    surefoot serve
    surefoot serve --port 0 --no-open

help-completions = Print a shell's completion script
help-completions-shell = bash, zsh, fish, powershell or elvish
help-completions-examples =
    surefoot completions bash > surefoot.bash
    surefoot completions zsh > _surefoot

help-help = Show the help for a verb
help-help-verb = The verb
help-help-examples = surefoot help check
