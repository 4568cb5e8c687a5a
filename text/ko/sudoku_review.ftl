graph-title = 숫자별 시간
turn = { $number }번째 숫자: { $time }

stalls = 정체
early-digits = 성급한 숫자
mistakes = 실수
hints = 힌트

both = { $played } { $way_on }
way-on = 찾을 수 있던 수: { $conclusion }.
beyond-logic = 힌트의 한계
no-way-on = 힌트가 아는 기법이 통하지 않아요.
found-single = { $cell }에 { $digit }[을] 썼어요. 더 어려운 기법은 필요 없었어요.
left-here = 게임은 여기까지예요.
wrote = { $cell }에 { $digit }[을] 썼어요.
leapt = { $cell }의 { $digit }[은] 맞았지만 근거가 부족했어요.
wrong = { $cell }의 { $digit }[은] 틀렸어요.
clashed = { $cell }의 { $digit }[은] { $other }[과] 겹쳤어요.

note-stall = { $time }부터: 전체 시간의 { $percent }%
note-early = 기본 논리로 나오기 전에 입력
note-mistake = 틀린 숫자
note-hint = 힌트 사용
