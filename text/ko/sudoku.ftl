title = 스도쿠
tagline = 숫자는 아홉, 정답은 하나

mode-easy = 쉬움
mode-easy-blurb = 빈칸 30개. 자리가 하나뿐인 숫자를 찾아요.
mode-medium = 보통
mode-medium-blurb = 빈칸 45개. 숫자가 하나만 들어가는 칸도 찾아요.
mode-hard = 어려움
mode-hard-blurb = 빈칸 55개. 메모가 필요해요.
mode-expert = 고수
mode-expert-blurb = 판 전체에 숨은 절묘한 패턴을 찾아요.
mode-master = 마스터
mode-master-blurb = 긴 추론이 필요하지만 찍을 일은 없어요.
mode-extreme = 극한
mode-extreme-blurb = 최고 난이도. 모든 경우를 따져 공통된 결론을 찾아요.
mode-daily = 데일리
mode-daily-blurb = 모두가 함께 푸는 하루 한 판, 보통 난이도예요.
mode-daily-hard = 하드 데일리
mode-daily-hard-blurb = 모두가 함께 푸는 하루 한 판, 어려움 난이도예요. 연속 기록도 이어져요.
mode-daily-expert = 고수 데일리
mode-daily-expert-blurb = 모두가 함께 푸는 하루 한 판, 고수 난이도예요. 연속 기록도 이어져요.
mode-own = 내 퍼즐
mode-own-blurb = 어디서든 퍼즐을 가져오면 검사하고 난이도를 매겨요.

setting-relaxed = 여유모드
setting-relaxed-help = 새 게임부터 실수와 힌트에 제한이 없어요.
setting-relaxed-off = 힌트는 3번. 3번 틀리면 끝나요.
setting-highlights = 강조 표시
setting-highlights-help = 선택한 칸의 행, 열, 박스와 같은 숫자를 강조해요.
setting-highlights-off = 선택한 칸만 강조해요.
setting-timer = 시간 표시
setting-timer-help = 푸는 동안 시간을 보여 줘요.
setting-timer-off = 시간을 숨기지만 기록은 해요.

event-goal = 마지막 16칸을 빨리 채우세요! 행, 열, 박스마다 각 숫자가 한 번씩 들어가요.
event-rule = 실수나 힌트마다 15초 추가!
event-measure = 시간
event-to-go = { $count }칸 더
event-unpenalised = 걸린 시간
event-mistakes = 실수 { $count }
event-hints = 힌트 { $count }
event-squares-left = 남은 칸 { $count }개
event-remark = { $blanks }칸 중 { $solved }칸을 채웠어요
advice-event = 점수를 더 올릴 여지는 스도쿠가 가장 커요. 숫자가 하나만 빠진 행, 열, 박스부터 채우세요.

command-notes = 메모 켜기/끄기
command-hold-note = 누른 채 메모
command-erase = 삭제
command-fill = 자동 메모
command-undo = 무르기
command-redo = 재실행
command-hint = 힌트
command-reveal = 칸 공개
command-paste = 퍼즐 붙여넣기
command-start = 내 퍼즐 시작

bar-move = 이동
bar-digits = 숫자
bar-keypad = 키패드
bar-press = 입력
bar-grid = 판
bar-notes = 메모
bar-ink = 펜
bar-erase = 삭제
bar-hint = 힌트
bar-undo = 무르기
bar-redo = 재실행
bar-fill = 자동
bar-reveal = 공개
bar-blank = 빈칸
bar-start = 시작
bar-paste = 붙이기
bar-choose = 이동
bar-select = 선택
bar-close = 닫기

key-notes = 메모
key-erase = 삭제
key-fill = 자동
key-undo = 무르기
key-redo = 재실행
key-hint = 힌트
key-reveal = 공개
key-clear = 비우기
key-paste = 붙이기
key-start = 시작

