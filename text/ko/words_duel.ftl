title = 대결
blurb = 난이도가 같은 단어를 하나씩. 내 단어를 먼저 찾으세요. 3판 2선승!
setting-length-help = 두 숨은 단어의 길이예요.

handicap-1 = 1글자 공개
handicap-2 = 2글자 공개
handicap-3 = 3글자 공개

round = { $number }라운드
final-round = 마지막 판
best-of-three = 3판 2선승
next-round = { $seconds }초 남음
seconds-left = 남은 시간
plate-steal = 가로채세요! 기회 { $tries }번
refusal-repeated = 이미 쓴 단어예요
plate-alone = 찾으면 이 라운드 승리!
banner-first = { $name } 승리!
banner-stolen = { $name } 가로채기!
banner-drawn = 둘 다 실패
banner-winner = { $name } 우승!
banner-tie = 무승부!
found-in = { $tries }번에 성공
not-found = 못 찾음

fact-found = 찾은 단어
fact-steals = 가로챔
fact-guesses = 추측 수
page-round-one = 1라운드
page-round-two = 2라운드
page-round-three = 3라운드
owl-round-won = 부엉! 이번 판은 { $name } 승리!
owl-drawn = 부엉! 이번 판은 비겼어요.

advice-steal = 상대가 먼저 찾아도 포기하지 마세요. 더 적은 횟수로 찾으면 라운드를 가로채요.
advice-care = 빨리 맞혀도 횟수가 많으면 뺏길 수 있으니 매번 모든 단서에 맞는 단어를 쓰세요.
advice-stronger = 그 봇을 이겼으니 더 강한 봇과 겨루거나 봇에게 어드밴티지를 줘 보세요.
advice-handicap = 차이가 컸네요. 자리를 정할 때 진 쪽에 어드밴티지를 주면 단어마다 글자를 미리 보여 줘요.
advice-opening = 글자가 모두 다른 첫 단어를 준비해 두면 라운드 초반에 시간을 아낄 수 있어요.

help-title = 대결
help =
    각자 난이도가 같은 단어를 하나씩 받아요. 내 단어를 먼저 찾으면 라운드를 따고, 3판 2선승이에요.

    하지만 상대가 30초 안에 더 적은 횟수로 찾으면 라운드를 가로채요. 빠르면서도 신중하게!

    내 기회가 바닥나면 상대는 남은 기회마다 90초를 받아요.

    한 키보드를 둘이 쓰면 각자 화면 키보드로 입력해요.
help-first = 먼저 찾음, 네 번 만에
help-stolen = 늦었지만 세 번 만에: 가로채기!
