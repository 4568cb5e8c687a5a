pentacade = Pentacade
on = 켬
off = 끔
move = 이동
select = 선택
change = 변경
back = 뒤로
remove = 삭제
result = 결과
play-again = 한 판 더

language = 언어 (Language)
language-help = 메뉴와 게임에서 쓰는 언어예요.
language-system = 자동
language-system-help = 컴퓨터의 언어를 따라요. 없는 언어면 영어로 나와요.
language-english = English
language-korean = 한국어
language-korean-help = AI 모델이 번역했어요. 맞히는 단어는 영어 그대로예요.
high-contrast = 고대비
high-contrast-help = 배경은 어둡게, 글자와 윤곽은 또렷하게 해요.
high-contrast-off = 글자, 윤곽, 배경을 기본 색으로 표시해요.
reduced-motion = 움직임 줄이기
reduced-motion-help = 흔들림, 이동, 입자 효과를 꺼요.
reduced-motion-off = 흔들림, 이동, 입자 효과를 보여 줘요.
colour-vision = 색각
colour-vision-help = 색각 이상이 있다면 바꿔 보세요. 색다른 색이 공정해져요.
vision-typical = 일반
vision-protan = 적색약
vision-protan-help = 색다른 색에서 적색약에 맞춘 색을 골라요.
vision-deutan = 녹색약
vision-deutan-help = 색다른 색에서 녹색약에 맞춘 색을 골라요.
vision-tritan = 청색약
vision-tritan-help = 색다른 색에서 청색약에 맞춘 색을 골라요.

unknown-game = `{ $name }` 게임은 없어요. 선택 가능: { $choices }
unknown-mode = `{ $name }` 모드는 없어요. 선택 가능: { $choices }

loudness = { $percent ->
    [0] 끔
   *[other] { $percent }%
}
music = 음악
music-help = 배경 음악의 음량이에요.
effects = 효과음
effects-help = 효과음의 음량이에요.
fullscreen = 전체 화면
fullscreen-help = 화면을 가득 채워요. F11이나 Alt+Enter로도 바꿔요.
fullscreen-off = 창으로 표시해요. F11이나 Alt+Enter로도 바꿔요.
window-width = 창 너비
window-size-help = 지난 실행 때의 크기예요.
window-height = 창 높이
scaling = 배율
scaling-help = 맞춤은 가장 크고 정수배는 가장 선명해요. 자동도 있어요.
scaling-auto = 자동
scaling-auto-help = 창에 따라 맞춤이나 정수배를 골라요.
scaling-fit = 맞춤
scaling-fit-help = 창에 맞춰 최대한 크게 표시해요.
scaling-whole = 정수배
scaling-whole-help = 가장 선명하지만 테두리가 생길 수 있어요.
scanlines = 주사선
scanlines-help = 720p 이상에서 브라운관 느낌을 내요. 색다른 색은 제외예요.
scanlines-off = 어두운 줄이 없는 깨끗한 화면이에요.
rumble = 진동
rumble-help = 중요한 순간에 패드가 진동해요.
rumble-off = 진동하지 않아요.

animation-caption = { $speed ->
    [1] PENTACADE  ·  { $game }  ·  { $mode }  ·  { $date }
   *[other] PENTACADE  ·  { $game }  ·  { $mode }  ·  { $date }  ·  ×{ $speed }
}

start-anew-title = 새로 할까요?
replaces-own-puzzle = 진행 중인 내 퍼즐을 덮어써요.
start-anew = 새로 시작

cannot-continue = 게임을 이어 할 수 없어요: { $reason }
only-first-try-ranks = 연습이에요. 당일 첫 도전만 랭킹에 반영돼요.

log-crash-replay = { $panic }; 리플레이: { $file }
broke-down-refunded = 죄송해요. 오류가 나서 크레딧을 돌려드렸어요.
broke-down = 죄송해요. 오류가 났어요.

credit-pentacade = 그림은 한 픽셀씩 찍고, 음악은 오실레이터 다섯 개로 연주한 게임 다섯 편이에요. 코드, 그림, 음악은 자체 제작이며 MIT 라이선스를 따라요.
credit-type-heading = 글꼴
credit-type = 갈무리, 이민서 제작, SIL 오픈 폰트 라이선스.
credit-words-heading = 단어
credit-words = 단어 목록은 Kevin Atkinson의 SCOWL에서, 일부 뜻풀이는 프린스턴 대학교의 WordNet에서 가져왔어요.
credit-colour-heading = 색
credit-colour = CIEDE2000은 Sharma, Wu, Dalal을, 색각은 Brettel, Viénot, Mollon을 따랐고, Nicolas Burrus가 만든 DaltonLens의 행렬을 썼어요.
licence-pentacade = Pentacade 라이선스
licence-type = 갈무리 라이선스
licence-words = 단어 데이터 라이선스
credits = 제작진
scroll = 스크롤
page-up = 이전 쪽
page-down = 다음 쪽

