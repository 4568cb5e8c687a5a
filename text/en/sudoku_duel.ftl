### Sudoku's duel.

title = Duel
blurb = One grid, two pens. Claim more cells than a friend or a bot.
setting-grid = Grid
setting-grid-help = Easy has 30 cells to claim. Medium has 45.
grid-easy-help = There are 30 cells to claim.
grid-medium-help = There are 45 cells to claim.

## What each level of the handicap gives, in at most 17 letters

handicap-1 = 15 points a cell
handicap-2 = 25 points a cell
handicap-3 = 40 points a cell

## The stage. A seat's remark has one line of 127 pixels.

cells-left = { $count ->
    [one] { $count } cell left
   *[other] { $count } cells left
}
unit-rule = Finish a row, a column or a box for { $points } more.
cell-worth = { $points } points a cell
points = +{ $points }
remark-wrong = Wrong digit. Wait!
remark-filled = That cell is taken.
remark-tried = That was tried already.
remark-finished = { $units ->
    [one] Finished! { $points } more.
   *[other] { $units } at once! { $points } more.
}
banner-winner = { $name } wins!
banner-tie = A tie!
bar-write = Write

## The result

fact-cells = Cells
fact-units = Bonuses
page-race = The race
race-caption = Points, cell by cell
race-explained = Whoever has the higher line is winning.

advice-check = Each mistake locks you out for longer, so check the row, the column and the box before you write.
advice-stronger = You beat that bot, so try a stronger one, or give it some help before the match.
advice-handicap = That was not close, so give the loser some help when you take your seats, and their cells will be worth more.
advice-units = A finished row, column or box scores extra, so look out for any that have just one blank left.
advice-follow = Each new digit makes others easier, so look along its row and column, even when your rival wrote it.

## Help

help-title = Duel
help =
    Two players share one grid, each with a cursor. A right digit claims its cell for 10 points. Finish a row, a column or a box for 5 more.

    A wrong digit locks you out for 3 seconds, and each one after it for longer. It stays crossed out, for both of you to see.

    With a stick, confirm a cell, pick a digit on your keypad and confirm again. If you are both stuck, a bulb shows where to look.
