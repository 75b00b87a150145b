## What to do next

next-terminal = 터미널에서 검사하기
next-terminal-how = 컴퓨터에 surefoot과 { $language } 실행 환경이 있어야 합니다. 코드를 { $file } 파일로 저장하고 실행하세요.
next-heading = 다음 단계:
next-locate = 먼저 직접 찾아보세요. 그래도 모르겠다면 surefoot이 틀린 줄을 찾아 줄 수 있습니다. 답이 드러나니 주의하세요.
next-trace = 이 입력값에서 재귀 호출마다 인자와 반환값을 출력해 보세요. 그런 다음 정석 풀이와 처음으로 달라지는 호출을 찾으세요.
next-print = 재귀 함수나 반복문의 첫 줄에서 인자를 출력하고 다시 검사해 보세요. 되풀이되는 호출이나 일어나면 안 되는 호출이 있는지 살펴보세요.
next-guide-sheep = surefoot 안내서 docs/sheep.ko.md의 'subsets: 같은 집합은 한 번만 탐색하기'를 읽어 보세요.
next-guide-platforms = surefoot 안내서 docs/platforms.ko.md의 'parity: 숫자 하나만 반환하기'와 비교해 보세요. 보드를 복사하지 않고 하나만 고쳐 가며 씁니다.
next-subsets = subsets 풀이가 이미 본 노드 집합을 어떻게 건너뛰는지 살펴보세요.
next-parity = parity 풀이와 비교해 보세요. 보드를 복사하지 않고 하나만 고쳐 가며 씁니다.
