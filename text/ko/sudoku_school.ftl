mode = 교실
mode-blurb = 첫 숫자부터 가장 어려운 체인까지, 기법을 하나씩 배워요.
headway = 푼 문제
verdict = 수업 끝
advice = 아직 별이 없는 레슨에 다시 도전해 보세요.

chapter-singles = 첫걸음
chapter-crossings = 박스와 줄
chapter-sets = 페어, 트리플, 쿼드
chapter-fish = 피시
chapter-links = 강한 링크
chapter-wings = 윙
chapter-uniqueness = 답은 하나뿐
chapter-fins = 핀드 피시
chapter-chains = 체인
chapter-almost-locked = 여분 숫자가 있는 집합
chapter-forcing = 포싱 체인

goal-place = 판에서 이 패턴을 찾아 숫자를 쓰세요.
goal-remove = 판에서 이 패턴을 찾아 후보수를 지우세요.

headed =
    { $heading }
    { $words }
the-idea =
    원리
    { $idea }
how-to-spot = 찾는 요령
spotting =
    { how-to-spot }
    { $advice }

    { $clue }
why-it-works = 여기서 통하는 이유
here-it-is = 여기 있어요.
rectangle = { $cell }[이] { $digit }[이라]면 꼭짓점 { $corners }에는 { $pair }만 남아요. 서로 바꿀 수 있어 답이 둘이 돼요.
legend-false = 거짓으로 가정
legend-true = 그러면 참
my-turn = 내 차례
finding = 문제 찾는 중...
task =
    { $task }

    { $advice }
task-place = 빈칸을 고른 뒤 숫자를 고르세요. 채워진 칸에서 숫자를 누르면 판 전체에서 그 숫자를 강조해요.
task-remove = 칸을 고른 뒤 지울 후보수를 고르세요. 그 후보수가 없는 칸에서 숫자를 누르면 판 전체에서 강조해요.

