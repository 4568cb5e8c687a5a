title = 5종 경기
tagline = 다섯 게임으로 겨루는 한판
mode-solo = 솔로
mode-solo-blurb = 게임마다 짧은 종목 하나씩, 약 7분이에요. 거북이, 토끼, 치타를 이길 수 있을까요?
mode-daily = 데일리
mode-daily-blurb = 모두에게 똑같은 오늘의 다섯 종목. 첫 도전만 기록돼요.
mode-party = 파티
mode-party-blurb = 최대 4명이 차례로, 한 명당 7분쯤 해요. 컨트롤러는 돌려 써도 돼요. 봇도 낄 수 있고 보너스도 줄 수 있어요.
handicap-small = 종목당 +100
handicap-middling = 종목당 +200
handicap-large = 종목당 +350
events-done = 마친 종목
histogram = 점수 (1,000점 단위)

you = 나
tortoise = 거북이
hare = 토끼
cheetah = 치타
first = 1위
second = 2위
third = 3위
fourth = 4위

event-number = 종목 { $number }/{ $count } · { $limit }
points-caption = 배점
call-alone = 준비되면 시작!
call = { $name } 차례예요!
first-event = 다섯 종목의 점수를 합산해요.
so-far = 현재 { $points }점으로 { $place }[이에요].
mark-to-beat = 넘어야 할 기록: { $name }, { $mark }
start = 시작

time-left = 남은 시간
total = 합계
time-up = 시간 종료!
finished = 완료!
mark = { $measure }: { $mark }
points-won = 점
points-with-help = 점 (보너스 { $head_start }점 포함)
go-on = 계속

standings = { $count }종목 중 { $done }종목 종료
head-start = 종목당 +{ $head_start }
bot-is-playing = { $name } 경기 중…
next-event = 다음: { $game }
to-the-podium = 시상대로!
verdict-gold = 금메달 획득!
verdict-silver = 은메달 획득!
verdict-bronze = 동메달 획득!
verdict-finished = 5종목 완주!

page-scores = 종목
fact-place = 순위
fact-best-event = 최고 종목
no-best-event = 없음
advice-handicap = 접전을 원하면 자리 바꾸기에서 꼴찌에게 보너스를 주세요.
share-heading = Pentacade 5종 경기 { $mode } { $seed }: { $points }
share-event = { $game } { $points }

help-events-title = 다섯 종목
help-events =
    게임마다 짧은 종목을 하나씩 해요. 블록스 1분, 단어 하나, 스도쿠 마무리, 하프 문 작은 판, 색다른 색 1분이에요.

    종목마다 목표와 조작을 먼저 보여 줘요. 시작을 눌러야 시간이 흘러요.

    게임별 내 조작과 설정은 여기서도 적용돼요.
help-points-title = 점수
help-points =
    종목별 기록은 표에 따라 0~1,200점으로 환산돼요. 그림은 300, 600, 900, 1,200점에 해당하는 기록이에요.

    종목의 배점은 모두 같으니 가장 약한 게임에서 점수를 제일 많이 올릴 수 있어요.

    힌트도 쓸 수 있지만 시간이 더해져요.
help-rivals-title = 라이벌
help-rivals =
    혼자일 때는 페이스메이커 셋과 겨뤄요. 거북이를 이기면 동, 토끼는 은, 치타는 금메달이에요.

    파티에서는 2~4명이 종목마다 차례로 해요. 난이도는 같고 문제는 저마다 다르니 구경해도 괜찮아요.

    보너스는 종목마다 더해지니 누구나 이길 수 있어요.

medal-finish = 성화 주자
medal-finish-task = 스스로 점수를 내며 다섯 종목을 마치세요.
medal-good-event = 입상
medal-good-event-task = 한 종목에서 보너스 없이 600점을 내세요.
medal-tortoise = 느려도 꾸준히
medal-tortoise-task = 거북이를 잡아라! 내 힘으로 1,500점을 내세요.
medal-daily = 오늘의 선수
medal-daily-task = 데일리를 1,000점으로 마치세요.
medal-party = 파티의 주역
medal-party-task = 사람이나 봇과의 파티에서 이기세요. 보너스를 받아도 돼요.
medal-hare = 토끼몰이
medal-hare-task = 토끼를 잡아라! 내 힘으로 3,000점을 내세요.
medal-all-rounder = 팔방미인
medal-all-rounder-task = 한 경기의 모든 종목에서 내 힘으로 500점씩 내세요.
medal-great-event = 별똥별
medal-great-event-task = 한 종목에서 보너스 없이 1,000점을 내세요.
medal-comeback = 막판 뒤집기
medal-comeback-task = 파티에서 뒤처진 채 마지막 종목을 시작해 역전하세요.
medal-cheetah = 초원왕
medal-cheetah-task = 치타를 잡아라! 내 힘으로 4,500점을 내세요.
medal-master = 거인 사냥꾼
medal-master-task = 파티에서 보너스 없이 마스터 봇을 이기세요.
medal-five-star = 월계관
medal-five-star-task = 한 경기의 모든 종목에서 내 힘으로 900점씩 내세요.
