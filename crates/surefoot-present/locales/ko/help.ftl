help-surefoot = 프로그래머스의 카카오 문제 '사라지는 발판'(92345)과 '양과 늑대'(92343)를 풀고, 풀이를 검사하고, 정답을 설명합니다.
help-surefoot-examples =
    surefoot solve "[[1,1,1],[1,1,1],[1,1,1]], [1,0], [1,2]"
    surefoot explain "[0,1,0,0], [[0,1],[0,2],[1,3]]"
    surefoot check solution.py
    surefoot serve

help-any-lang = 메시지 언어 (기본값: 시스템 언어)
help-any-color = 색 사용 여부: auto, always, never
help-any-help = 이 도움말을 보여 줍니다
help-any-version = 버전을 보여 줍니다
help-any-threads = 최대 스레드 수 (기본값: 코어마다 하나)
help-any-memory = 프로세스 전체의 최대 메모리 (예: 64MB, 2GB)

help-solve = 각 테스트 케이스의 정답을 출력합니다
help-solve-input = 파일, 표준 입력을 뜻하는 - (기본값), 또는 입력값 자체: 표의 한 행, 함수 호출, JSON, 지도
help-solve-json = 테스트 케이스마다 JSON 객체를 출력합니다
help-solve-witness = 최선의 수순이나 경로도 함께 구합니다
help-solve-method = auto (기본값). 사라지는 발판은 minimax, parity, 양과 늑대는 frontier, subsets도 쓸 수 있습니다
help-solve-time-limit = 테스트 케이스마다 이 시간이 지나면 멈추고 정답의 범위를 출력합니다
help-solve-examples =
    surefoot solve "[[1,1,1],[1,1,1],[1,1,1]], [1,0], [1,2]"
    surefoot solve "solution([0,1,0,0], [[0,1],[0,2],[1,3]])" --json --witness
    surefoot gen sheep --count 5 | surefoot solve --method subsets

help-explain = 테스트 케이스 하나의 정답이 나오는 이유를 설명합니다
help-explain-input = 파일, 표준 입력을 뜻하는 - (기본값), 또는 입력값 자체. sheep이나 platforms를 적으면 풀이 방법을 설명합니다
help-explain-json = 분석 결과를 JSON 객체로 출력합니다
help-explain-after = 직접 움직인 다음부터 설명합니다. 예: 사라지는 발판은 "[[1,1],[0,2]]", 양과 늑대는 "[0,2]"
help-explain-trace = 정석 풀이의 호출 과정을 보여 줍니다 (기본값: parity 또는 frontier)
help-explain-trace-full = 결과를 바꾸지 않는 비교와 반환까지 모두 보여 줍니다
help-explain-trace-lines = 호출 과정의 최대 줄 수 (기본값: 300)
help-explain-method = auto (기본값). 사라지는 발판은 minimax, parity, 양과 늑대는 frontier, subsets도 쓸 수 있습니다
help-explain-svg = 수순이나 경로를 이 SVG 파일에도 그립니다
help-explain-time-limit = 이 시간이 지나면 멈추고 증명된 데까지 보여 줍니다
help-explain-examples =
    surefoot explain sheep
    surefoot explain "[[1,1,1],[1,1,1],[1,1,1]], [1,0], [1,2]" --after "[[0,0]]"
    surefoot explain "[[1,0,1],[1,1,1],[1,1,1]], [1,1], [0,0]" --trace
    surefoot explain "[0,1,0,0], [[0,1],[0,2],[1,3]]" --svg walk.svg

help-check = 내 풀이를 검사하고, 틀리는 입력값을 찾아 그중 가장 작은 것을 보여 줍니다
help-check-paths = Python, JavaScript, Java, C++, Kotlin, C#, Go, C 파일. -를 적으면 코드를 붙여 넣을 수 있습니다. 파일 여러 개나 폴더를 적으면 결과를 표로 보여 줍니다. 코드는 내 계정의 권한으로 실행됩니다
help-check-json = 판정을 JSON 객체로 출력합니다
help-check-puzzle = platforms 또는 sheep (기본값: 함수 선언으로 판단)
help-check-language = python, javascript, java, cpp, kotlin, csharp, go, c (기본값: 파일로 판단)
help-check-function = 호출할 함수 (기본값: solution)
help-check-input = 이 테스트 케이스들만 첫 실패까지 실행합니다
help-check-locate = 틀린 줄을 찾아 고치는 방법까지 보여 줍니다 (최대 30초)
help-check-allow-slow = 시간 초과뿐이라면 종료 코드 0으로 끝냅니다
help-check-cases = 실행할 테스트 케이스 수
help-check-seed = 무작위 테스트 케이스의 시드
help-check-time-limit = 테스트 케이스마다 주는 제한 시간 (기본값: 10초)
help-check-program = 파일 대신 이 프로그램을 실행합니다. JSON 테스트 케이스 하나를 읽고 마지막 줄에 답을 출력해야 합니다
help-check-examples =
    surefoot check solution.py
    surefoot check solution.py --input "[0,1,0,0], [[0,1],[0,2],[1,3]]"
    surefoot check --puzzle sheep --cases 100 -- surefoot solve

help-gen = 테스트 케이스를 정답과 함께 만듭니다
help-gen-puzzle = platforms 또는 sheep
help-gen-size = 노드 수, 또는 행과 열의 수 (기본값: 문제의 제한 사항 이내)
help-gen-shape = platforms: random (기본값), full, caves, corridors, shared, worst. sheep: random, binary, wide, complete, deep, spider, runs, stairs, path, star, worst, locked
help-gen-traps = 틀린 풀이를 가장 많이 잡아내는 테스트 케이스를 강한 것부터 출력합니다
help-gen-count = 테스트 케이스 수 (기본값: 1, --traps에서는 전부)
help-gen-seed = 시드가 같으면 같은 테스트 케이스가 나옵니다
help-gen-format = json (기본값), table, python, javascript, java, cpp
help-gen-no-result = 푸는 데 너무 오래 걸릴 때 정답을 빼고 만듭니다
help-gen-time-limit = 테스트 케이스마다 이 시간이 지나면 풀기를 멈춥니다
help-gen-examples =
    surefoot gen platforms --count 3 --seed 1
    surefoot gen sheep --traps --count 12 --format table
    surefoot gen sheep --shape worst --format python
    surefoot gen platforms --size 12x12 --no-result

help-serve = 브라우저에서 두 문제를 직접 해 보고 살펴봅니다
help-serve-port = 사용할 포트. 0이면 빈 포트를 고릅니다
help-serve-no-open = 브라우저를 열지 않고 주소만 출력합니다
help-serve-examples =
    surefoot serve
    surefoot serve --port 0 --no-open

help-completions = 셸 자동 완성 스크립트를 출력합니다
help-completions-shell = bash, zsh, fish, powershell, elvish
help-completions-examples =
    surefoot completions bash > surefoot.bash
    surefoot completions zsh > _surefoot

help-help = 명령의 도움말을 보여 줍니다
help-help-verb = 명령
help-help-examples = surefoot help check
