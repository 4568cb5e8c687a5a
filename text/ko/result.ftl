score = 점수
time = 시간

new-best = 신기록!
equal-best = 타이기록!
first-score = 첫 기록!
first-time = 첫 완주!
practice = 연습
well-done = 잘했어요!
good-try = 아까워요!

your-best = 최고 기록: { $best }
best-here = 이곳 최고 기록: { $best }
best-without-help = 도움 없는 최고 기록: { $best }
points-more = 이전보다 { $points }점 올랐어요!
best-in-defeat = 그래도 { $points }점 높은 신기록이에요.
points-short = { $points }점 모자라요.
faster = { $gap } 빨라졌어요!
slower = { $gap } 느렸어요.
bout-beaten = 이전 최고 기록: { $best }
bout-in-defeat = 그래도 신기록: { $now }
boards = { $boards }판
boards-more = 이전보다 { $boards }판 더 이겼어요!
boards-short = { $boards }판 모자라요.
tries = { $tries }번
tries-fewer = { $tries ->
    [0] 횟수는 같고 더 빨랐어요!
   *[other] 이전보다 { $tries }번 줄였어요!
}
tries-over = { $tries }번 더 걸렸어요.
seconds = { $seconds }초
first-without-help = 도움 없이 낸 첫 기록!
now-beat-it = 이제 이 기록을 깨 보세요.
no-best-yet = 아직 최고 기록이 없어요.
does-not-count = 이번 판은 최고 기록에서 빠져요.
just-for-fun = 재미로 한 판이었어요.

place = 톱 10: { $place }위 { $initials }
had-help = 도움 받음
purist = 정통
days-in-a-row = { $count }일 연속
wins-in-a-row = { $count }연승

try-this = 다음엔

figures = 상세
this-game = 이번 게임 상세
this-match = 이번 대전
all-matches = 전체 대전
no-totals = 기록되는 게임을 하면 여기에 누적 통계가 쌓여요.
all-games = 내 전체 게임: { $kind }
seed = 시드
played = 게임 수
won = 승률
win-streak = 연승
daily-streak = 연속 일수
best-streak = 최장 연속

chart-start = 시작
chart-end = 끝
