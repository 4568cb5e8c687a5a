### Sudoku's school. What each technique is, and why it works in a position, are in sudoku_hints.ftl and sudoku.ftl.
###
### The note beside the grid has ten lines of 254 pixels. A "note" in a cell is a digit that it might hold.

mode = School
mode-blurb = Learn each technique, from your first digit to the hardest chains.
headway = Positions solved
verdict = Class is over
advice = Come back to the lessons that still lack a star.

chapter-singles = First digits
chapter-crossings = Boxes and lines
chapter-sets = Pairs, triples and quads
chapter-fish = Fish
chapter-links = Strong links
chapter-wings = Wings
chapter-uniqueness = Only one solution
chapter-fins = Fish with fins
chapter-chains = Chains
chapter-almost-locked = Sets with a digit to spare
chapter-forcing = Forcing chains

## The card, in two lines of 270 pixels

goal-place = Find one anywhere on the grid, and write its digit.
goal-remove = Find one anywhere on the grid, and cross out a note that it removes.

## The note. A heading has a line of its own.

headed =
    { $heading }
    { $words }
the-idea =
    The idea
    { $idea }
how-to-spot = How to spot it
# $clue says where to look in the example.
spotting =
    { how-to-spot }
    { $advice }

    { $clue }
why-it-works = Why it works here
here-it-is = Here is one.
rectangle = If { $cell } were { $digit }, the corners { $corners } would be left with only { $pair }. Those could swap, and there would be two solutions.
# What the blue squares and the green discs of a chain are, each in 100 pixels.
legend-false = supposed false
legend-true = then true
my-turn = My turn
finding = Finding a position...
task =
    { $task }

    { $advice }
task-place = Choose a blank, and then its digit. To light a digit all over the grid, press it on a filled cell.
task-remove = Choose a cell, and then the note to cross out. To light a digit all over the grid, press it on a cell that lacks that note.

## How to spot each technique, in up to eight lines of 140 pixels

spot-last-digit = Look for a row, column or box that is nearly full. Count from 1 to 9 to find what it lacks.
spot-hidden-single = Pick a digit that is on the grid many times. Follow its rows and columns into a box that lacks it, and see which blank is left.
spot-naked-single = Pick a blank where a crowded row, column and box meet. Count from 1 to 9, skipping each digit that it can see.
spot-pointing = Take one digit, box by box. When its notes in a box line up, follow that line out of the box.
spot-claiming = Take one digit, line by line. When its notes in a line bunch up in one box, look at the rest of that box.
spot-naked-pair = Scan the cells that have two notes for twins in the same row, column or box.
spot-hidden-pair = In one row, column or box, find the digits that have just two places. Look for two that have the same two.
spot-naked-triple = Gather cells with two or three notes in one row, column or box. No cell needs to have all three digits.
spot-hidden-triple = In a row, column or box with many blanks, list the digits that have two or three places. Look for three that overlap.
spot-naked-quad = In a row, column or box with many blanks, start from a cell with few notes. Add cells that bring few new digits.
spot-hidden-quad = In a nearly empty row, column or box, list the digits that have at most four places. Look for four that keep together.
spot-x-wing = Light one digit, and find the lines where it has two places. Look for two that make a rectangle.
spot-swordfish = Light one digit, and find the lines where it has two or three places. Look for three that keep to the same crossings.
spot-jellyfish = Light a digit that has many notes left. Look for four lines, with two to four places each, that keep to the same crossings.
spot-skyscraper = Light one digit, and look for an X-wing with one corner out of line. Cross it out where a cell sees both roofs.
spot-kite = Light one digit. Find a row and a column with two places each, which reach into one box. Look where their far ends cross.
spot-turbot-fish = Light one digit, and start from a box where it has two places. See if either lines up with one end of another such pair.
spot-empty-rectangle = Light one digit, and find a box where it makes an L or a cross. Follow one arm to the end of a line with two places.
spot-three-links = Light one digit, and find all its pairs of places. Hop from pair to pair, and look for a cell that sees both outer ends.
spot-xy-wing = Among the cells with two notes, look for three that use only three digits, in three different pairs.
spot-xyz-wing = Start from a cell with three notes. Look for one wing in its box and one in its line. What goes lies in that box and line.
spot-w-wing = Find twins that do not see each other. For each of their digits, look for a pair of places, one seeing each twin.
spot-wxyz-wing = Start from a cell with two notes. Look for three cells together that use both, and whose places for one of them it all sees.
spot-wide-wing = Find a line or box where four or five cells have one digit to spare. Look for a cell of two notes that could take it away.
spot-unique-rectangle = Find twins in one line. Look for two more cells with both digits, which make a rectangle across just two boxes.
spot-unique-loop = When the same two notes turn up in many cells, follow them along rows, columns and boxes until the loop closes.
spot-bug = Wait until nearly every blank has two notes. In a cell with three, the extra is the one that is in its row three times.
spot-finned-x-wing = Light one digit, and look for an X-wing with extra places beside one corner. What goes lies in the box of that corner.
spot-finned-swordfish = Light one digit. Cover one box at a time, and see if three lines then make a swordfish. What goes lies in that box.
spot-finned-jellyfish = Light one digit. Cover one box at a time, and see if four lines then make a jellyfish. What goes lies in that box.
spot-x-chain = Light a digit with many pairs of places. Start at one end of a pair, and say "off, on, off, on" as you go.
spot-xy-chain = Start from a cell with two notes, and take one away. Follow the other from pair to pair until the first digit comes up again.
spot-alternating-chain = Go from false to true by a cell with two notes, or a digit with two places. Go from true to false by any clash.
spot-als-xz = Start with a cell of two notes, or two cells that have three. Look for a second set that shares two digits with it.
spot-als-xy-wing = Look for an XY-wing in which a cell has grown into a small set, with one digit more than it has cells.
spot-nishio = Light a digit that has few places left in each box. Try one place, and see if the other boxes can still be served.
spot-cell-chain = Pick a cell with two or three notes, near many pairs. Follow each note a few steps, and look for a note that all of them hit.
spot-unit-chain = Pick a digit with two or three places in a line or box. Follow each place a few steps, and look for a note that all of them hit.
spot-dynamic-chain = Pick a note that would leave several singles at once. Fill them in in your head, and watch for a cell or a digit that runs out.