status-mistakes = 실수
status-mistakes-relaxed = { $count }, 무제한
status-solved = 푼 칸
status-solved-count = { $solved }/{ $blanks }
status-best-time = 최고 기록 { $time }
status-notes-on = 메모 켜짐: 숫자를 후보수로 적어요.
status-graded = 난이도: { $grade }
status-difficulty = 난이도
status-beyond-hints = 힌트로 풀기엔 너무 어려워요. 답을 그냥 알려 줄 수도 있어요.
status-givens = 숫자 { $count }개
status-set-up = 주어진 숫자를 입력하거나 퍼즐을 붙여 넣거나 파일을 끌어 놓고 시작을 고르세요.
status-set-up-without-clipboard = 주어진 숫자를 입력하고 시작을 고르세요.

repeated-mistake = 전에 넣어 본 숫자라 실수로 치지 않아요.
refused-over = 게임이 끝났어요.
refused-given = 주어진 숫자는 바꿀 수 없어요.
refused-filled = 이미 숫자가 있는 칸이에요.
refused-already-right = 이미 맞힌 칸이에요.
refused-no-change = 바뀌는 게 없어요.
refused-nothing-to-undo = 무를 것이 없어요.
refused-nothing-to-redo = 재실행할 것이 없어요.
refused-no-hints = 남은 힌트가 없어요.
refused-not-started = 아직 퍼즐을 시작하지 않았어요.
refused-started = 이미 퍼즐을 시작했어요.
refused-not-the-solution = 정답이 아니에요.
refused-paste = 퍼즐은 “{ mode-own }” 모드에서 붙여 넣으세요.

puzzle-already-solved =
    { $shown ->
       *[alone] 이미 다 풀린 퍼즐이에요.
        [after-file-name] 이미 다 풀린 퍼즐이에요
    }
puzzle-no-solution =
    { $shown ->
       *[alone] 답이 없는 퍼즐이에요.
        [after-file-name] 답이 없는 퍼즐이에요
    }
puzzle-many-solutions =
    { $shown ->
       *[alone] 답이 여러 개인 퍼즐이에요.
        [after-file-name] 답이 여러 개인 퍼즐이에요
    }
puzzle-clash =
    { $shown ->
       *[alone] 답이 없어요. { $unit }의 { $first }[과] { $second }에 { $digit }[이] 겹쳐요.
        [after-file-name] 답이 없어요. { $unit }의 { $first }[과] { $second }에 { $digit }[이] 겹쳐요
    }
puzzle-not-found =
    { $shown ->
       *[alone] 퍼즐을 찾지 못했어요. 81칸 한 줄이나 9칸씩 아홉 줄이어야 해요.
        [after-file-name] 퍼즐을 찾지 못했어요. 81칸 한 줄이나 9칸씩 아홉 줄이어야 해요
    }
puzzle-long-line =
    { $shown ->
       *[alone] { $line }번째 줄이 64 KB를 넘어요.
        [after-file-name] { $line }번째 줄이 64 KB를 넘어요
    }
puzzle-bad-line =
    { $shown ->
       *[alone] { $line }번째 줄: { $problem }.
        [after-file-name] { $line }번째 줄: { $problem }
    }
problem-puzzle-length = 퍼즐은 81칸이어야 하는데 { $cells }칸이에요
problem-row-length = 행은 9칸이어야 하는데 { $cells }칸이에요
problem-rows = 판은 9행이어야 하는데 여기서 시작하는 판은 { $rows }행이에요
problem-stray = { $character } 문자는 숫자도 빈칸도 아니에요
problem-empty-rows = 어느 빈 행이 판에 속하는지 알 수 없어요. 나머지를 지우거나 빈칸을 0으로 쓰세요

lesson-caption = 힌트
lesson-caption-rated = 힌트, 난이도 { $rating }
lesson-apply = 적용
lesson-close = 닫기
lesson-strong-link = 하나는 꼭 참
lesson-weak-link = 둘 다 참은 불가

