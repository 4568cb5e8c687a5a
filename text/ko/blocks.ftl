title = 블록스
tagline = 쌓고, 돌리고, 지워요. 혼자서도 둘이서도

mode-marathon = 마라톤
mode-marathon-blurb = 150줄을 지워 도시를 밝히고 새벽을 맞아요. 10줄마다 빨라져요.
mode-endless = 무한
mode-endless-blurb = 결승선 없는 마라톤. 버티는 만큼 이어져요.
mode-master = 마스터
mode-master-blurb = 블록이 즉시 떨어지고 여유는 점점 줄어요. 999까지 올라 등급을 받으세요.
mode-classic = 클래식
mode-classic-blurb = 1989년 규칙. 홀드도 하드드롭도 없고 넥스트는 하나뿐이에요.
mode-sprint = 40줄 경주
mode-sprint-short = 20줄 경주
mode-sprint-long = 100줄 경주
mode-sprint-blurb = 최대한 빨리 줄을 지우세요.
mode-ultra = 울트라
mode-ultra-blurb = 2분간 최고 점수에 도전! 한 번에 많이 지울수록 유리해요.
mode-dig = 채굴18
mode-dig-short = 채굴10
mode-dig-long = 채굴100
mode-dig-blurb = 방해 줄을 최대한 빨리 파 내려가세요.
mode-zen = 젠
mode-zen-blurb = 질 걱정이 없어요. 블록을 무르고 봇에게 수를 물어보세요.
mode-versus = 2인 대전
mode-versus-blurb = 둘이 같은 블록으로 겨뤄요. 상대를 방해 줄로 묻어 버리세요.
mode-cpu = CPU 대전
mode-cpu-blurb = 나와 같은 정보만 보는 봇과 겨뤄요.
mode-sparring = 스파링
mode-sparring-blurb = 봇이 1초에 놓는 블록 수를 정하거나 내 속도에 맞추게 해요.
mode-daily = 데일리
mode-daily-blurb = 모두가 같은 블록으로 2분 동안 점수를 겨뤄요.

command-left = 왼쪽
command-right = 오른쪽
command-soft-drop = 소프트드롭
command-hard-drop = 하드드롭
command-turn-right = 우회전
command-turn-left = 좌회전
command-turn-half = 180° 회전
command-hold = 홀드
command-restart = 재시작
command-undo = 젠 무르기
command-suggest = 젠 힌트

event-goal = 제한 시간은 1분. 가로줄을 채워 지우고 점수를 최대한 올리세요.
event-rule = 4줄을 한 번에 지우면 최고 득점!
event-measure = 점수
event-remark = { $lines }줄 지움
advice-event = 점수를 더 올릴 여지는 블록스가 가장 커요. 한 열을 비워 두었다가 긴 블록으로 4줄을 한 번에 지우세요.

