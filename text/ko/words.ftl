title = 워즈
tagline = 여섯 번 안에 영단어 찾기
mode-classic = 클래식
mode-classic-blurb = 숨은 영단어를 여섯 번 안에 찾아요. 빨리 맞힐수록 고득점!
mode-hard = 하드
mode-hard-blurb = 찾은 글자는 계속 써야 하고, 제자리인 글자는 옮길 수 없어요.
mode-daily = 데일리
mode-daily-blurb = 오늘은 모두가 같은 다섯 글자 단어를 풀어요.

category-three-letters = 3글자
category-four-letters = 4글자
category-five-letters = 5글자
category-six-letters = 6글자
category-seven-letters = 7글자
category-eight-letters = 8글자
histogram = 추측 수

event-goal = 숨은 영단어를 빨리 찾으세요! 다섯 글자 단어를 쓰면 타일이 맞는 글자를 알려 줘요.
event-rule = 오답은 10초, 힌트는 20초가 더해져요.
event-miss = 오답 벌칙
event-miss-cost = 10초
event-measure = 시간
event-unpenalised = 걸린 시간
event-not-found = 단어 못 찾음
event-wrong-guesses = 오답 { $count }
event-hints = 힌트 { $count }
event-letters-not-placed = 자리 못 찾은 글자 { $count }개
event-remark = 정답은 { $word }
advice-event = 점수를 더 올릴 여지는 워즈가 가장 커요. E, A, R, T처럼 흔한 글자가 든 첫 단어를 준비해 두세요.

setting-length = 글자 수
setting-length-help = 단어의 길이예요. 3글자는 하나를 알려 줘요.
setting-keyboard = 키보드
setting-keyboard-help = 화면 키보드의 글자 배열이에요.
keyboard-qwerty = QWERTY
keyboard-azerty = AZERTY
keyboard-qwertz = QWERTZ
keyboard-dvorak = Dvorak
keyboard-colemak = Colemak
keyboard-abc = ABC
setting-high-contrast = 주황과 파랑
setting-high-contrast-help = 초록과 금색 대신 주황과 파랑으로 표시해요.
setting-high-contrast-off = 초록과 금색으로 표시해요.

command-submit = 제출
command-press = 키 누르기
command-erase = 삭제
command-hint = 힌트
bar-move = 이동
bar-press = 입력
bar-hint-meaning = 힌트: 뜻
bar-hint-letter = 힌트: 한 글자

key-submit = 제출
key-erase = 삭제
key-hint = 힌트

card-try = 시도
card-try-number = { $number }/{ $limit }
card-worth = 배점
card-best = 최고
card-streak = 연승
legend-title = 표시
legend-exact = 제자리
legend-present = 다른 자리
legend-absent = 없는 글자
no-meaning = 사전에서 빠진 단어예요

refusal-unknown-word = 목록에 없는 단어예요
refusal-too-short = 글자가 모자라요
refusal-must-stay = { $place }번째는 { $letter }[이에요]
refusal-must-use =
    { $count ->
        [1] { $letter }[을] 꼭 써야 해요
        [2] { $letter }[을] 두 번 써야 해요
       *[other] { $letter }[을] { $count }번 써야 해요
    }
refusal-no-more-hints = 힌트가 없어요
refusal-over = 라운드가 끝났어요
refusal-not-a-letter = 영문 A~Z만 쓸 수 있어요
refusal-row-full = 줄이 다 찼어요
refusal-row-empty = 줄이 비었어요

won-in-one = 호외요, 호외!
won-in-two = 1면 특종!
won-in-three = 명문이에요!
won-in-four = 훌륭해요!
won-in-five = 찾았다!
won-in-six = 마감 직전!
lost = 기회 소진

result-letters-placed = { $letters }글자 중 한 번에 가장 많이 맞힌 자리
result-tries = 시도
result-hints = 힌트
result-opening = 첫 단어
result-letters-tried = 써 본 글자
result-seconds-a-guess = 추측당 시간(초)
wins-page = 승리
wins-by-guesses = { $kind }: 맞히기까지의 추측 횟수
wins-explained = 횟수가 적을수록 좋아요.
wins-explained-after-a-win = 횟수가 적을수록 좋아요. 화살표가 있는 줄이 이번 판이에요.
wins-guesses = { $guesses }번

