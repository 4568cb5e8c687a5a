### Odd Shade: find the one tile whose colour differs.
### A "difference" is how far apart two colours look, as a figure such as 12.5.

## The lobby and the menus

title = Odd Shade
tagline = One tile is not like the others
mode-classic = Classic
mode-classic-blurb = Find the odd tile in 15 seconds, 60 times over. A wrong tile costs 3 seconds.
mode-zen = Zen
mode-zen-blurb = No clock: look for as long as you like. The third miss ends the game.
mode-daily = Daily
mode-daily-blurb = Today's 60 stages, the same for everyone. Only your first try counts.
mode-race = Race
mode-race-blurb = Two to four cursors on one board. Get to the odd tile first! A wrong tile freezes you.
mode-eye = Colour Wheel
mode-eye-blurb = How fine a difference can you see, colour by colour? About 3 minutes, with no clock. It is a game, not a medical test.
# A card of the menu, in 84 pixels.
card-eye = Your Eye
headway-boards = Boards answered
race-length = Length
race-length-help = Take this many stages to win the race.
race-short = First to 5
race-medium = First to 7
race-long = First to 10
# A seat's handicap on the join screen, in 104 pixels.
head-start-one = 1 second ahead
head-start-two = 2 seconds ahead
head-start-three = 3 seconds ahead
# The caption of a chart in the statistics.
histogram = STAGES CLEARED, BY TENS

## The bar of controls

bar-move = Move
bar-pick = Pick
bar-walk = Walk
bar-play-classic = Play Classic
bar-play-eye = Play Colour Wheel

## Its event in the Pentathlon. The rule has one line of 290 pixels.

event-goal = One tile is not like the others. Pick it, and then the next, for one minute.
event-rule = The third wrong tile ends your run.
event-measure = Found
event-remark = { $misses ->
    [0] No wrong tiles
    [one] { $misses } wrong tile
   *[other] { $misses } wrong tiles
}
advice-event = Odd Shade has the most points left to win: look at the whole board at once, and let the odd tile catch your eye.

## The titles of the placards, in 116 pixels of the small font

placard-score = SCORE
placard-stage = STAGE
placard-time = TIME
placard-lives = LIVES
placard-instruction = ODD SHADE
# Over the two colours of the stage just cleared.
placard-last-found = LAST FOUND
# Over the two colours of the stage on which the game was lost.
placard-not-found = THE TWO SHADES

## The lines of the placards. A name and its figure share 106 pixels.

instruction = One tile is not like the others. Pick it!
best = Best
new-best = New best!
# In small type, beside the large number of the stage.
stage-count = of { $stages }
# The size of the grid, such as 4 × 4.
tiles = Tiles
# Before one of the four that follow: how alike this stage's two colours are.
shades = Shades
shades-far = Far apart
shades-close = Close
shades-very-close = Very close
shades-almost-the-same = Near twins
# The points that finding the odd tile now would score.
worth = Worth
# The kind of colour vision that the game is measured for.
vision = Vision

## The race. Its placards are 106 pixels wide.

race-stage = Stage { $stage }
race-goal = First to { $goal }
# Beside a bar that runs down, in 46 pixels.
race-frozen = Frozen!
# While another seat has its head start.
race-wait = You can go in { $seconds }
race-got-it = Got it!
race-one-more = One more to win!
placard-race = THE RACE
race-instruction = One tile is not like the others. Get there first!
placard-careful = CAREFUL!
race-warning = A wrong tile freezes your cursor for 2 seconds.

## The paintings. A name has 120 pixels, and a note one line of 300.

