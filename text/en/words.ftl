### Words: find a hidden word in six tries.
### The words and their meanings are English data, and are not in this file.

## The lobby and the menus

title = Words
tagline = Six tries to find the word
# A mode's name is also the title of a card, 116 pixels wide.
mode-classic = Classic
mode-classic-blurb = Find the hidden word in six tries. Fewer tries score more.
mode-hard = Hard
mode-hard-blurb = Every letter that you find must be used again. One in the right place must stay there.
mode-daily = Daily
mode-daily-blurb = Five letters, and the same word for everyone today.

## The pages of statistics

category-three-letters = 3 letters
category-four-letters = 4 letters
category-five-letters = 5 letters
category-six-letters = 6 letters
category-seven-letters = 7 letters
category-eight-letters = 8 letters
# The caption of a chart of wins by their number of guesses.
histogram = GUESSES

## Its event in the Pentathlon. The rule has one line of 290 pixels.

event-goal = Find the hidden word, and be quick! Spell any word of five letters, and its tiles show which letters are right.
event-rule = A wrong guess adds 10 seconds, and a hint 20.
# On a card, in place of the streak.
event-miss = A MISS ADDS
event-miss-cost = 10 seconds
event-measure = Time
event-unpenalised = On the clock
event-not-found = Word not found
event-wrong-guesses = { $count ->
    [one] { $count } wrong guess
   *[other] { $count } wrong guesses
}
event-hints = { $count ->
    [one] { $count } hint
   *[other] { $count } hints
}
event-letters-not-placed = { $count ->
    [one] { $count } letter not placed
   *[other] { $count } letters not placed
}
event-remark = The word was { $word }
advice-event = Words has the most points left to win: have a first guess ready, with common letters such as E, A, R and T.

## Settings

setting-length = Letters
setting-length-help = The length of the word. At 3, you get a letter.
setting-keyboard = Keyboard
setting-keyboard-help = The order of the letters on the screen's keyboard.
keyboard-qwerty = QWERTY
keyboard-azerty = AZERTY
keyboard-qwertz = QWERTZ
keyboard-dvorak = Dvorak
keyboard-colemak = Colemak
keyboard-abc = ABC
setting-high-contrast = Orange and blue
setting-high-contrast-help = Marks are orange and blue instead of green and gold.
setting-high-contrast-off = Marks are green and gold.

## Commands, and the bar of controls

# A verb: to enter the row as a guess.
command-submit = Guess
command-press = Press a key
command-erase = Erase
command-hint = Hint
bar-move = Move
bar-press = Press
bar-hint-meaning = Hint: the meaning
bar-hint-letter = Hint: a letter

## The screen's keyboard. Enter and Erase have 40 pixels, and Hint has 32.

key-submit = Enter
key-erase = Erase
key-hint = Hint

## The cards beside the board, each 116 pixels wide

# A noun, over "2 of 6".
card-try = TRY
card-try-number = { $number } of { $limit }
# Over the points that a win on this try would score.
card-worth = WORTH
card-best = BEST
card-streak = STREAK
legend-title = Marks
# What each mark says of a letter, in 76 pixels.
legend-exact = Right place
legend-present = Elsewhere
legend-absent = Not in it
# In place of the meaning, for the answer of an old save or replay.
no-meaning = This word has left the dictionary

## Why a key or a guess was refused

refusal-unknown-word = Not in the word list
refusal-too-short = Not enough letters
# $place counts from 1, and $letter is a capital.
refusal-must-stay = Letter { $place } must be { $letter }
refusal-must-use =
    { $count ->
        [1] The guess must use { $letter }
        [2] The guess must use { $letter } twice
       *[other] The guess must use { $letter } { $count } times
    }
refusal-no-more-hints = No more hints
refusal-over = The round is over
refusal-not-a-letter = Only the letters A to Z
refusal-row-full = The row is full
refusal-row-empty = The row is empty

## The headline of the result. The praise is a printer's, and need not be translated word for word.

won-in-one = Stop the press!
won-in-two = Front page!
won-in-three = Fine print!
won-in-four = Well set!
won-in-five = Got it!
won-in-six = Just in time!
lost = Out of tries

## The result

# After a loss, over the most letters that one guess had in the right place.
result-letters-placed = In place in your best guess, out of { $letters }
result-tries = Tries
result-hints = Hints
result-opening = First guess
result-letters-tried = Letters tried
result-seconds-a-guess = Seconds for each guess
wins-page = Wins
# $kind is a mode or a length, such as "5 letters".
wins-by-guesses = { $kind }: how many guesses your wins took
wins-explained = Fewer guesses are better.
wins-explained-after-a-win = Fewer guesses are better. This win is in the row with the arrow.
wins-guesses = { $guesses ->
    [one] { $guesses } guess
   *[other] { $guesses } guesses
}

