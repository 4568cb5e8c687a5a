### Trouble with files. A $reason is a clause in lower case, such as "it is not text".

## The folder of replays

no-replay-kept = none was kept

## The life of a round

no-save = there is no saved game

## Finding the game that a player's file is for

no-game-reads-it = no game reads such files

## Ways into a game from outside the menus

no-save-of-game = there is no saved game of { $game }

## What only a real window has a use for

file-refused = { $file }: { $reason }

## Careful file handling

damaged-copy-used = { $file } is damaged, so its last good copy is in use: { $reason }
damaged-set-aside = { $file } is damaged, so it was set aside: { $reason }
left-alone = { $file } is left as it is, and not used: { $reason }
cannot-set-aside = a damaged file could not be set aside
cannot-export = { $file } could not be written: { $reason }

## The envelope around every JSON file

newer-format = it is from a newer Pentacade (format version { $version })
not-text = it is not text
not-json = it is not a { $format } file: { $reason }
other-format = it is not a { $format } file
bad-checksum = its contents do not match its checksum
too-large = it is larger than { $megabytes } MB

## Keeping `settings.toml`

settings-problem = settings.toml { $problem }

## The text of the settings file, which people edit

setting-outside-table = `{ $key }` belongs under a [table]
unknown-setting = there is no setting `{ $id }`
on-line = line { $line }: { $problem }
settings-too-large = it is larger than { $kilobytes } KB
line-ignored = `{ $line }` is ignored: { $reason }
too-many-mistakes = it has over { $mistakes } mistakes
bad-switch = `{ $id }` takes true or false; using { $default }
bad-number = `{ $id }` takes a whole number from { $min } to { $max }; using { $default }
bad-choice = `{ $id }` takes one of { $choices }; using { $default }
explain-switch = { $help } Takes true or false.
explain-number = { $help } Takes a whole number from { $min } to { $max }.
explain-choice = { $help } Takes one of { $choices }.
settings-header = Pentacade's settings. Edit them while it is not running; comments are kept.

## Files that a person names, drops or asks for, wherever they are

not-a-file = it is not a file

## The thread that does all writing

saving-failed = Saving has failed in { $folder }: { $reason }
