### The players.

## Names

# The name of somebody who has not given one.
numbered-player = Player { $number }
name-is-empty = A name needs at least one letter.
name-is-too-long = A name can have at most { $limit } letters.
name-has-controls = A name cannot hold a tab, a line break or another control character.
name-is-taken = There is already a player called { $name }.

## Why a player cannot be made, found or removed

no-room-for-player = There is room for only { $limit } players: { $names }.
no-numbers-left = Every number for a player's folder has been used.
last-player-stays = The last player cannot be removed.
guests-only = A cabinet has guests only.
unknown-player = There is no player called { $name }, only { $names }.
shares-settings-file = the settings of { $name } are in the machine's own file; to reset all of that, leave out --player
