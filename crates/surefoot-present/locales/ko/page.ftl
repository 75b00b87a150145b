# The page's fixed labels. They are all sent when it opens, so none may take a variable.

page-title = surefoot: 사라지는 발판, 양과 늑대
page-puzzle = 문제
page-platforms = 사라지는 발판
page-sheep = 양과 늑대
page-language = 언어
page-view = 화면
page-view-play = 플레이
page-view-edit = 편집
page-view-trace = 알고리즘

## The input

page-input = 입력값
page-input-hint = 표의 한 행, 함수 호출, JSON, 지도를 붙여 넣으세요
page-input-long = 너무 길어 표시하지 않습니다. 붙여 넣거나 입력하면 바뀝니다.
page-example = 예제
page-random = 무작위
page-case = 테스트 케이스
page-previous-case = 이전 테스트 케이스
page-next-case = 다음 테스트 케이스

## The answer

page-answer = 정답
page-solving = 푸는 중…
page-no-answer = 아직 정답을 구하지 못했습니다.
page-scope-platforms = 처음부터 둘 다 최선을 다하면
page-scope-sheep = 처음부터 최선의 경로로 가면
page-your-walk = 내 경로는 여기까지입니다
page-hints-are-off = 힌트가 꺼져 있습니다. 켜면 지금 상황의 결과를 볼 수 있습니다.
page-tracing = 호출을 기록하는 중…
page-cancel = 취소
page-cancelled = 탐색을 취소했습니다.
page-retry = 다시 탐색
page-time-used = 걸린 시간
page-no-worker = 브라우저가 계산을 마치지 못했습니다.
page-no-worker-fix = 메모리가 부족하거나 인터넷 연결이 끊겼을 수 있습니다. 페이지를 새로 고치세요. 진행 상황은 주소에 남아 있습니다.
page-offline = 서버가 응답하지 않습니다.
page-offline-fix = 'surefoot serve'로 연 페이지라면 그 명령을 다시 실행하세요. 그런 다음 페이지를 새로 고치세요. 하던 내용은 주소에 남아 있습니다.

## Playing

page-board = 보드
page-tree = 트리
page-node = 노드
page-animal-sheep = 양
page-animal-wolf = 늑대
page-visited = 방문함
page-count-sheep = 양
page-count-wolves = 늑대
page-side = 내가 맡을 쪽
page-side-both = 둘 다 두기
page-side-a = A로 대결
page-side-b = B로 대결
page-hints = 힌트
page-options = 가능한 이동
page-best = 최선
page-counted-from-start = 수는 처음부터 셉니다
page-thinking = 컴퓨터가 고르는 중…
page-let-move = 여기서부터 컴퓨터에게 맡기기
page-to-start = 처음으로
page-undo = 되돌리기
page-redo = 다시 실행
page-to-end = 끝으로
page-best-line = 최선의 수순 보기
page-best-walk = 최선의 경로 보기
page-pause = 일시 정지
page-moves = 이동 기록
page-begin-platforms = 둘 다 최선을 다할 때의 결과입니다. 표시된 발판을 눌러 직접 두어 보세요.
page-begin-sheep = 테두리가 있는 노드를 누르면 그 동물이 따라옵니다. 직접 양을 모아 보세요.
page-chart-platforms = 수마다 달라지는 결과
page-chart-sheep = 모은 양과 모을 수 있는 최대 마릿수
page-chart-a = A 승리
page-chart-b = B 승리
page-story = 왜 그럴까요?

## The exercise, and the review

page-exercise = 연습 모드
page-exercise-about = 끝날 때까지 정답과 힌트를 숨깁니다
page-exercise-platforms = 누가 몇 수 만에 이길까요? 끝까지 두면 정답이 나옵니다.
page-exercise-sheep = 양을 몇 마리까지 모을 수 있을까요? 끝까지 가면 정답이 나옵니다.
page-concealed = 정답을 숨겼습니다. 먼저 직접 풀어 보세요.
page-reveal = 정답 보기
page-review-offer = 복기하기
page-review = 복기
page-review-flawless = 실수가 없습니다. 모두 최선의 선택이었습니다.
page-review-unproved = 탐색이 도중에 멈춰서 찾지 못한 실수가 있을 수 있습니다.
page-review-again = 다시 도전

## Editing

