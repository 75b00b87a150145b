words-range = { $lower }~{ $upper }
words-or = { $first } 또는 { $second }
words-and-more = { $nodes } 외 { COUNT($more) }개

## Disappearing Platforms

words-verdict = { JOSA($winner, "이/가") } { $moves }수 만에 이깁니다.
words-verdict-range = { JOSA($winner, "이/가") } { $lower }~{ $upper }수 만에 이깁니다.
words-verdict-unknown = 게임은 { $lower }~{ $upper }수 만에 끝나며, 누가 이기는지는 아직 모릅니다.
words-wins-in = { JOSA($player, "이/가") } { $moves }수 만에 이김
words-loses-in = { JOSA($player, "이/가") } { $moves }수 만에 짐
words-undecided = 승패 미정, { $moves }수
words-up = 위
words-down = 아래
words-left = 왼쪽
words-right = 오른쪽

words-reason-forced = { JOSA($player, "이/가") } 갈 수 있는 곳은 { $to }뿐입니다.
words-reason-all-lose-alike = { JOSA($player, "이/가") } 어디로 가든 { JOSA($other, "이/가") } 늦어도 { $moves }수째에 이길 수 있으므로, 어느 수나 마찬가지입니다.
words-reason-all-win-alike = { JOSA($player, "은/는") } 어디로 가든, { JOSA($other, "이/가") } 어떻게 응수하든 늦어도 { $moves }수째에 이길 수 있으므로, 어느 수나 마찬가지입니다.
words-reason-longest-loss = { JOSA($player, "이/가") } 어디로 가든 { JOSA($other, "이/가") } 이길 수 있습니다. 지는 쪽은 최대한 오래 버티므로, { JOSA($player, "은/는") } { JOSA($to, "으로/로") } 가서 { $moves }수째까지 버팁니다.
words-reason-only-win = { JOSA($player, "은/는") } { JOSA($to, "으로/로") } 가면 { JOSA($other, "이/가") } 어떻게 응수하든 늦어도 { $moves }수째에 이깁니다. 다른 곳으로 가면 { JOSA($other, "이/가") } 이깁니다.
words-reason-soonest-win = 이기는 쪽은 최대한 빨리 끝내므로, { JOSA($player, "은/는") } { JOSA($to, "으로/로") } 갑니다. 그러면 { JOSA($other, "이/가") } 어떻게 응수하든 늦어도 { $moves }수째에 이깁니다.

words-no-step = { $loser }의 차례이지만 { $square }의 상하좌우에 발판이 없어서 { JOSA($loser, "이/가") } 집니다.
words-tile-gone = 함께 서 있던 발판 { $square }에서 { JOSA($winner, "이/가") } 떠났습니다. 그 발판이 사라져서 { JOSA($loser, "이/가") } 집니다.

words-game-over = 게임은 이미 끝났습니다. { $why }
words-off-board = { JOSA($to, "은/는") } 보드 밖입니다. 보드는 [0,0]부터 { $last }까지입니다.
words-not-adjacent = { $player }의 차례인데, { JOSA($to, "은/는") } { $from }에서 상하좌우로 한 칸 떨어진 곳이 아닙니다.
words-hole = { $to }에는 처음부터 발판이 없습니다.
words-vanished = { $to }의 발판은 플레이어가 떠날 때 사라졌습니다.

words-review = { $harm }({ $after }). { JOSA($better, "으로/로") } 가는 편이 나았습니다({ $before }).
words-review-throws-win = { JOSA($player, "은/는") } { JOSA($to, "으로/로") } 가서 이길 게임을 놓쳤습니다
words-review-misses-soonest = { JOSA($player, "은/는") } { JOSA($to, "으로/로") } 가서 가장 빠른 승리를 놓쳤습니다
words-review-loses-sooner = { JOSA($player, "은/는") } { JOSA($to, "으로/로") } 가서 더 빨리 지게 되었습니다

## Sheep and Wolves

words-sheep = 양
words-wolf = 늑대
words-sheep-count = 양 { $sheep }마리
words-flock = { $sheep ->
        [0] 늑대 { COUNT($wolves) }마리
       *[other] 양 { COUNT($sheep) }마리와 늑대 { COUNT($wolves) }마리
    }
words-gathers-all = { $all ->
        [1] 양은 처음부터 함께 있는 1마리뿐입니다.
       *[other] 양 { COUNT($all) }마리를 모두 모을 수 있습니다.
    }
