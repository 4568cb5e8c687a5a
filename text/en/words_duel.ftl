### Words' duel.

title = Duel
blurb = A word each, just as hard. Find yours first, in the best of three rounds.
setting-length-help = The length of both hidden words.

## What each level of the handicap gives, in at most 17 letters

handicap-1 = 1 letter shown
handicap-2 = 2 letters shown
handicap-3 = 3 letters shown

## The stage

round = Round { $number }
final-round = Last round
best-of-three = Best of three
next-round = Next in { $seconds }
seconds-left = Seconds left
plate-steal = { $tries ->
    [one] Steal it! Only this try left
   *[other] Steal it! { $tries } tries left
}
refusal-repeated = You tried that word
plate-alone = Find it to take the round!
banner-first = { $name } takes it!
banner-stolen = { $name } steals it!
banner-drawn = Nobody found it
banner-winner = { $name } wins!
banner-tie = A tie!
found-in = Found in { $tries }
not-found = Not found

## The result

fact-found = Words found
fact-steals = Steals
fact-guesses = Guesses
page-round-one = Round 1
page-round-two = Round 2
page-round-three = Round 3
# What the owl says, in lines of 88 pixels.
owl-round-won = Hoo! { $name } took this round.
owl-drawn = Hoo! Nobody took this round.

advice-steal = When your rival finds their word first, keep going, because finding yours in fewer tries steals the round.
advice-care = A quick win can be stolen by fewer tries, so make each guess fit all the marks that you have.
advice-stronger = You beat that bot, so try a stronger one, or give it some help before the match.
advice-handicap = That was not close, so give the loser some help when you take your seats, and they will see letters of each word.
advice-opening = Have a first word ready whose letters are all different, so that you lose no time when a round begins.

## Help

help-title = Duel
help =
    Each player has a word of their own, and the two words are just as hard. Find yours first to take the round. The best of three wins.

    But your rival then has 30 seconds to steal the round, by finding their word in fewer tries. So be careful as well as quick!

    If you run out of tries, your rival has 90 seconds for each try that they have left.

    Two people at one keyboard each steer round the keys on the screen.
help-first = Found first, in four tries
help-stolen = Found later, in three: stolen!
