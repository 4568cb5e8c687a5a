title = 하프 문
tagline = 위상을 잇고 밤하늘을 훔쳐요
campaign = 캠페인
campaign-blurb = 별자리 서른 개. 갈수록 달이 영리해져요. 도중에 와일드카드도 얻어요.
endless = 무한
endless-blurb = 매번 새로운 별자리에서 최강의 달과 겨뤄요.
voyage = 항해
voyage-blurb = 목숨은 셋. 별자리도 달도 자라고, 이기면 와일드카드를 얻어요.
quick = 빠른 게임
quick-blurb = 원하는 별자리에서 원하는 레벨의 달과 한 판 겨뤄요.
duel = 대결
duel-blurb = 친구와 카드를 펴 놓고 번갈아 두거나 원하는 봇과 겨뤄요.
daily = 데일리
daily-blurb = 오늘 밤은 모두 같은 하늘, 같은 덱이에요.
tutorial = 튜토리얼
tutorial-blurb = 다섯 수로 페어, 주기, 스틸을 배워요.

preview = 미리보기
preview-help = 카드를 놓기 전에 받을 점수를 보여 줘요.
preview-off = 카드를 놓아야 점수를 알 수 있어요.
level-option = 레벨
level-option-help = 도달한 레벨 중에서 골라요.
rival-option-help = 달의 레벨이에요. 그 전까지의 와일드카드를 받아요.
board-option = 별자리
board-option-help = 새 별자리나 캠페인의 별자리예요.
campaign-board-help = 캠페인의 별자리예요.

length-option = 길이
length-option-help = 새 별자리의 별 개수예요.
length-any = 무작위
length-short = 짧게
length-medium = 보통
length-long = 길게
head-start-small = 보너스 5점
head-start-middle = 보너스 10점
head-start-large = 보너스 15점

event-goal = 달을 최대한 큰 점수 차로 이기세요. 같은 위상이나 반대 위상 옆에 놓거나, 세 위상을 순서대로 이으세요.
event-rule = 시간이 끝나면 빈 별마다 3점 감점!
event-measure = 점수 차
event-unpenalised = 감점 전
event-empty-stars = 빈 별 { $count }개
event-remark = 나 { $own }점, 달 { $moon }점
advice-event = 점수를 더 올릴 여지는 하프 문이 가장 커요. 이어지는 위상 둘을 나란히 두면 달이 셋째를 놓으니 조심하세요.

choice-new = 신규
choice-new-help = 아직 본 적 없는 별자리예요.
choice-window = 창문
choice-halo = 달무리
choice-rowan = 마가목
choice-twins = 쌍둥이
choice-wheel = 바퀴
choice-moth = 나방
choice-isles = 세 섬
choice-crown = 왕관
choice-whale = 고래
choice-milky-way = 은하수
choice-hare = 옥토끼
choice-key = 열쇠
choice-boat = 조각배
choice-owl = 부엉이
choice-serpent = 뱀
choice-scales = 천칭
choice-bee = 꿀벌
choice-bell = 종
choice-crab = 게
choice-stag = 사슴
choice-bridge = 돌다리
choice-hourglass = 모래시계
choice-spider = 거미
choice-swan = 백조
choice-castle = 성채
choice-turtle = 거북
choice-lyre = 거문고
choice-wolf = 늑대
choice-phoenix = 불사조
choice-dragon = 용

board-window = 창문자리
board-halo = 달무리자리
board-rowan = 마가목자리
board-twins = 쌍둥이자리
board-wheel = 바퀴자리
board-moth = 나방자리
board-isles = 세 섬 자리
board-crown = 왕관자리
board-whale = 고래자리
board-milky-way = 은하수
board-hare = 옥토끼자리
board-key = 열쇠자리
board-boat = 조각배자리
board-owl = 부엉이자리
board-serpent = 뱀자리
board-scales = 천칭자리
board-bee = 꿀벌자리
board-bell = 종자리
board-crab = 게자리
board-stag = 사슴자리
board-bridge = 돌다리자리
board-hourglass = 모래시계자리
board-spider = 거미자리
board-swan = 백조자리
board-castle = 성채자리
board-turtle = 거북자리
board-lyre = 거문고자리
board-wolf = 늑대자리
board-phoenix = 불사조자리
board-dragon = 용자리
board-generated =
    { $epithet ->
       *[Silver] 은빛
        [Sleeping] 잠자는
        [Lesser] 작은
        [Greater] 큰
        [Northern] 북쪽
        [Hidden] 숨은
        [Dancing] 춤추는
        [Winter] 겨울
    } { $figure ->
       *[Heron] 왜가리
        [Lantern] 등불
        [Fox] 여우
        [Loom] 베틀
        [Anvil] 모루
        [Otter] 수달
        [Kite] 방패연
        [Harp] 하프
        [Beetle] 풍뎅이
        [Ferry] 나룻배
    }자리

