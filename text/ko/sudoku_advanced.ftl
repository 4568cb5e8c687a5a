finned-fish =
    { $kind ->
        [row] { $lines }행에서 { $digit }의 자리는 { $fins }[을] 빼면 { $crossing }열뿐이에요. 핀이 거짓이면 이 행들이 그 열들의 { $digit }[을] 다 써요. 참이면 핀이 { $unit }의 { $digit }[이에요]. 어느 쪽이든 { $conclusion }.
       *[column] { $lines }열에서 { $digit }의 자리는 { $fins }[을] 빼면 { $crossing }행뿐이에요. 핀이 거짓이면 이 열들이 그 행들의 { $digit }[을] 다 써요. 참이면 핀이 { $unit }의 { $digit }[이에요]. 어느 쪽이든 { $conclusion }.
    }
fins = { $cells }의 핀

sets = 집합마다 숫자가 칸보다 하나 많아요. { $first } { $others } 첫 집합이나 끝 집합에 { $digit }[이] 있으므로 { $conclusion }.
sets-linked-twice = 집합마다 숫자가 칸보다 하나 많아요. 하나는 { $first }[이고] 다른 하나는 { $second }[이에요]. { $links }[은] 각각 한 집합에만 들어가니 둘 다 하나씩 잃고 나머지를 다 써요. 첫 집합에 { $digit }[이] 있으므로 { $conclusion }.
first-set = { $cells }에 { $digit }[이] 없다면 { $digits }[이] 들어가요.
next-set = 그러면 { $cells }에서 { $digit }[이] 빠져 { $digits }[이] 들어가요.

cases = { $start } { $branches } 어느 경우든 { $conclusion }.
start-cell = { $cell }[은] { $digits }[이에요].
start-unit = { $unit }의 { $digit }[은] { $cells }에 들어가요.
many-branches = 각 경우에 정해지는 숫자를 화살표가 차례로 이어요.
branch =
    { $links ->
        [0] { $supposed }[이라]면 그것만으로 충분해요.
       *[other] { $supposed }[이라]면 { $truths }[이에요].
    }
long-branch = { $supposed }[이라]면 화살표를 따라 결국 { $last }[이에요].
dead-end = { $supposed }[이라]고 가정해요. 그러면 차례로 { $truths }[이에요]. { $outcome } 그래서 { $conclusion }.
short-dead-end = { $supposed }[이라]고 가정해요. { $outcome } 그래서 { $conclusion }.
long-dead-end = { $supposed }[이라]고 가정해요. 화살표를 따라 숫자 { $links }개가 차례로 정해져 결국 { $last }[이에요]. { $outcome } 그래서 { $conclusion }.
no-digit-left = 이제 { $cell }에 넣을 숫자가 없어요.
no-place-left = 이제 { $unit }에 { $digit }[을] 넣을 자리가 없어요.

sees = { $cell }[은] { $holders }에 막힌 상태
is-filled = { $cell }[은] 이미 { $digit }
holder = { $cell }의 { $digit }
suppose = { $supposed }[이라]고 가정하고 따라가 봐요.
suppose-first-case = { $start } 먼저 { $supposed }[이라]고 가정해요.
suppose-case = 다음 경우로 넘어가 { $supposed }[이라]고 새로 가정해요.
forced-digit = 지금 { $reasons }[이에요]. 남는 숫자는 { $digit }뿐이에요.
forced-place = 지금 { $reasons }[이에요]. { $unit }에서 { $digit }의 자리는 { $cell }뿐이에요.
stuck = 지금 { $reasons }[이에요]. { $outcome }
case-ends = 이 경우 { $last }[이므로] { $conclusion }.
cases-agree = { $cases }가지 경우 중 하나는 참이고 결론은 모두 같아요. { $conclusion }.
supposition-fails = { $supposed }[이라]고 가정하니 모순이 생겼어요. 그래서 { $conclusion }.

crossed-out = { $holders }[을] 지워요.
