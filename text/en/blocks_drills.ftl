### Blocks' drills.

mode = Drills
mode-blurb = Short puzzles that teach T-spins, combos and openers. Each can be solved, and can show you how.
headway = Puzzles tried

## Chapters

chapter-keys = KEYS
chapter-spins = T-SPINS
chapter-clears = PERFECT CLEARS
chapter-combos = COMBOS
chapter-openers = OPENERS
chapter-own = YOUR GAMES

## Lessons

finesse = Finesse
finesse-about = Any place takes only a few presses. Holding a direction to the wall counts as one. Use too many, and you see the right keys and try again. The places that you slip on come back most.
finesse-goal = Drop the piece into the outline, in as few presses as you can.

spin-in = Spin it in
spin-in-about = A T can be turned into a gap that it cannot fall into. Lower it as far as it goes, then turn it. Its nub must end up in the notch.
spin-in-goal = Lower the T and turn it into the slot. Then drop it.
spin-double = Build a double
spin-double-about = A T-spin double needs a T-shaped gap with a roof over one side. Finish the rows and the roof with two pieces, and keep the T for last.
spin-double-goal = Finish the slot with two pieces. Then spin the T in to clear two lines.
spin-triple = Build a triple
spin-triple-about = In a T-spin triple the T stands on end. Slide it under the roof and turn it: it jumps two rows down, into the slot.
spin-triple-goal = Finish the slot with two pieces. Then spin the T in to clear three lines.

clear-two = The last two
clear-four = The last four
clear-six = The last six
clear-about = A perfect clear leaves nothing at all on the field. You get one piece more than you need, so work out which to leave in the hold.
clear-goal = Clear the whole field. One piece will be left over, so use the hold.

combo-four = Four-wide: 4 clears
combo-seven = Four-wide: 7 clears
combo-about = With three blocks left in a well four columns wide, a piece can clear a line and leave three again. Look ahead, so that the next piece fits too.
combo-goal = Clear a line with every piece. Use the hold when one does not fit.

opener-double = T-spin double opener
opener-double-about = The first seven pieces can build a T-spin double. This shape is known as TKI. The outlines change to suit the order of your pieces.
opener-double-goal = TKI: fill the outlines, the bright one first. Keep the T for the spin.
opener-triple = T-spin triple opener
opener-triple-about = Two bags build the DT cannon: a T-spin double with a T-spin triple waiting under it. The outlines change to suit the order of your pieces.
opener-triple-goal = DT cannon: fill the outlines, bright one first. Then spin a double and a triple.
opener-clear = Perfect-clear opener
opener-clear-about = Build a box on one side and a slope on the other. The next pieces can usually fill the gap between them, and here they always can.
opener-clear-goal = Fill the outlines, the bright one first. Then clear the whole field by yourself.

own = From your reviews
own-about = Review a game after you have played it, and its costliest moments are kept here. Can you find the better move this time?
own-goal = This is from one of your games. Find the best place, with or without the hold.
own-locked = Review one of your games to open this.

## Notes

note-left = { $pieces ->
    [1] One piece to play.
   *[other] { $pieces } pieces to play.
}
note-finesse = Hold left or right to slide to the wall.
note-keys = These are the right keys. Try them!
note-stick = Both buttons and left: choices. Both buttons and right: show me.
miss-off-outline = That piece is not in its outline.
miss-too-many-keys = The right place, but too many presses.
miss-too-high = That sticks up too high for a perfect clear.
miss-combo-broken = That cleared no line, so the combo is over.
miss-no-spin = No T-spin cleared the lines. The T must be turned into the slot.
miss-out-of-pieces = The pieces ran out before the field was empty.
miss-not-the-best = There is a better move.
# On a direction that is kept down.
key-slide = slide

## The result

verdict = Drills done
advice = Master one lesson before you start the next.
