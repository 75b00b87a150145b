solve-witness-label = 이동 순서
solve-differs-label = 불일치
solve-differs = 기댓값은 { $stated }이지만 정답은 { $answer }입니다.

solve-stopped-label = 중단
solve-stopped = { $place }: { $reason } 정답은 { $lower } 이상 { $upper } 이하입니다.
solve-stopped-witness = { $place }: { $reason } 정답은 구했지만 이동 순서는 아직 찾지 못했습니다.
solve-stopped-time = 제한 시간이 지났습니다.
solve-stopped-memory = 탐색할 메모리가 부족합니다. 사용량은 --memory로 정합니다.
solve-interrupted = 실행을 중단했습니다.

solve-progress = { $seconds }초, 상태 { COUNT($searched) }개
solve-progress-bounds = 정답 범위 { $bounds }, { $state }
solve-progress-case = { $case }번 테스트 케이스: { $state }

solve-no-threads = 스레드를 시작할 수 없습니다: { $reason }
solve-no-threads-fix = 시스템의 프로세스 수 제한이나 메모리 제한을 늘리세요.