page-tile = 발판
page-rows = 행
page-columns = 열
page-add-row = 행 추가
page-remove-row = 행 삭제
page-add-column = 열 추가
page-remove-column = 열 삭제
page-edit-board = 칸을 누르면 발판이 생기거나 없어집니다. A와 B는 끌어서 시작 위치를 바꿉니다.
page-edit-board-keys = 방향키로 칸 사이를 오가거나 선택한 플레이어를 옮깁니다. Space는 발판을 놓거나 없애고, A와 B 키는 그 칸에 플레이어를 놓습니다.
page-edit-occupied = 플레이어가 서 있는 발판입니다. 플레이어를 먼저 옮기세요.
page-edit-moved-a = A가 서 있던 칸이 없어져서 가장 가까운 발판으로 옮겼습니다.
page-edit-moved-b = B가 서 있던 칸이 없어져서 가장 가까운 발판으로 옮겼습니다.
page-edit-filled = 플레이어는 발판 위에 서야 하므로 빈칸에 발판을 놓았습니다.
page-edit-renumbered = 빈 번호가 없도록 남은 노드의 번호를 다시 매겼습니다.
page-edit-dropped = 입력값 뒤쪽의 읽을 수 없는 부분은 뺐습니다. 되돌리기를 누르면 복구됩니다.
page-tool = 도구
page-tool-flip = 양↔늑대
page-tool-add = 자식 추가
page-tool-remove = 삭제
page-edit-tree = 도구를 고른 다음 노드를 누르세요. 노드를 삭제하면 그 아래의 노드도 모두 없어집니다.
page-edit-tree-keys = 노드에서 Enter는 고른 도구를 쓰고, +는 자식을 추가하고, Delete는 노드를 삭제합니다.
page-edit-root-is-sheep = 0번 노드에는 항상 양이 있습니다.
page-edit-root-stays = 0번 노드는 삭제할 수 없습니다.
page-edit-tree-full = 편집 화면에서는 노드를 더 늘릴 수 없습니다. 입력값에 직접 추가하세요.
page-edit-too-large = 이 테스트 케이스는 너무 커서 여기서 편집할 수 없습니다. 입력값을 직접 고치세요.
page-edit-done = 이대로 플레이

## The algorithm

page-method = 풀이 방법
page-step-back = 이전 단계
page-step-forward = 다음 단계
page-run = 자동 재생
page-frame = 호출 과정의 단계
page-code = 의사 코드
page-stack = 호출 스택
page-around-call = 현재 호출 주변의 노드
page-trace-start = 처음 상황부터 보기
page-trace-concealed = 호출 과정을 보면 정답이 드러납니다. '플레이'에서 끝까지 풀거나 '정답 보기'를 누르세요.

## Sharing, and help

page-copy-link = 링크 복사
page-copy-json = JSON 복사
page-copy-call = 호출 코드 복사
page-call-language = 호출 코드의 언어
page-save-svg = SVG 저장
page-task-picture = 그림을 만드는 중…
page-task-copy = 복사하는 중…
page-task-random = 무작위로 고르는 중…
page-copied = 복사했습니다.
page-saved-instead = 브라우저가 클립보드 사용을 막아서 파일로 저장했습니다.
page-link-too-long = 입력값이 너무 길어 링크로 만들 수 없습니다. JSON으로 복사하세요.
page-rules = 규칙
page-rules-platforms = A부터 번갈아 상하좌우로 한 칸씩 움직이고, 떠난 발판은 사라집니다. 움직일 수 없거나 발밑의 발판이 사라지면 집니다. 이기는 쪽은 최대한 빨리 끝내고 지는 쪽은 최대한 오래 버팁니다. 두 플레이어의 이동 횟수를 더한 값이 정답입니다.
page-rules-sheep = 0번 노드에서 출발하며, 방문한 노드는 마음대로 지나다닐 수 있습니다. 새 노드의 동물은 모두 따라오고, 늑대는 항상 양보다 적어야 합니다. 모을 수 있는 양의 최대 마릿수가 정답입니다.
page-keys = 단축키
page-keys-any = ←(또는 Z)는 이전으로, →(또는 Y)는 다음으로, Home은 처음으로, End는 끝으로 갑니다. H는 힌트를 켜고 끕니다.
page-keys-platforms = 보드에 포커스가 있으면 방향키로 플레이어를 움직입니다.
page-keys-edit = Ctrl+Z는 편집을 되돌리고, Ctrl+Y는 다시 실행합니다.
page-keys-trace = ←(또는 Z)는 이전 단계로, →(또는 Y)는 다음 단계로, Home은 처음으로, End는 끝으로 갑니다.
