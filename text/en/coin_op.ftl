### What a cabinet says where play is paid for.

## The operator's setting

difficulty = Difficulty
difficulty-help = From 1 to 5: how long a credit lasts. Free play has no clock.
difficulty-value = { $level ->
    [1] Very easy
    [2] Easy
    [3] Normal
    [4] Hard
   *[5] Very hard
}

## The short menu

arcade = Arcade
arcade-blurb = Play against the clock. Good play earns more time.
blocks-blurb = Fill rows to clear them. Every row that you clear earns more time.
words-blurb = Guess the word in six tries. Every letter that you find earns more time, and a win brings the next word.
sudoku-blurb = Fill the grid. Every right digit earns more time, and a full grid brings a harder one.
moon-blurb = Pair the phases to outscore the Moon. Every point earns more time, and a win brings the next level.
shades-blurb = Find the tile that differs. Every find earns more time.
starts-in = STARTS IN
closes-in = CLOSES IN
to-beat = TO BEAT
price = { $credits ->
    [one] { $credits } credit
   *[other] { $credits } credits
}
price-each = 1 credit each
play = Play
insert-coin = Insert coin

## The clock

round-number = Round { $number }
word-number = Word { $number }
grid-number = Grid { $number }
level-number = Level { $number }
seconds-gained = +{ $seconds }
pause-left = Pause: { $time } left
pauses-used = No pause time left
invitation = Rival? Press Start
credits = Credits { $credits }

## Between rounds

cleared = Well played!
time-bonus = Time bonus: { $points }
next-up = Next: { $stage }, at { $times } times the points
another-try = One more try
another-try-message = That was quick, so this one is free.
tied = A tie
tied-message = Play it again, on the same clock.
score = SCORE
go-on = Go on

## Continue?

continue-title = Continue?
time-is-up = Time is up.
round-is-lost = That one got away.
continue-halves = A credit takes you on from here, with half your score.
continue-plain = A credit takes you on from here.
continue = Continue
end-game = End game
coin-to-continue = INSERT COIN
start-to-continue = READY WHEN YOU ARE

## The end of a run

game-over = Game over
reached = { $stage }, after { $time } of play
place = Number { $place } in the table!
play-again = Play again
done = Done

## Challenges

challenge-title = A challenger!
challenge-message = Accept, and you two play a match for this machine. Win it, and your game goes on from here.
challenge-accept = Accept
challenge-decline = Not now
winner-title = { $name } stays on
holder-stays = The challenge has failed. Your game goes on.
challenger-stays = The machine is yours, with a new game to play.
match-time-up = Time is up
match-won = { $name } wins.
match-tied = Nobody is ahead, so it is a tie.
forfeit-message = The other player will stay on.
quit-by-own-stick = To give up the match, use your own stick.
challenger-is-next = The challenger's game starts in { $seconds }

## Screens that are not paid for

back-to-lobby = Back to the lobby in { $seconds }
