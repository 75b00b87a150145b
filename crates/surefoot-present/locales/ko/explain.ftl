explain-platforms-title = 사라지는 발판
explain-sheep-title = 양과 늑대

explain-answer = 정답은 { $answer }입니다.
explain-answer-after = 입력한 대로 움직인 뒤의 결과는 { $answer }입니다.
explain-answer-unknown = 탐색이 도중에 멈췄습니다.
explain-best = <- 최선
explain-and-more = ... 외 { COUNT($more) }개

explain-stopped-in-time = { $reason } 더 탐색하려면 --time-limit을 늘리세요.
explain-stopped-like-the-site = 호출 과정은 프로그래머스의 제한 시간인 { $seconds }초까지만 기록합니다. 더 오래 실행하려면 --time-limit을 지정하고, 빠른 방법으로 정답을 구하려면 --trace를 빼세요.
explain-too-little-memory = 노드가 { COUNT($nodes) }개인 트리를 설명하기에는 --memory가 너무 작습니다.
explain-too-little-memory-fix = --memory를 { $megabytes }MB 이상으로 늘리거나, 메모리를 덜 쓰는 surefoot solve를 사용하세요.

## The user's own steps

explain-your-steps = 입력한 이동
explain-position-now = 현재 상태
explain-flock-so-far = { COUNT($played) }번째 이동을 마친 지금, { JOSA($flock, "이/가") } 따라오고 있습니다.
explain-mistake = <- 실수
explain-no-mistake = 손해를 본 이동은 없습니다.
explain-no-mistake-proved = 손해를 본 이동이 있는지 알아내기 전에 탐색이 멈췄습니다.
explain-first-mistake = { COUNT($step) }번째 이동에서 처음으로 손해를 봤습니다.
explain-first-mistake-proved = { COUNT($step) }번째 이동에서 손해를 봤습니다. 탐색이 도중에 멈췄으므로 그 전에도 손해가 있었을 수 있습니다.
explain-at-step = { $step }번째 이동: { $what }

explain-not-a-list = --after의 값을 이 문제의 이동 목록으로 읽을 수 없습니다: { $text }
explain-write-squares = A부터 번갈아, 이동할 칸을 0부터 센 [행,열]로 적으세요. 예: --after "[[1,1],[0,2]]"
explain-write-nodes = 방문한 순서대로 노드 번호를 적으세요. 예: --after "[0,2,1]"
explain-split-list = --after에 목록의 앞부분만 전달된 것 같습니다: '{ $text }'
explain-quote-the-list = 목록 전체를 대괄호와 따옴표로 감싸세요. 예: --after "[[1,1],[0,2]]", --after "[0,2,1]"
explain-illegal-step = --after의 { COUNT($step) }번째 이동은 규칙에 어긋납니다. { $why }
explain-legal-steps = { COUNT($step) }번째 이동으로 갈 수 있는 곳: { $legal }
explain-end-the-list = 더 갈 수 있는 곳이 없으니, { COUNT($step) }번째 이동부터는 목록에서 빼세요.

## Disappearing Platforms

explain-how-moves-count = 두 플레이어의 이동을 모두 세며, 마지막에 움직인 쪽이 이깁니다. 즉 홀수이면 A, 짝수이면 B의 승리입니다.
explain-moves-title = { $played ->
        [0] A의 첫 수와 그 뒤로 둘 다 최선을 다할 때의 결과
       *[other] { $player }의 다음 수와 그 결과(이동 횟수는 처음부터 셉니다)
    }
explain-perfect-game = { $played ->
        [0] 최선의 수순
       *[other] 여기서부터 이어지는 최선의 수순
    }
explain-game-over = 게임이 끝났습니다

## Sheep and Wolves

explain-nodes-title = { $played ->
        [0] 처음 갈 노드
       *[other] 다음에 갈 노드
    }
explain-leads-to = 최종 { $total }
explain-fatal = 지금 가면 { COUNT($sheep) } 대 { COUNT($sheep) }, 양이 잡아먹힙니다
explain-best-walk = { $played ->
        [0] 최선의 경로
       *[other] 입력한 이동으로 시작하는 최선의 경로
    }
explain-best-walk-found = 지금까지 찾은 가장 좋은 경로
explain-going-back = 되돌아가는 곳
explain-going-back-is-free = 방문한 노드는 마음대로 지나다닐 수 있어서, 미뤄 둔 노드도 후보로 남습니다.
explain-needless-waits = 꼭 미룰 필요가 없던 가지로 돌아가는 이동도 { COUNT($step) }번째 이동({ $node }번 노드)을 비롯해 { COUNT($steps) }번 있습니다. 먼저 가도 결과는 같습니다.
explain-left-behind = 데려오지 못한 양

## Traces