setting-repeat-delay = 반복 지연 (DAS)
setting-repeat-delay-help = 방향을 누른 뒤 반복이 시작될 때까지의 틱 수예요. 60틱이 1초예요.
setting-repeat-rate = 반복 간격 (ARR)
setting-repeat-rate-help = 반복 사이의 틱 수예요. 0이면 즉시 벽까지 가요.
fine-handling = 세부 조작
fine-handling-help = DAS 컷, 다음 블록으로 이어지는 입력, 드롭 실수 방지를 설정해요.
setting-repeat-cut = 이동 멈춤 (DAS 컷)
setting-repeat-cut-help = 회전 직후나 새 블록에서 연속 이동이 멈추는 틱 수예요.
setting-carry-soft-drop = 소프트드롭 유지
setting-carry-soft-drop-help = 누르고 있으면 다음 블록도 내려가요.
setting-carry-soft-drop-off = 블록마다 소프트드롭을 다시 눌러야 해요.
setting-guard-bounce = 연속 드롭 방지
setting-guard-bounce-help = 새 블록을 움직이지 않았다면 드롭 직후의 드롭은 무시해요.
setting-guard-bounce-off = 낡은 버튼의 중복 입력까지 모두 드롭으로 쳐요.
setting-guard-late = 늦은 드롭 방지
setting-guard-late-help = 블록이 저절로 고정된 직후의 드롭은 무시해요.
setting-guard-late-off = 저절로 고정된 직후의 드롭도 다음 블록에 적용돼요.
setting-guard-diagonal = 대각 입력 방지
setting-guard-diagonal-help = 블록이 옆으로 가는 중에는 스틱을 올려도 드롭하지 않아요.
setting-guard-diagonal-off = 대각선이어도 스틱을 올리면 항상 드롭해요.
setting-chord = 동시 입력 홀드
setting-chord-help = 두 회전 버튼을 함께 눌러 홀드할지 정해요.
chord-auto = 필요할 때
chord-auto-help = 홀드 버튼이 없을 때만 두 회전 버튼을 함께 눌러 홀드해요.
chord-always = 항상
chord-always-help = 어느 패드든 두 회전 버튼을 함께 누르면 홀드해요.
chord-never = 안 함
chord-never-help = 회전 버튼은 회전만 해요.
setting-soft-drop-speed = 소프트드롭
setting-soft-drop-speed-help = 중력의 몇 배로 내릴지 정해요. 0은 즉시예요.
setting-buffer = 선입력
setting-buffer-help = 블록이 나오기 전의 회전, 홀드, 이동을 반영해요.
setting-buffer-off = 블록이 나오기 전의 회전, 홀드, 이동은 무시해요.
setting-carry = DAS 유지
setting-carry-help = 방향을 누르고 있으면 다음 블록도 바로 움직여요.
setting-carry-off = 방향을 누르고 있어도 다음 블록은 다시 지연돼요.
setting-recharge = 방향 전환 지연
setting-recharge-help = 방향을 바꾸면 반복 지연이 다시 걸려요.
setting-recharge-off = 방향을 바꾸면 지연 없이 반대로 움직여요.
setting-half-turn = 180° 회전
setting-half-turn-help = 다음 게임부터 한 번 눌러 블록을 뒤집을 수 있어요.
setting-half-turn-off = 다음 게임부터 블록을 뒤집으려면 두 번 눌러야 해요.
setting-ghost = 고스트
setting-ghost-help = 블록이 놓일 곳을 보여 줘요.
setting-ghost-off = 블록이 놓일 곳을 표시하지 않아요.
setting-readouts = 상세 수치
setting-readouts-help = PPS, KPP, APM, 미스를 언제 표시할지 정해요.
readouts-races = 경주와 대전
readouts-races-help = 경주와 대전에서 PPS, KPP, APM, 미스를 표시해요.
readouts-always = 항상
readouts-always-help = 모든 게임에서 PPS, KPP, APM, 미스를 표시해요.
readouts-never = 안 함
readouts-never-help = PPS, KPP, APM, 미스를 표시하지 않아요.
setting-level = 시작 레벨
setting-level-help = 높을수록 빨리 떨어지고 점수도 커요.
setting-race-length-help = 길이마다 기록이 따로 남아요.
sprint-short = 20줄
sprint-usual = 40줄
sprint-long = 100줄
dig-short = 10줄
dig-usual = 18줄
dig-long = 100줄
setting-ghost-race = 고스트전
setting-ghost-race-help = 내 최고 기록과 함께 달려요.
setting-ghost-race-off = 혼자 기록에 도전해요.
setting-strength = 상대
setting-strength-help = 입문은 느리고 순해요. 마스터는 아주 빨라요.
setting-length = 길이
setting-length-help = 승리에 필요한 라운드 수예요.
value-first-to = { $rounds }선승
setting-pace = 속도
setting-pace-help = 봇의 초당 블록 수. 0이면 나와 같아요.
value-matching = 나와 같게
value-pace = 초당 { $pieces }개
setting-handicap = 실드
setting-handicap-help = 실드가 봇의 방해 줄을 일부 막아 줘요.
handicap-none = 없음
handicap-quarter = 25% 방어
handicap-half = 50% 방어
handicap-three-quarters = 75% 방어
shield-quarter = 방해 줄 25% 감소
shield-half = 방해 줄 50% 감소
shield-three-quarters = 방해 줄 75% 감소
value-instant = 즉시
value-ticks = { $ticks } ({ $milliseconds } ms)

name-you = 나
name-program = 내 봇
name-player-one = 1P
name-player-two = 2P
name-rookie-help = 입문은 느리고 순해요.
name-casual-help = 초급은 느긋하게 플레이해요.
name-skilled-help = 중급은 빠르고 반격도 해요.
name-expert-help = 고수는 빠르고 매서워요.
name-master-help = 마스터는 가장 빨라요. 행운을 빌어요!

