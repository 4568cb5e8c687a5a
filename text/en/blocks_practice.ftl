## The mode and its options

mode = Practice
mode-blurb = Build any board, choose your pieces, and try it again and again.
gravity = Gravity
gravity-help = How fast pieces fall. With none, they wait for you.
gravity-off = Off
gravity-level = Level { $level }
feed = Garbage
feed-help = Grey rows that push up from below.
feed-off = Off
feed-off-help = No grey rows come.
feed-light = Light
feed-light-help = One grey row every six pieces.
feed-steady = Steady
feed-steady-help = Two grey rows every five pieces.
feed-heavy = Heavy
feed-heavy-help = Four grey rows every five pieces.
feed-spikes = Spikes
feed-spikes-help = Eight grey rows every 14 pieces.
feed-cheese = Cheese
feed-cheese-help = Always eight grey rows to dig.
command-redo = Practice redo
command-editor = Practice editor

## Panels

panel-tools = TOOLS
panel-paint = PAINT
panel-queue = QUEUE
panel-fumen = FUMEN
stat-attack = ATTACK
stat-faults = FAULTS
page-of = { $page } / { $pages }
about-fumens = A fumen is a board written as text, to share with friends.

## Buttons, and what each does

edit = Edit
play = Play
play-tip = Close the editor, and play this board.
undo = Undo
undo-tip = Take back the last piece or change.
redo = Redo
redo-tip = Do again what you took back.
retry = Retry
retry-tip = Start this board again, with the same pieces.
reshuffle = New pieces
reshuffle-tip = Start this board again, with other pieces.
hint = Hint
hint-tip = See where the bot would put the piece.
clear = Clear
clear-tip = Empty the whole board.
mirror = Mirror
mirror-tip = Swap left and right.
paste = Paste
paste-tip = Open a fumen or a link that you have copied.
copy-board = Copy board
copy-board-tip = Copy this board, with its pieces.
copy-moves = Copy moves
copy-moves-tip = Copy this try, with a page for each piece.
page-tip = Turn the fumen's pages.
cell-tip = Paint a cell, or rub it out. Keep pressing to draw a line.
brush-tip = Choose what to paint with.
eraser-tip = Rub out cells, or take pieces out of the queue.
slot-tip = Press to change this piece, or type its letter.
bar-choose = Choose
bar-paint = Paint
bar-erase = Erase
bar-edit-with-both = Together: edit

## Remarks

topped-out = No more room! Undo, retry or edit.
full-row = A row needs at least one gap.
no-fumen = That is not a fumen. A fumen begins with v115@.
old-fumen = That fumen is too old. Save it again in a fumen editor.
long-fumen = That fumen is too long: it has over { $bytes } letters.
many-pages = That fumen has over { $pages } pages.
cut-fumen = That fumen is cut short on page { $page }. Copy all of it.
damaged-fumen = Page { $page } of that fumen is damaged.
tall-fumen = Page { $page } has blocks that do not fit in a fumen.
