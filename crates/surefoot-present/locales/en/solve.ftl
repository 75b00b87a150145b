solve-witness-label = witness
solve-differs-label = differs
solve-differs = The stated result is { $stated }, but the answer is { $answer }.

solve-stopped-label = stopped
solve-stopped = { $place }: { $reason } The answer is from { $lower } to { $upper }.
solve-stopped-witness = { $place }: { $reason } The answer is exact, but its witness was not found yet.
solve-stopped-time = The time limit was reached.
solve-stopped-memory = The search ran out of memory; --memory sets how much it may use.
solve-interrupted = Interrupted.

solve-progress = { $seconds } s, { $searched ->
        [one] 1 state
       *[other] { COUNT($searched) } states
    }
solve-progress-bounds = answer in { $bounds }, { $state }
solve-progress-case = case { $case }: { $state }

solve-no-threads = No thread could be started: { $reason }
solve-no-threads-fix = Raise the system's limit on processes or memory.