left-card = 왼쪽 카드
middle-card = 가운데 카드
right-card = 오른쪽 카드
next-card = 다음 카드
hint-choose = 선택
hint-take-card = 카드 집기
hint-use-wildcard = 와일드카드
hint-take-wildcard = 선택
hint-aim-here = 여기에 쓰기
hint-move = 이동
hint-play-card = 카드 놓기
hint-put-back = 취소
hint-hurry = 길게: 빨리

name-you = 나
name-the-moon = 달
name-duel-star = 별
name-duel-moon = 달

level-heading = 레벨 { $level }
deck = 덱
series-wins = 전적: { $wins }승
cards-owned = { $cards }장
eclipsed = 월식

turn-yours = 내 차례
turn-the-moon = 달의 차례
turn-duel = { $name } 차례
prompt-take-card = 손에서 카드를 집으세요.
prompt-play-card = 빈 별에 놓으세요.
prompt-join = 다른 컨트롤러로 두세요.
board-full = 하늘이 다 찼어요

phase-pair = 위상 페어
phase-pair-rule = 같은 위상 두 장.
full-moon-pair = 보름달 페어
full-moon-pair-rule = 반대 위상끼리 모여 보름달.
lunar-cycle = 달의 주기
several-cycles = 달의 주기 { $cycles }개
lunar-cycle-rule = 이어진 카드마다 1점.
chain-steal = 체인 스틸
chain-steal-rule = 체인을 통째로 빼앗아요.
chain-steal-banner = 체인 스틸!
end-bonus = 끝 보너스
end-bonus-rule = 차지한 카드마다 1점.

tide = 한사리
tide-power = 상대 카드를 쓸어 내요.
tide-rule = 상대가 차지한 카드를 판에서 모두 쓸어 내요. 빼앗을 수 없는 긴 체인이 있을 때 좋아요.
meteors = 유성우
meteors-power = 고른 카드를 날려요.
meteors-rule = 판에서 원하는 카드 한 장을 날려요. 체인을 끊은 뒤 내 카드로 이어서 다시 득점하세요.
supermoon = 슈퍼문
supermoon-power = 보름달 페어가 3배예요.
supermoon-rule = 다음 내 카드 두 장은 보름달 페어가 3배예요. 반대 위상이 손에 들어올 때 쓰세요.
eclipse = 월식
eclipse-power = 상대의 다음 카드를 가려요.
eclipse-rule = 상대의 다음 카드는 득점도 스틸도 못 해요. 긴 체인을 열어 둘 때 쓰세요.
waxing = 달오름
waxing-power = 손패 한 장이 자라요.
waxing-rule = 손패 한 장을 다음 위상으로 바꿔요. 큰 수까지 딱 한 걸음 모자랄 때를 위해 아껴 두세요.
clouds = 밤구름
clouds-power = 별 하나를 맡아 둬요.
clouds-rule = 원하는 빈 별을 가려요. 마지막 남은 별이 아니면 상대는 그곳에 놓을 수 없어요.
harvest = 한가위
harvest-power = 내 카드를 점수로 거둬요.
harvest-rule = 차지한 카드마다 1점을 받지만, 그 카드는 주인을 잃어요. 체인을 뺏기기 직전에 거두세요.
mirror = 물거울
mirror-power = 카드를 반대로 뒤집어요.
mirror-rule = 판의 카드 한 장을 반대 위상으로 바꿔요. 내 체인을 완성하거나 상대 체인을 망칠 수 있어요.
wind = 태양풍
wind-power = 손패를 모두 바꿔요.
wind-rule = 손패를 날려 보내고 세 장을 새로 뽑아요. 판은 좋은데 패가 나쁠 때 쓰세요.
orbit = 공전
orbit-power = 이웃 카드를 맞바꿔요.
orbit-rule = 판에서 이어진 카드 두 장의 자리를 바꿔요. 위상 순서를 맞춘 뒤 내 카드로 체인을 완성하세요.
wish = 소원별
wish-power = 다음 카드 점수가 2배예요.
wish-rule = 다음에 놓는 카드의 점수가 2배예요. 소원은 하나뿐이니 가장 큰 수에 쓰세요.
blue-moon = 블루문
blue-moon-power = 연달아 두 장 놓아요.
blue-moon-rule = 상대 차례 전에 두 장을 놓아요. 첫 장으로 체인을 준비하고 둘째 장으로 완성하세요.

