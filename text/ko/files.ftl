no-replay-kept = 보관본 없음
actions-lost = 앞부분 조작이 사라졌어요
no-save = 저장된 게임이 없어요
no-game-reads-it = 지원하지 않는 파일이에요
no-save-of-game = 저장된 { $game } 게임이 없어요
file-refused = { $file }: { $reason }

damaged-copy-used = { $file } 파일이 손상되어 마지막 정상 사본을 써요: { $reason }
damaged-set-aside = { $file } 파일이 손상되어 따로 옮겼어요: { $reason }
missing-copy-used = { $file } 파일이 없어 마지막 정상 사본을 써요
unreadable-copy-used = { $file } 파일을 읽을 수 없어 마지막 정상 사본을 써요: { $reason }
left-alone = { $file } 파일은 쓰지 않고 그대로 둬요: { $reason }
journal-lost = { $file } 파일이 없거나 손상되어 리플레이 없이 진행해요
cannot-set-aside = 손상된 파일을 옮기지 못했어요: { $reason }
cannot-export = { $file } 저장에 실패했어요: { $reason }

newer-format = 더 새로운 Pentacade의 파일이에요 (형식 버전 { $version })
not-text = 텍스트가 아님
not-json = { $format } 파일이 아니에요: { $reason }
other-format = { $format } 파일이 아니에요
bad-checksum = 내용이 체크섬과 맞지 않아요
too-large = { $megabytes } MB보다 커요
too-deep = 중첩이 { $levels }단계를 넘어요

settings-problem = { $file }: { $problem }
setting-outside-table = `{ $key }` 키는 [table] 밑에 쓰세요
unknown-setting = `{ $id }` 설정은 없어요
on-line = { $line }행: { $problem }
settings-too-large = { $kilobytes } KB보다 커요
line-ignored = `{ $line }` 무시됨: { $reason }
too-many-mistakes = 오류가 { $mistakes }개를 넘어요
last-good-value = 마지막 정상 값
bad-switch = `{ $id }`: true/false만 가능. { $default } 사용
bad-number = `{ $id }`: { $min }~{ $max }의 정수만 가능. { $default } 사용
bad-tenths = `{ $id }`: { $min }~{ $max }의 수만 소수 첫째 자리까지 가능. { $default } 사용
bad-choice = `{ $id }`: { $choices }만 가능. { $default } 사용
bad-text = `{ $id }`: 곧은따옴표로 감싼 UTF-8 텍스트만 가능. { $default } 사용
explain-text = { $help } 값: 곧은따옴표로 감싼 텍스트.
explain-switch = { $help } 값: true 또는 false.
explain-number = { $help } 값: { $min }~{ $max }의 정수.
explain-tenths = { $help } 값: { $min }~{ $max }의 수, 소수 첫째 자리까지.
explain-choice = { $help } 값: { $choices } 중 하나.
settings-end = 이 줄은 맨 끝에 두세요. 파일이 온전하다는 표시예요.
settings-empty = 비어 있어요
settings-cut-short = 중간에 잘렸어요
settings-garbage = 설정이 하나도 없어요
settings-missing = 파일이 없어 마지막 정상 사본을 써요
settings-from-copy = 오류를 고칠 때까지 마지막 정상 사본에서 가져오는 설정: { $ids }
settings-end-early = 중간에 끝나서 그 뒤의 설정은 기본값을 써요

not-a-file = 파일이 아니에요
endless-links = 심볼릭 링크가 순환해요

saving-failed = { $folder }에 저장하지 못했어요: { $reason }
saving-works-again = 다시 저장이 돼요
