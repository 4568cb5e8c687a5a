### What a cabinet says to its players and to its operator.

## How long a cabinet has been left alone

still-there = Still there?
touch-to-go-on = Touch any control to go on.

## What is on offer, and what it costs

free-play-only = { $mode } is only offered in free play.
too-few-credits = { $price ->
    [one] INSERT COIN: { $mode } takes { $price } credit.
   *[other] INSERT COIN: { $mode } takes { $price } credits.
}
free-play = FREE PLAY
credits = { $price ->
    [1] CREDITS { $credits }
   *[other] CREDITS { $credits } · { $price } COINS EACH
}
credits-and-coins = CREDITS { $credits } + { $coins }/{ $price }

## The operator's settings

seconds = { $seconds ->
    [one] { $seconds } second
   *[other] { NUMBER($seconds, useGrouping: "false") } seconds
}
price = Price of a credit
price-help = A game costs one credit for each player.
coins = { $coins ->
    [0] Free play
    [one] { $coins } coin
   *[other] { $coins } coins
}
volume = Volume
volume-help = All of the cabinet's sound.
attract-sound = Attract sound
attract-sound-help = Demos can be heard.
attract-sound-off = Demos are silent.
attract-after = Attract after
attract-after-help = Idle seconds in the lobby; other menus wait twice as long.
abandon-after = End a game after
abandon-after-help = Idle seconds before its last 20 are counted down.
dim-after = Dim after
dim-after-help = Minutes of attract mode before it dims and drifts.
minutes = { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}
rotation = Rotation
rotation-help = Degrees clockwise; --rotate overrides it.
rotation-none = 0
rotation-quarter = 90
rotation-half = 180
rotation-three-quarters = 270
margin = Overscan margin
margin-help = Kept clear at each edge, for a monitor that hides them.
margin-percent = { $percent ->
    [0] None
   *[other] { $percent }%
}
pin = PIN
pin-help = Four digits that guard the operator's menu; -1 is none.
offer-help = This game has a cabinet in the lobby.
offer-off = This game is left out of the lobby, unless all are.

## Exporting the accounts

exporting = Exporting to { $folder }
nowhere-to-export = There is no data folder to export to.

## Attract mode

attract-name = PENTACADE
insert-coin = INSERT COIN
press-start = PRESS START

## The cabinet's accounts on one page

uptime = { $hours }h { $minutes }m
export = Export as CSV

## The operator's menu

operator = Operator
exit-title = Exit?
exit-message = The arcade will close.
exit = Exit
sound-page = Sound and rumble
sound-page-help = Volume, attract sound and rumble.
time-outs-page = Time-outs
time-outs-page-help = When it attracts, ends a game, and dims.
games-page = Games and bundle prices
games-page-help = Games, modes, difficulty, defaults and bundles.
picture-page = Picture, name and message
picture-page-help = The monitor, the venue's words and the language.
tests-page = Tests
tests-page-help = Switches, colour bars, a grid and sound.
bookkeeping = Bookkeeping
bookkeeping-help = Takings since the last collection, for life and by day.
scores-page = Scores
scores-page-help = Remove one score, or all.
exit-row = Exit Pentacade
exit-row-help = Close the program.
all-scores-removed = All scores are removed.
remove-one-score = Remove one score
remove-all-scores = Remove all scores
remove-all-title = Remove all scores?
remove-all-message = Every top ten of every game will be emptied for good.
remove-all = Remove all

## Asking for the PIN, and changing it

enter-pin = Operator's PIN
wrong-pin = Wrong PIN. Wait five seconds before trying again.
pin-none = None
pin-set = Set
new-pin = New PIN
pin-row-help = Four digits guard this menu. Enter none to remove it.
pin-again = Once more
pins-differ = The two differ. The PIN is unchanged.
pin-too-short = A PIN has four digits. It is unchanged.

## The page that shows every switch as it closes

contact-button = button { $code }
contact-axis-low = axis { $code } low
contact-axis-high = axis { $code } high
switch-down = Down
switch-up = Up
log-key = Key { $key }: { $position }
log-contact = Pad { $number } { $contact }: { $position }
log-plugged-in = Pad { $number } plugged in
log-unplugged = Pad { $number } unplugged
log-pointer = Pointer at { $x }, { $y }
player-lamps = PLAYER { $number }
keys-down = Keys: { $keys }
contacts-down = Pad { $number }, { $name }: { $contacts }
down-now = DOWN NOW
latest-first = LATEST FIRST
hold-to-go-back = Hold to go back

## Tests of the monitor and the speakers

switch-test = Switch test
colour-bars = Colour bars
grid = Grid
left-speaker = Left speaker
right-speaker = Right speaker
tune-of = Tune: { $game }
press-anything = Press anything to go back.
