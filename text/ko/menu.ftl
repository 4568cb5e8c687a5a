card-continue = 이어하기
card-play = 플레이
card-race = 경주
card-challenge = 도전
card-versus = 대전
card-learn = 배우기
card-relax = 휴식
card-daily = 데일리
card-copy-in = 가져오기

daily-begun = 진행 중
daily-played = 완료
daily-new = 오늘 공개
yesterdays-daily = 어제 문제

aim-points = 고득점 도전
aim-win = 승리 도전
aim-time = 타임 어택
aim-fewest = 최소 시도 도전
aim-rival = 친구와 대결
aim-rival-or-bot = 친구나 봇과 대결
aim-learn = 여기서 시작
aim-none = 느긋하게
continue-blurb = 멈춘 곳에서 그대로 이어서 해요.
program-blurb = 내 봇이 상대 자리에 앉아, 여기서 고른 속도로 플레이해요.
finished-blurb = 오늘 문제는 끝냈어요. 결과를 보고, 원하면 거기서 연습도 할 수 있어요.
headway = { $caption }: { $figure }
done-out-of = { $done }/{ $total }
headway-lines = 지운 줄
headway-rows = 파낸 줄
headway-guesses = 추측 횟수
headway-cells = 채운 칸
headway-cards = 놓인 카드
headway-stages = 통과한 단계
headway-leader = 선두가 따낸 단계
headway-rounds = 진행한 라운드
your-best = 최고 기록
best-to-beat = 넘어야 할 기록
no-best-yet = 첫 기록을 세우세요!
held-by = 보유자: { $initials }
leader = { $initials }: { $figure }
just-for-fun = 순위 없이 재미로 하는 모드예요.
player-count = { $players }인용
player-range = { $fewest }–{ $most }인용
streak = { $days ->
    [0] 연속 기록 도전!
   *[other] { $days }일 연속
}
play-for = { $credits ->
    [0] 플레이
   *[other] 플레이: { $credits }크레딧
}

hint-play = 플레이
hint-open = 열기
hint-card = 카드
hint-mode = 모드
