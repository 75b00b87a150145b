locate-progress = looking for the line: { COUNT($tried) } edits tried
locate-progress-confirming = testing a promising edit: { COUNT($done) } cases
locate-lines = { $count ->
        [one] Look at this line:
       *[other] Look at these lines:
    }
locate-missing = Something seems to be missing here:
locate-edit = An edit that passes:
locate-no-proof = With the edit, your solution passed { COUNT($cases) } cases, all the traps among them. That is no proof that it is right, and it may still be too slow on the heaviest inputs, so check it again. Your code hasn't been changed.
locate-not-found = No faulty line was found: none of { COUNT($edits) } small edits makes the solution pass. It may have more than one slip, or the method itself may be wrong.
locate-out-of-time = The search for the faulty line gave up after { $seconds } s and { COUNT($edits) } small edits. The solution may have more than one slip, or the method itself may be wrong.
locate-nothing-wrong = No answer was wrong, so there is no faulty line to find.
locate-only-slow = No answer was wrong, so there is no faulty line to find. Needing less time or memory takes a change of method, not of a line.
locate-not-covered = The faulty line can be searched for only in source code in Python, JavaScript, Java or C++.
locate-unworkable = The search for the faulty line can't work with this source: it is too long, or written in an unusual way. Keep only the solution, and try again.
locate-erratic = The faulty line wasn't searched for, since the solution does different things on the same input, and an edit might pass by chance.
