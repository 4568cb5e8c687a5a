### Sudoku's hints: their stages, what each pattern is, and chains told link by link.
###
### The card's text is 130 pixels wide. A "note" is a digit that a blank might hold. Two cells "see" each other if they
### share a row, a column or a box. A place in a chain is a cell, or a few side by side, written as A1/A2.
### Put a word between two numbers that mean different things, so that they never read as one list.

## The card. A button has 60 pixels.

caption-stage = Hint, part { $stage } of 3
caption-link = Link { $link } of { $links }
title-where = Where to look
title-lost-note = A lost note
button-more = More
button-show = Show me
button-links = Each link
button-lesson = Lesson
button-earlier = Back
button-later = Next
explain-lost-note = You took the { $digit } out of { $cell }, but nothing rules it out there. Put it back first, or it will lead you astray.

## Where to look

look-in-unit = Look closely at { $unit }.
look-for-digit-in-unit = Look at where the { $digit } of { $unit } can go.
look-for-digit = Look at all the places where { $digit } can still go.
look-for-pair = Look at the cells that have both { $digits } among their notes.
look-for-few-notes = Look at the cells that have few notes, one of them the { $digit }.
look-for-crowded = Look at the few cells that have more than two notes.
look-for-sets = Start with { $cells }, and look for cells nearby that share those notes.
look-from-cell = Start at { $cell }, and follow where its notes lead.

## What each pattern is, in up to nine lines of the card, and five beside the school's list

idea-last-digit = When a row, column or box has just one blank, the one missing digit goes there.
idea-hidden-single = Every row, column and box needs each digit. If a digit has only one place left in one of them, it goes there.
idea-naked-single = When eight digits are ruled out of a cell, it must hold the ninth.
idea-pointing = If all of a box's places for a digit lie in one line, the box will give that line its digit. The rest of the line cannot have it.
idea-claiming = If all of a line's places for a digit lie in one box, the line will give that box its digit. The rest of the box cannot have it.
idea-naked-pair = Two cells of a row, column or box have the same two notes and no others. They use up both digits, so no other cell there can have them.
idea-naked-triple = Three cells of a row, column or box have only three digits between them. They use up all three, so no other cell there can have them.
idea-naked-quad = Four cells of a row, column or box have only four digits between them. They use up all four, so no other cell there can have them.
idea-hidden-pair = Two digits fit in only the same two cells of a row, column or box. They fill both cells, so all other notes in them can go.
idea-hidden-triple = Three digits fit in only three cells of a row, column or box. They fill those cells, so all other notes in them can go.
idea-hidden-quad = Four digits fit in only four cells of a row, column or box. They fill those cells, so all other notes in them can go.
idea-x-wing = In two rows, a digit fits only in the same two columns. The rows will give both columns their digit. It works with rows and columns swapped, too.
idea-swordfish = In three rows, a digit fits only in the same three columns. The rows will give all three their digit. It works with rows and columns swapped, too.
idea-jellyfish = In four rows, a digit fits only in the same four columns. The rows will give all four their digit. It works with rows and columns swapped, too.
idea-skyscraper = Two rows, or two columns, each have two places for a digit. Two of them line up, as the feet of two towers. One of the other two, the roofs, must hold the digit.
idea-kite = A row and a column each have two places for a digit, and one of each lies in the same box. One of the two far ends must hold the digit.
idea-turbot-fish = A box has two places for a digit, and so has a line or another box. If one place of each pair see each other, one of the far two must hold the digit.
idea-empty-rectangle = A box's places for a digit lie in one row and one column, like an L or a cross. If the digit is shut out of one arm, it must be in the other.
idea-three-links = A strong link is the only two places for a digit in a row, column or box. Join three, each end seeing the next, and one of the outer ends must hold the digit.
idea-xy-wing = A hinge with two notes sees two wings with two notes each. Whichever the hinge is, one wing is left with the digit that the wings share.
idea-xyz-wing = A hinge with three notes sees two wings, each with two of those. The digit that all three cells share must be in one of them.
idea-wxyz-wing = Three cells in one row, column or box share four digits, and a fourth cell has just two of them. Whichever it takes, one digit is trapped in the four cells.
idea-wide-wing = Four or five cells in one row, column or box have one digit to spare, and another cell has just two of their digits. Whichever it takes, one digit is trapped.
idea-w-wing = Twin cells have the same two notes. If both took one of them, some row, column or box would have no place for it. So one twin takes the other.
idea-unique-rectangle = Four corners in two boxes cannot all end up with the same two digits: they could swap, and a puzzle has only one solution. So an extra note is true.
idea-unique-loop = Six or more cells that pair up in every row, column and box cannot share just two digits: they could swap. So an extra note is true.
idea-bug = If every blank had two notes, and every note two places, the puzzle could not have exactly one solution. So one of the few extra notes is true.
idea-x-chain = Strong links of one digit are joined in a long chain, each end seeing the next. If one end of the chain is not that digit, the other end is.
idea-xy-chain = Cells with two notes make a chain, each forcing the next like dominoes. If the first is not a certain digit, the last one is.
idea-alternating-chain = One note is false, so another is true, so another is false, and so on, through any digits. The first note or the last must be true.
idea-finned-x-wing = Two lines would make an X-wing but for a fin: extra places in one box. A note that the X-wing would remove, and that also sees the fin, can go.
idea-finned-swordfish = Three lines would make a swordfish but for a fin: extra places in one box. A note that the fish would remove, and that also sees the fin, can go.
idea-finned-jellyfish = Four lines would make a jellyfish but for a fin: extra places in one box. A note that the fish would remove, and that also sees the fin, can go.
idea-als-xz = An almost locked set is some cells that see each other and have one digit to spare. If two sets cannot both hold one digit, any other that they share is in one of them.
idea-als-xy-wing = Three sets of cells each have one digit to spare. The middle one must take a digit from one of the others, so a digit that those two share is in one of them.
idea-nishio = Suppose that a digit goes in a cell, and place it wherever it is then forced. If some row, column or box is left with no place for it, it cannot go in that cell.
idea-cell-chain = Try each note of one cell in turn, and follow what it forces. One of them is true, so a note that all of them rule out can go.
idea-unit-chain = Try each place for a digit in one row, column or box, and follow what it forces. One of them is true, so a note that all of them rule out can go.
idea-dynamic-chain = Suppose that a note is true, and fill in every single that follows, keeping all that you learn on the way. If that ends in a dead end, the note can go.