price =
    { $points ->
        [0] 무료
       *[other] { $points }점 소모
    }

aim-card = 판에서 카드를 고르세요.
aim-neighbour = 이웃 카드를 고르세요.
aim-hand = 손에서 카드를 고르세요.

sign-eclipsed = 득점 불가
sign-wish = 점수 2배
sign-extra-card = 연속 2장
sign-supermoon = 슈퍼문: { $cards }장

picker-title = 와일드카드 3장 선택
picker-board = 레벨 { $level }: { $board }
picker-play = 플레이
picker-sail = 출항
picker-lacking = { $count }장 더 선택
moon-holds = 달이 가진 것

port-prize = 승리! 와일드카드를 고르세요
port-won = 승리!
port-lost = 목숨을 잃었어요
port-score = 나 { $own }점, 달 { $moon }점. 다음은 레벨 { $level }의 달이에요.
port-no-prize = 와일드카드는 이겨야 얻어요.
port-all-won = 와일드카드를 다 모았어요.
voyage-won = { $boards }승

meteors-first-power = 카드 두 장을 날려 버려요.
supermoon-first-power = 내 보름달 페어가 2배예요.
eclipse-first-power = 달의 끝 보너스를 없애요.

star-win = 승리
star-margin = { $points }점 차 이상으로 승리
feat-long-cycle = { $cards }장짜리 달의 주기를 만들고 승리
feat-fork = 한 장으로 달의 주기 { $cycles }개를 잇고 승리
feat-big-move = 한 장으로 { $points }점을 내고 승리
feat-steals = 체인 스틸 { $steals }회 하고 승리
feat-heist = 달의 카드 { $cards }장을 한 번에 빼앗고 승리
feat-phase-pairs = 위상 페어 { $pairs }개로 승리
feat-full-moon-pairs = 보름달 페어 { $pairs }개로 승리
feat-own = 카드 { $cards }장을 차지한 채 승리
feat-streak = { $cards }장 연속으로 득점하고 승리
feat-comeback = { $points }점 차를 뒤집고 승리
feat-unrobbed = 체인 스틸을 당하지 않고 승리
feat-unaided = 와일드카드 없이 승리
feat-own-laid-cards = 미리 놓인 카드를 차지한 채 승리
feat-score-doubles = 황금별 { $stars }곳에서 득점하고 승리
feat-cross-late-link = 잠겼던 길로 달의 주기를 잇고 승리

not-yet = 잠깐!
no-card-taken = 먼저 내 카드를 집으세요.
out-of-turn = 달의 차례예요.
nothing-to-remove = 없앨 카드가 없어요.
not-that-one = 그게 아니에요
not-the-lesson = 표시된 카드와 별을 쓰세요.
spent = 사용함
wildcard-spent = 판마다 한 번만 써요.
not-there = 놓기 불가
star-not-empty = 빈 별을 고르세요.
star-clouded = 구름에 가린 별이에요.
too-few-points = 아직 점수가 모자라요.
one-at-a-time = 카드 한 장에 하나만 써요.
bad-target = 표시된 곳을 고르세요.
no-effect = 지금은 효과가 없어요.

lesson-number = 레슨 { $lesson }/{ $lessons }
lesson-play = 카드 놓기
lesson-play-task =
    달과 번갈아 별 위에 카드를 놓아요.

    표시된 카드를 집어 표시된 별에 놓으세요.
lesson-play-comment =
    놓을 때마다 한 장 뽑아요.

    선으로 이어진 이웃 카드와 점수를 내요.
