### A game's menu.

## The titles of cards, in bold and at most 84 pixels wide

card-continue = Continue
card-play = Play
card-race = Race
card-challenge = Challenge
card-versus = Versus
card-learn = Learn
card-relax = Relax
card-daily = Daily
card-copy-in = Copy in

## Under a card's title

daily-begun = Started
daily-played = Played
daily-new = New today
yesterdays-daily = Yesterday's

## The panel. Its first and last columns are 116 pixels wide.

aim-points = Go for points
aim-win = Play to win
aim-time = Race the clock
aim-fewest = Use few tries
aim-rival = Beat a friend
aim-rival-or-bot = Friends or bots
aim-learn = Start here
aim-none = Take your time
continue-blurb = Go on exactly where you left off.
program-blurb = Your own bot takes the opponent's seat, and plays at the pace chosen here.
finished-blurb = You have finished today's. See how it went, and practise it from there if you like.
# $caption is one of the `headway-` messages below, and $figure a number or `done-out-of`.
headway = { $caption }: { $figure }
done-out-of = { $done } of { $total }
headway-lines = Lines cleared
headway-rows = Rows dug out
headway-guesses = Guesses made
headway-cells = Cells filled
headway-cards = Cards on the map
headway-stages = Stages cleared
headway-leader = Stages taken by the leader
headway-rounds = Rounds played
your-best = Your best
best-to-beat = The one to beat
no-best-yet = Set your first best!
held-by = Held by { $initials }
# Somebody else's points or time, at the top of the top ten.
leader = { $initials } has { $figure }
just-for-fun = Just for fun, with no top ten.
player-count = { $players ->
    [one] { $players } player
   *[other] { $players } players
}
player-range = { $fewest }–{ $most } players
streak = { $days ->
    [0] Start a streak!
    [one] Streak: { $days } day
   *[other] Streak: { $days } days
}
play-for = { $credits ->
    [0] Play
    [one] Play: { $credits } credit
   *[other] Play: { $credits } credits
}

## The bar of hints

hint-play = Play
hint-open = Open
hint-card = Card
hint-mode = Mode
