title = 색다른 색
tagline = 타일 하나만 색이 달라요
mode-classic = 클래식
mode-classic-blurb = 15초 안에 색이 다른 타일 찾기, 총 60단계예요. 틀리면 3초가 줄어요.
mode-zen = 젠
mode-zen-blurb = 시간제한 없이 천천히 보세요. 세 번 틀리면 끝나요.
mode-daily = 데일리
mode-daily-blurb = 모두에게 똑같은 오늘의 60단계. 첫 도전만 기록돼요.
mode-race = 경주
mode-race-blurb = 한 판에 커서 2~4개. 다른 타일을 먼저 찾으세요! 틀리면 얼어붙어요.
mode-eye = 눈썰미
mode-eye-blurb = 색마다 얼마나 작은 차이까지 보일까요? 시간제한 없이 약 3분. 의료 검사가 아닌 게임이에요.
card-eye = 색 감각
headway-boards = 답한 문제
race-length = 길이
race-length-help = 이만큼 단계를 먼저 따면 이겨요.
race-short = 5선승
race-medium = 7선승
race-long = 10선승
head-start-one = 1초 먼저 출발
head-start-two = 2초 먼저 출발
head-start-three = 3초 먼저 출발
histogram = 통과한 단계 (10 단위)

bar-move = 이동
bar-pick = 선택
bar-walk = 둘러보기
bar-play-classic = 클래식
bar-play-eye = 눈썰미

event-goal = 타일 하나만 색이 달라요. 1분 동안 계속 찾아 고르세요.
event-rule = 세 번 틀리면 그대로 끝나요.
event-measure = 찾은 수
event-remark = { $misses ->
    [0] 실수 없음
   *[other] 실수 { $misses }번
}
advice-event = 점수를 더 올릴 여지는 색다른 색이 가장 커요. 판 전체를 한눈에 보면 다른 타일이 눈에 띄어요.

placard-score = 점수
placard-stage = 단계
placard-time = 시간
placard-lives = 목숨
placard-instruction = 색다른 색
placard-last-found = 찾은 색
placard-not-found = 두 가지 색

instruction = 타일 하나만 색이 달라요. 찾아보세요!
best = 최고
new-best = 신기록!
stage-count = / { $stages }
tiles = 타일
shades = 색차
shades-far = 뚜렷함
shades-close = 비슷함
shades-very-close = 아주 비슷
shades-almost-the-same = 판박이
worth = 배점
vision = 색각

race-stage = { $stage }단계
race-goal = { $goal }선승
race-frozen = 꽁꽁!
race-wait = { $seconds }초 뒤 출발
race-got-it = 찾았다!
race-one-more = 하나면 승리!
placard-race = 경주
race-instruction = 타일 하나만 색이 달라요. 먼저 찾으세요!
placard-careful = 조심!
race-warning = 틀리면 커서가 2초 동안 얼어붙어요.

gallery = 갤러리
painting-balloons = 새벽을 나는 꿈
painting-balloons-note = 해를 맨 먼저 보려고 해보다 일찍 떠올랐어요.
painting-koi = 금빛 연못
painting-koi-note = 금빛 잉어는 아흔 살. 밥때는 아직도 1등이에요.
painting-lighthouse = 마지막 불빛
painting-lighthouse-note = 해가 퇴근하면 등대지기가 출근해요.
painting-tulips = 튤립의 물결
painting-tulips-note = 풍차지기가 무지개를 한 이랑씩 심었어요.
painting-fox = 여우빛 가을
painting-fox-note = 한 해에 한 달, 온 숲이 여우를 닮아요.
painting-harbour = 색동 항구
painting-harbour-note = 바다에서도 알아보라고 집마다 색이 달라요.
painting-aurora = 춤추는 밤하늘
painting-aurora-note = 오두막의 누군가는 이 장관을 놓치고 있어요.
painting-peacock = 공작의 초상
painting-peacock-note = 기꺼이 모델을 서더니 더 큰 액자를 달래요.
painting-chameleon = 카멜레온
painting-chameleon-note = 세상 모든 색을 한 몸에 두른 갤러리 지기예요.
restored = 복원 완료
stages-of-painting = { $done }/{ $stages }단계
first-painting-waits = 단계를 넘을 때마다 색이 조금씩 돌아와요.
masterpiece-waits = 한 게임에 60단계를 다 넘으면 복원돼요.
news-restored = 이제 메뉴 구석에 있는 갤러리에서 볼 수 있어요.
news-masterpiece = 완벽한 게임만이 되살리는 그림이에요. 갤러리에 영원히 걸려요.
news-masterpiece-fades = 마지막 그림은 한 게임에 60단계를 다 넘어야 색이 남아요.
news-stages-left = { $stages }단계만 더 넘으면 완성돼요. 다음 게임에서 이어서 칠해요.

