### Half Moon, the moon-phase card duel. A "star" is a place on the board, and a "phase" is what a card shows.

## In the lobby and the menu

title = Half Moon
tagline = Chain the phases, steal the sky
campaign = Campaign
campaign-blurb = Thirty star maps, and the Moon gets cleverer on each. Win wildcards on the way.
endless = Endless
endless-blurb = A new star map each time, against the Moon at its best.
voyage = Voyage
voyage-blurb = Three lives. The maps and the Moon grow, and each win brings a wildcard.
quick = Quick game
quick-blurb = One game, on any star map, against the Moon of any level.
duel = Duel
duel-blurb = Take turns with a friend, cards face up, or play a bot of your choice.
daily = Daily
daily-blurb = The same sky and the same deck for everyone tonight.
tutorial = Tutorial
tutorial-blurb = Learn pairs, cycles and steals in five moves.

## Settings and options

preview = Preview
preview-help = Shows what a card would score before you play it.
preview-off = You find out what a card scores when you play it.
level-option = Level
level-option-help = Any level that you have reached.
rival-option-help = Any Moon, with the wildcards won before it.
board-option = Board
board-option-help = A new star map, or one from the campaign.
campaign-board-help = A star map from the campaign.

## A duel's length, and a seat's handicap in 104 pixels

length-option = Length
length-option-help = How many stars a new board has.
length-any = Any
length-short = Short
length-medium = Medium
length-long = Long
head-start-small = 5 points ahead
head-start-middle = 10 points ahead
head-start-large = 15 points ahead

## Its event in the Pentathlon. The rule has one line of 290 pixels.

event-goal = Beat the Moon by as much as you can. Lay a card beside its twin or its opposite, or put three phases in order.
event-rule = If time runs out, each empty star costs 3.
event-measure = Lead
event-unpenalised = On the board
event-empty-stars = { $count ->
    [one] { $count } empty star
   *[other] { $count } empty stars
}
event-remark = You { $own }, the Moon { $moon }
advice-event = Half Moon has the most points left to win: leave no two phases in order side by side, or the Moon will add the third.

## The choices of a duel's board: a generated one, then short names for the campaign's

choice-new = New
choice-new-help = A star map that you have not seen before.
choice-window = Window
choice-halo = Halo
choice-rowan = Rowan
choice-twins = Twins
choice-wheel = Wheel
choice-moth = Moth
choice-isles = Isles
choice-crown = Crown
choice-whale = Whale
choice-milky-way = Milky Way
choice-hare = Hare
choice-key = Key
choice-boat = Boat
choice-owl = Owl
choice-serpent = Serpent
choice-scales = Scales
choice-bee = Bee
choice-bell = Bell
choice-crab = Crab
choice-stag = Stag
choice-bridge = Bridge
choice-hourglass = Hourglass
choice-spider = Spider
choice-swan = Swan
choice-castle = Castle
choice-turtle = Turtle
choice-lyre = Lyre
choice-wolf = Wolf
choice-phoenix = Phoenix
choice-dragon = Dragon

## Boards, which are named like constellations. About 150 pixels fit, in bold.

board-window = The Window
board-halo = The Halo
board-rowan = The Rowan
board-twins = The Twins
board-wheel = The Wheel
board-moth = The Moth
board-isles = The Three Isles
board-crown = The Crown
board-whale = The Whale
board-milky-way = The Milky Way
board-hare = The Hare
board-key = The Key
board-boat = The Boat
board-owl = The Owl
board-serpent = The Serpent
board-scales = The Scales
board-bee = The Bee
board-bell = The Bell
board-crab = The Crab
board-stag = The Stag
board-bridge = The Bridge
board-hourglass = The Hourglass
board-spider = The Spider
board-swan = The Swan
board-castle = The Castle
board-turtle = The Turtle
board-lyre = The Lyre
board-wolf = The Wolf
board-phoenix = The Phoenix
board-dragon = The Dragon
# Any epithet goes with any figure. Both values are keys: leave the words in brackets as they are.
# Where the epithet must agree with the figure, choose by $figure first, and by $epithet within it.
board-generated =
    The { $epithet ->
       *[Silver] Silver
        [Sleeping] Sleeping
        [Lesser] Lesser
        [Greater] Greater
        [Northern] Northern
        [Hidden] Hidden
        [Dancing] Dancing
        [Winter] Winter
    } { $figure ->
       *[Heron] Heron
        [Lantern] Lantern
        [Fox] Fox
        [Loom] Loom
        [Anvil] Anvil
        [Otter] Otter
        [Kite] Kite
        [Harp] Harp
        [Beetle] Beetle
        [Ferry] Ferry
    }

