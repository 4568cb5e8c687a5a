### The operator's venue, offers, bundles and books.

## The venue's own words

venue = Venue's name
venue-help = It is shown in the lobby's sign.
first-line = Message, line 1
second-line = Message, line 2
third-line = Message, line 3
message-help = A line that is shown in attract mode.
no-text = None

## What there is to play with

controls = This cabinet has
controls-help = What there is to play with, for the prompts and the modes for two.
controls-auto = Auto
controls-auto-help = It goes by what is plugged in and pressed.
controls-touch = Touch only
controls-touch-help = Prompts ask for a touch. Modes for two sticks are hidden.
controls-one = One stick
controls-one-help = Modes for two sticks are hidden.
controls-two = Two sticks
controls-two-help = Modes for two sticks are offered.
touch-needs-pin = The way in by touch needs a PIN. Set one after F2, or in settings.toml.

## Modes and defaults

modes-page = Modes on offer
modes-page-help = One switch for each mode of a game.
mode-offered = This mode is in its game's menu.
mode-not-offered = This mode is left out, unless all are.
defaults-page = Each game's defaults
defaults-page-help = The options and settings that every visitor starts with.
option-of-mode = { $mode }: { $option }

## Bundles

bundles-page = Bundle prices
bundles-page-help = More credits for several coins together.
first-bundle-coins = First bundle costs
first-bundle-credits = First bundle gives
second-bundle-coins = Second bundle costs
second-bundle-credits = Second bundle gives
bundle-coins-help = The coins of a bundle, all put in before a game starts; 0 is no bundle.
bundle-credits-help = The credits that the coins of a bundle buy in all.
bundle-saves-nothing = This bundle is no cheaper than the price of a credit, so it is not offered.
bundle-coins = { $coins ->
    [0] No bundle
    [one] { $coins } coin
   *[other] { $coins } coins
}
bundle-credits = { $credits ->
    [one] { $credits } credit
   *[other] { $credits } credits
}
bundle-offer = { $coins ->
    [one] { $coins } COIN
   *[other] { $coins } COINS
} = { $credits ->
    [one] { $credits } CREDIT
   *[other] { $credits } CREDITS
}
# $line says how many credits there are.
near-bundle = { $line } · { $coins ->
    [one] { $coins } more coin makes
   *[other] { $coins } more coins make
} a bundle of { $credits }.

## Service credits

service-credits = Service credits
service-credits-help = Add one, or take one back. Paid credits are never taken.
no-service-credit = No service credit is left to take back.

## The books

last-collected = Last collected on { $date }
never-collected = No collection yet
credits-left = Credits left: { $credits }
by-day = By day
totals = Totals
earlier = Earlier days
later = Later days
collect = Collect and clear
collect-title = Clear the figures?
collect-message = { $coins ->
    [one] The cash box should hold { $coins } coin.
   *[other] The cash box should hold { $coins } coins.
} The figures since the last collection will start again from zero. Those for life and by day stay, and so do the credits.
collect-yes = Clear
collected = The collection is booked.
meter = Figure
game = Game
day = Day
since-collection = Since collection
for-life = For life
coins = Coins
credits-bought = Credits bought
bonus-credits = Bundle extras
service = Service
service-removed = Service removed
credits-played = Credits played
spent = Spent
plays = Plays
continues = Continues
challenges = Challenges
uptime = Uptime
plays-and-time = { $plays } × { $time }
plays-legend = Plays × mean time
figure = { $figure }
no-days = Nothing has been booked yet.