title-visitor = 관람객
title-visitor-meaning = 한 통에 든 크레파스 두 자루만큼 다른 색을 구별했어요.
title-sketcher = 낙서가
title-sketcher-meaning = 대부분 같은 이름으로 부를 두 색을 구별했어요.
title-pupil = 문하생
title-pupil-meaning = 색상표의 바로 옆 칸만큼 비슷한 색을 구별했어요.
title-colourist = 채색가
title-colourist-meaning = 새 셔츠와 물 빠진 셔츠만큼 비슷한 색을 구별했어요.
title-restorer = 복원가
title-restorer-meaning = 벽과 그 위에 덧칠한 자국만큼 비슷한 색을 구별했어요.
title-curator = 감정가
title-curator-meaning = 같은 포스터의 초판과 재판만큼 비슷한 색을 구별했어요.
title-master = 거장
title-master-meaning = 다른 날 만든 같은 물감만큼 비슷한 색을 구별했어요.
title-chameleon = 카멜레온
title-chameleon-meaning = 타일 961개 속에서 눈으로 볼 수 있는 가장 작은 차이를 찾았어요.
title-earned = { $stages }단계를 넘어 얻은 칭호
next-title = 한 게임에서 이번보다 { $more }단계 더 넘으면 { $title }[이] 돼요.
no-higher-title = 가장 높은 칭호예요.
points-explained = 후반일수록 배점이 훨씬 커요. { $points }점 중 { $last }점을 이 두 색에서 얻었어요.

placard-board = 문제
placard-no-clock = 무제한
placard-wheel = 내 색상환
placard-notice = 재미로 봐요
last-pick = 직전 선택
last-pick-right = 정답
last-pick-wrong = 오답
eye-instruction = 색이 다른 타일을 고르세요. 안 보이면 찍어도 돼요. 너무 희미한 문제도 있어요.
eye-notice = 의료 검사가 아닌 게임이에요.
eye-notice-in-short = 의료 검사가 아닌 게임
eye-notice-in-full = 의료 검사가 아닌 게임이에요. 화면과 조명에 따라서도 달라져요.
axis-red = 빨강
axis-orange = 주황
axis-yellow = 노랑
axis-green = 초록
axis-teal = 청록
axis-blue = 파랑
axis-violet = 보라
axis-pink = 분홍
axis-lightness = 밝기
axis-sharpness = { $axis } { $sharpness }
wheel-title = 내 예리함은 { $sharpness }점
wheel-explained = 꽃잎이 길수록 그 색에서 더 작은 차이를 본 거예요. 100점이면 클래식 마지막 단계의 차이가 보이고, 50점이면 그 두 배는 돼야 보여요. 만점은 200점이에요.
wheel-explained-with-weak-pair = 꽃잎이 길수록 더 작은 차이를 본 거예요. 100점이면 클래식 마지막 단계의 차이가 보여요. 마주 보는 두 색, { $one }[과] { $other }[을] 유독 어려워했어요.
wheel-waits-title = 내 색상환
wheel-waits = 눈썰미에서 색마다 얼마나 작은 차이까지 보이는지 알아보세요. 색상환이 여기에 걸려요.
history-title = 최근 색상환 (오래된 것부터)
history-explained = 높을수록 눈이 예리해요. 날마다 조금씩 다른 건 운일 뿐이에요.
verdict-eye = 내 색상환
result-sharpness = 예리함
result-easiest = 쉬운 색
result-hardest = 어려운 색
result-found = 찾은 타일
page-wheel = 색상환
page-history = 이력
advice-eye-weak-pair = 마주 보는 두 색이 유독 어려웠어요. 설정에서 색각을 바꾸면 클래식이 더 공정해질 수 있어요.
advice-eye-slowly = 시간제한이 없으니 타일을 모두 살펴보고 고르세요. 화면의 야간 모드도 끄세요.
advice-eye-keen = 화면이 낼 수 있는 가장 작은 차이까지 거의 다 보네요. 젠에 도전해 보세요.
advice-eye-again = 다른 날이나 다른 화면에서 또 해 보고, 갤러리에서 색상환을 비교해 보세요.