## Commands, and hints in the bar

left-card = Left card
middle-card = Middle card
right-card = Right card
next-card = Next card
hint-choose = Choose
hint-take-card = Take card
hint-use-wildcard = Use wildcard
hint-take-wildcard = Take
hint-aim-here = Use it here
hint-move = Move
hint-play-card = Play card
hint-put-back = Put back
# Holding the button speeds the scoring up.
hint-hurry = Hold to hurry

## The two sides. In a duel, two people play as Star and Moon.

name-you = You
name-the-moon = The Moon
name-duel-star = Star
name-duel-moon = Moon

## Around the board

level-heading = Level { $level }
# Over the number of cards left to draw.
deck = Deck
# Beside a side's panel: the duels that it has won in this series.
series-wins = Series: { $wins } won
# Under a side's total, in 60 pixels.
cards-owned =
    { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    }
# In its place, once the Eclipse has denied the Moon its end bonus.
eclipsed = Eclipsed

## The caption is a title over one line of detail. Each has 168 pixels.

turn-yours = Your turn
turn-the-moon = The Moon's turn
turn-duel = { $name }'s turn
prompt-take-card = Take a card from your hand.
prompt-play-card = Play it on an empty star.
# In a duel, when no controller has the side that is to move.
prompt-join = Play on another controller.
board-full = The sky is full

## Ways to score, each with its rule for the caption

phase-pair = Phase Pair
phase-pair-rule = Two of the same phase.
full-moon-pair = Full Moon Pair
full-moon-pair-rule = Opposites make a full moon.
lunar-cycle = Lunar Cycle
# One card has made two or more.
several-cycles =
    { $cycles ->
        [one] { $cycles } Lunar Cycle
       *[other] { $cycles } Lunar Cycles
    }
lunar-cycle-rule = A point for each card in order.
chain-steal = Chain Steal
chain-steal-rule = The whole chain is stolen.
chain-steal-banner = CHAIN STEAL!
end-bonus = End bonus
end-bonus-rule = A point for each card owned.

## Wildcards. Each has a name, its power for the caption in 168 pixels, and its rule in two lines, as a result's advice.

tide = Spring Tide
tide-power = Clears the rival's cards.
tide-rule = Washes every card that your rival owns off the board. Best when they own a long chain that you cannot steal.
meteors = Meteors
meteors-power = Knocks out a chosen card.
meteors-rule = Knocks one card of your choice off the board. Break a chain, then mend it with your own card and score it again.
supermoon = Supermoon
supermoon-power = Triple Full Moon Pairs.
supermoon-rule = Full Moon Pairs score triple, but only for your next two cards. Wait until you hold opposites.
eclipse = Eclipse
eclipse-power = Darkens the rival's next card.
eclipse-rule = Your rival's next card scores nothing and takes nothing. Use it as you leave a long chain open.
waxing = Waxing
waxing-power = A held card grows a phase.
waxing-rule = Turns one card in your hand into the next phase. Keep it for when you are one step short of a big move.
clouds = Clouds
clouds-power = Saves a star for you.
clouds-rule = Hides an empty star of your choice. Your rival cannot play there, unless it is the last one left.
harvest = Harvest Moon
harvest-power = Cashes in the cards owned.
harvest-rule = Scores 1 for each card that you own, but then they are nobody's. Reap a chain just before it is stolen.
mirror = Mirror
mirror-power = Turns a card to its opposite.
mirror-rule = Turns one card on the board into the opposite phase. It can complete your chain, or spoil your rival's.
wind = Solar Wind
wind-power = Deals a whole new hand.
wind-rule = Blows your hand away and draws three new cards. Use it when the board is rich and your hand is poor.
orbit = Orbit
orbit-power = Swaps two joined cards.
orbit-rule = Two joined cards on the board change places. Put phases in order, then finish the chain with your card.
wish = Wishing Star
wish-power = The next card scores double.
wish-rule = The card that you play next scores double. You have one wish, so save it for your biggest move.
blue-moon = Blue Moon
blue-moon-power = Two cards in a row.
blue-moon-rule = You play two cards before your rival's next. Set a chain up with the first, and finish it with the second.