category-rookie = 입문 봇 대전
category-casual = 초급 봇 대전
category-skilled = 중급 봇 대전
category-expert = 고수 봇 대전
category-master = 마스터 대전

bar-move = 이동
bar-turn = 회전
bar-lower = 내리기
bar-drop = 드롭
bar-hold = 홀드
bar-hold-with-both = 동시에: 홀드
bar-undo = 무르기
bar-suggest = 힌트
bar-restart = 재시작

panel-hold = 홀드
panel-next = 넥스트
figure-speed-short = PPS
figure-keys-short = KPP
figure-attack-short = APM
figure-faults-short = 미스

stat-score = 점수
stat-best = 최고
stat-level = 레벨
stat-time = 시간
stat-time-left = 남은 시간
stat-lines = 줄 수
stat-lines-left = 남은 줄
stat-rows-left = 남은 줄
stat-pieces = 블록 수
stat-t-spins = T스핀
stat-split = 구간

panel-ghost = 고스트
ghost-ahead = { $by }줄 앞
ghost-behind = { $by }줄 뒤
ghost-level = 동률
ghost-finished = 고스트 승
panel-grade = 등급
grade-senior = S{ $number }
grade-master = M
stat-next-grade = 승급선
stat-finish-by = 목표 시간
stat-climb = 진행도
headway-climb = 진행도
stat-quad-share = 쿼드율
stat-drought = I 가뭄

call-back-to-back = 백투백
call-chain = 백투백 ×{ $count }
call-chain-short = B2B ×{ $count }
call-mini = 미니
call-t-spin = T스핀
call-single = 싱글
call-double = 더블
call-triple = 트리플
call-quad = 쿼드
call-combo = { $combo } 콤보

banner-level = 레벨 { $level }
banner-perfect = 퍼펙트
hold-first = 먼저 홀드
awaiting-program = 봇 깨우는 중…
ending-win = 승리
ending-draw = 무승부
ending-time-up = 종료
ending-goal-reached = 클리어
ending-topped-out = 아웃

finale-title = 좋은 아침!
finale-line = 지운 줄들이 온 도시를 밝혔어요.

verdict-you-win = 승리!
verdict-winner = { $name } 승리!
verdict-forfeit = { $name } 기권
forfeit-hung = 봇의 응답이 너무 늦어요. 재대결을 고르면 다시 실행해요.
forfeit-died = 봇이 멈췄어요. 재대결을 고르면 다시 실행해요.
forfeit-garbled = 봇이 보낸 내용을 읽을 수 없어요. 봇 프로토콜을 따르는지 확인하세요.
forfeit-refused = 봇이 이 규칙을 거부했어요. 다른 봇을 써 보세요.
forfeit-illegal = 봇이 규칙에 어긋나는 수를 뒀어요. 재대결을 고르면 다시 실행해요.
verdict-marathon = 마라톤 완주!
verdict-sprint = { $lines }줄 클리어!
verdict-grade = 등급 { $grade }
verdict-dig = 다 팠다!
verdict-time-up = 시간 종료!
verdict-game-over = 게임 오버
rematch = 재대결
share-daily = Pentacade 블록스, 데일리 { $date }: { $points }점, { $lines }줄
lines-out-of = { $goal }줄 중 지운 줄
rows-out-of = { $goal }줄 중 파낸 줄
figure-speed = 초당 블록 수
figure-keys = 블록당 입력
figure-attack = 분당 공격
figure-faults = 최적화 미스
total-lines = 줄 수
total-level = 레벨
total-climb = 진행도
total-quad-share = 쿼드율
total-pieces = 블록 수
total-attack = 공격한 줄
total-quads = 쿼드
total-t-spins = T스핀
longest-combo = 최대 콤보
page-pace = 속도
page-splits = 구간
sections-title = 구간별 통과 시간
sections-explained = 막대가 짧을수록 그 구간을 빨리 지난 거예요.
split-lines = { $lines }줄
splits-explained = 막대는 그 10줄에 걸린 시간(초)이에요.
splits-title = 10줄마다의 통과 시간
pace-explained = 탑이 높을수록 블록을 빨리 놓은 거예요.
splits-against-best = 막대가 짧을수록 빨라요. 마이너스는 최고 기록보다 앞섰다는 뜻이에요.

