difficulty = 난이도
difficulty-help = 1~5: 크레딧당 시간. 프리플레이는 무제한이에요.
difficulty-value = { $level ->
    [1] 매우 쉬움
    [2] 쉬움
    [3] 보통
    [4] 어려움
   *[5] 최고 난도
}

arcade = 아케이드
arcade-blurb = 시간과의 승부! 잘할수록 시간이 늘어나요.
blocks-blurb = 줄을 채워 지우세요. 지울 때마다 시간이 늘어나요.
words-blurb = 여섯 번 안에 단어를 맞히세요. 글자를 찾을 때마다 시간이 늘고, 맞히면 다음 단어가 나와요.
sudoku-blurb = 칸을 채우세요. 맞힐 때마다 시간이 늘고, 다 채우면 더 어려워져요.
moon-blurb = 위상을 짝지어 달을 이기세요. 득점하면 시간이 늘고, 이기면 다음 레벨로 가요.
shades-blurb = 다른 타일을 찾을 때마다 시간이 늘어나요.
starts-in = 시작까지
closes-in = 종료까지
to-beat = 목표
price = { $credits }크레딧
price-each = 각 1크레딧
play = 플레이
insert-coin = 코인 투입

round-number = { $number }라운드
word-number = 단어 { $number }
grid-number = 문제 { $number }
level-number = 레벨 { $number }
seconds-gained = +{ $seconds }
pause-left = 일시정지: { $time }
pauses-used = 정지 시간 소진
invitation = Start로 도전
credits = 크레딧 { $credits }

cleared = 잘했어요!
time-bonus = 시간 점수: { $points }
next-up = 다음: { $stage }, 점수 { $times }배
another-try = 한 번 더
another-try-message = 금방 끝났으니 이번 판은 무료예요.
tied = 무승부
tied-message = 남은 시간으로 다시 겨뤄요.
score = 점수
go-on = 계속

continue-title = 이어하기?
time-is-up = 시간 종료!
round-is-lost = 아깝게 놓쳤어요.
continue-halves = 1크레딧으로 이어서 해요. 점수는 절반이 돼요.
continue-plain = 1크레딧으로 이어서 해요.
continue = 이어하기
end-game = 끝내기
coin-to-continue = 코인 투입
start-to-continue = 준비되면 시작!

game-over = 게임 오버
reached = { $stage }, { $time } 플레이
place = 순위표 { $place }위에 올랐어요!
play-again = 한 판 더
done = 완료

challenge-title = 도전자 등장!
challenge-message = 수락하면 이 게임기를 걸고 둘이 대전해요. 이기면 하던 게임을 이어서 해요.
challenge-accept = 수락
challenge-decline = 거절
winner-title = { $name } 승리!
holder-stays = 도전을 막아 냈어요. 게임을 이어 가요.
challenger-stays = 게임기를 차지했어요. 새 게임을 시작해요.
match-time-up = 시간 종료
match-won = { $name } 승리!
match-tied = 앞선 쪽이 없어 무승부예요.
forfeit-message = 상대가 게임기를 차지해요.
quit-by-own-stick = 대전을 포기하려면 자기 스틱을 쓰세요.
challenger-is-next = { $seconds }초 뒤 도전자의 게임이 시작돼요

back-to-lobby = { $seconds }초 뒤 로비로 가요
