### Why Sudoku's hardest steps work: finned fish, almost locked sets and forcing chains.
###
### The card's text is 130 pixels wide. A cell "sees" the others of its row, column and box. $conclusion, $unit and
### lists are as in sudoku.ftl. Put a word between two numbers that mean different things.

## Finned fish. $lines and $crossing are lists of labels, $fins is a list of $count cells, and $unit is their box.

finned-fish =
    { $kind ->
        [row] In rows { $lines }, the { $digit } fits only in columns { $crossing }, but for { $fins }. If the fin is false, these rows take the { $digit } of each of those columns. If it is true, it takes the { $digit } of { $unit }. Either way, { $conclusion }.
       *[column] In columns { $lines }, the { $digit } fits only in rows { $crossing }, but for { $fins }. If the fin is false, these columns take the { $digit } of each of those rows. If it is true, it takes the { $digit } of { $unit }. Either way, { $conclusion }.
    }
fins =
    { $count ->
        [one] a fin in { $cells }
       *[other] a fin across { $cells }
    }

## Almost locked sets. $cells is a list of $count cells, and $digits what they hold once they have lost the $digit.

# $first is first-set, and $others is one or two of next-set.
sets = Each set has one digit to spare. { $first } { $others } So the first set or the last has the { $digit }, and { $conclusion }.
# $first and $second are lists of cells, and $links is two digits.
sets-linked-twice = Each set has one digit to spare. One is { $first }, and the other { $second }. They cannot both hold either of { $links }, so each loses one and must use all the rest. So the first has the { $digit }, and { $conclusion }.
first-set =
    { $count ->
        [one] If { $cells } is not { $digit }, it is { $digits }.
       *[other] If { $cells } have no { $digit }, they must use { $digits }.
    }
next-set =
    { $count ->
        [one] That takes the { $digit } from { $cells }, which must be { $digits }.
       *[other] That takes the { $digit } from { $cells }, which must use { $digits }.
    }

## A forcing chain as a whole. A $supposed and a $last are each a chain-truth, and $truths is a list of them.

# $start is one of the next two, and $branches one "branch" for each case.
cases = { $start } { $branches } In every case, { $conclusion }.
start-cell = { $cell } must be { $digits }.
start-unit = The { $digit } of { $unit } must go in { $cells }.
# In place of $branches, if there are too many.
many-branches = From each of them, arrows lead through the digits that it would force.
# $links is how many digits are forced.
branch =
    { $links ->
        [0] If { $supposed }, that alone is enough.
       *[other] If { $supposed }, then { $truths }.
    }
long-branch = If { $supposed }, the arrows lead on until { $last }.
# $outcome is one of the two messages after these.
dead-end = Suppose that { $supposed }. Then, one after another, { $truths }. { $outcome } So { $conclusion }.
short-dead-end = Suppose that { $supposed }. { $outcome } So { $conclusion }.
long-dead-end = Suppose that { $supposed }. The arrows show the { $links } digits that this forces, one after another, until { $last }. { $outcome } So { $conclusion }.
no-digit-left = That leaves no digit for { $cell }.
no-place-left = That leaves no place for the { $digit } of { $unit }.

## The same, one link at a time. $reasons is a list of the first two messages.

# $holders is a list of "holder".
sees = { $cell } sees { $holders }
is-filled = { $cell } is already { $digit }
holder = the { $digit } in { $cell }
suppose = Suppose that { $supposed }, and see what follows.
suppose-first-case = { $start } First, suppose that { $supposed }.
suppose-case = Start afresh with the next case, and suppose that { $supposed }.
forced-digit = Now { $reasons }. That leaves it only the { $digit }.
forced-place = Now { $reasons }. That leaves only { $cell } for the { $digit } of { $unit }.
stuck = Now { $reasons }. { $outcome }
case-ends = In this case { $last }, so { $conclusion }.
cases-agree = One of these { $cases } cases must be true, and they all agree: { $conclusion }.
supposition-fails = Supposing that { $supposed } has led to a dead end. So { $conclusion }.

## Added to any explanation that is read without its drawing. $holders is a list of "holder".

crossed-out = That crosses out { $holders }.