gallery = Gallery
painting-balloons = Balloons at Dawn
painting-balloons-note = They rose before the sun, to be the first to see it.
painting-koi = Three Koi
painting-koi-note = The gold one is ninety, and still first to be fed.
painting-lighthouse = The Last Light
painting-lighthouse-note = The sun goes off duty, and the keeper comes on.
painting-tulips = Tulip Fields
painting-tulips-note = The miller planted a rainbow, one row at a time.
painting-fox = Fox in Autumn
painting-fox-note = For one month of the year, the whole wood matches.
painting-harbour = Harbour Houses
painting-harbour-note = Each has its own colour, to be known from the sea.
painting-aurora = Northern Lights
painting-aurora-note = Somebody in the cabin is missing all of this.
painting-peacock = The Peacock
painting-peacock-note = He sat for it gladly, and asked for a larger frame.
painting-chameleon = The Chameleon
painting-chameleon-note = The keeper of the gallery, wearing every shade at once.
restored = Restored!
stages-of-painting = { $done } of { $stages } stages
# On a painting's card in the gallery, in one line of 300 pixels.
first-painting-waits = Every stage that you clear brings back some colour.
masterpiece-waits = Clear all 60 stages in one game to restore it.
# On the result, in five lines of 138 pixels.
news-restored = It now hangs in your Gallery, which is in the corner of the menu.
news-masterpiece = Only a perfect game restores this one. It hangs in your Gallery for good.
news-masterpiece-fades = This last painting keeps its colour only if you clear all 60 stages in one game.
news-stages-left =
    { $stages ->
        [one] Clear { $stages } more stage to finish it. Your next game carries on from here.
       *[other] Clear { $stages } more stages to finish it. Your next game carries on from here.
    }

## A title for each band of stages, in 76 pixels, and what it means, in two lines of 256

title-visitor = Visitor
title-visitor-meaning = You told apart colours as different as two crayons from one box.
title-sketcher = Sketcher
title-sketcher-meaning = You told apart colours that most people would call by the same name.
title-pupil = Pupil
title-pupil-meaning = You told apart colours about as close as neighbours on a paint chart.
title-colourist = Colourist
title-colourist-meaning = You told apart colours about as close as a new shirt and a faded one.
title-restorer = Restorer
title-restorer-meaning = You told apart colours about as close as a wall and its touched-up patch.
title-curator = Curator
title-curator-meaning = You told apart colours about as close as two printings of one poster.
title-master = Master
title-master-meaning = You told apart colours about as close as two batches of the same paint.
title-chameleon = Chameleon
title-chameleon-meaning = You found about the least difference that an eye can see, among 961 tiles.
title-earned =
    { $stages ->
        [one] You cleared { $stages } stage, which earns the title
       *[other] You cleared { $stages } stages, which earns the title
    }
next-title =
    { $more ->
        [one] Clear { $more } stage more than this in one game, and your title is { $title }.
       *[other] Clear { $more } stages more than this in one game, and your title is { $title }.
    }
no-higher-title = There is no higher title.
points-explained = Later stages are worth far more. This last pair earned { $last } of your score of { $points }.

## The eye game. Its placards are 106 pixels wide.

placard-board = BOARD
placard-no-clock = NO CLOCK
placard-wheel = YOUR WHEEL
placard-notice = JUST FOR FUN
last-pick = Last pick
last-pick-right = Right
last-pick-wrong = Wrong
eye-instruction = Pick the odd tile. If you cannot see it, just guess. Some are meant to be too faint for you.
eye-notice = This is a game, not a medical test.
# In 150 pixels.
eye-notice-in-short = A game, not a medical test
# In 404 pixels.
eye-notice-in-full = This is a game, not a medical test. Your screen and the light change it too.
axis-red = Red
axis-orange = Orange
axis-yellow = Yellow
axis-green = Green
axis-teal = Teal
axis-blue = Blue
axis-violet = Violet
axis-pink = Pink
axis-lightness = Lightness
# Beside a petal of the wheel, in 64 pixels. $axis is one of the nine above.
axis-sharpness = { $axis } { $sharpness }
wheel-title = Your sharpness is { $sharpness }
# In nine lines of 140 pixels.
wheel-explained = A longer petal means that you saw a finer difference in that colour. At 100, you see the difference on Classic's last stage. At 50, you need twice that. The most is 200.
wheel-explained-with-weak-pair = A longer petal means that you saw a finer difference. At 100, you see the one on Classic's last stage. Two opposite colours were much harder for you than the rest: { $one } and { $other }.
wheel-waits-title = Your colour wheel
wheel-waits = Play Colour Wheel to find the finest difference that you can see in each colour. Your wheel will hang here.
history-title = Your latest wheels, from the oldest to the newest
history-explained = A higher figure is a sharper eye. A little change from day to day is only luck.
verdict-eye = Your colour wheel
result-sharpness = Sharpness
result-easiest = Easiest
result-hardest = Hardest
result-found = Odd tiles found
page-wheel = Wheel
page-history = History
advice-eye-weak-pair = Two opposite colours were much harder for you, so Colour vision in Settings may make Classic fairer.
advice-eye-slowly = There is no clock, so look at every tile before you pick, and turn off your screen's night light.
advice-eye-keen = You see nearly the finest steps that a screen can show, so see how far you can get in Zen.
advice-eye-again = Play again another day, or on another screen, and compare your wheels in the Gallery.

