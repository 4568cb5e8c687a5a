### The review of a game of Blocks.

graph-title = Stack health
in-hand = NOW
piece-title = Piece { $number } of { $count } · { $time }
piece-title-untimed = Piece { $number } of { $count }

## What is marked, in 84 pixels

missed-spins = Missed T-spin
missed-perfect-clears = Missed perfect
finesse-faults = Extra presses
hesitations = Long wait

## One line of 210 pixels

# The keys that would have done follow it.
fault-note = { $presses ->
    [one] { $presses } press. Try:
   *[other] { $presses } presses. Try:
}
hesitation-note = It took { $seconds } s. You usually take { $usual } s.

## Reasons. Each has a heading, and three lines of 230 pixels, which may end with a word on holding.

best = As good as any
best-why = The bot could find no better place for it.
nearly-best = Nearly the best
nearly-best-why = The bot likes another place a little more, but yours is fine too.
tops-out = Tops out
tops-out-why = This leaves the next pieces no room. There was still a way to play on.
misses-perfect-clear = Misses a perfect clear
misses-perfect-clear-why = The pieces in sight could have emptied the whole field.
misses-spin = Misses a T-spin
misses-spin-why = A slot was ready. Lower the T beside it, and turn it in at the last moment.
spoils-slot = Spoils the T-slot
spoils-slot-why = There was a gap just right for a T-spin, and now a T cannot use it.
covers-hole = Covers a hole
covers-hole-why = The crossed cells now have a roof. Their rows cannot clear until they are filled.
misses-quad = Misses a quad
misses-quad-why = Four rows were ready, and the I could have cleared them all at once.
buries-hole = Buries a hole deeper
buries-hole-why = Every block over a hole is one more to clear before you can reach it.
breaks-chain = Breaks back-to-back
breaks-chain-why = A small clear ends the bonus that quads and T-spins earn in a row.
misses-clear = Misses a clear
misses-clear-why = Rows were ready to clear, and in a race every one counts.
too-high = Stacks too high
too-high-why = The stack is near the top. Fill the low places first.
deep-gap = Leaves a deep gap
deep-gap-why = Only an I fits a gap this deep, and now there is more than one.
misses-slot = Passes up a T-slot
misses-slot-why = One piece could have built a gap for a T-spin, which is worth far more.
small-clear = Clears too soon
small-clear-why = Saved up for a quad or a T-spin, these rows are worth far more.
wastes-t = Wastes the T
wastes-t-why = Kept a little longer, this T could have made a T-spin.
bumpy = Makes the stack bumpy
bumpy-why = A flatter stack has a place for more kinds of piece.
poor-fit = Bad for the next pieces
poor-fit-why = Look at what comes next. The other place leaves better room for those pieces.

with-hold = { $why } Better: hold, and play the { $piece }.
without-hold = { $why } Better: do not hold.
