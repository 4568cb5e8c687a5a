### Sudoku.
###
### A cell is written as on the sheet of paper, with a letter for its row and a number for its column: A1 to J9.
### A rating is a figure such as 4.2. A "given" is a digit that the puzzle starts with.

title = Sudoku
tagline = Nine digits, one solution

## Modes

mode-easy = Easy
mode-easy-blurb = 30 blanks. Find a digit with one place to go.
mode-medium = Medium
mode-medium-blurb = 45 blanks. Look also for cells that only one digit fits.
mode-hard = Hard
mode-hard-blurb = 55 blanks. You will need to take notes.
mode-expert = Expert
mode-expert-blurb = Clever patterns that hide across the whole grid.
mode-master = Master
mode-master-blurb = It takes long chains of thought, but never a guess.
mode-extreme = Extreme
mode-extreme-blurb = The hardest. Follow every case through, and see where they agree.
mode-daily = Daily
mode-daily-blurb = One medium puzzle a day, the same for everyone.
mode-daily-hard = Hard daily
mode-daily-hard-blurb = One hard puzzle a day, the same for everyone. It keeps your streak going too.
mode-daily-expert = Expert daily
mode-daily-expert-blurb = One expert puzzle a day, the same for everyone. It keeps your streak going too.
mode-own = Your own
mode-own-blurb = Copy in a puzzle from anywhere, and have it checked and rated.

## Settings

setting-relaxed = Relaxed
setting-relaxed-help = New games have no limit on mistakes or hints.
setting-relaxed-off = Three hints. Three mistakes end the game.
setting-highlights = Highlights
setting-highlights-help = Light the selected cell's row, column, box and equal digits.
setting-highlights-off = Only the selected cell is lit.
setting-timer = Show timer
setting-timer-help = Your time is shown while you play.
setting-timer-off = Your time is hidden, but it is still kept.

## Its event in the Pentathlon. The rule has one line of 290 pixels.

event-goal = Fill the last 16 squares, and be quick! Every row, column and box has each digit once.
event-rule = A mistake or a hint adds 15 seconds.
event-measure = Time
# In large type, in 127 pixels.
event-to-go = { $count } to go
event-unpenalised = On the clock
event-mistakes = { $count ->
    [one] { $count } mistake
   *[other] { $count } mistakes
}
event-hints = { $count ->
    [one] { $count } hint
   *[other] { $count } hints
}
event-squares-left = { $count ->
    [one] { $count } square left
   *[other] { $count } squares left
}
event-remark = You filled { $solved } of { $blanks } squares
advice-event = Sudoku has the most points left to win: start with the rows, columns and boxes that lack only one digit.

## Commands, as the list of controls names them

command-notes = Notes on or off
command-hold-note = Hold for a note
command-erase = Erase
command-fill = Fill in notes
command-undo = Undo
command-redo = Redo
command-hint = Hint
command-reveal = Reveal cell
command-paste = Paste a puzzle
command-start = Play own puzzle

## The bar along the bottom. Nine of these share one line, so each is one short word.

bar-move = Move
bar-digits = Digits
# Moves the stick from the grid to the keypad.
bar-keypad = Keypad
bar-press = Press
# Moves the stick back to the grid.
bar-grid = Grid
bar-notes = Notes
# Turns notes off.
bar-ink = Ink
bar-erase = Erase
bar-hint = Hint
bar-undo = Undo
bar-redo = Redo
bar-fill = Fill
bar-reveal = Reveal
# Leaves a cell blank, while a puzzle is being typed in.
bar-blank = Blank
bar-start = Play
bar-paste = Paste
bar-choose = Choose
bar-select = Select
bar-close = Close

## The keypad's tools. The narrowest keys are 44 pixels wide.

key-notes = Notes
key-erase = Erase
key-fill = Fill
key-undo = Undo
key-redo = Redo
key-hint = Hint
key-reveal = Reveal
key-clear = Clear
key-paste = Paste
key-start = Play

## The status card, whose text is 118 pixels wide

status-mistakes = Mistakes
status-mistakes-relaxed = { $count }, no limit
status-solved = Solved
status-solved-count = { $solved } of { $blanks }
status-best-time = Best time { $time }
status-notes-on = Notes are on: digits are pencilled in.
# $grade is the name of a mode, from Easy to Extreme.
status-graded = How hard? { $grade }.
status-difficulty = Difficulty
status-beyond-hints = This is too hard for the hints. They may give a digit away.
status-givens =
    { $count ->
        [one] { $count } digit
       *[other] { $count } digits
    }
