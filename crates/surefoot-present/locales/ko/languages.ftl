languages-get-c = C 코드는 C도 컴파일할 수 있는 C++ 컴파일러로 검사합니다. { $how }
languages-get-kotlin = Kotlin은 1.6 이상의 컴파일러와, 그 컴파일러가 지원하는 JDK가 필요합니다. 컴파일러는 'npm install --global kotlin-compiler' 명령이나 kotlinlang.org에서 받으세요. { $jdk }
languages-get-csharp = { $os ->
        [windows] 'winget install Microsoft.DotNet.SDK.10' 명령이나 dot.net에서 .NET SDK를
        [macos] 'brew install --cask dotnet-sdk' 명령이나 dot.net에서 .NET SDK를
       *[other] dot.net에서 .NET SDK를, 또는 'sudo apt install mono-mcs'처럼 패키지 관리자로 Mono를
    } 설치한 다음, 터미널을 새로 여세요.
languages-get-go = { $os ->
        [windows] 'winget install GoLang.Go' 명령이나 go.dev에서
        [macos] 'brew install go' 명령이나 go.dev에서
       *[other] go.dev에서, 또는 'sudo apt install golang-go'처럼 패키지 관리자로
    } Go 1.19 이상을 설치한 다음, 터미널을 새로 여세요.
languages-gaps-mono = 검사 환경: Mono { $version }. 이 컴파일러는 로컬 함수와 C# 8 이후의 문법을 대부분 지원하지 않습니다. 그런 문법을 썼다면 .NET SDK를 설치하고 다시 검사하세요.
languages-gaps-go = 검사 환경: Go { $version }. min, max, slices(Go 1.21)나 정수에 대한 range(Go 1.22)를 썼다면, 이 에러는 단지 버전이 낮아서 생긴 것일 수도 있습니다.
languages-gaps-kotlin = 검사 환경: Kotlin { $version }. max()(Kotlin 1.7)나 ..<(Kotlin 1.9)처럼 새로운 기능을 썼다면, 이 에러는 단지 버전이 낮아서 생긴 것일 수도 있습니다.
languages-unsupported = { $language } 코드는 surefoot에서 실행할 수 없습니다.
languages-unsupported-fix = 'surefoot gen sheep --traps'(또는 platforms)로 오답을 잘 잡는 테스트 케이스를 뽑아 사이트에 추가해 보세요. JSON 입력 하나를 읽고 답을 출력하는 프로그램을 만들면 'surefoot check -- 프로그램'으로 검사할 수도 있습니다.
languages-unsupported-page-fix = 오답을 잘 잡는 테스트 케이스를 사이트에 추가하고, 거기서 코드를 실행해 보세요.
