quad = 쿼드
quad-blurb = 아홉 번 안에 네 단어를 찾아요. 추측은 네 판에 모두 들어가요.
evasive = 술래잡기
evasive-blurb = 정답을 정해 두지 않고 요리조리 피해요. 최대한 적은 횟수로 몰아넣으세요.
hard-daily = 하드 데일리

setting-rules = 규칙
setting-rules-help = 데일리를 클래식과 하드 중 어느 규칙으로 할지 정해요.
setting-rules-classic = 아무 단어나 써도 돼요.
setting-rules-hard = 찾은 글자를 모두 써야 해요.
quick-keys = 빠른 입력
setting-quick-keys-help = 스틱을 한 번 눌러 글자 그룹을 고르고, 또 한 번 눌러 입력해요.
setting-quick-keys-off = 스틱으로 키보드 전체를 옮겨 다녀요.

command-gap = 빈칸 두기
command-next-place = 다음 자리
key-gap = 빈칸
key-place = 자리
key-more = X Z …
key-more-narrow = XZ
bar-group = 그룹
bar-key = 키
bar-middle = 가운데
bar-all-keys = 전체 키
refusal-has-gap = 빈칸부터 채우세요
refusal-no-such-place = 그런 자리는 없어요

offer-why = 두 번 눌러 한 글자씩 입력!
offer-quick-keys = 길게 눌러 빠른 입력
offer-how = 그룹 쪽으로, 이어서 글자 쪽으로 미세요.
offer-all-keys = 길게 눌러 전체 키

card-found = 찾음
card-words-left = 남은 단어
card-earlier = 이전

cornered = 잡았다!
result-words-found = 4개 중 찾은 단어
word-and-meaning = { $word }: { $meaning }
meanings-page = 뜻
meanings-title = 네 단어의 뜻
owl-hardest = 부엉! { $word }[이] 제일 잘 숨었네요.
advice-quad-opening = 글자가 겹치지 않는 두세 단어로 시작하면 네 판 모두에 단서가 모여요.
advice-quad-easiest = 단서가 가장 많은 판부터 푸세요. 그 단어가 다른 판에도 단서를 줘요.
advice-evasive = 정답은 닮은 단어들 사이에 숨으니 맞히려 하기 전에 새 글자를 많이 시험하세요.
share-quad = Pentacade 워즈, { $mode } 시드 { $seed }: { $tries }/{ $limit } ({ $boards })
share-evasive = Pentacade 워즈, { $mode }: { $tries }/∞

help-typing-title = 빈칸과 빠른 입력
help-typing =
    모르는 글자는 빈칸이나 _ 키를 누르고 넘어가세요.

    채우려면 그 타일에 불이 들어올 때까지 자리를 누르거나 타일을 클릭한 뒤 글자를 입력하세요.

    스틱이라면 빠른 입력을 켜세요. 글자 그룹 쪽으로, 이어서 원하는 글자 쪽으로 밀어요. 버튼은 가운데를 골라요.
help-gaps = 고민할 빈칸 두 개
help-quick-keys = 위로 A~E를 열고 왼쪽으로 B 입력
help-quad-title = 쿼드
help-quad =
    네 판에 단어가 하나씩 숨어 있어요. 아홉 번 안에 모두 찾으세요.

    추측은 모든 판에 들어가고, 판마다 자기 단어에 맞춰 표시해요.

    키에는 왼쪽부터 판마다 작은 표시가 붙어요. 네모는 제자리, 고리는 다른 자리, 줄표는 없는 글자예요.
help-quad-keys = 키마다 네 판의 표시가 있어요
help-evasive-title = 술래잡기
help-evasive =
    정답이 정해져 있지 않아요! 추측할 때마다 숨을 단어가 가장 많이 남는 표시를 내놓아요.

    거짓말은 하지 않으니 숨을 곳은 점점 줄어요. 하나 남은 단어를 맞히면 승리예요.

    횟수 제한은 없고, 적을수록 좋아요.
help-evasive-words = IGHT로 끝나는 단어가 5개라면
help-words-left = { $left ->
    [0] 잡았다!
   *[other] { $left }단어 남음
}