lesson-pair-task =
    같은 위상 두 장이 나란히 놓이면 1점이에요.

    첫 카드 옆에 같은 카드를 놓으세요.
lesson-pair-comment =
    득점한 카드는 내 것이 되고 둥근 테가 생겨요.

    끝나면 장당 1점을 더 받아요.
lesson-full-task =
    고리에서 마주 보는 위상은 보름달을 이뤄 2점이에요.

    삭 옆에 보름달을 놓으세요.
lesson-full-comment =
    온전한 달이 됐어요.

    왼쪽 고리는 고른 카드와 반대 위상을 점선으로 이어 줘요.
lesson-cycle-task =
    고리 순서대로 세 장 이상 이으면 달의 주기! 장당 1점이에요.

    반달을 놓아 반달, 차오른 달, 보름달 순서로 이으세요.
lesson-cycle-comment =
    첫 달의 주기예요! 선에 내 색이 남아요.

    하지만 누구나 더 이을 수 있어요. 달을 보세요.
lesson-steal-task =
    달이 내 카드를 훔쳤어요! 바로 앞 위상을 이어 되찾으세요. 갈래마다 득점해요.

    하늘이 다 차면 내 카드마다 1점을 더 받고, 점수가 높은 쪽이 이겨요.

verdict-won = 승리!
verdict-lost = 달의 승리
verdict-tie = 무승부
verdict-level-won = 레벨 { $level } 승리!
verdict-campaign-won = 밤하늘 정복!
verdict-voyage-won = 마침내 귀항!
verdict-voyage-over = 항해의 끝
verdict-duel = { $name } 승리!

try-again = 재도전
next-level = 다음 레벨
next-board = 다음 판
rematch = 재대결
new-voyage = 새 항해
share-voyage = 하프 문, 항해 { $seed }: { $boards }승
share =
    하프 문, { $mode } { $seed }: { $board }
    { $player } { $player_points } – { $rival } { $rival_points }, 체인 스틸 { $steals }회

page-scores = 점수
new-wildcard = { $wildcard } 획득
boards-won = 이긴 판
last-level = 최종 레벨
last-board = 마지막 판
lives-left = 남은 목숨
played-on = 별자리: { $board }
chart-title = 턴별 점수
chart-explained = 점 하나가 한 턴이에요. 선이 높은 쪽이 앞서는 거예요.
chain-steals = 체인 스틸
best-move = 최고의 수
cards-at-end = 차지한 카드
biggest-miss = 아까운 수
moons-best-move = 달이 둔 최고의 수
moons-steals = 달의 체인 스틸
miss-figure = { $turn }턴에 +{ $points }

page-stars = 별
stars-title = 레벨 { $level }의 별
stars-explained = 한 번 얻은 별은 남으니 여러 게임에 나눠 모아도 돼요.
star-new = 획득!
star-held = 보유
star-lacking = 미획득

graph-title = 내 승산
topic-robbed = 뺏긴 체인
topic-wildcard = 와일드
review-turn = { $turn }턴, { $own } – { $rival }
review-chances = 가상 게임의 { $percent }%에서 우세
reason-best = 최선의 카드
reason-best-text = 레벨 10도 더 나은 수가 없어요.
reason-good = 좋은 카드
reason-good-text = 레벨 10이라면 다르게 뒀겠지만 차이는 크지 않아요.
reason-missed = 더 큰 수
reason-missed-text = 레벨 10이라면 { $scored }점 대신 { $possible }점을 내고, 끝에는 약 { $points }점 이득이었어요.
reason-hasty = 성급한 득점
reason-hasty-text = 레벨 10이라면 지금 덜 얻고도 끝에는 약 { $points }점 이득이었어요.
reason-place = 더 좋은 자리
reason-place-text = 레벨 10이라면 같은 점수를 내고도 끝에는 약 { $points }점 이득이었어요.
note-robbed = 상대가 스틸로 { $points }점!
note-steal = 체인을 뺏었어요.
note-wildcard = { $wildcard }[을] 썼어요.

page-missed-move = 놓친 수
miss-explained = { $turn }턴에 표시된 카드를 놓았다면 { $possible }점이었어요. 실제로는 { $scored }점을 냈어요.
miss-explained-duel = { $turn }턴에 표시된 카드를 놓았다면 { $possible }점이었어요. { $name }[은] { $scored }점을 냈어요.