lesson-mistake = 틀린 숫자
lesson-answer = 논리의 한계
technique-last-digit = 풀 하우스
technique-hidden-single = 히든 싱글
technique-naked-single = 네이키드 싱글
technique-pointing = 포인팅
technique-claiming = 클레이밍
technique-naked-pair = 네이키드 페어
technique-naked-triple = 네이키드 트리플
technique-naked-quad = 네이키드 쿼드
technique-hidden-pair = 히든 페어
technique-hidden-triple = 히든 트리플
technique-hidden-quad = 히든 쿼드
technique-x-wing = X-윙
technique-swordfish = 소드피시
technique-jellyfish = 젤리피시
technique-skyscraper = 마천루
technique-kite = 카이트
technique-turbot-fish = 터봇 피시
technique-empty-rectangle = 엠프티 렉탱글
technique-three-links = 강한 링크 3개
technique-xy-wing = XY-윙
technique-xyz-wing = XYZ-윙
technique-wxyz-wing = WXYZ-윙
technique-wide-wing = 와이드 윙
technique-w-wing = W-윙
technique-unique-rectangle = 유니크 렉탱글
technique-unique-loop = 유니크 루프
technique-bug = BUG
technique-x-chain = X-체인
technique-xy-chain = XY-체인
technique-alternating-chain = 교대 추론 체인
technique-finned-x-wing = 핀드 X-윙
technique-finned-swordfish = 핀드 소드피시
technique-finned-jellyfish = 핀드 젤리피시
technique-als-xz = ALS-XZ
technique-als-xy-wing = ALS-XY-윙
technique-nishio = 니시오
technique-cell-chain = 셀 포싱 체인
technique-unit-chain = 유닛 포싱 체인
technique-dynamic-chain = 다이내믹 체인

unit =
    { $kind ->
        [box] { $label }번 박스
        [row] { $label }행
       *[column] { $label }열
    }
explain-clash = { $cell }의 { $digit }[은] { $other }의 숫자와 겹쳐서 틀렸어요. 먼저 지우세요.
explain-dead-end = { $cell }의 { $digit }[은] 아직 겹치는 곳이 없지만 결국 막히게 돼요. 먼저 지우세요.
explain-answer = 힌트가 아는 기법으로는 더 풀 수 없어요. 적용하면 { $cell }의 답을 알려 줘요.
explain-last-digit = { $unit }에는 빈칸도 하나, 빠진 숫자도 하나예요. 그래서 { $conclusion }.
explain-hidden-single =
    { $kind ->
        [box] { $label }번 박스에 { $digit }[이] 필요한데 다른 빈칸은 모두 막혔어요. 그래서 { $conclusion }.
        [row] { $label }행에 { $digit }[이] 필요한데 다른 빈칸은 모두 막혔어요. 그래서 { $conclusion }.
       *[column] { $label }열에 { $digit }[이] 필요한데 다른 빈칸은 모두 막혔어요. 그래서 { $conclusion }.
    }
explain-naked-single = 이 칸의 행, 열, 박스에 나머지 여덟 숫자가 이미 있어요. 그래서 { $conclusion }.
explain-naked-single-after-removals = 행, 열, 박스의 숫자와 지운 후보수를 빼면 하나만 남아요. 그래서 { $conclusion }.
explain-locked = { $unit }의 { $digit }[은] { $cells }에 들어가는데, 모두 { $crossing }에도 속해요. 그래서 { $conclusion }.
explain-naked-set = { $cells }에는 { $digits }만 들어가니 { $unit }의 그 숫자들을 다 써요. 그래서 { $conclusion }.
explain-hidden-set = { $unit }에서 { $digits }의 자리는 { $cells }뿐이라 그 칸들을 다 채워요. 그래서 { $conclusion }.
explain-fish =
    { $kind ->
        [row] { $lines }행마다 { $digit }[이] 필요한데 자리는 { $crossing }열뿐이에요. 그 열들의 { $digit }[은] 이 행들이 다 써요. 그래서 { $conclusion }.
       *[column] { $lines }열마다 { $digit }[이] 필요한데 자리는 { $crossing }행뿐이에요. 그 행들의 { $digit }[은] 이 열들이 다 써요. 그래서 { $conclusion }.
    }
