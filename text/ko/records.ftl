recent-games = 최근 게임
today = 오늘
yesterday = 어제
month = { $month ->
    [1] 1월
    [2] 2월
    [3] 3월
    [4] 4월
    [5] 5월
    [6] 6월
    [7] 7월
    [8] 8월
    [9] 9월
    [10] 10월
    [11] 11월
   *[12] 12월
}
date = { $year }년 { $month } { $day }일
none-yet = 없음
your-best = 최고 기록
won = 승리
lost = 패배
practice-tag = 연습
assisted-legend = 힌트나 여유모드 사용
watch-replay = 리플레이
would-spoil-daily = 오늘의 답이 보여요. 먼저 플레이하세요.
play = 플레이
play-mode = { $mode } 시작

your-place = 내 순위
place = { $place }위
to-beat = 목표
places-free = 빈자리
free-places = { $taken ->
    [0] 아직 아무도 없어요. 1위의 주인공이 되세요!
   *[other] 아직 { $free }자리 남았어요. 도전해 보세요!
}
purist-legend = 정통: 채점 없음
earlier-legend = 예전 기록은 10위 아래에 보관돼요
bout-level-won = 레벨 { $level } +{ $points }
bout-level-tied = 레벨 { $level } ±0
bout-level-lost = 레벨 { $level } −{ $points }
bout-won = { $points }점차 승
bout-lost = { $points }점차 패
practice-legend = 연습 게임은 항상 맨 아래예요
remove-a-score = 기록 삭제
remove-score-title = 기록을 지울까요?
remove-score-message = { $initials }의 기록 { $figure }[이] 영영 사라져요.

no-statistics-yet = 한 게임을 마치고 돌아와 실력이 느는 모습을 확인하세요.
no-times-yet = 한 번 끝까지 마치면 여기에 기록이 쌓여요.
keeps-no-score = 여기서는 점수를 세지 않아요. 마음껏 즐기세요!
games-played = 게임 수
time-played = 플레이 시간
games-won = 승리 수
average-of-last = 최근 { $games }판 평균
won-of-last = 최근 { $games }판 승리
play-more = { $games }판 더 필요
win-more = { $games }승 더 필요
chart-results = 최근 게임
chart-bests = 최고 기록
chart-spread = 분포
faster = 빠름
better = 좋음
oldest = 과거
newest = 최근
key-best = 최고
key-assisted = 도움 받음
key-trend = { $games }판 평균
history-of-best = 최고 기록
undated = 이전
won-of-played = { $won }/{ $played }
wins-in-a-row = 연승
most-in-a-row = 최고 { $best }연승
set-a-best = 점수를 내면 목록이 시작돼요.
beat-your-best = 기록을 깰 때마다 목록이 늘어나요.
win-streak = 승률 { $percent }% · { $now }연승 (최고 { $best })
daily-streak = { $now }일 연속 (최고 { $best }일)

all-modes = 모든 모드
your-replays = 내 게임
all-replays = 모든 사람
kept-games = { $games ->
    [0] 마친 게임은 다시 볼 수 있게 여기에 보관돼요.
   *[other] 볼 게임을 고르거나 한 판 더 하세요.
}
rows-in-view = { $first }–{ $last } / { $count }
given-up-tag = 포기
drawn = 무승부
pair = { $one } : { $other }
winner = { $name } 승
seat-won = { $seat }P 승
hidden-daily = 오늘의 데일리예요. 먼저 플레이해야 볼 수 있어요.
damaged-replay = 손상된 리플레이예요: { $file }
newer-replay = 새 버전의 Pentacade가 필요해요: { $file }
unlabelled-replay = 열어서 내용을 확인하세요: { $file }