## Why an answer does not count

other-way =
    True, but by another pattern: { $technique }. Your run is safe.
    { $reasoning }
clash = { $cell } cannot be { $digit }, since it can see the one in { $other }.
# $verdict is one of the next four, and $why one of those after them.
unproven =
    { $verdict }

    { $why }
true-but-unproven = { $cell } will turn out to be { $digit }, but nothing shows that yet.
false-digit = { $cell } is not { $digit }.
true-note = { $cell } will turn out to be { $digit }, so no pattern can remove that note.
false-but-unproven = { $cell } is not { $digit } in the end, but this lesson's pattern ({ $technique }) does not show it.
other-blanks =
    { $count ->
        [one] Even its fullest row, column or box, { $unit }, has another blank in { $cells }.
       *[other] Even its fullest row, column or box, { $unit }, has other blanks in { $cells }.
    }
other-places = The { $digit } of { $unit } could still go in { $cells }. None of this cell's row, column and box leaves it one place.
other-digits = From what it can see, { $cell } could still be { $digits }.
strays = The { $digit } of { $unit } does not keep to { $crossing }: it could also go in { $cells }.
too-many-digits = The nearest is { $cells }, but they have { $digits } between them: more digits than cells.
too-many-places = The nearest is the digits { $digits } of { $unit }, but they fit in { $cells }: more cells than digits.
spread =
    { $kind ->
        [row] The nearest is rows { $lines }, where the { $digit } fits in columns { $crossing }.
       *[column] The nearest is columns { $lines }, where the { $digit } fits in rows { $crossing }.
    }
too-many-lines = { $spread } That spreads it too widely.
no-fin = { $spread } The extra places would all have to be in the box of { $cell }.
link-ends =
    { $count ->
        [0] { $cell } must see both ends of the pattern, but no { $digit } that it sees is one of a pair of places.
        [one] { $cell } must see both ends of the pattern, but of each { $digit } that it sees, only { $cells } is one of a pair of places.
       *[other] { $cell } must see both ends of the pattern. It sees the ends { $cells }, but no two are joined in this way.
    }
pincers =
    { $count ->
        [0] The pattern must end in a cell of two notes with the { $digit }, and { $cell } sees none.
        [one] The only cell of two notes with the { $digit } that { $cell } sees is { $cells }, and the pattern's other end is missing.
       *[other] { $cell } sees { $cells }, which have two notes with the { $digit }, but this pattern does not join them.
    }
needs-deadly-pattern = No cells that could swap two digits are kept from it by that note of { $cell }. Look for the pairs first, and then for their extra notes.
needs-chain = Both ends of the chain must rule out the { $digit } in { $cell }, and no chain joins two such notes.
needs-sets = { $cell } must see every { $digit } of the first set and of the last, and no sets that it sees like that are linked in this way.
needs-forcing = Followed to its end, no chain of this kind rules out the { $digit } in { $cell }.
nothing-near = Nothing like the pattern bears on the { $digit } in { $cell }.