explain-wing = { $cell }[은] { $shared } 또는 { $other }[이에요]. { $other }[이라]면 { $cells }에는 { $digits }만 남아 전부 쓰여요. 어느 쪽이든 초록색 { $shared } 중 하나는 참이므로 { $conclusion }.
chain-truth = { $cells }[이] { $digit }
chain-truths = { $earlier } → { $next }
explain-deadly-pattern =
    { $listed ->
       *[yes] { $cells }에 { $pair }만 남으면 서로 바꿀 수 있어 답이 둘이 돼요. { $escape } 그래서 { $conclusion }.
        [no] 표시된 칸에 { $pair }만 남으면 서로 바꿀 수 있어 답이 둘이 돼요. { $escape } 그래서 { $conclusion }.
    }
explain-bug = 모든 빈칸에 후보수가 둘뿐이면 답이 하나로 정해질 수 없어요. { $escape } 그래서 { $conclusion }.
escape =
    { $listed ->
       *[yes] 이를 피하려면 { $cells }에 { $digits }[이] 와야 해요.
        [no] 이를 피하려면 표시된 칸에 { $digits }[이] 와야 해요.
    }
escape-locked = 이를 피하려면 { $cells }에 { $digits }[이] 와야 하고, 다른 한 칸은 { $unit }의 { $locked }[이에요].
escape-set =
    { $listed ->
       *[yes] 이를 피하려면 { $cells }에 { $digits }[이] 와야 하고, { $partners }[과] 함께 { $unit }의 { $used }[을] 다 써요.
        [no] 이를 피하려면 표시된 칸에 { $digits }[이] 와야 하고, { $partners }[과] 함께 { $unit }의 { $used }[을] 다 써요.
    }

conclusion-place = { $cell }[은] { $digit }[이에요]
conclusion-cannot-be = { $cells }에 { $digits }[은] 안 돼요
conclusion-remove-digit = ×표 친 { $digit }[은] 지워도 돼요
conclusion-remove-notes = ×표 친 후보수는 지워도 돼요

solved = 완성!
flawless = 완벽해요!
lost = 실수 세 번

result-again = 새 퍼즐
result-filled-out-of = { $blanks }칸 중 채운 칸
result-filled = 채운 칸
result-rating = 난이도 (쉬움은 1)
result-mistakes = 실수
result-hints = 힌트
result-hints-used = { $used }/{ $allowed }
page-times = 시간
times-title = 최근 { $games }판
times-explained = 연필이 길수록 빨리 푼 거예요. 가장 빠른 판에는 별이 붙어요.
times-lost = 실패
times-ago = { $games ->
    [0] 이번
   *[other] { $games }판 전
}
result-givens = 주어진 숫자
result-seconds-a-cell = 칸당 시간(초)
share-solved =
    Pentacade 스도쿠, { $mode }, 난이도 { $rating }: { $time } 만에 완성
    { $puzzle }
share-unsolved =
    Pentacade 스도쿠, { $mode }, 난이도 { $rating }: 미완성
    { $puzzle }

advice-check-all-three = 숫자를 쓰기 전에 그 행, 열, 박스에 이미 있는지 확인하세요.
advice-ask-for-a-hint = 막히면 찍지 말고 힌트를 쓰세요. 다음 수를 찾는 법을 알려 줘요.
advice-not-relaxed = 기본 제한 안에서 풀었으니 다음에는 여유모드를 꺼 보세요.
advice-notes = 한 칸에 두 숫자가 가능하면 둘 다 메모해 두고 나중에 돌아오세요.
advice-fewer-hints = 다음에는 힌트를 또 쓰기 전에 힌트가 보여 준 패턴부터 찾아보세요.
advice-harder = 실수도 힌트도 없었으니 더 어려운 퍼즐에 도전해 보세요.
advice-one-digit = 숫자 하나를 골라 그 자리를 모두 찾은 뒤 넘어가면 더 빨라요.

