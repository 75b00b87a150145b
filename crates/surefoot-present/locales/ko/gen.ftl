gen-seed = --seed { JOSA($seed, "으로/로") } 만듭니다
gen-case-without-result = { $number }번 테스트 케이스는 기댓값 없이 출력했습니다
gen-size-platforms-fix = 4x6처럼 행과 열을 쓰거나, 정사각형이면 숫자 하나만 쓰세요. 전체 칸 수는 1 이상 { COUNT($limit) } 이하여야 합니다.
gen-size-sheep-fix = 노드 수를 1 이상 { COUNT($limit) } 이하로 쓰세요.
gen-out-of-memory = 노드가 { COUNT($nodes) }개인 트리는 허용된 메모리로 만들 수 없습니다.
gen-out-of-memory-fix = --memory를 늘리거나 --size를 줄이세요.