## The headline of the result

verdict-won = Perfect eye!
verdict-out-of-time = Time's up
verdict-out-of-lives = Out of lives

## The result's later pages

page-painting = Painting
page-title = Your title
page-colours = Colours
page-times = Times
result-last-stage = Stage { $stage }: the two colours were { $closeness }
closeness-far = quite different
closeness-close = close
closeness-very-close = very close
closeness-almost-the-same = nearly twins
result-difference = They are { $difference } steps apart. One step is the least that an eye can see.
# $colour is a code such as #E05A68.
result-base-colour = The others: { $colour }
result-odd-colour = The odd one: { $colour }
# Captions and their figures, each in 76 pixels on the first page.
# Under the picture of the last board, in 56 pixels each.
dab-others = The rest
dab-odd = Odd one
result-stage = Stage
result-stage-reached = { $stage } of { $stages }
result-title = Title
result-next-title = Next title in
stages-to-go =
    { $stages ->
        [one] { $stages } stage
       *[other] { $stages } stages
    }
result-finest = Last colours found
result-misses = Misses
result-stages = Stages
result-fastest = Fastest, in seconds
result-seconds-a-stage = Seconds for each stage
result-vision = Colour vision
chart-title = Time for each stage
chart-explained = Shorter is better: you found the odd tile sooner.
chart-explained-with-misses = Shorter is better. × marks a wrong tile, or a stage that beat you.
chart-explained-in-race = Shorter is quicker. The shape on top shows who took the stage.
# On the chart's scale.
chart-seconds = { $seconds } s

## What to try next: one sentence, in two lines of 448 pixels

advice-pick = Look for the one tile whose colour is a little different from the rest, and pick it.
advice-try-classic = You found them all, so try Classic, where you have only 15 seconds for each.
advice-faster = Speed counts most on the last stages, where every second is worth the most points.
advice-take-time = Zen has no clock, so look for as long as you like and pick only when you are sure.
advice-be-sure = A wrong tile costs 3 seconds, so take one more look before you pick.
advice-vision = If the tiles all looked the same to you, try changing Colour vision in Settings.
advice-faint = The shades are very close by now, so face the screen straight on and keep bright light off it.
advice-sweep = If the odd tile does not jump out at you, sweep the board one row at a time.
advice-race-freeze = Each wrong tile freezes you for 2 seconds, so stop on the tile before you pick.
advice-race-stronger = You beat the bots, so choose Change seats and try a stronger one.
advice-race-head-start = For a closer race, choose Change seats and give whoever is behind a head start.
advice-race-wrap = Hold two directions at once to move slantwise, and get there sooner.

## The text that is copied: a heading, and a line of figures

share-heading = Odd Shade { $mode } { $seed }
# $vision is one of the three messages that follow.
share-heading-with-vision = Odd Shade { $mode } { $seed }, { $vision }
share-protan = protan
share-deutan = deutan
share-tritan = tritan
share-figures =
    { $points ->
        [one] { $cleared }/{ $stages } stages, { $points } point, down to ΔE { $difference }
       *[other] { $cleared }/{ $stages } stages, { $points } points, down to ΔE { $difference }
    }