verdict-won = 완벽한 눈!
verdict-out-of-time = 시간 종료
verdict-out-of-lives = 목숨 소진

page-painting = 그림
page-title = 칭호
page-colours = 색
page-times = 시간
result-last-stage = { $stage }단계: 두 색은 { $closeness }
closeness-far = 꽤 달랐어요
closeness-close = 비슷했어요
closeness-very-close = 아주 비슷했어요
closeness-almost-the-same = 거의 같았어요
result-difference = 색차는 { $difference }[이에요]. 1은 눈으로 구별할 수 있는 최소 차이예요.
result-base-colour = 나머지: { $colour }
result-odd-colour = 다른 색: { $colour }
dab-others = 나머지
dab-odd = 다른 색
result-stage = 단계
result-stage-reached = { $stage }/{ $stages }
result-title = 칭호
result-next-title = 다음 칭호까지
stages-to-go = { $stages }단계
result-finest = 마지막에 찾은 색
result-misses = 실수
result-stages = 단계
result-fastest = 최단 시간(초)
result-seconds-a-stage = 단계당 시간(초)
result-vision = 색각
chart-title = 단계별 시간
chart-explained = 짧을수록 다른 타일을 빨리 찾은 거예요.
chart-explained-with-misses = 짧을수록 좋아요. ×는 틀렸거나 못 넘은 단계예요.
chart-explained-in-race = 짧을수록 빨라요. 위의 도형은 그 단계를 딴 사람이에요.
chart-seconds = { $seconds }초

advice-pick = 나머지와 색이 조금 다른 타일 하나를 찾아 고르세요.
advice-try-classic = 모두 찾았으니 단계마다 15초뿐인 클래식에 도전해 보세요.
advice-faster = 후반 단계일수록 1초의 점수가 커서 속도가 중요해요.
advice-take-time = 젠에는 시간제한이 없어요. 충분히 보고 확실할 때만 고르세요.
advice-be-sure = 틀리면 3초가 줄어드니 고르기 전에 한 번 더 보세요.
advice-vision = 타일이 모두 똑같아 보였다면 설정에서 색각을 바꿔 보세요.
advice-faint = 이제 색이 아주 비슷해요. 화면을 정면에서 보고 밝은 빛이 비치지 않게 하세요.
advice-sweep = 색이 다른 타일이 눈에 띄지 않으면 한 줄씩 훑어보세요.
advice-race-freeze = 틀릴 때마다 2초씩 얼어붙으니 타일 위에 멈춘 다음 고르세요.
advice-race-stronger = 봇을 이겼으니 자리 바꾸기에서 더 강한 봇을 골라 보세요.
advice-race-head-start = 접전을 원하면 자리 바꾸기에서 뒤처진 사람이 먼저 출발하게 하세요.
advice-race-wrap = 두 방향을 함께 누르면 대각선으로 움직여 더 빨리 도착해요.

share-heading = 색다른 색 { $mode } { $seed }
share-heading-with-vision = 색다른 색 { $mode } { $seed }, { $vision }
share-protan = 적색약
share-deutan = 녹색약
share-tritan = 청색약
share-figures = { $cleared }/{ $stages }단계, { $points }점, 최소 ΔE { $difference }
share-figures-none-found = { $cleared }/{ $stages }단계, { $points }점

