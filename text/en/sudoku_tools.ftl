### Sudoku's tools for strong solvers, and the files of other programs.

## Settings

setting-checking = Checking
setting-checking-help = How much new games tell you about your digits.
checking-solution = At once
checking-solution-help = New games tell you at once if a digit is wrong.
checking-clashes = Clashes
checking-clashes-help = A purist's game: new games only point out a repeated digit.
checking-when-full = When full
checking-when-full-help = A purist's game: new games say nothing until the grid is full.
setting-digit-first = Digit first
setting-digit-first-help = Choose a digit, and then each cell that it goes in.
setting-digit-first-off = Choose a cell, and then its digit.
setting-flick = Quick stick
setting-flick-help = Hold Confirm, point the stick at a digit, and let go to write it.
setting-flick-off = The stick steps from key to key, and Confirm presses one.
setting-dark = Dark board
setting-dark-help = Light digits on a dark grid.
setting-dark-off = Dark digits on paper.

## Commands, as the list of controls names them

command-tools = Tools
command-corner = Corner marks
command-colour-cells = Colour cells
command-colour-notes = Colour notes
command-next-colour = Next colour
command-link = Links
command-lock = Lock highlight
command-pairs = Light pairs
command-wipe = Wipe colours
command-copy = Copy position

## The toolbox. Its keys are 44 pixels wide.

key-tools = Tools
key-corner = Corner
pen-colour = Colour
pen-link = Link
key-lock = Lock
key-pairs = Pairs
key-wipe = Wipe

## The bar along the bottom

bar-colour-cells = Paint
bar-next-colour = Next
bar-write = Write
bar-aim = Point at a digit
bar-let-go = Let go to write it
bar-hold-to-select = Hold to select

## The status card: at most five lines of 127 pixels

status-filled = Filled
status-full-but-wrong = The grid is full, but the crossed digits clash.
status-toolbox = A colour paints the selected cells. Wipe clears colours and links.
status-corner = Digits are marked in the corners.
status-crayon = Choose a note, and it takes the ticked colour.
status-link-start = Choose a note to start from. Link changes solid to dashed.
status-link-end = Choose the next note, or this one again to end the chain.
status-lock-waiting = Choose a digit to keep lit, or Lock again for none.
status-locked = The highlight is locked. Lock changes it.
status-pairs = Cells with two notes are lit.
status-several = Choose a digit to note it in all the selected cells.
status-digit-first = Choose a digit, then the cells that it goes in.
refused-too-many-links = There is no room for another link. Wipe some first.

## The result

page-solution = Solution
solution-explained =
    Small digits are those that you did not reach.

    Each mistake was in a boxed cell.
# $puzzle is 81 digits and dots, on a line of its own.
share-purist =
    Pentacade Sudoku, { $mode }, rated { $rating }: solved in { $time }, with no checking
    { $puzzle }

## Why a file is refused. Each follows "Line 1: ".

problem-packed-link = the link does not spell out its 81 cells: open it, and copy the puzzle from there
problem-shared-line = a HoDoKu position shares its line with another puzzle: give each a line of its own
# $removal comes in its own quotation marks.
problem-removal = { $removal } is not a digit, a row and a column, as a removed candidate must be
# $format is JSON or XML, and $cause is its parser's message.
problem-syntax = the { $format } is damaged: { $cause }
problem-cut-short = the JSON is cut short
problem-too-deep = the JSON is nested more than 32 deep
problem-too-large = JSON or XML of over 8 MB is read only if it has a puzzle on each line
problem-not-text = this is not a text file
problem-endless-junk = there has been no puzzle for 100,000 lines or 4 MB, so the rest is not read

## Help

help-hands-title = Quicker hands
help-hands =
    With a stick, hold Confirm, point from the 5 towards a digit, and let go.

    To mark several cells at once, drag over them, or move while you hold Shift or a pad's Notes button.

    Settings can put the digit before the cell, darken the board, or turn checking down for a purist's game.

    Ctrl+C copies the position.
help-tools-title = Tools
help-tools =
    Tools opens more keys, for hard puzzles.

    Corner writes a second kind of note. A colour paints the selected cells, or with Colour on, the notes that you choose.

    Link joins notes in a chain, solid and dashed by turns. Wipe clears colours and links.

    Lock keeps one digit lit, and Pairs every cell with two notes.
