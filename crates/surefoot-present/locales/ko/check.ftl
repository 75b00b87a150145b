check-prompt = 코드를 붙여 넣은 다음, 빈 줄에서 입력을 끝내세요({ $keys }).
check-progress-starting = 컴파일하고 시작하는 중
check-progress-cases = 테스트 케이스 { COUNT($done) }개
check-progress-heavy = 가장 오래 걸리는 입력값 실행 중
check-news-label = 지금까지 테스트 케이스 { COUNT($cases) }개 모두 정답
check-news = 이제 속도를 확인하는 가장 오래 걸리는 입력값만 남았습니다.
check-progress-shrinking = 실패한 입력값을 줄이는 중

## Verdicts

check-accepted-label = 통과
check-accepted = 테스트 케이스 { COUNT($cases) }개를 모두 맞혔습니다.
check-accepted-one = 이 입력값을 { $seconds }초 만에 맞혔습니다.
check-covered-boards = { $size }칸 이하의 보드는 모든 시작 위치에서 빠짐없이 확인했습니다.
check-covered-trees = 노드가 { $size }개 이하인 트리는 빠짐없이 확인했습니다. 다만 노드 번호를 매기는 방법까지 모두 시도했다는 뜻은 아닙니다.
check-slowest = 가장 오래 걸린 시간은 { $seconds }초입니다.
check-no-proof = 가능한 입력값 가운데 일부만 실행했으므로, 풀이가 옳다는 증명은 아닙니다.

check-wrong-label = 오답
check-wrong = 이 입력값에서 틀린 답을 반환합니다.
check-not-an-integer = 이 입력값에서 정수를 반환하지 않습니다.

check-too-slow-label = { $cases ->
        [0] 시간 초과
       *[other] 테스트 케이스 { COUNT($cases) }개에서 오답은 없었지만 시간 초과
    }
check-too-slow = 이 입력값에서 제한 시간 { $seconds }초를 넘겼습니다.
check-too-slow-to-load = 파일을 불러오는 일이 끝나지 않았습니다.
check-maybe-endless = 이 입력값은 단순한 완전 탐색으로도 금방 끝납니다. 끝나지 않는 반복문이나 재귀 호출, 지나친 출력이 없는지 먼저 살펴보세요.
check-heavy-tree = 제한 사항 안에서 가장 오래 걸리는 트리 가운데 하나입니다. 모든 방문 순서를 탐색하는 방법은 가장 흔한 풀이이고 답도 맞지만, 이런 트리에서는 시간이 초과됩니다. 이 트리의 방문 순서는 { COUNT($orders) }가지이지만, 방문한 노드의 집합은 { COUNT($sets) }가지뿐입니다. 다음에 할 수 있는 일은 집합만으로 정해지므로, 이미 탐색한 집합을 비트마스크 등으로 기억해 두고 다시 나오면 건너뛰세요.
check-heavy-board = 제한 사항 안에서 가장 오래 걸리는 보드 가운데 하나입니다. 이동할 때마다 보드를 복사하거나 출력하지는 않나요? 게임이 끝난 뒤에도 탐색을 계속하지는 않나요?
check-gentler = 프로그래머스의 테스트 케이스는 이보다 쉬울 수 있습니다.

check-crash-label = 런타임 에러
check-crash-exception = 예외가 발생했습니다.
check-crash-stack = 스택 오버플로가 발생했습니다.
check-crash-memory = 메모리({ $gigabytes }GB)를 모두 썼습니다.
check-crash-exit = 답을 반환하지 않고 프로그램을 종료했습니다.
check-crash-signal = 운영체제가 프로그램을 중단했습니다.
check-crash-signature = solution의 매개변수 타입이 프로그래머스가 넘기는 것과 다릅니다. 다음과 같이 선언하세요.
check-while-loading = 검사가 solution에 입력값을 넘기기 전, 파일의 최상위 코드에서 일어난 일입니다. 이 코드는 프로그래머스에서도 실행되며, 표준 입력은 비어 있습니다.

check-compile-error-label = 컴파일 에러
check-compile-error = { $name } 파일을 컴파일할 수 없습니다.

## The rest of a report

