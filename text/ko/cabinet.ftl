still-there = 계신가요?
touch-to-go-on = 계속하려면 아무거나 누르세요.

free-play-only = { $mode }[은] 프리플레이 전용이에요.
too-few-credits = 코인 투입: { $mode }[은] { $price }크레딧이에요.
free-play = 프리플레이
credits = { $price ->
    [1] 크레딧 { $credits }
   *[other] 크레딧 { $credits } · 1개당 { $price }코인
}
credits-and-coins = 크레딧 { $credits } + { $coins }/{ $price }

seconds = { NUMBER($seconds, useGrouping: "false") }초
price = 크레딧 가격
price-help = 한 게임에 1인당 1크레딧이 들어요.
coins = { $coins ->
    [0] 무료
   *[other] { $coins }코인
}
volume = 음량
volume-help = 게임기 전체의 음량이에요.
attract-sound = 데모 소리
attract-sound-help = 데모 소리가 나요.
attract-sound-off = 데모는 무음이에요.
attract-after = 데모 시작
attract-after-help = 로비에서 기다리는 시간(초). 다른 메뉴는 2배예요.
abandon-after = 방치 게임 종료
abandon-after-help = 마지막 20초를 세기 전까지의 대기 시간이에요.
dim-after = 화면 보호
dim-after-help = 데모 화면이 어두워지고 움직일 때까지의 시간(분).
minutes = { $minutes }분
rotation = 회전
rotation-help = 시계 방향 각도. --rotate가 우선해요.
rotation-none = 0
rotation-quarter = 90
rotation-half = 180
rotation-three-quarters = 270
margin = 오버스캔 여백
margin-help = 가장자리가 잘리는 모니터를 위한 여백이에요.
margin-percent = { $percent ->
    [0] 없음
   *[other] { $percent }%
}
pin = PIN
pin-help = 관리자 메뉴를 잠그는 숫자 4자리. -1은 없음이에요.
offer-help = 이 게임을 로비에 놓아요.
offer-off = 로비에서 빼요. 전부 빼면 모두 나와요.

exporting = { $folder }에 내보내는 중
nowhere-to-export = 내보낼 데이터 폴더가 없어요.

attract-name = PENTACADE
insert-coin = 코인 투입
press-start = PRESS START

uptime = { $hours }시간 { $minutes }분
export = CSV 내보내기

operator = 관리자
exit-title = 종료?
exit-message = 아케이드를 닫아요.
exit = 종료
sound-page = 소리와 진동
sound-page-help = 음량, 데모 소리, 진동.
time-outs-page = 대기 시간
time-outs-page-help = 데모, 게임 종료, 화면 보호까지의 시간.
games-page = 게임과 묶음 가격
games-page-help = 게임, 모드, 난이도, 기본값, 묶음.
picture-page = 화면, 이름, 안내문
picture-page-help = 모니터, 매장 문구, 언어를 정해요.
tests-page = 테스트
tests-page-help = 스위치, 컬러 바, 격자, 소리.
bookkeeping = 매출 기록
bookkeeping-help = 수금 이후, 누적, 일별 매출이에요.
scores-page = 기록
scores-page-help = 하나 또는 전부 삭제해요.
exit-row = Pentacade 종료
exit-row-help = 프로그램을 닫아요.
all-scores-removed = 기록을 모두 지웠어요.
remove-one-score = 기록 하나 삭제
remove-all-scores = 기록 모두 삭제
remove-all-title = 모두 삭제할까요?
remove-all-message = 모든 게임의 톱 10이 영구히 지워져요.
remove-all = 모두 삭제

enter-pin = 관리자 PIN
wrong-pin = PIN이 틀렸어요. 5초 뒤에 다시 입력하세요.
pin-none = 없음
pin-set = 설정됨
new-pin = 새 PIN
pin-row-help = 숫자 4자리로 메뉴를 잠가요. 비워 두면 해제돼요.
pin-again = 한 번 더
pins-differ = 서로 달라서 PIN을 바꾸지 않았어요.
pin-too-short = 4자리가 아니라서 바꾸지 않았어요.

contact-button = 버튼 { $code }
contact-axis-low = 축 { $code } 낮음
contact-axis-high = 축 { $code } 높음
switch-down = 누름
switch-up = 뗌
log-key = 키 { $key }: { $position }
log-contact = 패드{ $number } { $contact }: { $position }
log-plugged-in = 패드 { $number } 연결됨
log-unplugged = 패드 { $number } 분리됨
log-pointer = 포인터 { $x }, { $y }
player-lamps = { $number }P
keys-down = 키: { $keys }
contacts-down = 패드{ $number }, { $name }: { $contacts }
down-now = 입력 중
latest-first = 최신순
hold-to-go-back = 길게 눌러 뒤로

switch-test = 스위치 점검
colour-bars = 컬러 바
grid = 격자
left-speaker = 왼쪽 스피커
right-speaker = 오른쪽 스피커
tune-of = 곡: { $game }
press-anything = 아무거나 누르면 돌아가요.
