review = 복기
whose-review = 누구 게임?
cannot-review = 이 게임은 복기할 수 없어요: { $reason }
no-review = 복기가 없는 모드예요
no-moves = 이 게임에는 둔 수가 없어요.
thinking = 생각 중...
accuracy = 정확도
percent = { $percent }%
play-from-here = 여기부터 하기
drill = 훈련하기
retake-notice = 연습일 뿐이에요. 나가면 복기로 돌아가요.

played = 내가 둔 수
better = 추천 수
alternative = 조금 나은 수
unbeaten = 최선이었어요!

grade-best = 최선
grade-good = 좋음
grade-slip = 부정확
grade-mistake = 실수
grade-blunder = 악수

earlier-move = 이전
later-move = 다음
last-mark = 이전 표시
next-mark = 다음 표시
more = 더 보기