advice-longer = 금방 맞혔네요. 클래식이나 하드에서 더 긴 단어에 도전해 보세요.
advice-hard = 금방 맞혔네요. 찾은 글자를 모두 써야 하는 하드에 도전해 보세요.
advice-speed = 빠르면 최대 600점을 더 받으니 첫 단어는 미리 정해 두세요.
advice-absent-letters = 어두운 키는 단어에 없는 글자예요. 그 대신 새 글자를 써 보세요.
advice-move-letters = 둥근 타일은 글자는 맞고 자리가 틀렸다는 뜻이니 다음에는 다른 자리로 옮기세요.
advice-test-letters = 비슷한 후보가 많을 때는 기회를 한 번 써서 헷갈리는 글자 여럿을 한꺼번에 시험하세요.
advice-repeats = 같은 글자가 여러 번 든 단어였어요. 이미 찾은 글자도 또 나올 수 있다는 걸 기억하세요.
advice-different-letters = 글자가 모두 다른 단어로 시작하면 타일마다 새 단서를 얻어요.
advice-take-a-hint = 막히면 힌트를 눌러 단어의 뜻을 보세요.
advice-no-hint = 힌트마다 점수가 절반이 되니 그 전에 한 번 더 추측해 보세요.
advice-common-letters = 처음 두 번은 E, A, R, O, T, S 같은 흔한 글자를 시험해 보세요.

owl-usual = 보통 { $guesses }번 만에 맞히는군요.

share-seed = Pentacade 워즈, { $mode } 시드 { $seed }: { $tries }/{ $limit } { $hints }
share-daily = Pentacade 워즈, { $mode } { $date }: { $tries }/{ $limit } { $hints }

help-marks-title = 단어 찾기
help-marks =
    기회는 여섯 번, 실제 영단어만 쓸 수 있어요. 글자마다 표시가 붙어요.

    네모 타일은 글자와 자리가 모두 맞다는 뜻이에요.

    둥근 타일은 그 글자가 다른 자리에 있다는 뜻이에요.

    어두운 타일은 단어에 없는 글자예요.

    정답은 흔한 단어이고, 복수형이나 이름은 아니에요.
help-found-in-three = 세 번 만에 성공
help-repeats-title = 겹치는 글자
help-repeats =
    제자리인 글자가 먼저 표시돼요. 나머지는 정답에 남은 개수만큼만 왼쪽부터 표시돼요.

    그래서 두 번째 E가 어두우면 단어에 E는 하나뿐이에요.

    키보드에는 글자마다 가장 확실한 단서가 표시돼요.
help-if-abide = 정답이 ABIDE라면
help-one-marked = E는 하나만 표시
help-if-those = 정답이 THOSE라면
help-exact-first = 제자리의 E가 먼저
help-hard-title = 하드 모드
help-hard =
    찾은 단서를 매번 모두 써야 해요.

    네모 글자는 그 자리에 두세요. 둥근 글자도 다시 써야 하고, 같은 글자가 둘 표시됐다면 둘 다 써야 해요.

    거부된 추측은 횟수에 들지 않아요.
help-hard-refused = 2번째는 R이에요
help-hard-taken = R은 그대로, T, I, N도 사용
help-points-title = 점수, 힌트, 코치
help-points =
    맞히면 1,000점, 남은 기회마다 1,000점을 더 받아요. 속도 보너스는 최대 600점이에요.

    첫 힌트는 단어의 뜻을, 둘째 힌트는 제자리 글자 하나를 알려 줘요. 쓸 때마다 점수가 절반이 돼요.

    끝나면 코치가 실력과 운을 가려 줘요. 복기에서는 남았던 단어를 보고 어느 추측부터든 다시 해 볼 수 있어요.
help-first-hint = 첫 힌트
help-meaning-of-print = 인쇄하다
help-second-hint = 둘째 힌트

medal-first-word = 첫마디
medal-first-word-task = 단어를 맞히세요.
medal-daily = 오늘의 단어
medal-daily-task = 데일리를 맞히세요.
medal-last-try = 휴!
medal-last-try-task = 힌트 없이 마지막 기회에 단어를 찾으세요.
medal-short = 꼬마 단어
medal-short-task = 힌트 없이 3글자 단어를 찾으세요.
medal-hard = 정면 돌파
medal-hard-task = 하드에서 힌트 없이 단어를 찾으세요.
medal-mixed-up = 뒤죽박죽
medal-mixed-up-task = 맞는 글자 4개가 모두 엉뚱한 자리에 든 단어를 내세요.
medal-long = 책벌레
medal-long-task = 힌트 없이 8글자 단어를 찾으세요.
medal-three-tries = 명탐정
medal-three-tries-task = 힌트 없이 3번 안에 단어를 찾으세요.
medal-from-nothing = 마술처럼
medal-from-nothing-task = 첫 시도에서 한 글자도 못 맞히고도 힌트 없이 4번 안에 찾으세요.
medal-sharp-run = 독심술사
medal-sharp-run-task = 5글자 단어 4개를 연속으로 각각 3번 안에 찾으세요. 힌트 금지, 데일리 제외.
medal-quick-run = 일필휘지
medal-quick-run-task = 5글자 단어 5개를 연속으로 각각 40초 안에 찾으세요. 힌트 금지, 데일리 제외.
medal-long-run = 부엉박사
medal-long-run-task = 8글자 단어 6개를 연속으로 각각 4번 안에 찾으세요. 힌트 금지!
