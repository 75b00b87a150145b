languages-get-c = C is checked with a C++ compiler, which compiles both. { $how }
languages-get-kotlin = Kotlin needs its compiler, 1.6 or later, and a JDK that the compiler knows. Get the compiler with 'npm install --global kotlin-compiler', or from kotlinlang.org. { $jdk }
languages-get-csharp = Install { $os ->
        [windows] the .NET SDK with 'winget install Microsoft.DotNet.SDK.10', or from dot.net
        [macos] the .NET SDK with 'brew install --cask dotnet-sdk', or from dot.net
       *[other] the .NET SDK from dot.net, or Mono with your package manager, as in 'sudo apt install mono-mcs'
    }, then open a new terminal.
languages-get-go = Install Go 1.19 or later { $os ->
        [windows] with 'winget install GoLang.Go', or from go.dev
        [macos] with 'brew install go', or from go.dev
       *[other] from go.dev, or with your package manager, as in 'sudo apt install golang-go'
    }, then open a new terminal.
languages-gaps-mono = Checked with Mono { $version }, whose compiler has no local functions, and little that is newer than C# 7. If your code uses those, this error may only mean that you need the .NET SDK.
languages-gaps-go = Checked with Go { $version }. If your code uses min, max or slices (Go 1.21), or ranges over a number (Go 1.22), this error may only mean that your Go is too old.
languages-gaps-kotlin = Checked with Kotlin { $version }. If your code uses something newer, such as max() (Kotlin 1.7) or ..< (Kotlin 1.9), this error may only mean that your Kotlin is too old.
languages-unsupported = This is { $language }, which surefoot can't run.
languages-unsupported-fix = 'surefoot gen sheep --traps' (or platforms) prints the strongest test cases, to add to the site's own. Or write a program that reads one JSON case and prints the answer, and check it with 'surefoot check -- PROGRAM'.
languages-unsupported-page-fix = Add the strongest test cases to the site's own, and run your code there.
