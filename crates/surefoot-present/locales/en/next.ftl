## What to do next

next-terminal = Check it in a terminal
next-terminal-how = This needs surefoot and { $language } on your computer. Save the code as { $file }, and run:
