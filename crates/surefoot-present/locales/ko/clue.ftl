clue-heading = 단서 { $number }:

## The counterexample

clue-other-move = { JOSA($got, "은/는") } { JOSA($direction, "으로/로") } 갔을 때의 값이지만, { JOSA($best, "으로/로") } 가는 것이 더 좋습니다.
clue-no-move-seen = 0은 움직일 수 없을 때의 답이지만, A는 움직일 수 있습니다.
clue-value-of-no-move = A가 처음에 어디로 가도 { JOSA($got, "은/는") } 나오지 않습니다.
clue-right-after-each = 각 이동을 한 뒤의 상황을 따로 입력값으로 주면 모두 맞힙니다. 이 상황에서 시작할 때만 틀립니다.
clue-move-from-nowhere = A가 갈 수 있는 발판이 없어 한 번도 이동하지 않는데, { $got }번으로 셉니다.
clue-other-wolf = { JOSA($got, "은/는") } { $walk } 순서로 가다가 막혔을 때의 값입니다. 이 경로는 { $taken }번 노드의 늑대를 데려가지만, 그때 { $better }번 노드로 가면 { $expected }마리를 모읍니다.
clue-stops-short = 늑대를 어떻게 골라도 { $got }마리에서 끝나지는 않습니다. 끝까지 가면 적어도 { $least }마리를 모읍니다.
clue-more-than-all-sheep = { JOSA($got, "을/를") } 반환하지만, 트리 전체에 양은 { $sheep }마리뿐입니다.
clue-past-a-tie = 양 { $got }마리는 늑대와 양의 수가 같아지는 순간을 지나야만 모을 수 있습니다.
clue-past-the-wolves = 양 { $got }마리는 중간의 노드를 건너뛰거나, 늑대가 양보다 많아지는 순간을 지나야만 모을 수 있습니다.
clue-too-deep = 이 입력값에서는 많아야 { $steps }번 이동하는데, 스택이 넘칠 만큼 재귀가 깊어졌습니다. 이미 지나온 곳으로 되돌아가는 호출을 무엇이 막고 있나요?
clue-fills-memory = 이 입력값에서는 많아야 { $steps }번 이동하는데도 메모리가 바닥났습니다. 재귀나 큐가 이미 지나온 곳으로 계속 되돌아가거나, 배열을 지나치게 크게 잡지는 않았나요?

## Related inputs

clue-other-form = { $change ->
        [mirrored_left_right] 보드의 좌우만 뒤집으면
        [mirrored_top_bottom] 보드의 위아래만 뒤집으면
        [transposed] 행과 열만 맞바꾸면
        [edges_reordered] 간선의 순서만 바꾸면
       *[renumbered] 노드의 번호만 다르게 매기면
    } 정답은 그대로 { $expected }인데, { $now ->
        [right] 그때는 맞힙니다.
       *[wrong] 결과가 달라져 { JOSA($other, "을/를") } 반환합니다.
    }
clue-this-form = 원래
clue-that-form = 바꾼 뒤
clue-spare-tile = { $square }의 발판을 없애도 정답은 그대로 { $expected }인데, 그때는 맞힙니다.
clue-spare-leaf = { $node }번 노드를 없애도 정답은 그대로 { $expected }인데, 그때는 맞힙니다.

## The whole record

clue-acts-like = 다음 실수 가운데 어느 것으로도 모든 결과가 설명되어, 실행 결과만으로는 구별할 수 없습니다.
clue-never-answers = 입력값 { COUNT($runs) }개 어디에서도 정수를 반환하지 못했습니다. 특별한 입력값에서만 생기는 문제가 아닙니다.
clue-right-elsewhere = 정수를 반환한 입력값 { COUNT($right) }개에서는 모두 정답이었습니다.
clue-wrong-elsewhere = 정수를 반환한 입력값 { COUNT($runs) }개 가운데 { COUNT($wrong) }개에서도 답이 틀렸습니다.
clue-only-large = { $puzzle ->
        [sheep] 노드가 { $size }개 이상인 트리에서만
       *[platforms] 발판이 { $size }개 이상인 보드에서만
    } 틀렸습니다(입력값 { COUNT($failed) }개). 더 작은 입력값 { COUNT($passed) }개는 모두 맞혔습니다.
clue-same-answer = 입력값 { COUNT($runs) }개에서 모두 { JOSA($answer, "을/를") } 반환했습니다.
clue-always-too-high = 오답 { COUNT($failed) }개가 모두 정답보다 정확히 { $by }만큼 큽니다.
clue-always-too-low = 오답 { COUNT($failed) }개가 모두 정답보다 정확히 { $by }만큼 작습니다.
clue-only-too-high = 오답 { COUNT($failed) }개가 모두 정답보다 크고, 작은 적은 없습니다.
clue-only-too-low = 오답 { COUNT($failed) }개가 모두 정답보다 작고, 큰 적은 없습니다.
clue-right-winner = 오답 { COUNT($failed) }개 모두 승자는 맞고(홀수면 A, 짝수면 B) 이동 횟수만 틀립니다.
clue-passes-examples = 입출력 예는 모두 통과하므로, 그것만으로는 이 오류가 드러나지 않습니다.
clue-right-for = 틀린 입력값 { $failed }개 가운데 { $fitting }개에서, { $misreading ->
        [no_first_row] 첫 행으로 갈 수 없다면
        [no_last_row] 마지막 행으로 갈 수 없다면
        [no_first_column] 첫 열로 갈 수 없다면
        [no_last_column] 마지막 열로 갈 수 없다면
        [players_swapped] B가 먼저 움직인다면
        [no_last_node] 번호가 가장 큰 노드가 없다면
        [no_first_edge] 첫 간선이 없다면
        [no_last_edge] 마지막 간선이 없다면
       *[one_child_each] 노드마다 자식이 하나만 남는다면
    } 정답이 될 값을 반환했습니다.
clue-only-where = { $feature ->
        [wide] 열이 행보다 많은 보드에서만
        [tall] 행이 열보다 많은 보드에서만
        [not_square] 정사각형이 아닌 보드에서만
        [shared_start] 두 플레이어가 같은 발판에서 시작할 때만
        [holes] 발판이 없는 칸이 있는 보드에서만
        [a_wins] A가 이길 때만
        [b_wins] B가 이길 때만
        [players_can_meet] 두 플레이어가 같은 발판에 설 수 있을 때만
        [choice_of_moves] 갈 곳이 둘 이상인 차례가 있을 때만
        [position_repeats] 두 플레이어의 위치는 같고 남은 발판만 다른 상황이 나올 수 있을 때만
        [no_first_move] 처음부터 움직일 수 없을 때만
        [wolves] 늑대가 있는 트리에서만
        [fork] 자식이 둘인 노드가 있는 트리에서만
        [wolves_compete] 어느 늑대를 먼저 데려가는지가 중요할 때만
        [sheep_out_of_reach] 모을 수 없는 양이 있을 때만
        [all_sheep_in_reach] 양을 모두 모을 수 있을 때만
        [child_edge_first] 부모로 들어가는 간선보다 그 아래의 간선이 먼저 나올 때만
       *[lower_child] 자식의 번호가 부모보다 작은 곳이 있을 때만
    } 틀렸습니다(입력값 { COUNT($failed) }개). 그렇지 않은 입력값 { COUNT($passed) }개는 모두 맞혔습니다.
