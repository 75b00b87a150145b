locate-progress = 틀린 줄을 찾는 중: 수정 { COUNT($tried) }가지 시도
locate-progress-confirming = 찾은 수정을 확인하는 중: 테스트 케이스 { COUNT($done) }개
locate-lines = { $count ->
       *[other] 다음 줄을 살펴보세요.
    }
locate-missing = 이 자리에 빠진 것이 있는 듯합니다.
locate-edit = 이렇게 고치면 통과합니다.
locate-no-proof = 고친 코드는 흔한 실수를 잡아내는 입력값 전부를 포함해 테스트 케이스 { COUNT($cases) }개를 통과했습니다. 그렇다고 정답임이 증명된 것은 아니고 큰 입력값에서는 여전히 시간 초과가 날 수 있으니, 고친 뒤 다시 검사하세요. 원래 코드는 바꾸지 않았습니다.
locate-not-found = 틀린 줄을 찾지 못했습니다. 작은 수정 { COUNT($edits) }가지를 시도했지만 통과한 것이 없습니다. 실수가 둘 이상이거나 풀이 방법 자체가 틀렸을 수 있습니다.
locate-out-of-time = { $seconds }초 동안 작은 수정 { COUNT($edits) }가지를 시도했지만 틀린 줄을 찾지 못해 멈췄습니다. 실수가 둘 이상이거나 풀이 방법 자체가 틀렸을 수 있습니다.
locate-nothing-wrong = 틀린 답이 없었으므로 찾을 줄도 없습니다.
locate-only-slow = 틀린 답이 없었으므로 찾을 줄도 없습니다. 시간이나 메모리를 줄이려면 한 줄이 아니라 풀이 방법을 바꿔야 합니다.
locate-not-covered = 틀린 줄 찾기는 Python, JavaScript, Java, C++ 소스 코드에서만 쓸 수 있습니다.
locate-unworkable = 코드가 너무 길거나 흔치 않은 형태여서 틀린 줄을 찾을 수 없습니다. 풀이만 남기고 다시 해 보세요.
locate-erratic = 같은 입력값에서도 실행할 때마다 결과가 달라서 틀린 줄을 찾지 않았습니다. 잘못된 수정이 우연히 통과할 수 있기 때문입니다.
