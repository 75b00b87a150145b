group-running = 파일 { COUNT($count) }개를 내 계정의 권한으로 실행합니다:
group-passed-over = 나머지 소스 파일 { COUNT($count) }개는 건너뛰었습니다. 목록에 없는 파일은 경로를 직접 적으면 검사합니다.
group-skipped-label = 건너뜀
group-progress = 파일 { $total }개 중 { $done }개

group-heading-verdict = 판정
group-heading-mistake = 실수
group-heading-size = 반례 크기
group-heading-puzzle = 문제
group-heading-language = 언어
group-heading-file = 파일
group-too-slow = 시간 초과
group-not-checked = 검사 못 함
group-line = { $line }번째 줄
group-nodes = 노드 { $count }개
group-tiles = 발판 { $count }개
group-platforms = 사라지는 발판
group-sheep = 양과 늑대

group-summary = { $total }개 중 { $accepted }개 통과.
group-unfinished = 중단했습니다. 파일 { COUNT($count) }개는 검사를 마치지 못했습니다.
group-reports = 파일별로 자세한 결과를 보려면:

group-nothing = 검사할 풀이를 찾지 못했습니다. 건너뛴 소스 파일은 { COUNT($count) }개입니다.
group-nothing-fix = 폴더에서는 매개변수 이름이 문제와 같거나, 경로에 문제 번호나 제목이 있는 풀이만 검사합니다. 숨김 파일과 .gitignore에 적힌 파일은 제외합니다. 파일 경로를 직접 적으면 어떤 파일이든 검사합니다.
group-pasted = 붙여 넣은 코드는 다른 파일과 함께 검사할 수 없습니다.
group-pasted-fix = 코드를 파일로 저장하거나, 'surefoot check -'만 따로 실행하세요.