help-rules-title = 규칙
help-rules =
    모든 행과 열, 9칸짜리 박스에 1부터 9까지 한 번씩 들어가도록 채우세요.

    주어진 숫자는 바꿀 수 없어요. 쓴 숫자는 바로 채점해 맞으면 체크, 틀리면 ×표가 붙어요.

    세 번 틀리면 끝나지만 랭킹 반영 없이 계속할 수 있어요. 답은 하나이고 찍을 필요는 없어요.

    스틱으로는 칸에서 확인을 눌러 키패드로 간 뒤, 숫자에서 다시 확인을 누르세요.
help-notes-title = 메모
help-notes =
    메모를 켜면 후보수를 작게 적어요. 키보드로는 Shift를 누른 채 써도 돼요. 숫자에 Shift가 필요한 자판이면 Alt를 쓰세요.

    자동은 모든 빈칸에 가능한 후보수를 다 적어요. 숫자를 맞히면 그 행, 열, 박스의 같은 후보수가 지워져요.

    무르기는 무제한이지만 실수와 힌트는 돌려받지 못해요.
help-hints-title = 힌트
help-hints =
    힌트는 볼 곳, 패턴 이름, 그림 순으로 알려 주고 숫자 하나를 놓을 때까지 이어져요. 3번 쓸 수 있어요.

    초록과 파랑 후보수가 패턴이고, ×표 친 빨강은 지워도 돼요. 실선 링크는 한쪽이 꼭 참이고, 점선 링크는 둘 다 참일 수 없어요.

    공개는 힌트 하나로 선택한 칸의 답을 봐요.
help-grades-title = 난이도
help-grades =
    난이도는 숫자의 개수가 아니라 풀이에 필요한 가장 어려운 기법으로 정해요. 어려움부터는 옆에 수치도 표시돼요.

    다른 곳의 퍼즐을 풀려면 내 퍼즐에서 숫자를 입력하고 시작을 고르세요. 답이 딱 하나인 퍼즐만 받아요.
help-grade-easy = 자리가 하나인 숫자
help-grade-medium = 숫자가 하나인 칸
help-grade-hard = 포인팅, 페어, 피시
help-grade-expert = 윙과 렉탱글
help-grade-master = 체인
help-grade-extreme = 갈라지는 체인

input-digit = { $cell }에 { $digit }
input-notes = 메모

medal-first-grid = 빈틈없이
medal-first-grid-task = 퍼즐을 푸세요.
medal-daily = 모닝커피
medal-daily-task = 데일리 퍼즐을 푸세요.
medal-flawless = 볼펜파
medal-flawless-task = 여유모드를 끄고 실수와 힌트 없이 퍼즐을 푸세요.
medal-three-at-once = 일석삼조
medal-three-at-once-task = 마지막 수 전에 숫자 하나로 행, 열, 박스 셋을 한꺼번에 완성하세요.
medal-own = 신문 배달
medal-own-task = 빈칸이 30개 이상인 퍼즐을 가져와 푸세요.
medal-one-digit = 아홉 쌍둥이
medal-one-digit-task = 행, 열, 박스를 하나도 완성하기 전에 세 숫자를 9개씩 다 놓으세요. 힌트 금지!
medal-quick-easy = 모래시계
medal-quick-easy-task = 힌트와 여유모드 없이 쉬움 퍼즐을 5분 안에 푸세요.
medal-hard = 난제 해결
medal-hard-task = 힌트와 여유모드 없이 어려움 퍼즐을 푸세요.
medal-expert = 번뜩이는 머리
medal-expert-task = 힌트와 여유모드 없이 고수 퍼즐을 푸세요.
medal-master = 정상
medal-master-task = 힌트와 여유모드 없이 마스터 퍼즐을 푸세요.
medal-quick-hard = 로켓 연필
medal-quick-hard-task = 힌트와 여유모드 없이 어려움 퍼즐을 6분 안에 푸세요.
medal-flawless-master = 다이아 두뇌
medal-flawless-master-task = 실수, 힌트, 여유모드 없이 마스터 퍼즐을 20분 안에 푸세요.
