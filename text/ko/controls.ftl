up = 위
down = 아래
left = 왼쪽
right = 오른쪽
confirm = 확인
back = 뒤로
pause = 멈춤

controls = 조작
controls-help = 키와 버튼을 바꾸거나 패드를 설정해요.

pad-unplugged = 패드{ $number } 연결이 끊겼어요.
pad-is-new = 새 패드 { $name }: 버튼 하나를 길게 눌러 설정하세요.
numbered-pad = 패드{ $number }: { $name }

reserved = 시스템 전용이라 쓸 수 없어요.
press-or-wait =
    새 키나 버튼을 누르세요.
    기다리면 그대로 둬요.

button-one = 버튼 1
button-two = 버튼 2
button-three = 버튼 3
button-four = 버튼 4
button-five = 버튼 5
button-six = 버튼 6
button-start = Start
button-coin = 코인
pad-up = 위
pad-down = 아래
pad-left = 왼쪽
pad-right = 오른쪽
pad-south = 남쪽
pad-east = 동쪽
pad-west = 서쪽
pad-north = 북쪽
pad-lb = lb
pad-rb = rb
pad-start = start
pad-select = select

menus = 메뉴
menus-help = 이동, 선택, 뒤로, 일시정지.
game-help = 이 게임의 키와 버튼이에요.
panel = 조작판{ $number }
panel-help = 인코더가 보내는 키예요.
pad-help = 이 패드의 입력을 하나씩 등록해요.
unbound = 없음
keys-and-buttons = { $keys } · 패드 { $buttons }
in-conflict = { $command } (중복!)
rebind-help = 선택한 뒤 새 키나 버튼을 누르세요.
conflict-help = { $other }[과] 입력이 겹쳐요.
controls-of = { $game } 조작
panel-key-help = 이미 쓰는 키를 고르면 서로 맞바꿔요.
reset = 기본값으로 초기화
reset-help = 이 화면의 변경을 모두 되돌려요.

wizard-confirm = 버튼 1: 확인
wizard-back = 버튼 2: 뒤로
wizard-swapped-back = 버튼 1: 뒤로
wizard-swapped-confirm = 버튼 2: 확인
wizard-select = Select/코인
wizard-incomplete = 저장하지 않았어요. 네 방향, 버튼 1과 2, Start가 모두 필요해요.
wizard-done = { $name } 설정 완료.
wizard-taken = 이미 쓰고 있어요. 다른 것을 누르거나 길게 눌러 넘기세요.
wizard-title = 패드 설정
wizard-press = 누르기
wizard-skip = 없는 입력은 아무거나 길게 눌러 넘기세요.

key-enter = Enter
key-space = Space
key-tab = Tab
key-escape = Esc
key-backspace = Bksp
key-delete = Del
key-shift-left = Shift
key-shift-right = RShift
key-control-left = Ctrl
key-control-right = RCtrl
key-alt-left = Alt
key-alt-right = RAlt
key-numpad-add = Num+
key-numpad-subtract = Num-
key-numpad-multiply = Num*
key-numpad-divide = Num/
key-numpad-decimal = Num.
key-numpad-enter = NumEnter

cap-start = START
cap-options = OPTIONS
cap-menu = MENU
cap-plus = +
cap-coin = COIN
cap-select = SELECT
cap-lb = LB
cap-rb = RB

control-needed = 메뉴의 { $command }에 필요해요. 먼저 다른 입력을 지정하세요.
too-many-controls = 동작마다 키 { $most }개, 버튼 { $most }개까지예요.

face-a = A
face-b = B
face-x = X
face-y = Y
face-cross = 엑스
face-circle = 원
face-square = 네모
face-triangle = 세모

add-control = 키나 버튼 추가
add-control-help = 아래 입력과 함께 쓸 수 있어요.
replace-controls = 모두 교체
replace-controls-help = 모든 키를 새 키 하나로, 또는 모든 버튼을 하나로 바꿔요.
remove-key = 이 키 삭제
remove-button = 이 버튼 삭제
remove-control-help = 메뉴에 필요한 동작이 아니면 비워도 돼요.

add-or-remove = 추가/삭제

cap-l-one = L1
cap-r-one = R1
cap-l = L
cap-r = R

shared-keyboard = 키보드 나눠 쓰기
shared-keyboard-help = 한 키보드를 둘이 쓸 때의 키예요.
left-half-up = 왼쪽 사람: 위
left-half-down = 왼쪽 사람: 아래
left-half-left = 왼쪽 사람: 왼쪽
left-half-right = 왼쪽 사람: 오른쪽
left-half-south = 왼쪽 사람: 확인, 우회전
left-half-east = 왼쪽 사람: 뒤로, 좌회전
left-half-west = 왼쪽 사람: 180° 회전, 다음 카드
left-half-lb = 왼쪽 사람: 홀드
right-half-up = 오른쪽 사람: 위
right-half-down = 오른쪽 사람: 아래
right-half-left = 오른쪽 사람: 왼쪽
right-half-right = 오른쪽 사람: 오른쪽
right-half-south = 오른쪽 사람: 확인, 우회전
right-half-east = 오른쪽 사람: 뒤로, 좌회전
right-half-west = 오른쪽 사람: 180° 회전, 다음 카드
right-half-lb = 오른쪽 사람: 홀드
