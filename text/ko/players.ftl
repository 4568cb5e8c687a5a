numbered-player = 플레이어{ $number }
name-is-empty = 이름은 한 글자 이상이어야 해요.
name-is-too-long = 이름은 { $limit }자까지 쓸 수 있어요.
name-has-controls = 이름에는 탭, 줄 바꿈 같은 제어 문자를 쓸 수 없어요.
name-is-taken = { $name }[은] 이미 있는 이름이에요.

no-room-for-player = 플레이어는 { $limit }명까지예요: { $names }.
no-numbers-left = 플레이어 폴더 번호를 모두 썼어요.
last-player-stays = 마지막 플레이어는 지울 수 없어요.
guests-only = 게임기는 게스트 전용이에요.
unknown-player = { $name }[은] 없어요. 현재 플레이어: { $names }.
shares-settings-file = { $name }의 설정은 기기 공용 파일에 있어요. 전부 초기화하려면 --player를 빼세요
