### Joining a match, and the series of its rematches.

## A seat's card, which is 146 pixels wide when there are four

seat-title = Player { $number }
guest = Guest
# In place of a name, while nobody has chosen one.
anyone = Anyone
press-to-join = Press to join
click-to-join = Click to join
click-when-ready = Click when ready
# After the picture of a key or a button.
when-ready = when ready
ready = Ready!
unplugged = Plug in, or press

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

## Under the cards

share = Share one controller
same-players = The match goes on with the same players.

## The bar of controls

hint-join = Join
hint-side = Pick a side
hint-choose = Who are you?
hint-ready = Ready
hint-share = Share
hint-stand-up = Stand up

## In the pause menu

change-seats = Change seats

## On the result

winner = { $name } wins!
# $tally is the wins of each seat, such as "2 – 1".
series = Series { $tally }