# Beside a wildcard's name, in 80 pixels.
price =
    { $points ->
        [0] Free
        [one] Costs { $points } point
       *[other] Costs { $points } points
    }

## Aiming a wildcard, for the caption

aim-card = Choose a card on the board.
aim-neighbour = Now choose its neighbour.
aim-hand = Choose a card in your hand.

## On a hand, in 108 pixels: what a wildcard does to its next card

sign-eclipsed = Scores nothing
sign-wish = Scores double
sign-extra-card = Two cards
sign-supermoon = Supermoon: { $cards } left

## Choosing wildcards. A button has 120 pixels.

picker-title = Take three wildcards
picker-board = Level { $level }: { $board }
picker-play = Play
picker-sail = Sail on
picker-lacking = Take { $count } more
moon-holds = The Moon holds

## A voyage, between its boards and beside them

port-prize = Board won! Choose a wildcard
port-won = Board won!
port-lost = You lose a life
port-score = You { $own }, the Moon { $moon }. Next comes the Moon of level { $level }.
port-no-prize = Only a win brings a wildcard.
port-all-won = Every wildcard is yours.
# Beside the lives, in 54 pixels.
voyage-won = { $boards } won

## The powers that three of them have in a game saved by the first release

meteors-first-power = Two cards get knocked out.
supermoon-first-power = Doubles your Full Moon Pairs.
eclipse-first-power = The Moon gets no end bonus.

## What earns each of a level's three stars. One line of 290 pixels.

star-win = Win.
star-margin = Win by { $points } points or more.
feat-long-cycle = Win with a Lunar Cycle of { $cards } cards.
feat-fork = Win with { $cycles } Lunar Cycles from one card.
feat-big-move = Win with { $points } points from one card.
feat-steals =
    { $steals ->
        [one] Win with a Chain Steal.
       *[other] Win with { $steals } Chain Steals.
    }
feat-heist = Win, and take { $cards } of the Moon's cards at once.
feat-phase-pairs = Win with { $pairs } Phase Pairs.
feat-full-moon-pairs = Win with { $pairs } Full Moon Pairs.
feat-own = Win, and own { $cards } cards at the end.
feat-streak = Win, and score with { $cards } cards in a row.
feat-comeback = Win from { $points } points behind.
feat-unrobbed = Win with no Chain Steal by the Moon.
feat-unaided = Win without using a wildcard.
feat-own-laid-cards = Win, and own the cards laid at the start.
feat-score-doubles =
    { $stars ->
        [one] Win, and score on a double star.
       *[other] Win, and score on { $stars } double stars.
    }
feat-cross-late-link = Win with a Lunar Cycle along a late link.

## Why a press did nothing: each title for the caption, then the details that go under it

not-yet = Not yet
no-card-taken = Take one of your cards first.
out-of-turn = It is the Moon's turn.
nothing-to-remove = There is nothing to remove.
not-that-one = Not that one
not-the-lesson = Use the marked card and star.
spent = Used up
wildcard-spent = Each works once a board.
not-there = Not there
star-not-empty = Choose an empty star.
star-clouded = Clouds are hiding that star.
too-few-points = You cannot pay its price yet.
one-at-a-time = One wildcard for each card.
bad-target = Choose one that is marked.
no-effect = It would do nothing now.

