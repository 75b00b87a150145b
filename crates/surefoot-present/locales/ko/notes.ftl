notes-toolchain = 검사 환경: { $toolchain }
notes-older-toolchain = 검사 환경: { $toolchain }. 프로그래머스는 더 새로운 { $site } 이상을 쓰는 것으로 알려져 있으므로, 이 에러는 단지 버전이 낮아서 생긴 것일 수도 있습니다.
notes-out-of-time = 실행에 시간이 오래 걸려 검사를 일찍 마쳤습니다.
notes-unreached = 실행하지 못한 것: { $kinds }.
notes-unreached-extremes = 제한 사항의 경계에 있는 입력값 { $count }개
notes-unreached-traps = 흔한 실수를 잡아내는 입력값 { $count }개
notes-unreached-heavy = 가장 오래 걸리는 입력값 { $count }개
notes-invisible = { $line }번째 줄 { $column }번째 칸에 보이지 않거나 공백처럼 보이는 문자({ $character })가 있습니다. 이런 문자 { $count }개를 빼고 검사했습니다. 프로그래머스에서는 문법 오류가 날 수 있으니 제출하기 전에 지우세요.
notes-versions = 풀이가 { $count }개 들어 있습니다. 그중 { $line }번째 줄에 있는 것을 검사했습니다.
notes-other-functions = { $checked } 함수를 호출해 검사했습니다. 파일에는 { $names } 함수도 { $place ->
        [page] 있습니다.
       *[terminal] 있으며, --function으로 고를 수 있습니다.
    }
notes-excerpt = 파일의 { $lines }번째 줄에 있는 코드를 검사했습니다.
notes-numpy = solution이 NumPy 정수를 반환합니다. 프로그래머스에서 에러가 난 사례가 있으니 int(...)로 바꾸어 반환하세요.
notes-gcc-only = 다음 줄은 GCC에서는 컴파일되지만 프로그래머스가 쓰는 Clang에서는 에러가 납니다. 길이가 변수인 배열의 초기화, 중괄호 안의 축소 변환, 'register'가 없는지 살펴보세요.
notes-not-repeated = 한 번 실패했지만, 프로그래머스처럼 새 프로세스에서 다시 실행하니 맞아서 실패로 세지 않았습니다. 난수나 초기화하지 않은 변수를 쓴다면 가끔 틀릴 수 있습니다.