status-set-up = Enter the printed digits, paste a puzzle or drop a file here, then choose Play.
status-set-up-without-clipboard = Enter the printed digits, then choose Play.

## Remarks at the foot of the status card

repeated-mistake = You have tried that before, so it costs nothing.
refused-over = The game is over.
refused-given = That digit is printed, and cannot change.
refused-filled = That cell already has a digit.
refused-already-right = That cell is already right.
refused-no-change = That changes nothing.
refused-nothing-to-undo = There is nothing to undo.
refused-nothing-to-redo = There is nothing to redo.
refused-no-hints = There are no hints left.
refused-not-started = The puzzle has not been started.
refused-started = The puzzle has already been started.
refused-not-the-solution = That is not the solution.
refused-paste = To paste a puzzle, start the mode “{ mode-own }”.

## Why the player's own puzzle is refused. $shown is "alone" on the status card,
## and "after-file-name" where it follows "puzzle.txt: ".

puzzle-already-solved =
    { $shown ->
       *[alone] The puzzle is already solved.
        [after-file-name] the puzzle is already solved
    }
puzzle-no-solution =
    { $shown ->
       *[alone] The puzzle has no solution.
        [after-file-name] the puzzle has no solution
    }
puzzle-many-solutions =
    { $shown ->
       *[alone] The puzzle has more than one solution.
        [after-file-name] the puzzle has more than one solution
    }
# $first and $second are cells.
puzzle-clash =
    { $shown ->
       *[alone] The puzzle has no solution: { $unit } has { $digit } twice, in { $first } and { $second }.
        [after-file-name] the puzzle has no solution: { $unit } has { $digit } twice, in { $first } and { $second }
    }
puzzle-not-found =
    { $shown ->
       *[alone] No puzzle was found: one is a line of 81 cells, or nine rows of nine.
        [after-file-name] no puzzle was found: one is a line of 81 cells, or nine rows of nine
    }
puzzle-long-line =
    { $shown ->
       *[alone] Line { $line } is longer than 64 KB.
        [after-file-name] line { $line } is longer than 64 KB
    }
# $problem is one of the messages named "problem-", here or in sudoku_tools.ftl.
puzzle-bad-line =
    { $shown ->
       *[alone] Line { $line }: { $problem }.
        [after-file-name] line { $line }: { $problem }
    }
problem-puzzle-length = a puzzle needs 81 cells, and this has { $cells }
problem-row-length = a row needs 9 cells, and this has { $cells }
problem-rows = a grid needs 9 rows, and the one that starts here has { $rows }
# $character comes in its own quotation marks.
problem-stray = { $character } is neither a digit nor a blank
problem-empty-rows = it is unclear which empty rows belong to the grid: remove the others, or write 0 for blanks

## The card that shows a hint, whose text is 130 pixels wide

lesson-caption = Hint
lesson-caption-rated = Hint, difficulty { $rating }
lesson-apply = Apply
lesson-close = Close
# What a solid line between two candidates means, and then a dashed one.
lesson-strong-link = one must be true
lesson-weak-link = not both are true

## Its titles, each on one line

lesson-mistake = A wrong digit
lesson-answer = Beyond logic
technique-last-digit = Last digit
technique-hidden-single = Hidden single
technique-naked-single = Naked single
technique-pointing = Pointing
technique-claiming = Claiming
technique-naked-pair = Naked pair
technique-naked-triple = Naked triple
technique-naked-quad = Naked quad
technique-hidden-pair = Hidden pair
technique-hidden-triple = Hidden triple
technique-hidden-quad = Hidden quad
technique-x-wing = X-wing
technique-swordfish = Swordfish
technique-jellyfish = Jellyfish
technique-skyscraper = Skyscraper
technique-kite = Kite
technique-turbot-fish = Turbot fish
technique-empty-rectangle = Empty rectangle
technique-three-links = Three strong links
technique-xy-wing = XY-wing
technique-xyz-wing = XYZ-wing
technique-wxyz-wing = WXYZ-wing
technique-wide-wing = Wide wing
technique-w-wing = W-wing
technique-unique-rectangle = Unique rectangle
technique-unique-loop = Unique loop
technique-bug = BUG
technique-x-chain = X-chain
technique-xy-chain = XY-chain
technique-alternating-chain = Alternating chain
technique-finned-x-wing = Finned X-wing
technique-finned-swordfish = Finned swordfish
technique-finned-jellyfish = Finned jellyfish
technique-als-xz = Almost locked sets
technique-als-xy-wing = Wing of sets
technique-nishio = Nishio
technique-cell-chain = Cell forcing chain
technique-unit-chain = Unit forcing chain
technique-dynamic-chain = Dynamic chain

