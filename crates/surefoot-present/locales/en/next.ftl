## What to do next

next-terminal = Check it in a terminal
next-terminal-how = This needs surefoot and { $language } on your computer. Save the code as { $file }, and run:
next-heading = Next:
next-locate = Try to spot the fault yourself first. If you can't, surefoot can search for the faulty line, which gives the answer away.
next-trace = Print the arguments and the result of each call of your recursion on this input. Then find the first call that differs from the textbook method's.
next-print = Put a print of the arguments at the top of your recursion or loop, and check again. Look for a call that repeats, or one that should never be made.
next-guide-sheep = Read "subsets: expand each set once" in surefoot's guide, docs/sheep.md.
next-guide-platforms = Compare your search with "parity: return one number" in surefoot's guide, docs/platforms.md. It changes one board in place, and copies nothing.
next-subsets = See how the method subsets skips a set of nodes that it has met before.
next-parity = Compare your search with the method parity. It changes one board in place, and copies nothing.
