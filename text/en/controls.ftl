### Keys, buttons and pads, and the screens that set them up.

## The commands of every menu

up = Up
down = Down
left = Left
right = Right
confirm = Confirm
back = Back
pause = Pause

## The row that leads to all of this

controls = Controls
controls-help = Rebind keys and buttons, or set up a pad.

## Pads that come and go

pad-unplugged = Pad { $number } was unplugged.
pad-is-new = { $name } is new here. Hold one of its buttons to set it up.
numbered-pad = Pad { $number }: { $name }

## Waiting for the key or button that is to be bound

reserved = The console keeps that one for itself.
press-or-wait =
    Press its new key or button,
    or wait to leave it as it is.

## What buttons are called, in words

button-one = Button 1
button-two = Button 2
button-three = Button 3
button-four = Button 4
button-five = Button 5
button-six = Button 6
button-start = Start
button-coin = Coin
pad-up = up
pad-down = down
pad-left = left
pad-right = right
pad-south = south
pad-east = east
pad-west = west
pad-north = north
pad-lb = lb
pad-rb = rb
pad-start = start
pad-select = select

## The pages that list controls

menus = Menus
menus-help = Moving, choosing, going back and pausing.
game-help = This game's keys and buttons.
panel = Panel { $number }
panel-help = The keys that the encoder sends.
pad-help = Teach the console this pad, one control at a time.
unbound = none
keys-and-buttons = { $keys }  ·  pad { $buttons }
in-conflict = { $command } (conflict!)
rebind-help = Choose it, then press its new key or button.
conflict-help = It shares a control with { $other }.
controls-of = Controls: { $game }
panel-key-help = A key that is in use is swapped with this one.
reset = Reset to the defaults
reset-help = Undo every change on this page.

## Learning an unknown pad or encoder, one control at a time

wizard-confirm = Button 1: confirm
wizard-back = Button 2: back
wizard-swapped-back = Button 1: back
wizard-swapped-confirm = Button 2: confirm
wizard-select = Select, or coin
wizard-incomplete = Nothing was kept: the four directions, buttons 1 and 2 and Start are all needed.
wizard-done = { $name } is set up.
wizard-taken = That one is taken. Press another, or hold it to skip.
wizard-title = Set up a pad
wizard-press = Press
wizard-skip = No such control? Hold any other to skip it.

## What is printed on keys

key-enter = Enter
key-space = Space
key-tab = Tab
key-escape = Esc
key-backspace = Bksp
key-delete = Del
key-shift-left = Shift
key-shift-right = RShift
key-control-left = Ctrl
key-control-right = RCtrl
key-alt-left = Alt
key-alt-right = RAlt
key-numpad-add = Num+
key-numpad-subtract = Num-
key-numpad-multiply = Num*
key-numpad-divide = Num/
key-numpad-decimal = Num.
key-numpad-enter = NumEnter

## What is printed on buttons

cap-start = START
cap-options = OPTIONS
cap-menu = MENU
cap-plus = +
cap-coin = COIN
cap-select = SELECT
cap-lb = LB
cap-rb = RB

## Waiting for the key or button that is to be bound

control-needed = The menus need that one for { $command }. Give it another first.
too-many-controls = An action has room for { $most } keys and { $most } buttons.

## What buttons are called, in words

face-a = A
face-b = B
face-x = X
face-y = Y
face-cross = cross
face-circle = circle
face-square = square
face-triangle = triangle

## The page on which one command gains and loses controls

add-control = Add a key or button
add-control-help = It will work as well as those below.
replace-controls = Replace them
replace-controls-help = One new key for all its keys, or one button for all its buttons.
remove-key = Remove this key
remove-button = Remove this button
remove-control-help = An action may have none, unless the menus need it.

## The pages that list controls

add-or-remove = Add or remove

## Little pictures of keys and buttons

cap-l-one = L1
cap-r-one = R1
cap-l = L
cap-r = R

## The keys of two people who share a keyboard. Each half stands in for a pad.

shared-keyboard = Shared keyboard
shared-keyboard-help = The keys of two people at one keyboard.
left-half-up = Left player: up
left-half-down = Left player: down
left-half-left = Left player: left
left-half-right = Left player: right
left-half-south = Left player: confirm, turn right
left-half-east = Left player: back, turn left
left-half-west = Left player: half turn, next card
left-half-lb = Left player: hold
right-half-up = Right player: up
right-half-down = Right player: down
right-half-left = Right player: left
right-half-right = Right player: right
right-half-south = Right player: confirm, turn right
right-half-east = Right player: back, turn left
right-half-west = Right player: half turn, next card
right-half-lb = Right player: hold
