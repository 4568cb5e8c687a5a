tagline = 게임마다 새 데일리, 마치면 도장 하나
standings = 도장: 나 { $own }개, { $others }
standing = { $name } { $stamps }개
count = { $stamped }/{ $dailies }

weekday = { $day ->
    [1] 월요일
    [2] 화요일
    [3] 수요일
    [4] 목요일
    [5] 금요일
    [6] 토요일
   *[7] 일요일
}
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
day-of-month = { $month } { $day }일
month-of-year = { $year }년 { $month }

streak = { $days ->
    [0] 기록 없음
   *[other] { $days }일째
}
best-streak = 최고 { $days }일 연속
start-one = 오늘 시작해요!
price = { $credits ->
    [0] 무료
   *[other] 각 { $credits }크레딧
}
one-try = 첫 도전만 기록돼요

untouched = 도전 전
begun = 진행 중
won = 승리!
lost = 아까워요
played = 완료
given-up = 포기
practised = 연습함

play = 플레이
continue = 이어하기
see-result = 결과 보기
practice = 연습
best = 최고
best-here = 이곳 최고
no-best = 기록 없음
extra = 번외 도장

invitation = 데일리를 마치면 도장을 받아요. 첫 도전만 기록돼요.
keep-streak = 하나만 마쳐도 연속 기록이 이어져요.
streak-kept = 오늘의 연속 기록은 지켰어요. 하나마다 도장을 받아요.
extra-stamped = 5종 경기 도장을 받았어요. 나머지도 모아 볼까요?
stamped = 도장 { $stamped }/{ $dailies }개. 다 모아 볼까요?
none-left = 오늘은 여기까지예요. 내일 새 문제가 나와요.
all-stamped = 도장 완성! 내일 새 문제가 나와요.
past-is-practice = 지난 날짜의 새 게임은 연습이라 연속 기록과 무관해요.
copy-day = 결과 복사
calendar = 달력
new-day = 날이 바뀌어 새 데일리가 나왔어요!
cannot-reopen = 결과를 볼 수 없어요: { $reason }
not-kept = 보관본이 없어요

stamps-in-month = 도장 { $stamps }개
full-days = 개근 { $days }일
change-month = 월
choose-day = 날짜
open-day = 열기

share-heading = Pentacade { $date }: { $stamped }/{ $dailies }
share-extra = { $line } (번외)
share-streak = 🔥 { $days }일 연속
