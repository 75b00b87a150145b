site-no-runtime = { $language } can't run in a browser.
site-no-exceptions = C++ in a browser has no exceptions, so throw and try can't run here. That is no fault of your solution's.
site-lacks = Your solution needs something that { $language } in a browser doesn't have, which is no fault of your solution's: { $lacks }
site-elsewhere = Check it with surefoot in a terminal, or try the strongest test cases on the site.
site-clash = The name { $name } is taken by a header that the compiler here brings in by itself. The site's headers differ, so your code may well compile there.
site-clash-fix = Rename it, say to my_{ $name }, and check again.

site-times = Times in a browser differ from the site's, and are usually longer.
site-stack = A browser's stack holds only a few thousand calls, fewer than the site's. A search of these puzzles needs a few dozen, so look for a recursion that never ends. If yours is meant to go that deep, check it with surefoot in a terminal.
site-memory = A browser doesn't tell how much memory is in use, so this may count large arrays that your solution had already let go.
site-checked = Here null pointers and the indexes of standard containers are checked as the code runs. The site checks neither, so there the same fault may give a wrong answer or go unnoticed.
site-compiler = The compiler here is Clang for WebAssembly, and its headers differ from the site's. If the site compiles this code, that difference is the cause: include the header that the message needs, or check it with surefoot in a terminal.
site-size-t = Here size_t has 32 bits, and on the site 64. If your solution keeps more than 32 bits in one, write unsigned long long instead and check again.