advice-play = 점수 내는 법을 알았으니 플레이를 골라 달에게 도전해 보세요.
advice-wildcard = 와일드카드가 남아 있었어요. 턴을 쓰지 않으니 다음에는 써 보세요.
advice-missed-move = 훨씬 큰 점수를 낼 수 있던 턴이 있어요. 복기에서 확인하고 거기서부터 다시 둬 보세요.
advice-guard-chains = 체인은 양 끝 어디로든 뺏길 수 있어요. 내 체인 끝에 빈 별을 남기지 마세요.
advice-steal = 상대가 만든 달의 주기 끝에 이어지는 위상을 놓으면 체인이 통째로 내 것이 돼요.
advice-own-cards = 끝날 때 차지한 카드마다 1점을 더 받으니 작은 페어도 만들 가치가 있어요.
advice-forks = 길이 갈라지는 별을 노리세요. 한 장으로 여러 주기를 한꺼번에 완성할 수 있어요.

help-pairs = 페어
help-pairs-text =
    달과 번갈아 빈 별에 카드를 놓아요. 카드는 선으로 이어진 이웃과 점수를 내요.

    위상 페어는 같은 위상 두 장으로, 1점이에요.

    보름달 페어는 고리에서 마주 보는 두 위상이에요. 합치면 온전한 달이 되고, 2점이에요.
help-cycles = 달의 주기
help-cycles-text =
    고리 순서대로 세 장 이상 이으면 달의 주기예요. 장당 1점을 받아요.

    내 카드는 주기의 어디에 놓아도 돼요. 고리에는 끝이 없어서 그믐달 다음은 삭이에요.

    길이 갈라지면 갈래마다 득점해요.
help-steals = 체인 스틸
help-steals-text =
    득점한 카드는 누구 것이었든 득점한 쪽이 가져요. 내 테는 둥글고 달의 테는 뾰족해요.

    달의 체인에 이어 놓으면 전부 내 것! 체인 스틸이에요. 이미 얻은 점수는 남아요.

    판이 다 차면 차지한 카드마다 1점을 더 받고, 점수가 높은 쪽이 이겨요.
help-steals-before = 달의 체인이
help-steals-after = 이제 내 것
help-wildcards = 와일드카드
help-wildcards-text =
    캠페인에서 24까지의 짝수 레벨을 이기면 와일드카드를 받아요. 레벨마다 세 장을 가져가며, 손패 오른쪽에 놓여요.

    카드를 놓기 전에 한 번씩만 써요. 대개 점수가 드니 때를 잘 고르세요. 후반에는 달도 써요.

    덱에는 위상마다 두 장이 있고, 바닥나면 다시 채워요. 달은 내 패를 못 보지만 나온 카드는 기억해요.

medal-first-win = 달맞이
medal-first-win-task = 캠페인 레벨 1에서 달을 이기세요.
medal-cycle = 차례차례
medal-cycle-task = 카드 3장을 위상 순서대로 이어 달의 주기를 만드세요.
medal-steal = 달 도둑
medal-steal-task = 주기로 상대 카드 2장을 빼앗는 체인 스틸을 하세요.
medal-daily = 별지기
medal-daily-task = 데일리에서 달을 이기세요.
medal-duel = 쌍둥이별
medal-duel-task = 친구나 봇과의 대결에서 이기세요.
medal-half-way = 반환점
medal-half-way-task = 캠페인 레벨 5를 이기세요.
medal-big-move = 혜성
medal-big-move-task = 달을 상대로 카드 한 장에 12점을 내세요.
medal-no-wildcards = 맨손 승부
medal-no-wildcards-task = 캠페인 레벨 7 이상을 와일드카드 없이 이기세요.
medal-big-steal = 세기의 대도
medal-big-steal-task = 체인 스틸 한 번으로 달의 카드 6장을 빼앗으세요.
medal-campaign = 달 착륙
medal-campaign-task = 캠페인 레벨 10을 이기세요.
medal-full-cycle = 꽉 찬 한 달
medal-full-cycle-task = 레벨 10이나 무한에서 8장짜리 달의 주기를 만들고 이기세요.
medal-endless = 개기 월식
medal-endless-task = 무한에서 달을 10점 차 이상으로 이기세요.
