seat-title = { $number }P
guest = 게스트
anyone = 누구나
press-to-join = 눌러서 참가
click-to-join = 클릭해서 참가
wait-your-turn = 차례를 기다려요
click-when-ready = 준비되면 클릭
when-ready = 준비 완료
ready = 준비!
unplugged = 연결 또는 입력
bot-title = 봇
nobody = 없음
bot-plays = 컴퓨터가 해요
no-handicap = 도움 없음

first-seat = 1P
second-seat = 2P
third-seat = 3P
fourth-seat = 4P

rookie = 입문
casual = 초급
skilled = 중급
expert = 고수
master = 마스터

keyboard = 키보드
pointer = 포인터
pad = 패드{ $number }
stick = 스틱 { $number }
shared = 공용

offer-keyboard = 키보드
offer-half = 키 나눠 쓰기
offer-other-half = 반대쪽 키
offer-pad = 패드
offer-stick = 스틱 { $number }

call = { $name }, 자리에 앉으세요!
share = 컨트롤러 같이 쓰기
start = 시작
to-wait = 누른 뒤 자리 바꾸기로 어드밴티지 설정
click-to-wait = 클릭하면 멈추고 어드밴티지 설정
same-players = 같은 플레이어로 대전을 이어 가요.

hint-join = 참가
hint-side = 자리 선택
hint-choose = 누구세요?
hint-ready = 준비
hint-start = 시작
hint-bot = 봇 선택
hint-handicap = 어드밴티지
hint-more = 더 보기
hint-share = 함께
hint-stand-up = 빠지기

change-seats = 자리 바꾸기

winner = { $name } 승리!
tie = 무승부!
rematch = 재대결
series = 전적 { $tally }
series-wins = 전적: { $wins }승

too-few-seats = { $mode }: 최소 { $fewest }자리가 필요해요
too-many-seats = { $mode }: { $most }자리뿐이에요
takes-no-bots = { $mode }: 봇 자리가 없어요
takes-no-handicap = { $mode }: 어드밴티지가 없어요
bot-in-first-seat = 첫 자리는 사람이어야 해요

program-forfeits = 봇 기권: { $cause }
