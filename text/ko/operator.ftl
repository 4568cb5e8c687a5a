venue = 매장 이름
venue-help = 로비 간판에 표시돼요.
first-line = 안내문 1행
second-line = 안내문 2행
third-line = 안내문 3행
message-help = 데모 화면에 나오는 문구예요.
no-text = 없음

controls = 조작 장치
controls-help = 장치에 맞춰 조작 안내와 2인용 모드가 바뀌어요.
controls-auto = 자동
controls-auto-help = 연결된 장치와 입력으로 판단해요.
controls-touch = 터치 전용
controls-touch-help = 터치로 안내하고, 스틱 2개용 모드는 숨겨요.
controls-one = 스틱 1개
controls-one-help = 스틱 2개용 모드를 숨겨요.
controls-two = 스틱 2개
controls-two-help = 스틱 2개용 모드를 제공해요.
touch-needs-pin = 터치로 열려면 F2 메뉴나 settings.toml에서 PIN을 정하세요.

modes-page = 제공 모드
modes-page-help = 게임의 모드를 하나씩 켜고 꺼요.
mode-offered = 이 모드를 게임 메뉴에 넣어요.
mode-not-offered = 이 모드를 빼요. 다 빼면 모두 나와요.
defaults-page = 게임별 기본값
defaults-page-help = 모든 손님에게 처음 적용되는 옵션과 설정이에요.
option-of-mode = { $mode }: { $option }

bundles-page = 묶음 가격
bundles-page-help = 한 번에 넣으면 크레딧을 더 줘요.
first-bundle-coins = 묶음 1 가격
first-bundle-credits = 묶음 1 크레딧
second-bundle-coins = 묶음 2 가격
second-bundle-credits = 묶음 2 크레딧
bundle-coins-help = 게임 시작 전에 모두 넣어야 하는 코인 수. 0은 묶음 없음이에요.
bundle-credits-help = 묶음 하나로 받는 총 크레딧 수예요.
bundle-saves-nothing = 이 묶음은 낱개 크레딧보다 싸지 않아서 제공하지 않아요.
bundle-coins = { $coins ->
    [0] 묶음 없음
   *[other] { $coins }코인
}
bundle-credits = { $credits }크레딧
bundle-offer = { $coins }코인 = { $credits }크레딧
near-bundle = { $line } · { $coins }코인 더 넣으면 { $credits }크레딧 묶음!

service-credits = 서비스 크레딧
service-credits-help = 하나씩 넣거나 빼요. 유료 크레딧은 빼지 않아요.
no-service-credit = 회수할 서비스 크레딧이 없어요.

last-collected = 최근 수금: { $date }
never-collected = 수금 기록 없음
credits-left = 남은 크레딧 { $credits }
by-day = 일별
totals = 합계
earlier = 이전 날짜
later = 다음 날짜
collect = 수금 후 초기화
collect-title = 초기화할까요?
collect-message = 코인함에 코인 { $coins }개가 있어야 해요. 수금 이후 수치는 0부터 다시 세요. 누적 및 일별 수치와 크레딧은 그대로 남아요.
collect-yes = 초기화
collected = 수금을 기록했어요.
meter = 항목
game = 게임
day = 날짜
since-collection = 수금 이후
for-life = 누적
coins = 코인
credits-bought = 구매 크레딧
bonus-credits = 묶음 보너스
service = 서비스
service-removed = 서비스 회수
credits-played = 사용 크레딧
spent = 사용
plays = 횟수
continues = 이어하기
challenges = 도전
uptime = 가동
plays-and-time = { $plays } × { $time }
plays-legend = 횟수 × 평균 시간
figure = { $figure }
no-days = 아직 기록이 없어요.