spot-last-digit = 거의 다 찬 행, 열, 박스를 찾으세요. 1부터 9까지 세어 빠진 숫자를 찾아요.
spot-hidden-single = 판에 많이 나온 숫자를 고르세요. 그 행과 열을 따라 그 숫자가 없는 박스로 가서 남는 빈칸을 보세요.
spot-naked-single = 많이 찬 행, 열, 박스가 만나는 빈칸을 고르세요. 보이는 숫자는 건너뛰며 1부터 9까지 세요.
spot-pointing = 숫자 하나를 박스별로 보세요. 박스 안의 후보수가 한 줄로 서면 그 줄을 박스 밖으로 따라가요.
spot-claiming = 숫자 하나를 줄별로 보세요. 줄의 후보수가 한 박스에 몰리면 그 박스의 나머지를 보세요.
spot-naked-pair = 후보수가 둘인 칸 중 같은 행, 열, 박스의 쌍둥이를 찾으세요.
spot-hidden-pair = 한 행, 열, 박스에서 자리가 둘뿐인 숫자를 모으세요. 그중 자리가 같은 둘을 찾아요.
spot-naked-triple = 한 행, 열, 박스에서 후보수가 두셋인 칸을 모으세요. 한 칸에 세 숫자가 다 있을 필요는 없어요.
spot-hidden-triple = 빈칸이 많은 행, 열, 박스에서 자리가 두셋인 숫자를 추리세요. 자리가 겹치는 셋을 찾아요.
spot-naked-quad = 빈칸이 많은 행, 열, 박스에서 후보수가 적은 칸부터 시작해, 새 숫자가 적은 칸을 더해 가세요.
spot-hidden-quad = 거의 빈 행, 열, 박스에서 자리가 넷 이하인 숫자를 추리세요. 함께 몰린 넷을 찾아요.
spot-x-wing = 숫자 하나를 강조하고 자리가 둘인 줄을 찾으세요. 그중 직사각형을 이루는 둘을 찾아요.
spot-swordfish = 숫자 하나를 강조하고 자리가 두셋인 줄을 찾으세요. 같은 줄들과만 만나는 셋을 찾아요.
spot-jellyfish = 후보수가 많이 남은 숫자를 강조하세요. 자리가 2~4개이고 같은 줄들과만 만나는 네 줄을 찾아요.
spot-skyscraper = 숫자 하나를 강조하고 한 꼭짓점이 어긋난 X-윙을 찾으세요. 두 지붕을 다 보는 칸에서 지워요.
spot-kite = 숫자 하나를 강조하세요. 자리가 둘씩이고 한 박스로 뻗는 행과 열을 찾아, 먼 두 끝이 만나는 칸을 보세요.
spot-turbot-fish = 숫자 하나를 강조하고 자리가 둘인 박스에서 시작하세요. 그중 하나가 다른 쌍의 한끝과 나란한지 보세요.
spot-empty-rectangle = 숫자 하나를 강조하고 L자나 십자 모양인 박스를 찾으세요. 한 팔을 따라 자리가 둘인 줄의 끝까지 가요.
spot-three-links = 숫자 하나를 강조하고 자리 쌍을 모두 찾으세요. 쌍에서 쌍으로 건너가 바깥 두 끝을 다 보는 칸을 찾아요.
spot-xy-wing = 후보수가 둘인 칸 중, 세 숫자를 서로 다르게 짝지은 세 칸을 찾으세요.
spot-xyz-wing = 후보수가 셋인 칸의 박스와 줄에서 날개를 하나씩 찾으세요. 지울 것은 그 박스와 줄이 겹치는 곳에 있어요.
spot-w-wing = 서로 안 보이는 쌍둥이를 찾으세요. 두 숫자마다, 쌍둥이를 하나씩 보는 자리 쌍이 있는지 찾아요.
spot-wxyz-wing = 후보수가 둘인 칸에서 시작하세요. 그 둘을 다 쓰고, 한 숫자의 자리가 모두 이 칸에서 보이는 세 칸을 찾아요.
spot-wide-wing = 네다섯 칸에 여분 숫자가 하나인 줄이나 박스를 찾으세요. 그 하나를 빼앗을, 후보수가 둘인 칸을 찾아요.
spot-unique-rectangle = 한 줄의 쌍둥이를 찾으세요. 그 두 숫자가 있고 딱 두 박스에 걸친 직사각형을 이루는 두 칸을 더 찾아요.
spot-unique-loop = 같은 후보수 둘이 여러 칸에 나오면 고리가 닫힐 때까지 행, 열, 박스를 따라가세요.
spot-bug = 거의 모든 빈칸의 후보수가 둘일 때 보세요. 셋인 칸에서 그 행에 세 번 나오는 숫자가 여분이에요.
spot-finned-x-wing = 숫자 하나를 강조하고 한 꼭짓점 옆에 여분 자리가 있는 X-윙을 찾으세요. 지울 것은 그 박스에 있어요.
spot-finned-swordfish = 숫자 하나를 강조하세요. 박스를 하나씩 가리며 세 줄이 소드피시가 되는지 봐요. 지울 것은 그 박스에 있어요.
spot-finned-jellyfish = 숫자 하나를 강조하세요. 박스를 하나씩 가리며 네 줄이 젤리피시가 되는지 봐요. 지울 것은 그 박스에 있어요.
spot-x-chain = 자리 쌍이 많은 숫자를 강조하세요. 한 쌍의 끝에서 “거짓, 참, 거짓, 참” 하며 따라가요.
spot-xy-chain = 후보수가 둘인 칸에서 하나를 빼 보세요. 처음 뺀 숫자가 다시 나올 때까지 남은 숫자를 칸에서 칸으로 따라가요.
spot-alternating-chain = 거짓에서 참으로는 후보수가 둘인 칸이나 자리가 둘인 숫자로, 참에서 거짓으로는 겹치는 곳 어디로든 가요.
spot-als-xz = 후보수가 둘인 한 칸이나 셋인 두 칸에서 시작하세요. 그와 두 숫자를 공유하는 둘째 집합을 찾아요.
spot-als-xy-wing = XY-윙의 한 칸이, 숫자가 칸보다 하나 많은 작은 집합으로 커진 모양을 찾으세요.
spot-nishio = 박스마다 자리가 몇 없는 숫자를 강조하세요. 한 곳에 놓아 보고 다른 박스에도 자리가 남는지 봐요.
spot-cell-chain = 쌍이 많은 곳 근처에서 후보수가 두셋인 칸을 고르세요. 각각 몇 수 따라가며 모든 경우에 빠지는 후보수를 찾아요.
spot-unit-chain = 줄이나 박스에서 자리가 두셋인 숫자를 고르세요. 각각 몇 수 따라가며 모든 경우에 빠지는 후보수를 찾아요.
spot-dynamic-chain = 싱글을 한꺼번에 여럿 만드는 후보수를 고르세요. 머릿속으로 채우며 넣을 숫자나 자리가 바닥나는지 봐요.