## Why a pattern of two strong links works here. Each link lies in a $first or a $second unit, and has a near and a far
## place. The near places share the unit $shared. $conclusion is as in sudoku.ftl.

# $pairs is two-pairs.
two-pairs = The { $digit } of { $first } is in { $first_near } or { $first_far }, and that of { $second } in { $second_near } or { $second_far }.
explain-skyscraper = { $pairs } The towers' feet, { $near }, share { $shared }, so at most one is { $digit }. That leaves it on a roof, { $far }. So { $conclusion }.
explain-kite = { $pairs } The kite's strings meet in { $shared }, where { $near } cannot both be { $digit }. So one string has it at its tip, { $far }, and { $conclusion }.
explain-turbot-fish = { $pairs } But { $near } see each other in { $shared }, so one pair must use its other place, { $far }. So { $conclusion }.
explain-empty-rectangle = The { $digit }s of { $second } lie in two arms, { $second_near } and { $second_far }. The { $digit } of { $first } is in { $first_far }, or else in { $first_near }, which shuts the first arm and leaves the second. Either way, { $conclusion }.

## Why a wing works here

explain-w-wing = The twins { $twins } are each { $shared } or { $other }. The { $other } of { $unit } is in { $places }, and either takes it from one twin. That twin is then { $shared }, so { $conclusion }.
# $first and $second are the wings, and $to_first and $to_second the digits that force them.
explain-xy-wing = The hinge, { $hinge }, is { $to_first } or { $to_second }. If it is { $to_first }, the wing { $first } is { $shared }. If it is { $to_second }, the wing { $second } is { $shared }. Either way, { $conclusion }.
explain-xyz-wing = If the hinge, { $hinge }, is { $to_first }, the wing { $first } is { $shared }. If it is { $to_second }, the wing { $second } is { $shared }. Otherwise it is { $shared } itself. All three ways, { $conclusion }.

## Why a longer chain works here. $kind is the first sentence, and $truths is as in sudoku.ftl.

chain-of-one-digit = Strong links of the { $digit } are joined end to end.
chain-of-pairs = Each cell of this chain has two notes, and forces the next.
chain-of-any-links = Strong and weak links take turns along this chain.
explain-short-chain = { $kind } { $cells } may be { $digit }. If not, then { $truths }. Either way, { $conclusion }.
explain-long-chain = { $kind } { $cells } may be { $digit }. If not, the links lead to this: { $truths }. Either way, { $conclusion }.

## A chain, one link at a time. $earlier is the place or the digit of the link before.

link-suppose-not = Suppose that { $cells } is not { $digit }, and see what follows.
link-other-note = { $cells } has just two notes. It is not { $earlier }, so it must be { $digit }.
link-other-place = With { $earlier } ruled out, the only place left for the { $digit } of { $unit } is { $cells }.
link-cell-taken = { $cells } is { $earlier }, so it cannot also be { $digit }.
link-digit-taken = { $earlier } has the { $digit } of { $unit }, so { $cells } cannot be { $digit }.
# $first and $last are each a chain-truth.
link-either-end = So either { $first } after all, or { $last }. Whichever it is, { $conclusion }.
# $cells is a list of $count cells, and $digits what they hold once they have lost the $digit.
link-first-set =
    { $count ->
        [one] Suppose that { $cells } is not { $digit }. It has just two notes, so it must be { $digits }.
       *[other] Suppose that the { $digit } is not in { $cells }. They had only one digit to spare, so they must use all of { $digits }.
    }
link-next-set =
    { $count ->
        [one] { $cells } sees every { $digit } of the set before, so it loses that note and must be { $digits }.
       *[other] Each { $digit } in { $cells } sees every one of the set before. That was their spare digit, so they must use all of { $digits }.
    }
link-either-set = So the { $digit } is in the first set after all, or else in the last. Whichever it is, { $conclusion }.
link-same-set = That is the set that we began with, so it has the { $digit } after all. So { $conclusion }.
