gen-seed = Generated with --seed { $seed }
gen-case-without-result = Case { $number } is printed without a result
gen-size-platforms-fix = Give rows and columns such as 4x6, or one number for a square, with 1 to { COUNT($limit) } cells in all.
gen-size-sheep-fix = Give a number of nodes from 1 to { COUNT($limit) }.
gen-out-of-memory = A tree of { COUNT($nodes) } nodes doesn't fit in the memory allowed.
gen-out-of-memory-fix = Raise --memory, or lower --size.
