### Joining a match, and the series of its rematches.

## A seat's card, which is 146 pixels wide when there are four

seat-title = Player { $number }
guest = Guest
# In place of a name, while nobody has chosen one.
anyone = Anyone
press-to-join = Press to join
click-to-join = Click to join
wait-your-turn = Wait your turn
click-when-ready = Click when ready
# After the picture of a key or a button.
when-ready = when ready
ready = Ready!
unplugged = Plug in, or press
bot-title = Bot
# In place of a name, on a seat that the match can do without.
nobody = Nobody
bot-plays = The arcade plays
# 104 pixels wide, as are each game's words for its handicaps.
no-handicap = No extra help

## A seat whose player has no name

first-seat = Player 1
second-seat = Player 2
third-seat = Player 3
fourth-seat = Player 4

## The bots, from the weakest up

rookie = Rookie
casual = Casual
skilled = Skilled
expert = Expert
master = Master

## What a seat is played with

keyboard = Keyboard
pointer = Pointer
pad = Pad { $number }
stick = Stick { $number }
shared = shared

## What a seat could be played with. Each follows the picture of a key or a button.

offer-keyboard = Keyboard
offer-half = Share the keys
offer-other-half = The other keys
offer-pad = Gamepad
offer-stick = Stick { $number }

## Over the cards, when the same players join again

call = { $name }, take your seat!

## Under the cards

share = Share one controller
start = Start
# While a match counts down. The first follows the picture of a key or a button.
to-wait = then Change seats, to give extra help
click-to-wait = Click here to wait, and give extra help
same-players = The match goes on with the same players.

## The bar of controls

hint-join = Join
hint-side = Pick a side
hint-choose = Who are you?
hint-ready = Ready
hint-start = Start
hint-bot = Pick a bot
hint-handicap = Extra help
hint-more = More
hint-share = Share
hint-stand-up = Stand up

## In the pause menu, and on the result

change-seats = Change seats

## On the result

winner = { $name } wins!
tie = It's a tie!
rematch = Rematch
# $tally is the wins of each seat, such as "2 – 1".
series = Series { $tally }
# Under one of three or four names, in 90 pixels.
series-wins = { $wins ->
    [one] Series: { $wins } win
   *[other] Series: { $wins } wins
}

## Why a mode does not take a line-up from a script, the command line or a file. $mode is its id.

too-few-seats = { $mode } needs at least { $fewest } seats
too-many-seats = { $most ->
    [one] { $mode } has only { $most } seat
   *[other] { $mode } has only { $most } seats
}
takes-no-bots = { $mode } has no seat for a bot
takes-no-handicap = { $mode } has no handicap for a seat
bot-in-first-seat = the first seat must be a person's

## An outside program in a bot's seat

# $cause is technical.
program-forfeits = The bot forfeits: { $cause }
