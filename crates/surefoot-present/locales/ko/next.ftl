## What to do next

next-terminal = 터미널에서 검사하기
next-terminal-how = 컴퓨터에 surefoot와 { $language } 실행 환경이 있어야 합니다. 코드를 { $file } 파일로 저장하고 실행하세요.
