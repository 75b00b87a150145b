draw-start = 시작
draw-now = 현재

draw-board-key =
    A는 { $a }, B는 { $b }에 있습니다. 좌표는 [행,열]입니다.
    기호:  . 발판   # 빈칸   x 사라진 발판   * 두 플레이어
draw-board-cropped =
    { $key }
    보드는 { COUNT($rows) }x{ COUNT($cols) } 크기이며, 플레이어가 갈 수 있는 부분만 그렸습니다.
draw-board-too-large = 보드가 { COUNT($rows) }x{ COUNT($cols) } 크기여서 여기에 그릴 수 없습니다. A는 { $a }, B는 { $b }에 있습니다. 좌표는 [행,열]입니다.
draw-moves-left-out = ... { COUNT($moves) }수 생략 ...

draw-tree-key = 트리에는 { JOSA($animals, "이/가") } 있습니다. S는 양, W는 늑대입니다.
draw-tree-too-large = 노드가 { COUNT($nodes) }개여서 트리를 여기에 그릴 수 없습니다. { JOSA($animals, "이/가") } 있습니다.

draw-step = 이동
draw-node = 노드
draw-sheep = 양
draw-wolves = 늑대
draw-open-next = 다음 후보
draw-open-count = { $count ->
        [0] 없음
       *[other] { COUNT($count) }개
    }
draw-steps-left-out = ... 이동 { COUNT($steps) }개 생략 ...