other-way =
    맞지만 다른 패턴({ $technique })이에요. 연속 기록은 유지돼요.
    { $reasoning }
clash = { $other }에 같은 숫자가 있어 { $cell }[은] { $digit }일 수 없어요.
unproven =
    { $verdict }

    { $why }
true-but-unproven = { $cell }[은] 결국 { $digit }[이] 맞지만 아직 근거가 없어요.
false-digit = { $cell }[은] { $digit }[이] 아니에요.
true-note = { $cell }의 답은 { $digit }[이라]서 어떤 패턴으로도 지울 수 없어요.
false-but-unproven = { $cell }[은] 결국 { $digit }[이] 아니지만 이번 패턴({ $technique })으로는 알 수 없어요.
other-blanks = 행, 열, 박스 중 가장 많이 찬 { $unit }에도 빈칸 { $cells }[이] 더 있어요.
other-places = { $unit }의 { $digit }[은] { $cells }에도 들어갈 수 있어요. 이 칸의 행, 열, 박스 어디서도 유일한 자리가 아니에요.
other-digits = 보이는 숫자만으로는 { $cell }에 { $digits }도 가능해요.
strays = { $unit }의 { $digit }[은] { $crossing } 밖의 { $cells }에도 들어갈 수 있어요.
too-many-digits = 가장 비슷한 곳은 { $cells }인데, 숫자가 { $digits }[으로] 칸보다 많아요.
too-many-places = 가장 비슷한 것은 { $unit }의 { $digits }인데, 자리가 { $cells }[으로] 숫자보다 많아요.
spread =
    { $kind ->
        [row] 가장 비슷한 { $lines }행에서 { $digit }의 자리는 { $crossing }열이에요.
       *[column] 가장 비슷한 { $lines }열에서 { $digit }의 자리는 { $crossing }행이에요.
    }
too-many-lines = { $spread } 너무 넓게 퍼져 있어요.
no-fin = { $spread } 여분 자리가 모두 { $cell }의 박스에 있어야 해요.
link-ends =
    { $count ->
        [0] { $cell }[은] 패턴의 양 끝을 봐야 하는데, 보이는 { $digit } 중에 자리 쌍에 속한 것이 없어요.
        [1] { $cell }[은] 패턴의 양 끝을 봐야 하는데, 보이는 { $digit } 중에 자리 쌍에 속한 것은 { $cells }뿐이에요.
       *[other] { $cell }[은] 패턴의 양 끝을 봐야 해요. 끝점 { $cells }[이] 보이지만 이렇게 이어진 둘은 없어요.
    }
pincers =
    { $count ->
        [0] 패턴의 끝은 후보수가 { $digit }[을] 포함해 둘인 칸인데, { $cell }에서는 안 보여요.
        [1] { $cell }에서 보이는 후보수가 { $digit }[을] 포함해 둘인 칸은 { $cells }뿐이라 패턴의 반대쪽 끝이 없어요.
       *[other] { $cell }에서 후보수가 { $digit }[을] 포함해 둘인 { $cells }[이] 보이지만 이 패턴으로 이어지지 않아요.
    }
needs-deadly-pattern = { $cell }의 그 후보수는 두 숫자가 맞바뀌는 모양과 관계없어요. 쌍을 먼저 찾고, 그다음 여분의 후보수를 보세요.
needs-chain = 체인의 양 끝이 모두 { $cell }의 { $digit }[을] 막아야 하는데, 그런 둘을 잇는 체인이 없어요.
needs-sets = { $cell }[은] 첫 집합과 끝 집합의 { $digit }[을] 모두 봐야 하는데, 그런 집합끼리 이렇게 이어진 것이 없어요.
needs-forcing = 이런 체인은 끝까지 따라가도 { $cell }의 { $digit }[을] 지우지 못해요.
nothing-near = { $cell }의 { $digit }에는 이 패턴과 닮은 것이 없어요.
