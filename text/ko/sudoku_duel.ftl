title = 대결
blurb = 판 하나에 펜 둘. 친구나 봇보다 칸을 많이 차지하세요.
setting-grid = 판
setting-grid-help = 차지할 칸이 쉬움은 30개, 보통은 45개예요.
grid-easy-help = 차지할 칸은 30개예요.
grid-medium-help = 차지할 칸은 45개예요.

handicap-1 = 칸당 15점
handicap-2 = 칸당 25점
handicap-3 = 칸당 40점

cells-left = { $count }칸 남음
unit-rule = 행, 열, 박스를 완성하면 { $points }점 추가!
cell-worth = 칸당 { $points }점
points = +{ $points }
remark-wrong = 틀렸어요. 잠깐!
remark-filled = 이미 찬 칸이에요.
remark-tried = 이미 틀린 숫자예요.
remark-finished = { $units ->
    [1] 완성! { $points }점 추가.
   *[other] { $units }곳 완성! { $points }점 추가.
}
banner-winner = { $name } 승리!
banner-tie = 무승부!
bar-write = 쓰기

fact-cells = 칸
fact-units = 보너스
page-race = 경과
race-caption = 칸마다의 점수 변화
race-explained = 선이 높은 쪽이 앞서는 거예요.

advice-check = 틀릴수록 오래 쉬어야 하니 쓰기 전에 행, 열, 박스를 확인하세요.
advice-stronger = 그 봇을 이겼으니 더 강한 봇과 겨루거나 봇에게 어드밴티지를 줘 보세요.
advice-handicap = 차이가 컸네요. 자리를 정할 때 진 쪽에 어드밴티지를 주면 칸당 점수가 올라요.
advice-units = 행, 열, 박스를 완성하면 추가 점수가 있으니 빈칸이 하나 남은 곳을 노리세요.
advice-follow = 새 숫자는 다른 칸의 단서예요. 상대가 쓴 숫자라도 그 행과 열을 살펴보세요.

help-title = 대결
help =
    둘이 각자의 커서로 한 판을 풀어요. 숫자를 맞히면 칸을 차지하고 10점, 행, 열, 박스를 완성하면 5점을 더 받아요.

    틀리면 3초 쉬고, 또 틀리면 더 오래 쉬어요. 틀린 숫자는 ×표로 남아 둘 다 볼 수 있어요.

    스틱으로는 칸에서 확인, 내 키패드에서 숫자를 골라 다시 확인이에요. 둘 다 막히면 전구가 볼 곳을 알려 줘요.