explain-trace-title = { $puzzle }: { $method }의 호출 과정
explain-parity-idea =
    호출(#) 하나는 한 플레이어의 차례이고, 둘 다 최선을 다할 때 남은 이동 횟수를 반환합니다. 움직일 수 없는 플레이어는 진 것이므로 0을 반환합니다. 즉 마지막에 움직인 쪽이 이기므로, 남은 횟수가 홀수이면 지금 차례인 플레이어의 승리이고 짝수이면 패배입니다.
    {""}
    플레이어는 갈 수 있는 칸마다 재귀 호출(세로줄 하나 안쪽)을 하고, 그 반환값에 자신의 이동 1을 더합니다. 그러면 상대의 패배는 나의 승리로, 상대의 승리는 나의 패배로 바뀝니다. 각 호출은 그중 가장 좋은 값을 기억합니다. 초깃값 0은 가장 빠른 패배여서 어떤 수든 그보다 낫습니다.
explain-minimax-idea =
    호출(#) 하나는 한 플레이어의 차례이고, 둘 다 최선을 다할 때 그 플레이어의 승패와 남은 이동 횟수를 반환합니다. 움직일 수 없는 플레이어는 진 것이므로 (패배, 0)을 반환합니다.
    {""}
    플레이어는 갈 수 있는 칸마다 재귀 호출(세로줄 하나 안쪽)을 합니다. 상대의 패배는 나의 승리이고 그 반대도 마찬가지이며, 횟수에는 자신의 이동 1을 더합니다. (패배, 0)에서 시작해 지금까지 가장 좋은 결과를 기억합니다.
explain-frontier-idea =
    호출(#) 하나는 노드 하나를 방문하고, 그 노드의 동물이 무리에 합류합니다. 무리는 (양:늑대)로 표시합니다. 늑대와 양의 수가 같아지면 양이 잡아먹히고 0을 반환합니다.
    {""}
    그렇지 않으면 후보 목록에서 그 노드를 빼고 자식들을 넣습니다. 다른 후보는 그대로 남기 때문에 나중에 되돌아갈 수 있습니다. 후보마다 재귀 호출(세로줄 하나 안쪽)을 하고, 가장 많았던 양의 수를 반환합니다.
explain-subsets-idea =
    호출(#) 하나는 노드 하나를 방문하고, 그 노드의 동물이 무리에 합류합니다. 무리는 (양:늑대)로 표시합니다. 늑대와 양의 수가 같아지면 양이 잡아먹히고 0을 반환합니다.
    {""}
    방문한 노드의 집합이 같으면 무리도 후보도 같으므로, 다른 순서로 이미 도달한 집합은 건너뜁니다. 새 집합에서는 후보마다 재귀 호출(세로줄 하나 안쪽)을 하고, 가장 많았던 양의 수를 반환합니다.

explain-parity-rule = 가장 좋은 값을 고르는 규칙(홀수는 승리, 짝수는 패배)
explain-minimax-rule = 가장 좋은 결과를 고르는 규칙
explain-rule-win-replaces-loss = 이기는 수를 찾으면 지는 수는 버립니다.
explain-rule-win-stays = 이기는 수가 있으면 지는 수는 무시합니다.
explain-rule-shorter-win = 둘 다 이기면 빨리 끝나는 작은 값을 고릅니다.
explain-rule-longer-loss = 둘 다 지면 오래 버티는 큰 값을 고릅니다.
explain-folded = 첫 후보나 같은 값과의 비교는 접었습니다. 모두 보려면 --trace-full을 쓰세요.
explain-rule-seen = #{ $call } 반환 직후
explain-sets-skipped = 위에서 호출 { COUNT($calls) }개가 이미 본 집합을 건너뛰었습니다. frontier라면 계속 탐색했을 곳입니다. 그 집합에 처음 도달한 호출이 최댓값을 이미 반환했으므로, 여기서 0을 반환해도 정답은 달라지지 않습니다.
explain-total-after-steps = 입력한 이동과 남은 이동을 더하면 { $played }+{ $left }입니다. { $verdict }

explain-calls-inside = ... 호출 { COUNT($calls) }개 생략
explain-depth-in-brackets = 세로줄이 { $bars }개를 넘으면 호출의 깊이를 괄호 안에 적습니다.
explain-calls-left-out = 깊은 호출부터 { COUNT($calls) }개를 생략했습니다. 더 보려면 --trace-lines를 늘리세요.
explain-calls-in-all = 호출은 모두 { COUNT($calls) }번입니다.
explain-calls-until-stopped = { COUNT($calls) }번 호출한 뒤 끝내지 못하고 멈췄습니다.

## The picture

explain-svg-game-key = 선은 플레이어가 지나온 길, 점선 칸은 사라진 발판입니다.
explain-svg-walk-key =
    구름 모양은 양, 귀가 뾰족한 것은 늑대입니다.
    파란 원의 숫자는 방문 순서입니다.
explain-svg-part-key = 앞부분만 그렸습니다. +N은 생략한 노드 수입니다.
explain-svg-label = 그림
explain-svg-saved = { $path }에 저장했습니다.
explain-svg-no-game = 최선의 수순을 찾기 전에 탐색이 멈춰서 그림을 저장하지 않았습니다: { $path }
explain-svg-not-a-file-name = --svg에는 파일 이름을 적어야 합니다: '{ $path }'
explain-svg-would-replace = SVG가 아닌 파일이 이미 있어서 그대로 두었습니다: '{ $path }'
explain-svg-is-input = 입력 파일이어서 그대로 두었습니다: '{ $path }'
explain-svg-no-folder = 그림을 저장할 폴더가 없습니다: '{ $path }'
explain-svg-unwritable = 그림을 '{ $path }'에 저장할 수 없습니다: { $reason }
explain-svg-choose-another = 그림에 다른 이름을 붙이세요. 예: --svg picture.svg
explain-svg-choose-folder = --svg에는 이미 있고 쓰기 권한도 있는 폴더 안의 경로를 적으세요.
