skill = 실력
luck = 운
try-again-from-here = 여기부터 재도전

best = 최선
good = 좋음
fair = 무난
weak = 미흡
wasted = 낭비
lucky = 행운
usual = 보통
unlucky = 불운

coach-page = 코치
heading-guess = 내 추측
heading-words-left = 남은 단어
heading-advice = 추천 단어
narrowed = { $before } → { $after }
found = { $before } → 정답
thinking = 생각 중…
more-guesses = 나머지 { $count }개는 복기에 있어요.
whole-round = 라운드 전체
explanation = 실력은 얼마나 잘 골랐는지, 운은 타일이 어떻게 나왔는지예요. 이유는 복기에서!

trend-page = 추세
trend-title = 라운드별 내 실력
oldest = 과거
newest = 최근
lately = 최근 { $rounds }라운드 평균: { $skill }
costliest-habit = 가장 나쁜 버릇: { $habit } ({ $guesses }번, 실력 손실의 { $percent }%)
no-habit = 손해 보는 버릇이 없어요.
habit-opening = 약한 첫 단어
habit-ruled-out = 없는 글자 또 쓰기
habit-same-place = 틀린 자리 또 쓰기
habit-not-going = 정답 노리지 않기
habit-unlikely = 드문 단어 쓰기
habit-one-at-a-time = 닮은 단어 하나씩 쓰기
habit-doubled = 새 글자 겹쳐 쓰기
habit-poor-letters = 엉뚱한 글자 시험하기
openers-page = 첫 단어
heading-opener = 첫 단어
heading-played = 사용
heading-won = 승리
heading-tries = 평균 시도
openers-explained = 숨은 단어가 하나인 라운드에서 가장 자주 쓴 첫 단어예요.

owl-thinking = 부엉! 어디 보자…
owl-praise = 부엉! 모두 좋은 추측이었어요.
owl-suggestion = 나라면 { $number }번째에 { $word }[을] 썼을 거예요.
owl-opener = 이 중엔 { $word }[이] 제일 좋아요.
owl-no-habit = 부엉! 지금처럼만 하세요.
cure-opening = 서로 다른 흔한 글자로 시작하세요.
cure-ruled-out = 쓰기 전에 어두운 키를 보세요.
cure-same-place = 둥근 타일의 글자는 새 자리로 옮기세요.
cure-not-going = 후보가 적으면 그중 하나를 쓰세요.
cure-unlikely = 가장 자주 듣는 단어부터 쓰세요.
cure-one-at-a-time = 닮은 단어들의 글자를 한 단어로 시험하세요.
cure-doubled = 글자부터 찾고, 중복은 나중에 보세요.
cure-poor-letters = 후보를 떠올려 그 글자를 시험하세요.

groups = { $groups ->
    [1] { $largest }개가 모두 한 그룹
   *[other] 그룹 { $groups }개, 최대 { $largest }단어
}
and-others = { $word }…
board = { $board }번 판
words-left = { $before ->
    [1] 남은 단어 1개
   *[other] 남은 단어 { $before }개 → { $after }개
}
sheet = { $number }/{ $count }

guess-title = 추측 { $number }/{ $count }
guess-with-skill = 추측 { $number } · 실력 { $skill }
guess-with-luck = 추측 { $number } · 실력 { $skill } · 운 { $luck }
new-letters = { $count ->
    [1] 새 글자 1개
    [2] 새 글자 2개
    [3] 새 글자 3개
    [4] 새 글자 4개
    [5] 새 글자 5개
    [6] 새 글자 6개
    [7] 새 글자 7개
   *[other] 새 글자 8개
}
only-word = 유일한 단어
only-word-why = { $boards ->
    [1] 단서에 맞는 일상 단어는 이것뿐이에요.
   *[other] 한 판에서는 단서에 맞는 일상 단어가 이것뿐이에요.
}
likely-word = 정답 노리기
likely-word-why = { $boards ->
    [1] 모든 단서에 맞고, 정답을 노릴 때였어요.
   *[other] 한 판의 모든 단서에 맞고, 한 판을 끝내 볼 때였어요.
}
tells-apart = 모두 가려내기
tells-apart-why = 남은 단어마다 표시가 다르게 나와서 어느 것이 정답인지 알 수 있어요.
fits-and-tests = 노리면서 탐색
fits-and-tests-why = { $boards ->
    [1] 단서에 맞아 정답일 수 있고, { $letters }도 시험해요.
   *[other] 한 판의 단서에 맞아 그 판을 끝낼 수 있고, { $letters }도 시험해요.
}
tests = 알찬 탐색
tests-why = { $letters }[을] 시험하고, 남은 단어를 작은 그룹으로 나눠요.
places-letters = 자리 가려내기
places-letters-why = 새 글자는 없지만 아는 글자의 자리를 밝혀 줘요.
gamble = 통한 승부수
gamble-why = 맞혔어요! 하지만 결과를 보기 전이라면 { $best } 쪽이 나았어요.
repeated = 이미 쓴 단어
repeated-why = 이미 써 본 단어라서 새로 알 수 있는 게 없었어요.
cannot-win = 가망 없는 수
cannot-win-why = 단서에 어긋나는데 남는 기회도 없었어요. { $best } 쪽이 가장 유력했어요.
ruled-out = 없는 글자 또 씀
ruled-out-why = { $letter }[은] 이미 없다고 나와서 그 타일은 헛수고였어요. { $best } 쪽이 더 알차요.
not-there = 또 틀린 자리
not-there-why = { $letter }[이] { $place }번째가 아닌 건 이미 알았어요. { $best } 쪽이 더 알차요.
passed-over = 놓친 정답
passed-over-why = { $boards ->
    [1] 맞는 일상 단어가 { $word }뿐이었으니 그걸 써야 했어요.
   *[other] 한 판에 남은 일상 단어가 { $word }뿐이었으니 그걸 써야 했어요.
}
plural = 끝에 붙은 S
plural-why = 단서에는 맞지만 복수형은 정답이 아니에요. { $best } 쪽은 가능성이 있었어요.
unlikely = 희박한 수
unlikely-why = 단서에는 맞지만 { $best }도 맞고, 그쪽이 더 유력해요.
one-at-a-time = 하나씩 찍기
one-at-a-time-why = 맞긴 하지만 닮은 단어가 여럿이에요. { $best } 쪽이 더 잘 가려내요.
left-out = 아는 글자 빠뜨림
left-out-why = { $letter }[이] 없어 정답일 수 없었어요. 후보가 적었으니 { $best } 쪽을 노릴 만했어요.
doubled = 겹쳐 쓴 글자
doubled-why = 있는지도 모르는 { $letter }에 타일을 여러 개 썼어요. { $best } 쪽이 더 많이 알아내요.
rare-letter = 드문 글자
rare-letter-why = 남은 단어에 { $letter }[은] 거의 없어요. { $best } 쪽이 더 쓸모 있는 글자를 시험해요.
vowels = 너무 많은 모음
vowels-why = 단어를 가려내는 데는 자음이 나아요. { $best } 쪽은 흔한 자음을 시험해요.
blunt = 덜 좁히는 수
blunt-why = { $best } 쪽이 남은 단어를 더 잘 나눠서 대체로 빨리 맞혀요.
reason-with-aside = { $why } { $aside }

topic-oversight = 놓친 단서
ruled-out-note = { $letter }[은] 이미 없다고 나왔어요.
not-there-note = { $letter }[은] { $place }번째에서 이미 틀렸어요.
lucky-note = 평소보다 단어가 적게 남았어요.
unlucky-note = 평소보다 단어가 많이 남았어요.
