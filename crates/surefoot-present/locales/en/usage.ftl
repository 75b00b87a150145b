usage-welcome =
    surefoot solves, checks and explains two Kakao problems on Programmers:
    Disappearing Platforms (92345) and Sheep and Wolves (92343). Try:

      surefoot check solution.py      find the smallest input that breaks your file
      surefoot serve                  play both puzzles in the browser
      surefoot solve "[[1,1,1],[1,1,1],[1,1,1]], [1,0], [1,2]"
      surefoot explain "[0,1,0,0], [[0,1],[0,2],[1,3]]"
      surefoot --help                 list everything

usage-usage-heading = Usage
usage-verbs-heading = Verbs
usage-arguments-heading = Arguments
usage-options-heading = Options
usage-examples-heading = Examples

usage-error-label = error
usage-fix-label = fix

usage-unknown-verb = '{ $verb }' is not a verb of surefoot.
usage-unexpected = '{ $argument }' was not expected here.
usage-missing = { $argument } is needed.
usage-conflict = { $argument } can't be used with { $other }.
usage-not-text = An argument is not valid Unicode text.
usage-bad-value = '{ $value }' is not a valid value for { $argument }.
usage-no-value = { $argument } needs a value.
usage-method-is-for-sheep = The method { $method } solves Sheep and Wolves, but this case is Disappearing Platforms.
usage-method-is-for-platforms = The method { $method } solves Disappearing Platforms, but this case is Sheep and Wolves.
usage-output-failed = The output could not be written: { $reason }

usage-output-failed-fix = Check the disk or file that standard output goes to.
usage-give-positive = Give a whole number of 1 or more.
usage-give-seed = Give a whole number of 0 or more, such as 42.
usage-give-port = Give a port from 1 to 65535, or 0 for any free one.
usage-give-seconds = Give a number of seconds above 0, such as 10 or 0.5.
usage-give-bytes = Give a size with its unit, such as 64MB or 2GB.
usage-choose-from = Choose one of: { $choices }.
usage-did-you-mean = Did you mean '{ $suggestion }'?
usage-see-help = 'surefoot --help' lists the verbs, and 'surefoot VERB --help' shows a verb's options and examples.

## Why the system refused, after a colon or in brackets

usage-system-not-found = no such file or folder
usage-system-folder = it is a folder
usage-system-bad-name = the name is too long or not allowed
usage-system-denied = permission denied
usage-system-read-only = the disk is read-only
usage-system-disk-full = the disk is full
usage-system-too-large = the file is too large
usage-system-busy = another program is using it
usage-system-memory = out of memory
usage-system-resources = the system is short of resources
usage-system-timed-out = it took too long
usage-system-other = { $text }
