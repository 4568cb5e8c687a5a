setting-checking = 채점
setting-checking-help = 새 게임에서 숫자를 어디까지 채점할지 정해요.
checking-solution = 즉시
checking-solution-help = 새 게임부터 틀린 숫자를 바로 알려 줘요.
checking-clashes = 중복만
checking-clashes-help = 정통 방식: 새 게임부터 겹치는 숫자만 알려 줘요.
checking-when-full = 다 채우면
checking-when-full-help = 정통 방식: 새 게임부터 다 채울 때까지 알려 주지 않아요.
setting-digit-first = 숫자 먼저
setting-digit-first-help = 숫자를 고른 뒤 넣을 칸들을 골라요.
setting-digit-first-off = 칸을 고른 뒤 숫자를 골라요.
setting-flick = 빠른 스틱
setting-flick-help = 확인을 누른 채 스틱으로 숫자를 가리키고 떼면 입력돼요.
setting-flick-off = 스틱으로 키를 옮겨 다니며 확인으로 눌러요.
setting-dark = 어두운 판
setting-dark-help = 어두운 판에 밝은 숫자예요.
setting-dark-off = 종이에 검은 숫자예요.

command-tools = 도구
command-corner = 모서리 메모
command-colour-cells = 칸 색칠
command-colour-notes = 후보수 색칠
command-next-colour = 다음 색
command-link = 링크
command-lock = 강조 고정
command-pairs = 페어 강조
command-wipe = 색 지우기
command-copy = 현재 판 복사

key-tools = 도구
key-corner = 모서리
pen-colour = 색칠
pen-link = 링크
key-lock = 고정
key-pairs = 페어
key-wipe = 닦기

bar-colour-cells = 색칠
bar-next-colour = 다음
bar-write = 쓰기
bar-aim = 숫자 가리키기
bar-let-go = 떼면 입력
bar-hold-to-select = 누른 채 선택

status-filled = 채운 칸
status-full-but-wrong = 다 채웠지만 ×표 친 숫자가 겹쳐요.
status-toolbox = 색을 고르면 선택한 칸을 칠해요. 닦기는 색과 링크를 지워요.
status-corner = 숫자를 모서리에 적어요.
status-crayon = 후보수를 고르면 체크된 색으로 칠해요.
status-link-start = 시작할 후보수를 고르세요. 링크로 실선과 점선을 바꿔요.
status-link-end = 다음 후보수를 고르세요. 같은 것을 또 고르면 끝나요.
status-lock-waiting = 계속 강조할 숫자를 고르세요. 고정을 또 누르면 풀려요.
status-locked = 강조 고정 중. 바꾸려면 고정을 누르세요.
status-pairs = 후보수가 둘인 칸을 강조해요.
status-several = 숫자를 고르면 선택한 모든 칸에 메모해요.
status-digit-first = 숫자를 고른 뒤 넣을 칸을 고르세요.
refused-too-many-links = 링크를 더 그릴 수 없어요. 먼저 닦아 내세요.

page-solution = 정답
solution-explained =
    작은 숫자는 미처 풀지 못한 칸이에요.

    테두리 친 칸에서 실수했어요.
share-purist =
    Pentacade 스도쿠, { $mode }, 난이도 { $rating }: 채점 없이 { $time } 만에 완성
    { $puzzle }

problem-packed-link = 링크에 81칸이 그대로 들어 있지 않아요. 링크를 열어 퍼즐을 복사하세요
problem-shared-line = HoDoKu 국면이 다른 퍼즐과 한 줄에 있어요. 한 줄에 하나씩 쓰세요
problem-removal = 지운 후보수는 숫자, 행, 열로 써야 하는데 { $removal } 부분이 달라요
problem-syntax = { $format } 손상: { $cause }
problem-cut-short = JSON이 중간에 잘렸어요
problem-too-deep = JSON 중첩이 32단계를 넘어요
problem-too-large = 8 MB가 넘는 JSON이나 XML은 줄마다 퍼즐이 있어야 읽어요
problem-not-text = 텍스트 파일이 아니에요
problem-endless-junk = 100,000줄 또는 4 MB 동안 퍼즐이 없어 나머지는 읽지 않아요

help-hands-title = 더 빠른 입력
help-hands =
    스틱은 확인을 누른 채 5에서 숫자 쪽으로 기울이고 떼세요.

    여러 칸에 메모하려면 드래그하거나, Shift나 패드의 메모 버튼을 누른 채 움직이세요.

    설정에서 숫자 먼저, 어두운 판, 채점을 줄인 정통 방식을 고를 수 있어요.

    Ctrl+C로 현재 판을 복사해요.
help-tools-title = 도구
help-tools =
    도구를 열면 어려운 퍼즐용 키가 나와요.

    모서리는 또 다른 메모예요. 색은 선택한 칸을 칠하고, 색칠을 켜면 고른 후보수를 칠해요.

    링크는 후보수를 실선과 점선으로 번갈아 이어요. 닦기는 색과 링크를 지워요.

    고정은 한 숫자를, 페어는 후보수가 둘인 칸을 계속 강조해요.