## Its explanations. $cells and $digits are lists, such as "A1, A4 and B2" or "3 or 4".
## A $unit is the message "unit", and a $conclusion is one of the four under the next heading.

# $label is the letter of a row, or the number of a box or a column.
unit =
    { $kind ->
        [box] box { $label }
        [row] row { $label }
       *[column] column { $label }
    }
explain-clash = The { $digit } in { $cell } is wrong: it clashes with the one in { $other }. Erase it first.
explain-dead-end = The { $digit } in { $cell } clashes with nothing yet, but it leads to a dead end. Erase it first.
explain-answer = No technique that these hints know can go further here. Apply this one to be given { $cell }.
explain-last-digit = Only one cell of { $unit } is still blank, and only one digit is missing. So { $conclusion }.
explain-hidden-single =
    { $kind ->
        [box] Box { $label } needs its { $digit }, and every other blank there is ruled out. So { $conclusion }.
        [row] Row { $label } needs its { $digit }, and every other blank there is ruled out. So { $conclusion }.
       *[column] Column { $label } needs its { $digit }, and every other blank there is ruled out. So { $conclusion }.
    }
explain-naked-single = The row, column and box of this cell already hold the eight other digits. So { $conclusion }.
explain-naked-single-after-removals = Its row, column and box, and the notes that have been ruled out, leave one digit. So { $conclusion }.
# $crossing is a second unit.
explain-locked = The { $digit } of { $unit } must go in { $cells }, which is also in { $crossing }. So { $conclusion }.
explain-naked-set = { $cells } can hold only { $digits }, so they use those up for { $unit }. So { $conclusion }.
explain-hidden-set = The digits { $digits } have no place in { $unit } but { $cells }, so they fill those cells. So { $conclusion }.
# $lines and $crossing are lists of two to four labels, such as "B and F".
explain-fish =
    { $kind ->
        [row] Rows { $lines } each need their { $digit }, and it fits only in columns { $crossing }. They use up the { $digit } of each of those columns. So { $conclusion }.
       *[column] Columns { $lines } each need their { $digit }, and it fits only in rows { $crossing }. They use up the { $digit } of each of those rows. So { $conclusion }.
    }
# $shared and $other are digits.
explain-wing = { $cell } is { $shared } or { $other }. If it is { $other }, then { $cells } are left with only { $digits }, and need them all. Either way one of the green { $shared }s is true, so { $conclusion }.
# $truths is one chain-truth, or several, joined one at a time by chain-truths.
chain-truth = { $cells } is { $digit }
chain-truths = { $earlier }, so { $next }
# $escape is one of the three sentences below. $listed is "no" when there are too many cells to list.
explain-deadly-pattern =
    { $listed ->
       *[yes] If { $cells } held only { $pair }, those could swap, and there would be two solutions. { $escape } So { $conclusion }.
        [no] If the marked cells held only { $pair }, those could swap, and there would be two solutions. { $escape } So { $conclusion }.
    }
explain-bug = With just two notes in every blank, this grid could not have exactly one solution. { $escape } So { $conclusion }.
escape =
    { $listed ->
       *[yes] To avoid that, { $cells } must be { $digits }.
        [no] To avoid that, a marked cell must be { $digits }.
    }
# There are always two cells, and $locked is a digit.
escape-locked = To avoid that, { $cells } must be { $digits }, and the other is the { $locked } of { $unit }.
# $partners is a list of cells, and $used a list of digits.
escape-set =
    { $listed ->
       *[yes] To avoid that, { $cells } must be { $digits }, which with { $partners } uses up { $used } in { $unit }.
        [no] To avoid that, a marked cell must be { $digits }, which with { $partners } uses up { $used } in { $unit }.
    }

## What an explanation concludes

conclusion-place = { $cell } is { $digit }
conclusion-cannot-be = { $cells } cannot be { $digits }
conclusion-remove-digit = the crossed-out { $digit }s can go
conclusion-remove-notes = the crossed-out notes can go

## The end of a game: the banner over the grid, and the result's headline

solved = Solved!
flawless = Flawless!
lost = Three mistakes

## The result. The captions of its figures are 76 pixels wide.

