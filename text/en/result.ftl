### The result of a finished round, in every game.

## The caption of the large figure

score = Score
time = Time

## On the ribbon, in 196 pixels of large type

new-best = New best!
equal-best = Equal best!
first-score = First score!
first-time = First finish!
practice = Practice
well-done = Well done!
good-try = Good try!

## Under the ribbon or the meter, in 228 pixels

your-best = Your best: { $best }
# On a cabinet, whose guests are compared with the top of its table.
best-here = The best here: { $best }
best-without-help = The best without help: { $best }
points-more = { $points ->
    [one] { $points } point more than before!
   *[other] { $points } points more than before!
}
best-in-defeat = { $points ->
    [one] Still a new best, by { $points } point.
   *[other] Still a new best, by { $points } points.
}
points-short = { $points ->
    [one] { $points } point to go.
   *[other] { $points } points to go.
}
# $gap is the message `seconds`, or a time such as 1:02.50.
faster = { $gap } faster than before!
slower = { $gap } to catch up.
# The value of each is a level and a margin, such as "Level 9 +52".
bout-beaten = The best before: { $best }
bout-in-defeat = Still a new best: { $now }
boards = { $boards ->
    [one] { $boards } board
   *[other] { $boards } boards
}
boards-more = { $boards ->
    [one] { $boards } board more than before!
   *[other] { $boards } boards more than before!
}
boards-short = { $boards ->
    [one] { $boards } board to go.
   *[other] { $boards } boards to go.
}
tries = { $tries ->
    [one] { $tries } try
   *[other] { $tries } tries
}
tries-fewer = { $tries ->
    [0] As few tries as before, and faster!
    [one] { $tries } try fewer than before!
   *[other] { $tries } tries fewer than before!
}
tries-over = { $tries ->
    [one] Only { $tries } try more.
   *[other] { $tries } tries more.
}
# $seconds is a figure such as 1.25.
seconds = { $seconds } seconds
first-without-help = The first one without help!
now-beat-it = Now there is a best to beat.
no-best-yet = Your first best is still to come.
does-not-count = This one does not count as a best.
just-for-fun = This one was just for fun.

## Notes, which share one line of 228 pixels

# $initials may be empty.
place = Top ten: no. { $place } { $initials }
had-help = With help
# Of a game whose moves were not checked.
purist = Purist
# $count is 2 or more.
days-in-a-row = { $count } days in a row
wins-in-a-row = { $count } wins in a row

## Before the game's advice, in 66 pixels

try-this = Try this

## The last page

figures = Figures
this-game = More about this game
this-match = This match
all-matches = All matches
no-totals = Play a game that counts, and your totals will start here.
# $kind is a mode, or a part of one such as "5 letters".
all-games = All your games: { $kind }
seed = Seed
played = Games played
won = Games won
win-streak = Wins in a row
daily-streak = Days in a row
best-streak = Longest streak

## Under the ends of a chart

chart-start = Start
chart-end = End