## What to try next: one sentence, in two lines of 448 pixels

advice-longer = That did not take many guesses, so try a longer word in Classic or Hard.
advice-hard = That did not take many guesses, so try Hard, where you must use every letter that you find.
advice-speed = Speed adds up to 600 points, so have your first word ready before you start.
advice-absent-letters = A dark key means that its letter is not in the word, so use a new letter in its place.
advice-move-letters = A round tile means the right letter in the wrong place, so move it somewhere new in your next guess.
advice-test-letters = When lots of words fit, spend one guess on a word that tests several of the missing letters at once.
advice-repeats = This word used a letter more than once, so remember to try a letter again even after you have found it.
advice-different-letters = Start with a word whose letters are all different, so that every tile tells you something new.
advice-take-a-hint = When you are stuck, press Hint to read what the word means.
advice-no-hint = Each hint halves your score, so try one more guess before you take one.
advice-common-letters = Use your first two guesses to test common letters, such as E, A, R, O, T and S.

## What the owl says, in five lines of 88 pixels

owl-usual = { $guesses ->
    [one] You most often win in { $guesses } guess.
   *[other] You most often win in { $guesses } guesses.
}

## The heading of the text that is copied.
## $tries is a figure, or X for a loss. $hints is a light bulb for each hint taken, and may be empty.

share-seed = Pentacade Words, { $mode } seed { $seed }: { $tries }/{ $limit } { $hints }
share-daily = Pentacade Words, { $mode } { $date }: { $tries }/{ $limit } { $hints }

## How to play. A page's text is wrapped to 260 pixels, and 16 lines fit.
## The notes in the pictures have 230 pixels, and the words that they speak of stay in English.

help-marks-title = Find the word
help-marks =
    You have six tries, and each must be a real word. Every letter gets a mark.

    A square tile means the right letter in the right place.

    A round tile means that the word has that letter somewhere else.

    A dark tile means that the word does not have it.

    The answer is a common word, and never a plural or a name.
help-found-in-three = Found in three
help-repeats-title = Repeated letters
help-repeats =
    Letters in the right place are marked first. Each other letter of the answer then marks at most one tile, from left to right.

    So a second E that comes up dark means that the word has only one.

    The keyboard always shows the best that you know of each letter.
# Above and below the guess SPEED.
help-if-abide = If the word is ABIDE
help-one-marked = one E is marked
# Above and below the guess GEESE.
help-if-those = If the word is THOSE
help-exact-first = the E in place comes first
help-hard-title = Hard mode
help-hard =
    Every guess must use what you have found.

    A square letter stays in its place. A round one must be used again, and if two of a letter were marked, you must use both.

    A guess that is refused costs nothing.
# After TRAIN, the guess POINT is refused and PRINT is taken.
help-hard-refused = Letter 2 must be R
help-hard-taken = R stays; T, I and N are used
help-points-title = Points, hints and the coach
help-points =
    A win scores 1,000, and 1,000 more for each try you did not need. Speed adds up to 600.

    The first hint gives the word's meaning, and the second shows one letter in its place. Each halves your score.

    After the round, Coach tells skill from luck. Review shows the words that were left, and lets you try again from any guess.
help-first-hint = First hint
help-meaning-of-print = To put words on paper with ink
help-second-hint = Second hint

## Medals. A title is at most 90 pixels wide.

medal-first-word = First Word
medal-first-word-task = Find a hidden word.
medal-daily = Word of the Day
medal-daily-task = Find the Daily word.
medal-last-try = Phew!
medal-last-try-task = Find a word on your very last try, with no hint.
medal-short = Tiny Word
medal-short-task = Find a word of 3 letters, with no hint.
medal-hard = No Shortcuts
medal-hard-task = Find a word in Hard mode, with no hint.
medal-mixed-up = All Mixed Up
medal-mixed-up-task = Guess a real word that has 4 right letters in the wrong places.
medal-long = Bookworm
medal-long-task = Find a word of 8 letters, with no hint.
medal-three-tries = Detective
medal-three-tries-task = Find a word in 3 tries or fewer, with no hint.
medal-from-nothing = Out of a Hat
medal-from-nothing-task = Miss every letter on your first try, yet find the word in 4 tries, with no hint.
medal-sharp-run = Mind Reader
medal-sharp-run-task = Find 4 five-letter words in a row, each in three tries. No hints, and not the Daily.
medal-quick-run = Quick Quill
medal-quick-run-task = Find 5 five-letter words in a row, each in 40 seconds. No hints, and not the Daily.
medal-long-run = Wise Owl
medal-long-run-task = Find 6 eight-letter words in a row, each in four tries. No hints!