words-gathers-some = 양 { COUNT($all) }마리 중 최대 { COUNT($sheep) }마리를 모을 수 있습니다.
words-gathers-range = 양 { COUNT($all) }마리 중 최대로 모을 수 있는 수는 { COUNT($lower) }~{ COUNT($upper) }마리 사이입니다.

words-no-such-node = { $node }번 노드는 없습니다. 마지막 노드는 { $last }번입니다.
words-already-visited = { $node }번 노드는 이미 방문했습니다. 방문한 노드는 마음대로 지나다닐 수 있으니 한 번만 적으세요.
words-not-open = { $node }번 노드에는 아직 갈 수 없습니다. 부모인 { $parent }번 노드를 먼저 방문해야 합니다.
words-eaten = { $node }번 노드의 늑대가 따라오면 늑대와 양이 { COUNT($sheep) }마리씩으로 같아져서 양이 잡아먹힙니다.

words-slip = { COUNT($step) }번째 이동에서 { $node }번 노드의 늑대를 데려가는 바람에 최선의 결과가 { JOSA($after, "으로/로") } 줄었습니다. { $better }번 노드로 갔다면 { JOSA($before, "을/를") } 모을 수 있었습니다.

words-comeback = { COUNT($step) }번째 이동에서는 { $opened ->
        [0] 처음부터
       *[other] { COUNT($opened) }번째 이동 때부터
    } 미뤄 둔 { $node }번 노드로 돌아갑니다. { $why }
words-way-to-one = { $node }번 노드
words-way-down = { $node }번 노드에서 { $end }번 노드까지 가는 길
words-wait-too-few = { JOSA($way, "은/는") } 양이 늑대보다 { COUNT($lead) }마리 이상 많아야 안전한데, 그때는 { $flock }여서 기다려야 했습니다.
words-wait-costly = 그때도 갈 수는 있었지만, { $way }에서는 { JOSA($flock, "이/가") } 따라와서 다른 가지의 늑대를 감당할 여유가 줄어듭니다.
words-wait-also-costly = { $why } 게다가 그 길에서는 { JOSA($flock, "이/가") } 따라와서 다른 가지의 늑대를 감당할 여유가 줄어듭니다.
words-wait-needless = 꼭 미룰 필요는 없었고, 먼저 가도 결과는 같습니다.

words-left-behind = { $node }번 노드의 양에게 가려면 늑대 { COUNT($wolves) }마리를 더 데려가야 합니다. 그러면 { $at }번 노드에서 늑대와 양이 { COUNT($sheep) }마리씩으로 같아집니다.
words-left-within-reach = { $node }번 노드의 양에게는 아직 갈 수 있지만, 그 전에 탐색이 멈췄습니다.

## Traces

words-turn = { $square }에서 { $player }의 차례
words-turn-no-step = { $square }의 { JOSA($player, "은/는") } 갈 곳 없음
words-turn-tile-gone = { $player }의 발판 { JOSA($square, "이/가") } 사라짐
words-tries = { JOSA($player, "이/가") } { JOSA($to, "으로/로") } 이동, { $turn }
words-returns = 반환값 { $value }
words-returns-win = 반환값 (승리, { $moves })
words-returns-loss = 반환값 (패배, { $moves })
words-never-returned = 반환하기 전에 멈춤

words-parity-win = { JOSA($count, "은/는") } 홀수라서 이기는 수
words-parity-loss = { JOSA($count, "은/는") } 짝수라서 지는 수
words-minimax-win = { $count }수 만에 이김
words-minimax-loss = { $count }수 만에 짐
words-rule-first = { $step }. 첫 후보이므로 일단 고릅니다
words-rule-win-replaces-loss = { $step }. { $best }수 만에 지는 것보다 낫습니다
words-rule-longer-loss = { $step }. { $best }수보다 오래 버티므로 고릅니다
words-rule-no-longer-loss = { $step }. { $best }수보다 오래 못 버텨 버립니다
words-rule-shorter-win = { $step }. { $best }수보다 빨리 이기므로 고릅니다
words-rule-no-shorter-win = { $step }. { $best }수보다 빠르지 않아 버립니다
words-rule-win-stays = { $step }. 이미 이기는 수가 있어 버립니다

words-visit = { $node }번 { $animal } 합류({ $sheep }:{ $wolves })
words-visit-opened = { $visit }, 후보 { $before } -> { $after }
words-visit-eaten = { $visit }, 후보 { $before } -> 잡아먹힘
words-visit-new-set = { $visit }, 새 집합 { $set }, 후보 { $after }
words-visit-skipped = { $visit }, 이미 본 집합 { $set } 건너뜀
