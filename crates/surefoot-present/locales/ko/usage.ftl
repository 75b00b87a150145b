usage-welcome =
    surefoot은 프로그래머스의 카카오 문제 '사라지는 발판'(92345)과
    '양과 늑대'(92343)를 풀고, 풀이를 검사하고, 정답을 설명합니다.
    이렇게 시작해 보세요.

      surefoot check solution.py      내 풀이가 틀리는 가장 작은 입력값 찾기
      surefoot serve                  브라우저에서 두 문제를 직접 해 보기
      surefoot solve "[[1,1,1],[1,1,1],[1,1,1]], [1,0], [1,2]"
      surefoot explain "[0,1,0,0], [[0,1],[0,2],[1,3]]"
      surefoot --help                 모든 명령 보기

usage-usage-heading = 사용법
usage-verbs-heading = 명령
usage-arguments-heading = 인자
usage-options-heading = 옵션
usage-examples-heading = 예시

usage-error-label = 오류
usage-fix-label = 해결

usage-unknown-verb = surefoot에는 '{ $verb }' 명령이 없습니다.
usage-unexpected = 여기에 쓸 수 없는 인자입니다: '{ $argument }'
usage-missing = { $argument } 인자가 필요합니다.
usage-conflict = { $argument } 인자는 { $other } 인자와 함께 쓸 수 없습니다.
usage-not-text = 올바른 유니코드 문자열이 아닌 인자가 있습니다.
usage-bad-value = { $argument }에 쓸 수 없는 값입니다: '{ $value }'
usage-no-value = { $argument }에는 값이 필요합니다.
usage-method-is-for-sheep = { JOSA($method, "은/는") } '양과 늑대'를 푸는 방법인데, 이 테스트 케이스는 '사라지는 발판'입니다.
usage-method-is-for-platforms = { JOSA($method, "은/는") } '사라지는 발판'을 푸는 방법인데, 이 테스트 케이스는 '양과 늑대'입니다.
usage-output-failed = 결과를 출력하지 못했습니다: { $reason }

usage-output-failed-fix = 표준 출력이 기록되는 디스크나 파일을 확인하세요.
usage-give-positive = 1 이상의 정수를 적으세요.
usage-give-seed = 42처럼 0 이상의 정수를 적으세요.
usage-give-port = 1부터 65535까지의 포트를 적으세요. 0을 적으면 빈 포트를 고릅니다.
usage-give-seconds = 10이나 0.5처럼 0보다 큰 수를 초 단위로 적으세요.
usage-give-bytes = 64MB나 2GB처럼 단위를 붙여 적으세요.
usage-choose-from = 다음 중에서 고르세요: { $choices }
usage-did-you-mean = 혹시 '{ $suggestion }' 아닌가요?
usage-see-help = 'surefoot --help'로 명령 목록을, 'surefoot 명령 --help'로 그 명령의 옵션과 예시를 볼 수 있습니다.

## Why the system refused, after a colon or in brackets

usage-system-not-found = 파일이나 폴더가 없습니다
usage-system-folder = 파일이 아니라 폴더입니다
usage-system-bad-name = 너무 길거나 쓸 수 없는 이름입니다
usage-system-denied = 권한이 없습니다
usage-system-read-only = 읽기 전용 디스크입니다
usage-system-disk-full = 디스크에 남은 공간이 없습니다
usage-system-too-large = 파일이 너무 큽니다
usage-system-busy = 다른 프로그램이 사용 중입니다
usage-system-memory = 메모리가 부족합니다
usage-system-resources = 시스템 자원이 부족합니다
usage-system-timed-out = 시간이 너무 오래 걸립니다
usage-system-other = 운영체제 오류 '{ $text }'
