notes-toolchain = Checked with { $toolchain }.
notes-older-toolchain = Checked with { $toolchain }. The site has been seen to use a newer one, { $site } or later, so this error may only mean that yours is too old for this code.
notes-out-of-time = The check was cut short, since its cases were taking long.
notes-unreached = Not reached: { $kinds }.
notes-unreached-extremes = { $count } of the inputs at the edges of the contest's limits
notes-unreached-traps = { $count } of the inputs that break known mistakes
notes-unreached-heavy = { $count } of the heaviest inputs
notes-invisible = Line { $line }, column { $column } holds a character that can't be seen or looks like a space ({ $character }){ $count ->
        [one] . The code was checked without it. Delete it
       *[other] , the first of { $count }. The code was checked without them. Delete them
    } before you submit, or the site may report a syntax error.
notes-versions = This has { $count } solutions. The one at line { $line } was checked.
notes-other-functions = The check called { $checked }. The file also has { $names }{ $place ->
        [page] .
       *[terminal] , which --function can pick.
    }
notes-excerpt = The code on lines { $lines } of the file was checked.
notes-numpy = solution returns a NumPy integer, which the site has been seen to reject. Return int(...) instead.
notes-gcc-only = GCC accepts this line, but Clang, which the site uses, would reject it. Look for an initialised array of variable length, a narrowing conversion inside braces, or 'register':
notes-not-repeated = One failure didn't come back in a fresh process, which is how the site runs each case, so it wasn't counted. If your solution uses randomness or a variable that is never set, it may still fail now and then.