result-again = New puzzle
# Over how many blanks were rightly filled in a puzzle that was lost.
result-filled-out-of = Cells filled, out of { $blanks }
result-filled = Cells filled
result-rating = Difficulty (easy is 1)
result-mistakes = Mistakes
result-hints = Hints
result-hints-used = { $used } of { $allowed }
page-times = Times
times-title = Your last { $games } games
times-explained = The taller the pencil, the faster the game. The fastest has a star.
times-lost = Lost
# Under a pencil, in 46 pixels.
times-ago = { $games ->
    [0] Now
   *[other] { $games } ago
}
result-givens = Digits given
result-seconds-a-cell = Seconds for each cell
# $puzzle is 81 digits and dots. It needs a line of its own, so that it can be pasted back in.
share-solved =
    Pentacade Sudoku, { $mode }, rated { $rating }: solved in { $time }
    { $puzzle }
share-unsolved =
    Pentacade Sudoku, { $mode }, rated { $rating }: not solved
    { $puzzle }

## What to try next: one sentence, in two lines of 448 pixels

advice-check-all-three = Before you write a digit, check that it is not already in that row, column or box.
advice-ask-for-a-hint = When you are stuck, ask for a hint instead of guessing: it shows you how to find the next step.
advice-not-relaxed = You kept within the usual limits, so try the next one with Relaxed turned off.
advice-notes = When two digits might fit a cell, pencil both in with Notes and come back to it later.
advice-fewer-hints = Next time, look for the pattern that the hint showed you before you ask for another.
advice-harder = With no mistakes and no hints, you are ready to try a harder puzzle.
advice-one-digit = To go faster, pick one digit and find all the places for it before you move on.

## Help

help-rules-title = The rules
help-rules =
    Fill the grid so that every row, every column and every box of nine holds each digit from 1 to 9.

    Printed digits stay. Yours are checked at once: a tick if right, a cross if wrong.

    The third mistake ends the game, though you may go on unranked. There is one solution, and you never need to guess.

    With a stick, confirm a cell to jump to the keypad, and confirm again on a digit.
help-notes-title = Notes
help-notes =
    Turn Notes on, and digits are pencilled in small. On a keyboard you can hold Shift instead, or Alt if your digits need Shift.

    Fill pencils in every digit that could still go in every blank. A right digit rubs itself out of the notes in its row, column and box.

    Undo goes back as far as you like, but returns no mistake or hint.
help-hints-title = Hints
help-hints =
    A hint shows where to look, names the pattern, then draws it. It goes on until it places a digit. You have three.

    Green and blue notes make the pattern, and crossed-out red ones can go. On a solid link, one end must be true. On a dashed link, both cannot be.

    Reveal spends a hint on the selected cell instead.
help-grades-title = Grades
help-grades =
    A puzzle is graded by the hardest step that it needs, not by how few digits it has. From Hard up, a number beside the grade says just how hard.

    To play a puzzle from elsewhere, choose Your own, enter its digits and choose Play. It is refused unless it has exactly one solution.
# The ratings and techniques of each grade, on one line of 196 pixels.
help-grade-easy = One place for a digit
help-grade-medium = One digit for a cell
help-grade-hard = Pointing, pairs and fish
help-grade-expert = Wings and rectangles
help-grade-master = Chains
help-grade-extreme = Chains that branch

## A replay's inputs

input-digit = { $digit } in { $cell }
input-notes = Notes

## Medals. A title is at most 90 pixels wide.

medal-first-grid = Full House
medal-first-grid-task = Solve a puzzle.
medal-daily = Morning Cup
medal-daily-task = Solve the Daily puzzle.
medal-flawless = In Ink
medal-flawless-task = Solve a puzzle with no mistake and no hint. Relaxed must be off.
medal-three-at-once = Three in One
medal-three-at-once-task = Before your last move, finish 3 things with one digit: its row, column and box.
medal-own = Paper Round
medal-own-task = Copy in a puzzle that has 30 blanks or more, and solve it.
medal-one-digit = Nine of a Kind
medal-one-digit-task = Place all nine of 3 digits before you finish any row, column or box. No hints!
medal-quick-easy = Egg Timer
medal-quick-easy-task = Solve an Easy puzzle in 5 minutes, with no hint and Relaxed off.
medal-hard = Tough Nut
medal-hard-task = Solve a Hard puzzle, with no hint and Relaxed off.
medal-expert = Bright Spark
medal-expert-task = Solve an Expert puzzle, with no hint and Relaxed off.
medal-master = Summit
medal-master-task = Solve a Master puzzle, with no hint and Relaxed off.
medal-quick-hard = Rocket Pencil
medal-quick-hard-task = Solve a Hard puzzle in 6 minutes, with no hint and Relaxed off.
medal-flawless-master = Diamond Mind
medal-flawless-master-task = Solve a Master puzzle in 20 minutes, with no mistake, no hint and Relaxed off.
