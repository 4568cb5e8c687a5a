### The frame of a course of lessons, in any game.

## The list

in-a-row = { $run ->
    [1] Get one right
   *[other] { $run } in a row
}
how-to-earn = Only first tries count towards stars.
best-run = Your best run is { $best }.
best-mastered = Mastered! Your best run is { $best }.

## The lesson in hand

run-towards = { $needed ->
    [1] Get one right for a star
   *[other] { $run } of { $needed } in a row for a star
}
run-mastered = Mastered! { $run } in a row
new-star = NEW STAR!
mastered = MASTERED!
try-again = Try again
show-me = Show me
another = Another one
lessons = All lessons
what-next = What would you like to do?
watch = Watch how it is done. Then it is your turn.
well-done = Well done!
well-done-again = That's it! Now for a new one.

## The bar

bar-choose = Choose
bar-start = Start
bar-do-it = OK
bar-back = Back
bar-choices = Choices
bar-my-turn = My turn