## The tutorial. A task is shown before the move, and a comment after it. Each is wrapped to 118 pixels: a task is 160 high, and a comment 128.

lesson-number = Lesson { $lesson } of { $lessons }
lesson-play = Play a card
lesson-play-task =
    You and the Moon take turns to lay cards on the stars.

    Take the marked card and play it on the marked star.
lesson-play-comment =
    You draw a new card each time.

    Cards score with their neighbours, along the lines.
lesson-pair-task =
    Two of the same phase, side by side, score 1.

    Play your matching card next to the first.
lesson-pair-comment =
    Cards that score become yours, and take your round frame.

    Each is worth 1 more at the end.
lesson-full-task =
    Phases that face each other on the ring make a whole moon, and score 2.

    Play the full moon next to the new one.
lesson-full-comment =
    That made a whole moon.

    The ring on the left joins your chosen card to its opposite with a dotted line.
lesson-cycle-task =
    Three or more phases in the ring's order are a Lunar Cycle. It scores 1 for each card.

    Play your half moon to make three in order: half, nearly full, full.
lesson-cycle-comment =
    Your first Lunar Cycle! Its links keep your colour.

    But anyone can add to a cycle. Watch the Moon.
lesson-steal-task =
    The Moon stole your cards! Take them back: add the phase that comes before. Every branch scores.

    That fills the sky. Each card you own then scores 1 more, and most points wins.

## The verdict, on a banner and over the result

verdict-won = You win!
verdict-lost = The Moon wins
verdict-tie = A tie
verdict-level-won = Level { $level } won!
verdict-campaign-won = The sky is yours!
verdict-voyage-won = Home at last!
verdict-voyage-over = The voyage ends
verdict-duel = { $name } wins!

## The result's buttons, and what Copy puts on the clipboard

try-again = Try again
next-level = Next level
next-board = Next board
rematch = Rematch
new-voyage = New voyage
share-voyage =
    Half Moon, Voyage { $seed }: { $boards ->
        [one] { $boards } board won
       *[other] { $boards } boards won
    }
# $player and $rival are the names of the two sides. $steals counts those of both.
share =
    Half Moon, { $mode } { $seed }: { $board }
    { $player } { $player_points } – { $rival } { $rival_points }, with { $steals ->
        [one] { $steals } Chain Steal
       *[other] { $steals } Chain Steals
    }

## The result's picture and figures

page-scores = Scores
# Over its power, in 140 pixels.
new-wildcard = New: { $wildcard }
boards-won = Boards won
last-level = Last level
last-board = Last board
lives-left = Lives left
# Under the picture.
played-on = Board: { $board }
chart-title = Points, turn by turn
chart-explained = Each dot is a turn. Whoever has the higher line is winning.
# Captions of figures. On the first page, the first three have 76 pixels.
chain-steals = Chain Steals
best-move = Best move
cards-at-end = Cards owned
biggest-miss = Biggest miss
moons-best-move = The Moon's best move
moons-steals = The Moon's Chain Steals
# $points is how many more the best move would have scored.
miss-figure = +{ $points } on turn { $turn }

## The result's page of a level's stars

page-stars = Stars
stars-title = The stars of level { $level }
stars-explained = Each one is yours to keep, so they can be won in different games.
star-new = New!
star-held = Yours
star-lacking = Not yet

## The review. "Level 10" is the Moon at its best, which plays each card on in many imagined games.

graph-title = Your chances
topic-robbed = Chain lost
topic-wildcard = Wildcard
review-turn = Turn { $turn }, at { $own } – { $rival }
# Over a board, in 210 pixels.
review-chances = Ahead in { $percent }% of imagined games
reason-best = The best card
reason-best-text = Level 10 found nothing better.
reason-good = A good card
reason-good-text = Level 10 would have played another, which is only a little better.
reason-missed = A bigger move
reason-missed-text = Level 10 would have scored { $possible }, not { $scored }, and ended about { $points } better off.
reason-hasty = Points too soon
reason-hasty-text = Level 10 would have scored less now, and ended about { $points } better off.
reason-place = A better place
reason-place-text = Level 10 would have scored the same, but ended about { $points } better off.
note-robbed = The reply stole for { $points }.
note-steal = You stole a chain.
note-wildcard = You used { $wildcard }.

