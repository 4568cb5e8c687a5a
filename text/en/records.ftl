### The top tens, statistics and recent games.

## What the pages share

recent-games = Recent games
today = Today
yesterday = Yesterday
month = { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
date = { $day } { $month } { $year }
none-yet = None yet
your-best = Your best
won = Won
lost = Lost
practice-tag = Practice
assisted-legend = With hints or relaxed rules
watch-replay = Watch replay
would-spoil-daily = That would give today's away. Play it first.
play = Play
play-mode = Play { $mode }

## A top ten

your-place = Your place
place = Number { $place }
to-beat = To beat
places-free = Places free
free-places = { $taken ->
    [0] Nobody is here yet. First place could be yours!
   *[other] There is room for { $free } more. Go and take a place!
}
purist-legend = Purist: no checking
earlier-legend = Older scores are kept below the tenth
# A game against a rival, in 76 pixels: the rival's level if it has one, and the margin.
bout-level-won = Level { $level } +{ $points }
bout-level-tied = Level { $level } ±0
bout-level-lost = Level { $level } −{ $points }
bout-won = Won by { $points }
bout-lost = Lost by { $points }
practice-legend = Practice games always come last
remove-a-score = Remove a score
remove-score-title = Remove this score?
remove-score-message = { $figure } by { $initials } will be gone for good.

## Statistics

no-statistics-yet = Finish a game, then come back and watch yourself get better.
no-times-yet = Get to the end once, and your times will start here.
keeps-no-score = Nobody is counting here. Play for as long as you like!
games-played = Games
time-played = Time played
games-won = Games won
average-of-last = Average of last { $games }
won-of-last = Won of last { $games }
play-more = { $games ->
    [one] Needs { $games } more game
   *[other] Needs { $games } more games
}
win-more = { $games ->
    [one] Needs { $games } more win
   *[other] Needs { $games } more wins
}
chart-results = Last games
chart-bests = Your bests
chart-spread = How often
faster = Faster
better = Better
oldest = Oldest
newest = Newest
key-best = Best
key-assisted = With help
key-trend = Average of { $games }
history-of-best = Your bests
# A best from before their dates were kept.
undated = Earlier
won-of-played = { $won } of { $played }
wins-in-a-row = Wins in a row
most-in-a-row = Your most is { $best }
set-a-best = Score some points to start this list.
beat-your-best = Beat your best to make this list grow.
win-streak = Won { $percent }% · { $now } in a row (best { $best })
daily-streak = Days in a row: { $now } (best { $best })

## Recent games

all-modes = All modes
your-replays = Your games
all-replays = Everyone's
kept-games = { $games ->
    [0] Every game that you finish is kept here, to watch again.
   *[other] Choose a game to watch it, or play another.
}
rows-in-view = { $first }–{ $last } of { $count }
given-up-tag = Given up
drawn = Draw
pair = { $one } v { $other }
winner = { $name } won
seat-won = Side { $seat } won
hidden-daily = Today's daily. Play it first, then you can watch this.
damaged-replay = This replay is damaged: { $file }
newer-replay = This replay needs a newer Pentacade: { $file }
unlabelled-replay = Open it to see what it is: { $file }
