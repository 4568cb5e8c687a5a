portrait-fox = 여우
portrait-owl = 부엉이
portrait-cat = 고양이
portrait-frog = 개구리
portrait-panda = 판다
portrait-bunny = 토끼
portrait-penguin = 펭귄
portrait-bat = 박쥐
portrait-ghost = 유령
portrait-robot = 로봇
portrait-alien = 외계인
portrait-dragon = 드래곤
portrait-moon = 달님
portrait-gran = 할머니
portrait-captain = 선장
portrait-poppy = 포피
portrait-ace = 에이스
portrait-pilot = 파일럿
portrait-dj = DJ
portrait-wizard = 마법사
portrait-guest = 게스트

players = 플레이어
players-help = 내 이름을 정하거나, 기록을 따로 쓸 사람을 추가해요.
who-is-playing = 누가 하나요?
each-has-their-own = 게임, 연속 기록, 조작은 플레이어마다 따로예요.
playing-tag = 사용 중
add-a-player = 플레이어 추가
play-as = 플레이
switch-player = 플레이어 전환
everyone = 공통

choose-a-portrait = 캐릭터 고르기
portrait-is-taken = { $name } 사용 중
choose-a-name = 이름 정하기
keep-or-spell = 이 이름을 쓰거나 직접 입력하세요.
spell-a-name = 입력하거나 글자를 고르세요.
keypad-script = 한/영
keypad-shift = Shift
keypad-space = Space
initials-for-top-tens = 톱 10에 올릴 이니셜

who-is = { $name }[은] 누구죠?
games-so-far = 지금까지의 기록은 그 사람 것으로 남아요.
name-them = 이름 붙이기
later = 나중에

change-player = 플레이어 수정
name = 이름
name-help = 바꿔도 기록은 남아요.
portrait = 캐릭터
portrait-help = 이름 옆에 표시돼요.
initials-help = 새 기록에 이 이니셜이 남아요.
remove-help = 이 플레이어를 목록에서 빼요.
remove-title = 정말 삭제할까요?
remove-message =
    { $name }[이] 목록에서 빠져요.
    게임은 지우지 않고 따로 보관해요.
    톱 10 기록은 남아요.
