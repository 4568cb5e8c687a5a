### Trouble with files. A $reason is a clause in lower case, such as "it is not text".

## Why a replay, a save or a dropped file cannot be opened

no-replay-kept = none was kept
actions-lost = its earlier actions are lost
no-save = there is no saved game
no-game-reads-it = no game reads such files
no-save-of-game = there is no saved game of { $game }
file-refused = { $file }: { $reason }

## What became of a file

damaged-copy-used = { $file } is damaged, so its last good copy is in use: { $reason }
damaged-set-aside = { $file } is damaged, so it was set aside: { $reason }
missing-copy-used = { $file } is missing, so its last good copy is in use
unreadable-copy-used = { $file } cannot be read, so its last good copy is in use: { $reason }
left-alone = { $file } is left as it is, and not used: { $reason }
journal-lost = { $file } is missing or damaged, so this game goes on without a replay
cannot-set-aside = a damaged file could not be set aside: { $reason }
cannot-export = { $file } could not be written: { $reason }

## Why a file cannot be used

newer-format = it is from a newer Pentacade (format version { $version })
not-text = it is not text
not-json = it is not a { $format } file: { $reason }
other-format = it is not a { $format } file
bad-checksum = its contents do not match its checksum
too-large = it is larger than { $megabytes } MB
too-deep = it is nested more than { $levels } deep

## The mistakes and the comments in settings.toml. `true`, `false` and ids stay as they are.

settings-problem = { $file } { $problem }
setting-outside-table = `{ $key }` belongs under a [table]
unknown-setting = there is no setting `{ $id }`
on-line = line { $line }: { $problem }
settings-too-large = it is larger than { $kilobytes } KB
line-ignored = `{ $line }` is ignored: { $reason }
too-many-mistakes = it has over { $mistakes } mistakes
last-good-value = its last good value
bad-switch = `{ $id }` takes true or false; using { $default }
bad-number = `{ $id }` takes a whole number from { $min } to { $max }; using { $default }
bad-tenths = `{ $id }` takes a number from { $min } to { $max }, with one decimal place at most; using { $default }
bad-choice = `{ $id }` takes one of { $choices }; using { $default }
bad-text = `{ $id }` takes text in straight quotes, in a file saved as UTF-8; using { $default }
explain-text = { $help } Takes text in straight quotes.
explain-switch = { $help } Takes true or false.
explain-number = { $help } Takes a whole number from { $min } to { $max }.
explain-tenths = { $help } Takes a number from { $min } to { $max }, with one decimal place at most.
explain-choice = { $help } Takes one of { $choices }.
settings-end = Keep this line last: it shows that the file is whole.
settings-empty = it is empty
settings-cut-short = it is cut short
settings-garbage = it has no settings in it
settings-missing = it is missing, so its last good copy will be used
settings-from-copy = has a mistake, so until that is mended its last good copy gives: { $ids }
settings-end-early = ends early, so the settings after its last line have their defaults

## A folder, a pipe or a device

not-a-file = it is not a file
endless-links = its symbolic links lead in a circle

## A full or read-only disk

saving-failed = Saving has failed in { $folder }: { $reason }
saving-works-again = Saving works again