help-board-title = 다른 타일 찾기
help-board =
    타일 하나만 색이 달라요. 클릭하거나 터치하거나, 커서를 옮겨 고르세요.

    커서는 가장자리에서 반대편으로 넘어가고, 방향을 누르고 있으면 빨라져요.

    틈을 클릭해도 손해는 없어요.

    일시정지하면 판이 가려지고, 돌아오면 찾을 타일의 위치가 바뀌어요.
help-points-title = 시간과 점수
help-points =
    단계마다 15초가 주어지고, 틀리면 3초가 줄어요. 0이 되면 끝나요.

    맞히면 단계 × 단계 × 단계 × 남은 초만큼 득점해요.

    젠은 시간 대신 남은 목숨을 곱하고, 세 번 틀리면 끝나요.

    60단계를 넘으면 승리!
help-classic-example = 10단계, 12초 남았을 때
help-zen-example = 젠, 목숨이 2개일 때
help-ladder-title = 공정한 난이도
help-ladder =
    두 색의 차이는 눈에 보이는 대로 재요. 첫 단계는 20이고 단계마다 5%씩 줄어 마지막에는 1이 돼요. 사람이 구별할 수 있는 한계쯤이에요.

    색각 이상이 있다면 설정에서 색각을 고르세요. 새 게임부터 내 눈에 보이는 색으로 같은 난이도를 맞춰요.

    후반에는 화면의 야간 모드를 끄세요.
help-ladder-stage = { $stage }단계
help-race-title = 경주
help-race =
    커서 2~4개가 가운데 타일에서 출발해요. 색이 다른 타일을 먼저 고르면 그 단계를 따요.

    틀리면 2초, 일시정지하면 3초 동안 커서가 얼어요.

    액자의 내 도형은 내 행과 열을 가리켜요. 마우스로 타일을 클릭하면 커서가 그리로 달려가요.

    먼저 출발하는 사람이 있으면 나머지는 단계마다 기다려요.
help-paintings-title = 빛바랜 그림
help-paintings =
    갤러리의 그림들이 색을 잃었어요. 클래식, 젠, 데일리에서 단계를 넘을 때마다 색이 조금씩 돌아오고, 다음 게임에서 이어서 칠해요.

    완성한 그림은 메뉴 구석의 갤러리에 걸려요.

    마지막 아홉 번째 그림은 한 게임에 60단계를 다 넘어야 복원돼요.
help-eye-title = 눈썰미
help-eye =
    눈썰미는 시간제한 없는 90문제예요. 맞히면 그 색의 다음 문제가 희미해지고, 틀리면 뚜렷해져요. 차이가 안 보이면 찍으세요.

    끝나면 색상환에 색마다 꽃잎이 생겨요. 길수록 더 작은 차이를 본 거예요.

    의료 검사가 아닌 게임이에요.

input-pick = { $row }행 { $column }열

medal-ten-stages = 눈을 뜨다
medal-ten-stages-task = 한 게임에서 10단계를 넘으세요.
medal-daily = 오늘의 색
medal-daily-task = 데일리에서 15단계를 넘으세요.
medal-zen = 명경지수
medal-zen-task = 젠에서 20단계를 넘으세요.
medal-last-second = 아슬아슬
medal-last-second-task = 마지막 1초가 남았을 때 다른 타일을 찾으세요.
medal-blink = 순식간
medal-blink-task = 10단계 이후에 다른 타일을 1초 안에 찾으세요.
medal-thirty-stages = 화가
medal-thirty-stages-task = 시간제한 모드로 30단계를 넘으세요.
medal-no-miss = 침착한 손
medal-no-miss-task = 첫 25단계를 실수 없이 넘으세요.
medal-quick-run = 무지개 질주
medal-quick-run-task = 15단계를 연속으로 각각 2초 안에 넘으세요.
medal-points = 명작
medal-points-task = 시간제한 모드로 5,000,000점을 내세요.
medal-fifty-stages = 매의 눈
medal-fifty-stages-task = 시간제한 모드로 50단계를 넘으세요.
medal-every-stage = 형형색색
medal-every-stage-task = 아무 모드로 60단계를 다 넘으세요.
medal-flawless = 카멜레온
medal-flawless-task = 시간제한 모드로 60단계를 실수 없이 모두 넘으세요.