check-which-case = 주어진 테스트 케이스 { $count }개 가운데 { $number }번째입니다.
check-expected = 기댓값
check-got = 실행 결과
check-got-nothing = 없음
check-erratic = 실행할 때마다 결과가 다릅니다. 초기화하지 않은 변수, 배열의 범위를 벗어난 인덱스, 난수가 없는지 살펴보세요.
check-game = 최선의 수순:
check-walk = 최선의 경로:
check-printed = 출력한 내용:
check-form = 프로그래머스의 '테스트 케이스 추가하기'에 넣을 값:
check-rerun-case = 이 테스트 케이스만 다시 실행하려면:
check-rerun-all = 검사 전체를 똑같이 다시 실행하려면:
check-stated-differs = 입력값에 적힌 기댓값은 { $stated }이지만 정답은 { $right }입니다. 풀이는 { JOSA($right, "을/를") } 기준으로 채점했습니다.

## Refusals

check-no-code = 검사할 코드가 없습니다.
check-no-code-fix = 'surefoot check solution.py'처럼 파일을 지정하거나, 'surefoot check -'를 실행하고 코드를 붙여 넣으세요.
check-both-pasted = 코드와 테스트 케이스를 둘 다 표준 입력에서 읽을 수는 없습니다.
check-both-pasted-fix = --input 뒤에 테스트 케이스를 직접 적거나, 코드를 파일에 저장하세요.
check-no-file = { $name }: 파일이 없습니다.
check-too-large = { $name }: 1MB가 넘어 풀이로 보기에는 너무 큽니다.
check-not-text = { $name }: 텍스트가 아닙니다.
check-unreadable = { $name }: 읽을 수 없습니다({ $reason }).
check-unreadable-fix = { $place ->
        [page] 소스 파일을 고르거나 코드를 붙여 넣으세요.
       *[terminal] 소스 파일의 경로를 지정하거나, 'surefoot check -'를 실행하고 코드를 붙여 넣으세요. 컴파일된 프로그램은 'surefoot check -- PROGRAM'으로 검사합니다.
    }
check-no-such-language = --language에 쓸 수 없는 값입니다: '{ $name }'
check-unknown-language = { $name }: 어떤 언어인지 알 수 없습니다.
check-language-fix = { $place ->
        [page] 목록에서 언어를 고르거나 풀이 전체를 붙여 넣으세요.
       *[terminal] --language에 { $languages } 가운데 하나를 지정하세요. 다른 언어는 'surefoot check -- PROGRAM'으로 검사합니다.
    }
check-no-solution = { $name }: { $language } 코드로 읽었지만, 주석 밖에 { $function } 함수가 없습니다.
check-no-solution-fix = 프로그래머스에서처럼 solution(board, aloc, bloc) 또는 solution(info, edges) 함수를 정의하세요.
check-other-functions-fix = 대신 { $names } 함수가 있습니다. 프로그래머스는 solution만 호출하므로 검사할 함수의 이름을 { $place ->
        [page] solution으로 바꾸세요.
       *[terminal] solution으로 바꾸세요. 그대로 검사하려면 --function { $first } 옵션을 덧붙이세요.
    }
check-inside-class = { $place }: { $function } 함수가 클래스 안에 있어서 프로그래머스가 찾지 못합니다.
check-inside-class-fix = 클래스 밖, 파일의 최상위로 꺼내고 매개변수는 문제에서 주는 것만 남기세요(self 제외).
check-no-block = { $name }: { $function } 함수를 정의한 코드 블록이나 셀이 없어 어떤 언어인지 알 수 없습니다.
check-no-block-fix = { $place ->
        [page] 풀이 코드만 붙여 넣으세요.
       *[terminal] 풀이를 코드 셀에 넣거나, 백틱 세 개로 된 줄 사이에 넣으세요. surefoot이 실행하지 못하는 언어는 'surefoot check -- PROGRAM'으로 검사합니다.
    }