advice-fill-a-row = 블록을 나란히 놓아 벽에서 벽까지 한 줄을 채우면 그 줄이 지워져요.
advice-stronger-opponent = 이 봇을 이겼으니 메뉴에서 더 강한 상대를 골라 보세요.
advice-send-four = 긴 블록이 들어갈 한 열을 비워 두세요. 4줄을 한 번에 지우면 상대에게 4줄을 보내요.
advice-cancel = 필드 옆 게이지가 차오르면 2줄 이상을 한 번에 지워, 올라올 방해 줄을 상쇄하세요.
advice-keep-gap-open = 맨 위 회색 줄의 구멍을 찾고, 그 위에는 쌓지 마세요.
advice-hold = 블록을 놓을 데가 없으면 홀드해 두었다가 나중에 쓰세요.
advice-no-holes = 덮인 구멍이 많았어요. 아래에 빈틈이 생기지 않는 곳에 블록을 놓으세요.
advice-stay-low = 절반 높이까지 쌓였다면 한 줄씩이라도 지울 수 있는 대로 지우세요.
advice-fewer-presses = 양쪽 회전을 다 쓰고, 벽까지는 방향을 길게 눌러 입력을 아끼세요.
advice-look-ahead = 지금 블록을 내리면서 다음 블록을 보고, 놓을 곳을 미리 정해 두세요.
advice-clear-four = 긴 블록이 들어갈 한 열을 비워 두세요. 4줄을 한 번에 지우면 따로 지울 때의 2배예요.
advice-start-higher = 더 높은 레벨에서 시작하면 줄마다 점수를 더 받아요.
advice-t-spin = T를 좁은 틈에 돌려 넣어 2줄을 지우면 4줄을 지울 때보다도 점수가 높아요.
advice-classic-quads = 맨 오른쪽 열은 긴 블록 자리로 비워 두세요. 4줄을 한 번에 지우면 1줄의 30배예요.
advice-classic-slide = 블록이 나오기 전부터 방향을 누르고 있으면 다음 블록이 바로 움직여요.
advice-master-hill = 가운데를 언덕처럼 쌓으면 어느 블록이든 양옆으로 보낼 수 있어요.
advice-master-grade = 등급은 점수로 정해져요. 특히 후반에 쿼드와 T스핀을 백투백으로 이어 보세요.
advice-back-to-back = 쿼드나 T스핀으로만 지워 보세요. 백투백이 되면 점수가 1.5배예요.

help-basics-title = 줄 채우기
help-basics =
    떨어지는 블록을 옮기고 돌리세요. 꽉 찬 줄은 지워지고, 꼭대기까지 쌓이면 게임이 끝나요.

    윤곽선은 블록이 놓일 곳이에요. 바닥에 닿아도 0.5초 동안은 움직일 수 있어요.

    홀드로 블록을 보관할 수 있어요. 버튼이 둘뿐이면 함께 누르세요.
help-basics-two-lines = 2줄

help-spin-title = T스핀과 연속기
help-spin =
    세 모서리가 막힌 틈에 T를 돌려 넣으면 T스핀이에요.

    쿼드와 T스핀을 다른 지우기 없이 이으면 백투백이 되어 점수가 1.5배예요. 블록마다 연달아 줄을 지우면 콤보예요.

    필드를 모두 비우면 퍼펙트 클리어예요. 모든 점수에는 레벨이 곱해져요.
help-spin-before = 내린 다음 회전
help-spin-after = T스핀 더블: 1,200

help-attack-title = 공격
help-attack =
    대전에서는 줄을 지워 상대에게 방해 줄을 보내요. 백투백은 1줄, 긴 콤보는 최대 5줄, 퍼펙트 클리어는 10줄을 더해요.

    필드 옆 게이지는 올라올 방해 줄이에요. 공격으로 상쇄하세요. 줄을 못 지우고 블록을 놓으면 올라와요.

    정해진 라운드를 먼저 따면 승리해요.
help-attack-double = 더블
help-attack-triple = 트리플
help-attack-quad = 쿼드
help-attack-spin-single = T스핀 싱글
help-attack-spin-double = T스핀 더블
help-attack-spin-triple = T스핀 트리플