cancel = 취소

your-initials = 내 이니셜

help = 도움말
settings = 설정
teach-me = 배울래요
i-know-the-rules = 규칙은 알아요
welcome = { $game }[은] 처음이죠?

previous = 이전
next = 다음
tutorial = 튜토리얼
close = 닫기
keys-column = 키
pad-column = 패드
how-to-play = { $game } 게임 방법
turn-the-page = 쪽 넘기기

top-ten = 톱 10
scores = 기록
statistics = 통계
quit = 나가기
continue-tag = 이어하기
leave-title = 게임을 끝낼까요?
leave-message = 하던 게임은 저장돼요.
leave-unsaved = 저장에 실패해서 최근 게임과 기록이 사라질 수 있어요. 디스크가 가득 찼거나 읽기 전용일 수 있어요.

resume = 계속
restart = 재시작
paused = 일시정지
paused-practice = 연습 일시정지
take-back = 재시작 취소
take-back-notice = 실수라면 일시정지 후 재시작 취소!
take-back-help = { $score ->
    [0] 직전 게임으로 돌아가요.
   *[other] { $score }점이던 직전 게임으로 돌아가요.
}
end-game-title = 그만할까요?
end-game-message = 이어서 할 수 없어요.
end-game = 끝내기
restart-message = { $credits ->
    [0] 이번 게임은 포기하게 돼요.
   *[other]
        이번 게임은 포기하게 돼요.
        새 게임은 { $credits }크레딧이에요.
}
restart-deals-todays = 오늘의 데일리를 시작해요. 이전 것은 저장돼 있어요.
restart-title = 재시작?
same-puzzle = 같은 퍼즐
same-puzzle-help = 이미 본 퍼즐이라 랭킹에서 빠져요.
new-puzzle = 새 퍼즐
loses-todays-try =
    { $warning }
    오늘 한 번뿐인 랭킹 도전과 도장을 잃어요. 다시 하면 연습으로만 쳐요.
loses-past-try =
    { $warning }
    그날 한 번뿐인 랭킹 도전과 도장을 잃어요. 다시 하면 연습으로만 쳐요.

cannot-show-replay = 리플레이를 볼 수 없어요: { $reason }
replay-again = 다시
replay-play = 재생
replay-pause = 멈춰서 보기
replay-rewind = 되감기
replay-skip = 넘기기
replay-slower = 느리게
replay-faster = 빠르게
replay-step-back = 이전 수
replay-step-on = 다음 수
replay-stride-back = 10수 전
replay-stride-on = 10수 후
replay-move = { $number }/{ $count }수 · { $time }
replay-inputs = 입력

after-tutorial = 플레이
practise-daily = 연습
try-again = 재도전
go-on = 계속
go-on-unranked = 랭킹 반영 없이 계속해요
copy = 복사
replay = 리플레이
initials = 이니셜
menu = 메뉴
copied = 클립보드에 복사했어요.
too-long-to-record = 게임이 너무 길어 녹화하지 못했거나 녹화가 사라졌어요
mode-of-day = { $mode } { $day }

game-settings-help = 이 게임만의 설정이에요.
try-them = 해 보기
try-them-help = 작은 필드에서 이 설정을 시험해요.
game-controls-help = 이 게임의 키와 버튼을 바꿔요.
sound-and-display = 소리와 화면
sound-and-display-help = 모든 게임의 공통 설정이에요.
game-settings = { $game } 설정

continue-that-game = 하던 게임 계속
replaces-save = 하던 { $mode } 게임이 있어요. 새로 하면 사라져요.

done = 완료

keypad-erase = 삭제
keypad-ok = 확인

switch-on = 켜짐
switch-off = 꺼짐

swap-confirm = 확인/뒤로 맞바꾸기
swap-confirm-help = 메뉴와 게임에서 모든 패드와 조작판의 두 버튼을 맞바꿔요.
swap-confirm-off = 확인과 뒤로가 기본 버튼에 있어요.
