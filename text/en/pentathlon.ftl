### The Pentathlon: one short event from each game. A "mark" is what a player did in an event, such as a time.

## The lobby and the menus

title = Pentathlon
tagline = All five games in one contest
mode-solo = Solo
mode-solo-blurb = One short event from each game, in about seven minutes. Can you beat the Tortoise, the Hare and the Cheetah?
mode-daily = Daily
mode-daily-blurb = Today's five events, the same for everyone. Only your first try counts.
mode-party = Party
mode-party-blurb = Up to four take turns, for about seven minutes each. Share a controller, add bots, or give anyone a head start.
# What each level of handicap gives, in at most 104 pixels.
handicap-small = +100 an event
handicap-middling = +200 an event
handicap-large = +350 an event
# What the Continue card counts.
events-done = Events done
# The caption of a chart in the statistics.
histogram = POINTS, BY THOUSANDS

## Runners and places

you = You
tortoise = Tortoise
hare = Hare
cheetah = Cheetah
first = 1st
second = 2nd
third = 3rd
fourth = 4th

## An event's opening picture

event-number = Event { $number } of { $count } · { $limit }
points-caption = Points
call-alone = Ready when you are!
call = Your turn, { $name }!
first-event = The points of all five events add up.
so-far = You are { $place }, with { $points ->
    [one] { $points } point.
   *[other] { $points } points.
}
mark-to-beat = { $name } has { $mark } for you to beat.
start = Start

## A heat

time-left = Time left
total = Total
time-up = Time's up!
finished = Finished!
mark = { $measure }: { $mark }
points-won = points
points-with-help = points, with { $head_start } as a head start
go-on = Go on

## The standings and the podium

standings = After event { $done } of { $count }
head-start = +{ $head_start } an event
bot-is-playing = { $name } is playing…
next-event = Next: { $game }
to-the-podium = To the podium!
verdict-gold = You win gold!
verdict-silver = You win silver!
verdict-bronze = You win bronze!
verdict-finished = All five done!

## The result

page-scores = Events
fact-place = Place
fact-best-event = Best event
no-best-event = None yet
advice-handicap = For a closer race, choose Change seats and give whoever came last a head start.
share-heading = Pentacade Pentathlon { $mode } { $seed }: { $points }
share-event = { $game } { $points }

## Help

help-events-title = Five events
help-events =
    Play one short event from each game: a minute of Blocks, one word, the end of a Sudoku, a small board of Half Moon, and a minute of Odd Shade.

    Each opens with a picture of its goal and its controls. The clock waits until you press Start.

    Your own controls and settings for each game work here too.
help-points-title = Points
help-points =
    A table turns what you did in each event into points, from 0 to 1,200. The picture shows what earns 300, 600, 900 and 1,200.

    Every event is worth the same, so your weakest game is where you can gain the most.

    Hints are allowed, but each adds to your time.
help-rivals-title = Rivals
help-rivals =
    Alone, you race three pace-setters. Beat the Tortoise for bronze, the Hare for silver and the Cheetah for gold.

    In a party, two to four take turns at each event. It is fine to watch: everyone has puzzles of their own, and all are equally hard.

    A head start adds points in every event, so anyone can win.

## Medals. A title is at most 90 pixels wide.

medal-finish = Torchbearer
medal-finish-task = Finish all five events, with some points of your own.
medal-good-event = Rosette
medal-good-event-task = Earn 600 points in one event, not counting a head start.
medal-tortoise = Slow and Steady
medal-tortoise-task = Catch the Tortoise: finish with 1,500 points of your own.
medal-daily = Today's Athlete
medal-daily-task = Finish the Daily with 1,000 points.
medal-party = Party Piece
medal-party-task = Win a Party, against people or bots. A head start is fine.
medal-hare = Hare Raiser
medal-hare-task = Catch the Hare: finish with 3,000 points of your own.
medal-all-rounder = All-Rounder
medal-all-rounder-task = Earn 500 points of your own in every event of one Pentathlon.
medal-great-event = Shooting Star
medal-great-event-task = Earn 1,000 points in one event, not counting a head start.
medal-comeback = Late Charge
medal-comeback-task = Win a Party after being behind when the last event began.
medal-cheetah = Top Cat
medal-cheetah-task = Catch the Cheetah: finish with 4,500 points of your own.
medal-master = Giant Killer
medal-master-task = Win a Party against a Master bot, with no head start.
medal-five-star = Laurel Crown
medal-five-star-task = Earn 900 points of your own in every event of one Pentathlon.