share-figures-none-found =
    { $points ->
        [one] { $cleared }/{ $stages } stages, { $points } point
       *[other] { $cleared }/{ $stages } stages, { $points } points
    }

## How to play. A page's text is wrapped to 260 pixels, and 16 lines fit.

help-board-title = Find the odd tile
help-board =
    Every tile has the same colour but one. Click it, touch it, or move the cursor to it and pick.

    The cursor wraps round the edges, and speeds up while you hold a direction.

    A click in a gap costs nothing.

    Pausing hides the board, and the odd tile moves when you come back.
help-points-title = Time and points
help-points =
    Each stage gives you 15 seconds, and a wrong tile costs 3. At 0 the game is over.

    The right tile scores stage × stage × stage × seconds left.

    Zen has no clock. It multiplies by the lives you have left, and the third miss ends it.

    Clear stage 60 to win.
# Over the sums 10 × 10 × 10 × 12 and 10 × 10 × 10 × 2.
help-classic-example = Stage 10, with 12 seconds left
help-zen-example = In Zen, with 2 lives left
help-ladder-title = A fair ladder
help-ladder =
    The difference between the two colours is measured as the eye sees it. It is 20 on the first stage and falls by 5% on each, to 1 on the last: about the least that anyone can see.

    If you are colour-blind, set Colour vision in Settings. New games then measure the same ladder on the colours as you see them.

    Turn off your screen's night light for the late stages.
# In 50 pixels, beside that stage's two colours.
help-ladder-stage = Stage { $stage }
help-race-title = The race
help-race =
    Two to four cursors start on the middle tile. The first to pick the odd tile takes the stage.

    A wrong tile freezes your cursor for 2 seconds, and pausing for 3.

    Your shape on the frame shows your row and column. With a mouse, click a tile and your cursor runs there.

    A head start holds the others back on every stage.
help-paintings-title = The paintings
help-paintings =
    The gallery's paintings have lost their colour. Every stage that you clear in Classic, Zen or the Daily brings some back, and your next game carries on from there.

    Finished paintings hang in your Gallery, in the corner of the menu.

    The ninth and last takes all 60 stages of one game.
help-eye-title = Your eye
help-eye =
    Colour Wheel shows 90 small boards, with no clock. A right pick makes that colour's next board fainter, and a wrong one makes it plainer. If you cannot see the odd tile, guess.

    Your wheel then has a petal for each colour. The longer it is, the finer the difference that you saw.

    This is a game, not a medical test.

## A replay's inputs

input-pick = Row { $row }, tile { $column }

## Medals. A title is at most 90 pixels wide.

medal-ten-stages = Eyes Open
medal-ten-stages-task = Clear 10 stages in one game.
medal-daily = Today's Colours
medal-daily-task = Clear 15 stages of the Daily.
medal-zen = Calm Eye
medal-zen-task = Clear 20 stages in Zen.
medal-last-second = Just in Time
medal-last-second-task = Find the odd tile while the clock shows its last second.
medal-blink = In a Blink
medal-blink-task = On stage 10 or later, find the odd tile within 1 second.
medal-thirty-stages = Painter
medal-thirty-stages-task = Clear 30 stages against the clock.
medal-no-miss = Steady Hand
medal-no-miss-task = Clear the first 25 stages without a miss.
medal-quick-run = Rainbow Run
medal-quick-run-task = Clear 15 stages in a row, each within two seconds.
medal-points = Priceless
medal-points-task = Score 5,000,000 points against the clock.
medal-fifty-stages = Eagle Eye
medal-fifty-stages-task = Clear 50 stages against the clock.
medal-every-stage = Every Shade
medal-every-stage-task = Clear all 60 stages, in any mode.
medal-flawless = Chameleon
medal-flawless-task = Clear all 60 stages against the clock, without a miss.
