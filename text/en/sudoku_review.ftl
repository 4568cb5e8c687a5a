### The review of a game of Sudoku. A turn ends with each written digit.

graph-title = Time for each digit
# In 150 pixels.
turn = Digit { $number } took { $time }

## The key, in 80 pixels

stalls = Stalls
early-digits = Early digits
mistakes = Mistakes
hints = Hints

## The card has three lines of 230 pixels, under the name of a technique. $conclusion is as in sudoku.ftl.

both = { $way_on } { $played }
way-on = The step to find: { $conclusion }.
beyond-logic = Beyond the hints
no-way-on = No step that they know applies here.
found-single = You wrote the { $digit } in { $cell }, and nothing harder than this was needed.
left-here = The game stopped here.
wrote = You wrote the { $digit } in { $cell }.
leapt = Your { $digit } in { $cell } was right, but ahead of the logic.
wrong = Your { $digit } in { $cell } was wrong.
clashed = Your { $digit } in { $cell } clashed with { $other }.

## Notes, of one line of 215 pixels

note-stall = From { $time }: { $percent }% of your whole time
note-early = In before simple logic gave it
note-mistake = A wrong digit
note-hint = With a hint
