### Words: its modes Quad and Evasive, the daily's rules, gaps and the quick keys.

## Modes

quad = Quad
quad-blurb = Find four words at once in nine tries. Every guess goes on all four boards.
evasive = Evasive
evasive-blurb = The game has picked no word, and dodges while it can. Trap it in as few tries as you can.
# The title of a card, 116 pixels wide, and a mode's name in the text that is copied.
hard-daily = Hard Daily

## Settings

setting-rules = Rules
setting-rules-help = Whether the Daily is played by the rules of Classic or of Hard.
setting-rules-classic = You may guess any word.
setting-rules-hard = You must use every letter that you find.
quick-keys = Quick keys
setting-quick-keys-help = With a stick, one press picks a group of letters and a second types one.
setting-quick-keys-off = With a stick, you steer round the whole keyboard.

## Commands, keys and the bar of controls. A key has 40 pixels.

command-gap = Leave a gap
command-next-place = Next place
key-gap = Gap
key-place = Place
key-more = X Z …
# The same key in a closed group, in 13 pixels.
key-more-narrow = XZ
bar-group = Group
bar-key = Key
bar-middle = Middle
bar-all-keys = All keys
refusal-has-gap = Fill the gaps first
refusal-no-such-place = There is no such place

## The plate over the keys: a sentence, then a picture of a button and what holding it does

offer-why = Type each letter in two presses!
offer-quick-keys = Hold for Quick keys
offer-how = Push towards a group, then towards a letter.
offer-all-keys = Hold for all keys

## Beside the board

card-found = FOUND
card-words-left = WORDS LEFT
# Over the guesses that no longer fit on the board.
card-earlier = Earlier

## The result

# The headline of a win in Evasive.
cornered = Cornered!
result-words-found = Words found, out of 4
word-and-meaning = { $word }: { $meaning }
meanings-page = Meanings
meanings-title = What the four words mean
owl-hardest = Hoo! { $word } was the best hider.
advice-quad-opening = Start with two or three words that share no letters, so that all four boards fill with clues.
advice-quad-easiest = Go for the board with the most clues first, because its word gives the other boards clues too.
advice-evasive = The game hides among words that look alike, so test lots of new letters before you try to win.
# $boards is the try that found each word, or X.
share-quad = Pentacade Words, { $mode } seed { $seed }: { $tries }/{ $limit } ({ $boards })
share-evasive = Pentacade Words, { $mode }: { $tries }/∞

## How to play

help-typing-title = Gaps and quick keys
help-typing =
    Not sure of a letter? Press Gap, or type _, and carry on.

    To fill it in, press Place until that tile lights up, or click the tile. Then type your letter.

    With a stick, turn on Quick keys. Push towards a group of letters, then towards your letter. The button picks the middle one.
help-gaps = Two gaps to think about
help-quick-keys = Up opens A to E, then left types B
help-quad-title = Quad
help-quad =
    Four words are hidden, one on each board. You have nine tries to find them all.

    Every guess goes on all the boards, and each board marks it for its own word.

    A key has a little mark for each board, from left to right. A square is the right place, a ring is elsewhere, and a dash is not in it.
help-quad-keys = Each key has a mark for each board
help-evasive-title = Evasive
help-evasive =
    The game has not picked a word! After each guess, it gives you the marks that leave it the most words to hide among.

    It never lies, so each guess leaves it less room. When one word is left, guess it to win.

    Take as many tries as you like. The fewest is the best.
help-evasive-words = If only five words end in IGHT
help-words-left = { $left ->
    [0] Cornered!
    [one] { $left } word left
   *[other] { $left } words left
}