check-broken-notebook = { $place }: Jupyter 노트북이 아니거나 이 부분이 손상되었습니다.
check-broken-notebook-fix = Jupyter에서 다시 저장하거나, 풀이만 따로 파일에 복사하세요.
check-unknown-puzzle = { $name }: { $function }의 매개변수가 (board, aloc, bloc)에도 (info, edges)에도 맞지 않습니다.
check-unknown-puzzle-of-program = { $name }: 두 문제의 작은 입력값을 하나씩 넣어 보았지만 어느 문제의 풀이인지 알 수 없습니다.
check-unknown-puzzle-fix = { $place ->
        [page] 매개변수를 프로그래머스와 똑같이 적거나 목록에서 문제를 고르세요.
       *[terminal] --puzzle platforms 또는 --puzzle sheep을 덧붙이세요.
    }
check-no-program = { $name }: 프로그램이 없습니다.
check-cannot-start = { $name }: 실행할 수 없습니다({ $reason }).
check-cannot-start-fix = 그 명령이 단독으로 실행되는지 확인하세요. 셸을 거치지 않으므로 프로그램과 인자를 하나씩 띄어 적어야 합니다.
check-other-puzzle = --input의 테스트 케이스는 { $name }에서 푸는 문제와 맞지 않습니다.
check-other-puzzle-fix = solution(board, aloc, bloc)에는 보드를, solution(info, edges)에는 트리를 넣으세요.
check-beyond-contest = --input의 테스트 케이스는 문제의 제한 사항을 벗어나므로, 풀이가 처리하지 않아도 됩니다.
check-beyond-contest-fix = 5x5 이하의 보드나 노드 2~17개의 이진 트리를 넣으세요. 더 큰 입력값은 'surefoot solve'로 풀 수 있습니다.
check-tool-stopped = { $name }: 풀이를 준비하다가 중단했습니다({ $reason }).
check-tool-stopped-fix = 파일이 단독으로 컴파일되고 실행되는지 확인한 다음 다시 실행하세요.
check-system = 검사를 실행할 수 없습니다: { $reason }
check-system-fix = { $place ->
        [page] 페이지를 새로 고친 다음 다시 시도하세요.
       *[terminal] 임시 폴더에 쓸 수 있는지, 공간이 남아 있는지, 그 안에서 프로그램을 실행할 수 있는지 확인한 다음 다시 실행하세요.
    }

check-broken-toolchain = { $name }: 이 컴파일러로는 surefoot 자체의 코드를 빌드할 수 없습니다. 풀이의 잘못이 아닙니다. 컴파일러의 메시지: { $reason }
check-no-toolchain = 이 컴퓨터에서 { $language } 실행 도구를 찾지 못했습니다.
check-no-compiler = { $language } 실행 환경은 있지만 컴파일러가 없습니다.
check-get-python = { $os ->
        [windows] 'winget install Python.Python.3.13' 명령이나 python.org에서
        [macos] 'brew install python' 명령이나 python.org에서
       *[other] 'sudo apt install python3'처럼 패키지 관리자로
    } Python 3을 설치한 다음, 터미널을 새로 여세요.
check-get-node = { $os ->
        [windows] 'winget install OpenJS.NodeJS.LTS' 명령이나 nodejs.org에서
        [macos] 'brew install node' 명령이나 nodejs.org에서
       *[other] 'sudo apt install nodejs'처럼 패키지 관리자로
    } Node.js를 설치한 다음, 터미널을 새로 여세요.
check-get-java = { $os ->
        [windows] 'winget install EclipseAdoptium.Temurin.21.JDK' 명령이나 adoptium.net에서
        [macos] 'brew install --cask temurin' 명령이나 adoptium.net에서
       *[other] 'sudo apt install default-jdk'처럼 패키지 관리자로
    } JDK를 설치한 다음, 터미널을 새로 여세요. 이미 있다면 JAVA_HOME을 그 폴더로 지정하세요.
check-get-cpp = { $os ->
        [windows] msys2.org나 winlibs.com에서 g++를 설치하고 bin 폴더를 PATH에 추가한
        [macos] 'xcode-select --install' 명령으로 clang++를 설치한
       *[other] 'sudo apt install g++'처럼 패키지 관리자로 g++나 clang++를 설치한
    } 다음, 터미널을 새로 여세요.
check-get-any = { $language } 실행 도구를 설치한 다음, 터미널을 새로 여세요.