## The result's page of the missed move. Each sentence is one line, of at most 500 pixels.

page-missed-move = Missed move
miss-explained = On turn { $turn }, the marked card would have scored { $possible }. You scored { $scored }.
miss-explained-duel = On turn { $turn }, the marked card would have scored { $possible }. { $name } scored { $scored }.

## What to try next: one sentence, in two lines of 448 pixels

advice-play = Now that you know how to score, choose Play and take on the Moon.
advice-wildcard = You still had a wildcard, so use it next time: it does not cost your turn.
advice-missed-move = A much bigger move was waiting on one of your turns: open Review to see it and play on from there.
advice-guard-chains = A chain can be stolen from either end, so try not to leave an empty star next to the end of yours.
advice-steal = Add the next phase to either end of your rival's Lunar Cycle, and the whole chain becomes yours.
advice-own-cards = Every card that you own at the end scores 1 more, so even a small pair is worth making.
advice-forks = Look for a star where paths fork, because one card there can finish several cycles at once.

## Help. Each text is wrapped to 260 pixels, and 16 lines fit.

help-pairs = Pairs
help-pairs-text =
    You and the Moon take turns to play a card on any empty star. A card scores with its neighbours, along the lines.

    A Phase Pair is two of the same phase. It scores 1.

    A Full Moon Pair is two phases that face each other on the ring, and together make a whole moon. It scores 2.
help-cycles = Lunar Cycles
help-cycles-text =
    Three or more cards in the order of the ring are a Lunar Cycle. It scores 1 for each card.

    Your card may lie anywhere in it, and the ring has no end: the new moon follows the old.

    Where the path forks, every branch scores.
help-steals = Chain Steals
help-steals-text =
    Cards that score go to the scorer, whoever held them. Yours have round frames; the Moon's are spiked.

    Add to the Moon's chain, and all of it is yours: a Chain Steal. Points already won stay.

    When the board is full, each card that you own scores 1 more. Most points wins.
# In the picture, over a chain before it is stolen.
help-steals-before = The Moon's chain
# Lower down, over the same chain after it is stolen.
help-steals-after = is now yours
help-wildcards = Wildcards
help-wildcards-text =
    Every second level of the campaign, up to 24, holds a wildcard for its winner. Take three into a level: they wait to the right of your hand.

    Each works once, before you play a card. Most cost points, so pick your moment. Late Moons hold wildcards too.

    The deck has two of each phase, and is refilled when empty. The Moon never sees your hand, but it does count cards.

## Medals. A title is at most 90 pixels wide.

medal-first-win = Moonrise
medal-first-win-task = Beat the Moon on level 1 of the Campaign.
medal-cycle = In Order
medal-cycle-task = Make a Lunar Cycle: 3 joined cards whose phases are in order.
medal-steal = Moon Bandit
medal-steal-task = Make a Chain Steal: a cycle that takes 2 of your rival's cards.
medal-daily = Stargazer
medal-daily-task = Beat the Moon on the Daily board.
medal-duel = Twin Stars
medal-duel-task = Win a Duel against a friend or a bot.
medal-half-way = Half Way
medal-half-way-task = Win level 5 of the Campaign.
medal-big-move = Comet
medal-big-move-task = Score 12 points with one card, against the Moon.
medal-no-wildcards = Bare Hands
medal-no-wildcards-task = Win level 7 of the Campaign, or a later one, without using a wildcard.
medal-big-steal = Great Heist
medal-big-steal-task = Take 6 of the Moon's cards with one Chain Steal.
medal-campaign = Moon Landing
medal-campaign-task = Win level 10 of the Campaign.
medal-full-cycle = A Whole Month
medal-full-cycle-task = Make a Lunar Cycle of 8 cards and win that game, on level ten or in Endless.
medal-endless = Total Eclipse
medal-endless-task = Beat the Moon in Endless by 10 points or more.
