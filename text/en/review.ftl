### The review of a round, in every game.

review = Review
whose-review = Whose game?
cannot-review = That game cannot be reviewed: { $reason }
no-review = this mode has no review
no-moves = No move was made in this game.
thinking = Thinking...
accuracy = Accuracy
percent = { $percent }%
play-from-here = Play from here
drill = Drill this
retake-notice = This is only practice. Quit to go back to the review.

## Over a picture, in 130 pixels of bold type

played = You played
better = Better
alternative = A little better
unbeaten = Nothing better!

## How good a move was

grade-best = Best
grade-good = Good
grade-slip = Slip
grade-mistake = Mistake
grade-blunder = Blunder

## The bar

earlier-move = Earlier
later-move = Later
last-mark = Previous mark
next-mark = Next mark
more = More