help-finesse-title = 더 빨라지기
help-finesse =
    PPS는 초당 블록, KPP는 블록당 입력, APM은 분당 공격이에요. 경주와 대전에서 표시돼요.

    필요보다 많이 눌러 놓은 블록은 최적화 미스예요. 벽까지 길게 누르는 것은 한 번으로 쳐요.

    무르기와 힌트가 있는 젠에서 연습하세요. 버튼이 둘뿐이면 둘 다 누른 채 왼쪽이 무르기, 오른쪽이 힌트예요.
help-finesse-tap-verdict = 3번 입력: 미스
help-finesse-slide = ← 길게
help-finesse-slide-verdict = 1번

help-review-title = 실력 키우기
help-review =
    게임 후 복기에서 가장 손해 본 블록을 확인하고, 그 지점부터 다시 해 볼 수 있어요.

    훈련에서는 기술을 하나씩 배워요. 입력을 낭비한 자리는 다시 나와요.

    연습에서는 필드를 마음대로 만들어 몇 번이든 해 볼 수 있어요.

help-practice-title = 연습실
help-practice =
    편집에서 필드를 그리고 블록을 정해요. 패드는 두 회전 버튼을 누른 채 아래를 누르세요.

    무르기, 재실행, 재도전은 자유예요. 중력과 방해 줄을 켜면 실전처럼 긴장돼요.

    푸멘은 필드를 글자로 적은 거예요. 붙여 넣어 열거나 복사해서 공유하세요.
help-practice-paint = 필드 그리기
help-practice-try = 될 때까지 도전

help-master-title = 마스터
help-master =
    블록이 즉시 떨어지니 지형을 따라 밀어 옮기세요. 나오기 전에 회전을 누르면 돌아간 채로 나와요.

    블록과 줄마다 진행도가 1씩 오르지만 99, 199 등은 줄을 지워야 넘어가요. 100마다 여유가 줄어요.

    점수에 따라 9에서 1, S1에서 S9로 승급해요. 8분 안에 S9로 999에 닿으면 M이에요.
help-master-valley = 골짜기에서는 갇혀요
help-master-hill = 언덕에서는 어디든 가요

help-classic-title = 클래식
help-classic =
    홀드, 고스트, 하드드롭이 없어요. 블록은 공간이 있어야 돌고, 더 못 내려가면 바로 고정돼요.

    다음 블록은 무작위라서 필요한 블록을 오래 기다릴 수도 있어요.

    레벨 1은 레벨 0의 2배, 레벨 2는 3배 식으로 점수가 늘어요. 레벨 29가 최고 속도예요.
help-classic-points = 레벨 0의 점수
help-classic-single = 싱글

medal-ten-lines = 준비 운동
medal-ten-lines-task = 한 게임에서 10줄을 지우세요.
medal-quad = 한 방에 넷
medal-quad-task = 블록 하나로 4줄을 지우세요. 긴 블록 자리를 한 열 비워 두세요.
medal-t-spin = 회오리
medal-t-spin-task = 그냥은 못 들어가는 틈에 T를 돌려 넣는 T스핀으로 줄을 지우세요. 힌트, 무르기 금지!
medal-dig = 두더지
medal-dig-task = 채굴의 회색 줄을 다 지우세요.
medal-match = 명승부
medal-match-task = 친구나 CPU와의 대전에서 이기세요.
medal-combo = 승승장구
medal-combo-task = 블록 5개로 연달아 줄을 지우세요.
medal-marathon = 완주의 기쁨
medal-marathon-task = 마라톤 150줄을 모두 지우세요.
medal-sprint = 빠른 손
medal-sprint-task = 40줄 경주를 2분 안에 끝내세요.
medal-ultra = 고득점
medal-ultra-task = 울트라나 데일리에서 20,000점을 내세요.
medal-perfect-clear = 싹쓸이
medal-perfect-clear-task = 블록 하나로 4줄을 지워 필드를 완전히 비우세요.
medal-master = 로봇 조련사
medal-master-task = CPU 다섯 중 최강인 마스터를 이기세요.
medal-fast-sprint = 전광석화
medal-fast-sprint-task = 40줄 경주를 45초 안에 끝내세요.
