### Words' coach: its pages of the result, and its review.

skill = Skill
luck = Luck
try-again-from-here = Try again from here

## The verdicts on a guess, in 42 pixels

best = Best
good = Good
fair = Fair
weak = Weak
wasted = Wasted
lucky = Lucky
usual = Usual
unlucky = Unlucky

## The coach's page

coach-page = Coach
heading-guess = Your guess
# In 78 pixels, over the number of possible answers before and after each guess.
heading-words-left = Words left
# In 62 pixels, over the word that the coach would have played.
heading-advice = Owl's word
narrowed = { $before } → { $after }
# For a winning guess. $before words were possible until then.
found = { $before } → found
thinking = thinking…
more-guesses = Review has the other { $count } guesses.
whole-round = Whole round
# One line of 420 pixels.
explanation = Skill is how well you chose, and luck how the tiles fell. Review tells you why.

## The pages about many rounds

trend-page = Trend
trend-title = Your skill, round by round
oldest = Oldest
newest = Newest
lately = { $rounds ->
    [one] Last round: { $skill }
   *[other] Last { $rounds } rounds, on average: { $skill }
}
# One line of 404 pixels.
costliest-habit = { $guesses ->
    [one] Costliest habit: { $habit } (once, { $percent }% of skill lost).
   *[other] Costliest habit: { $habit } ({ $guesses } times, { $percent }% of skill lost).
}
no-habit = No habit is costing you anything.
habit-opening = weak first words
habit-ruled-out = reusing ruled-out letters
habit-same-place = retrying a wrong place
habit-not-going = not going for the win
habit-unlikely = trying unlikely words
habit-one-at-a-time = trying lookalikes in turn
habit-doubled = doubling new letters
habit-poor-letters = testing the wrong letters
openers-page = Openers
heading-opener = First word
heading-played = Played
heading-won = Won
heading-tries = Tries to win
openers-explained = The words that you start with most, in rounds with one hidden word.

## What the owl says, in five lines of 88 pixels

owl-thinking = Hoo! Let me think…
owl-praise = Hoo! Every guess was a good one.
owl-suggestion = For guess { $number }, I would have tried { $word }.
owl-opener = Of these, I like { $word } best.
owl-no-habit = Hoo! Keep playing just like this.
cure-opening = Start with common letters, all different.
cure-ruled-out = Look at the dark keys before you guess.
cure-same-place = Move a round tile's letter to a new place.
cure-not-going = With few words left, play one that fits.
cure-unlikely = Try the word you hear most often first.
cure-one-at-a-time = Test several lookalikes' letters with one word.
cure-doubled = Find the letters first, and doubles later.
cure-poor-letters = Think of words that fit, and test their letters.

## The review's picture

groups = { $groups ->
    [one] All in one group of { $largest }
   *[other] { $groups } groups, the largest of { $largest }
}
# The commonest word of a group.
and-others = { $word }…
board = Board { $board }
# In 290 pixels of bold type, over a list in which a tick marks those that were left afterwards.
words-left = { $before ->
    [one] One word was left
   *[other] { $before } words were left, then { $after }
}
sheet = { $number } of { $count }

## The review's card. A title has 160 pixels, a heading 230 of bold type, and what follows it three lines of 230.

guess-title = Guess { $number } of { $count }
guess-with-skill = Guess { $number } · skill { $skill }
guess-with-luck = Guess { $number } · skill { $skill } · luck { $luck }
new-letters = { $count ->
    [1] one new letter
    [2] two new letters
    [3] three new letters
    [4] four new letters
    [5] five new letters
    [6] six new letters
    [7] seven new letters
   *[other] eight new letters
}
only-word = The only word
# $boards is how many are still open, which is more than one only in a quad.
only-word-why = { $boards ->
    [one] No other everyday word fits the clues.
   *[other] On one of the boards, no other everyday word fits the clues.
}
likely-word = Goes for the win
likely-word-why = { $boards ->
    [one] It fits every clue, and it was time to try a word that could win.
   *[other] It fits every clue on one of the boards, and it was time to try to close one.
}
tells-apart = Tells them all apart
tells-apart-why = Each word that was left would mark it differently, so it shows which one is right.
fits-and-tests = Fits and finds out
fits-and-tests-why = { $boards ->
    [one] It fits the clues, so it could win, and it tests { $letters }.
   *[other] It fits one board's clues, so it could close it, and it tests { $letters }.
}
tests = Finds out a lot
tests-why = It tests { $letters }, and splits the words left into small groups.
places-letters = Sorts out the places
places-letters-why = It tests no new letter, but shows where the known ones go.
gamble = A gamble that paid off
gamble-why = It won! But before the tiles turned, { $best } was the better bet.
repeated = Tried before
repeated-why = This word had been guessed already, so it could tell nothing new.
cannot-win = Could not win
cannot-win-why = It breaks a clue, and there was no try to spare. { $best } had the best chance.
ruled-out = A letter thrown away
ruled-out-why = The letter { $letter } was already ruled out, so that tile told nothing. { $best } makes more of the try.
not-there = The same wrong place
not-there-why = The { $letter } was already known not to go in place { $place }. { $best } makes more of the try.
passed-over = A sure word missed
passed-over-why = { $boards ->
    [one] { $word } was the only everyday word left that fits, so it was the one to play.
   *[other] { $word } was the only everyday word left for one of the boards, so it was the one to play.
}
plural = An S on the end
plural-why = It fits every clue, but the answer is never a plural. { $best } could have won.
unlikely = A long shot
unlikely-why = It fits every clue, but { $best } fits too and is a likelier answer.
one-at-a-time = One at a time
one-at-a-time-why = It fits, but so do several words just like it. { $best } does more to tell them apart.
left-out = A known letter left out
left-out-why = It has no { $letter }, so it could not win. With so few words left, { $best } might have.
doubled = A doubled letter
doubled-why = It spends more than one tile on { $letter } before knowing that it is there. { $best } finds out more.
rare-letter = A rare letter
rare-letter-why = Hardly any of the words left have { $letter }. { $best } tests letters that tell more.
vowels = Too many vowels
vowels-why = Consonants do more to tell words apart. { $best } tests the common ones.
blunt = Leaves more to do
blunt-why = { $best } splits the words left better, and so wins sooner on average.
reason-with-aside = { $why } { $aside }

## The review's marks. A note has 215 pixels.

topic-oversight = Clue unused
ruled-out-note = The letter { $letter } was already ruled out.
not-there-note = The { $letter } had already missed place { $place }.
lucky-note = It left fewer words than it usually would.
unlucky-note = It left more words than it usually would.
