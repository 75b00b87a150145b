serve-running = 위 주소에서 페이지를 열 수 있습니다(이 컴퓨터 전용). 끝내려면 Ctrl-C를 누르세요.
serve-no-browser = 브라우저를 실행하지 못했습니다. 주소를 직접 여세요.
serve-port-busy = { $port }번 포트는 이미 사용 중입니다.
serve-cannot-listen = { $port }번 포트를 열지 못했습니다: { $reason }
serve-port-fix = --port로 다른 포트를 지정하세요. --port 0을 쓰면 빈 포트를 고릅니다.

## Refusals and limits

serve-foreign = surefoot은 127.0.0.1이나 localhost에서 연 자기 페이지에만 응답합니다.
serve-too-large = 페이지에서는 입력값을 { $megabytes }MB까지 받습니다.
serve-too-large-fix = 더 큰 입력값은 파일로 저장해 'surefoot solve'로 푸세요.
serve-bad-question = 서버가 요청을 이해하지 못했습니다: { $reason }
serve-bad-question-fix = 페이지를 새로 고치세요.
serve-busy = 다른 어려운 테스트 케이스를 푸는 중이라 이번에는 잠깐만 탐색했습니다.
serve-stopped = 페이지의 한도({ $seconds }초, { $megabytes }MB)에 걸려 탐색을 멈췄습니다. 'surefoot solve'로는 더 탐색할 수 있습니다.
serve-searched = 탐색한 상태: { COUNT($states) }개
serve-range = { $lower }~{ $upper }
serve-proved-so-far = 지금까지 증명된 범위: { COUNT($lower) }~{ COUNT($upper) }

## Links

serve-problem-at = { $line }번째 줄, { $column }번째 글자: { $message }
serve-no-such-case = { $case }번 테스트 케이스가 없어서 마지막인 { $cases }번 테스트 케이스를 보여 줍니다.
serve-bad-step = 링크의 { $step }번째 이동부터는 뺐습니다. { $why }
serve-not-a-step = 이동은 보드에서는 [[1,1],[0,2]], 트리에서는 [1,8]처럼 적습니다.
serve-too-many-steps = 페이지에는 이동을 { COUNT($most) }개까지 표시합니다.
serve-result-differs = 입력에 적힌 기댓값 { JOSA($stated, "은/는") } 정답과 다릅니다.

## Disappearing Platforms

serve-board = { $rows } × { $cols } 보드
serve-board-part = { $rows } × { $cols } 보드. 플레이어가 갈 수 있는 부분만 보여 줍니다.
serve-to-move = { $player }의 차례
serve-won = 게임 끝: { JOSA($winner, "이/가") } { $moves }수 만에 이겼습니다
serve-wins-in = { $moves }수에 이김
serve-loses-in = { $moves }수에 짐
serve-undecided = 승패 미정
serve-outlook-platforms = 지금부터 둘 다 최선을 다하면, 이미 둔 수까지 합쳐 { $verdict }
serve-bar-platforms = { $step ->
        [0] 처음
       *[other] { $step }수 뒤
    }: { $verdict }

## Sheep and Wolves

serve-tree = 노드 { $nodes }개
serve-tree-part = 노드 { COUNT($nodes) }개 중 현재 위치 주변 { $shown }개
serve-animal = { $node }번 { $animal }
serve-choose-node = 다음 노드를 고르세요
serve-some-open = 다음 노드를 고르세요({ COUNT($open) }개 중 { $listed }개 표시)
serve-best-total = 최대 { $total }마리
serve-eaten = 잡아먹힘
serve-walk-over = 더 갈 곳이 없습니다
serve-walk-complete = 모든 노드를 방문해 양 { COUNT($sheep) }마리를 모았습니다.
serve-walk-blocked = 안전하게 갈 수 있는 노드가 없어 양 { COUNT($sheep) }마리로 끝납니다.
serve-outlook-sheep = 지금 상황에서는 { $total }까지 모을 수 있습니다.
serve-outlook-no-more = { JOSA($total, "을/를") } 모았고, 더는 모을 수 없습니다.
serve-on-best-walk = 여기서부터 최선의 경로로 가면, { $what }
serve-after-best-walk = 여기서부터 최선의 경로로 끝까지 간 뒤에 { $what }
serve-bar-sheep = { $step ->
        [0] 처음
       *[other] { $step }번째 이동 뒤
    }: { $sheep }마리를 모았고, { $total }까지 모을 수 있습니다.

## Traces

serve-calls = '플레이'의 현재 상황에서 시작해 { COUNT($calls) }번 호출합니다.
serve-calls-part = 호출 { COUNT($calls) }개 중 얕은 쪽 { COUNT($shown) }개만 보여 줍니다. 더 깊은 호출은 '플레이'에서 몇 번 움직인 뒤에 보세요.
serve-calls-stopped = { COUNT($calls) }번 호출하고도 끝나지 않아 멈췄습니다. 그중 얕은 쪽 { COUNT($shown) }개만 보여 줍니다.
serve-frame = 호출 #{ $call }: { $phrase }
serve-frame-back = 호출 #{ $call }(#{ $callee }의 반환값 비교): { $phrase }
serve-calls-left-out = 안쪽 호출 { COUNT($calls) }개는 생략합니다
serve-joins = { $name } 합류(양 { $sheep }마리, 늑대 { $wolves }마리)
serve-more-sheep = { JOSA($found, "이/가") } { $best }보다 크므로 최댓값이 됩니다
serve-no-more-sheep = { JOSA($found, "은/는") } { $best }보다 크지 않으므로 최댓값은 그대로 { $best }입니다
serve-removes-tile = { $turn }. 발판 { JOSA($square, "을/를") } 잠시 없앱니다
serve-restores-tile = 발판 { JOSA($square, "을/를") } 되돌려 놓습니다. { $returned }
serve-cut-skipped = 이미 본 집합, 건너뜀

## Pictures

serve-picture-start = 처음부터 둘 다 최선을 다하면 { $verdict }
serve-picture-your-moves = { $made }수째까지는 직접 둔 게임의 수순입니다.
serve-picture-rest = 그 뒤로 둘 다 최선을 다하면, 이미 둔 수까지 합쳐 { $verdict }
serve-picture-stopped = 최선의 수순을 찾기 전에 탐색이 멈췄습니다.
serve-picture-your-steps = 처음부터 최선을 다할 때의 결과입니다. 그림의 { COUNT($made) }번째 이동까지는 직접 고른 것입니다.
serve-picture-total = 그 뒤로는 { $total }까지 모을 수 있습니다.
serve-picture-best-found = 탐색이 도중에 멈춰서 더 나은 경로가 있을 수 있습니다.
