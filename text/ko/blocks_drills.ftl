mode = 훈련
mode-blurb = 짧은 문제로 T스핀, 콤보, 개막 빌드를 배워요. 모두 답이 있고 시범도 볼 수 있어요.
headway = 도전한 문제

chapter-keys = 조작
chapter-spins = T스핀
chapter-clears = 퍼펙트 클리어
chapter-combos = 콤보
chapter-openers = 개막
chapter-own = 내 게임

finesse = 최적화
finesse-about = 어느 자리든 몇 번만 누르면 돼요. 벽까지 길게 누르는 것은 한 번이에요. 너무 많이 누르면 정답을 보고 다시 해요. 자주 틀리는 자리가 더 자주 나와요.
finesse-goal = 최소한의 입력으로 블록을 윤곽선에 놓으세요.

spin-in = 돌려 넣기
spin-in-about = T는 그냥 못 들어가는 틈에도 돌려 넣을 수 있어요. 끝까지 내린 뒤 돌리세요. 튀어나온 부분이 홈에 들어가야 해요.
spin-in-goal = T를 내려 틈에 돌려 넣고 드롭하세요.
spin-double = 더블 만들기
spin-double-about = T스핀 더블에는 한쪽에 지붕이 덮인 T자 틈이 필요해요. 블록 2개로 줄과 지붕을 완성하고 T는 마지막에 쓰세요.
spin-double-goal = 블록 2개로 틈을 완성한 뒤 T를 돌려 넣어 2줄을 지우세요.
spin-triple = 트리플 만들기
spin-triple-about = T스핀 트리플에서는 T가 세로로 서요. 지붕 밑에 밀어 넣고 돌리면 두 줄 아래 틈으로 쏙 들어가요.
spin-triple-goal = 블록 2개로 틈을 완성한 뒤 T를 돌려 넣어 3줄을 지우세요.

clear-two = 마지막 2개
clear-four = 마지막 4개
clear-six = 마지막 6개
clear-about = 퍼펙트 클리어는 필드에 아무것도 남기지 않는 거예요. 블록이 하나 더 나오니 무엇을 홀드에 남길지 생각하세요.
clear-goal = 필드를 모두 비우세요. 블록이 하나 남으니 홀드를 쓰세요.

combo-four = 4와이드: 4연속
combo-seven = 4와이드: 7연속
combo-about = 폭이 4칸인 우물에 3칸을 남겨 두면, 한 줄을 지우고도 다시 3칸이 남아요. 다음 블록도 들어가도록 앞을 내다보세요.
combo-goal = 블록마다 줄을 지우세요. 안 맞는 블록은 홀드하세요.

opener-double = 개막 T스핀 더블
opener-double-about = 첫 7개 블록으로 T스핀 더블을 만들 수 있어요. TKI라는 빌드예요. 윤곽선은 블록 순서에 맞춰 바뀌어요.
opener-double-goal = TKI: 밝은 윤곽선부터 채우세요. T는 스핀용으로 남겨 두세요.
opener-triple = 개막 T스핀 트리플
opener-triple-about = 두 가방으로 DT포를 만들어요. T스핀 더블 밑에 T스핀 트리플이 기다리는 빌드예요. 윤곽선은 블록 순서에 맞춰 바뀌어요.
opener-triple-goal = DT포: 밝은 윤곽선부터 채운 뒤 T스핀 더블과 트리플을 하세요.
opener-clear = 개막 퍼펙트 클리어
opener-clear-about = 한쪽에는 상자, 반대쪽에는 비탈을 쌓으세요. 대개 다음 블록들로 그 사이를 채울 수 있고, 여기서는 항상 가능해요.
opener-clear-goal = 밝은 윤곽선부터 채운 뒤, 혼자 힘으로 필드를 모두 비우세요.

own = 내 복기 문제
own-about = 게임을 복기하면 가장 손해 본 장면이 여기에 모여요. 이번에는 더 좋은 수를 찾을 수 있을까요?
own-goal = 내 게임에 나온 장면이에요. 최선의 자리를 찾으세요. 홀드해도 돼요.
own-locked = 내 게임을 하나 복기하면 열려요.

note-left = { $pieces ->
    [1] 블록 하나 남았어요.
   *[other] 블록 { $pieces }개 남았어요.
}
note-finesse = 좌우를 길게 누르면 벽까지 가요.
note-keys = 이게 정답 입력이에요. 해 보세요!
note-stick = 두 버튼+왼쪽: 메뉴. 두 버튼+오른쪽: 시범.
miss-off-outline = 블록이 윤곽선을 벗어났어요.
miss-too-many-keys = 자리는 맞지만 너무 많이 눌렀어요.
miss-too-high = 퍼펙트 클리어를 하기엔 너무 높아요.
miss-combo-broken = 줄을 못 지워서 콤보가 끊겼어요.
miss-no-spin = T스핀으로 지우지 못했어요. T를 틈에 돌려 넣어야 해요.
miss-out-of-pieces = 필드를 비우기 전에 블록이 바닥났어요.
miss-not-the-best = 더 좋은 수가 있어요.
key-slide = 길게

verdict = 훈련 끝
advice = 한 레슨을 마스터한 뒤 다음으로 넘어가세요.
