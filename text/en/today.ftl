### The board of dailies, and the calendar.

## The lobby

tagline = A new daily in every game, and a stamp for each
# $others is a list of the next message.
standings = Stamps: you have { $own }, { $others }
standing = { $name } has { $stamps }
count = { $stamped } of { $dailies }

## Dates

weekday = { $day ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
}
month = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}
day-of-month = { $day } { $month }
month-of-year = { $month } { $year }

## The top right of the board. A line has 110 pixels.

streak = { $days ->
    [0] No streak
    [one] 1 day
   *[other] { $days } days
}
best-streak = Best streak: { $days }
start-one = Start one today!
price = { $credits ->
    [0] Free play
    [one] 1 credit each
   *[other] { $credits } credits each
}
one-try = Your first try counts

## The names of the stamps

untouched = Not played
begun = Started
won = Won!
lost = Good try
played = Played
given-up = Given up
practised = Practised

## A ticket's button and its stub, which are 92 pixels wide

play = Play
continue = Continue
see-result = See result
practice = Practice
best = Best
best-here = Best here
no-best = No best yet
# On the Pentathlon's stub, in 130 pixels.
extra = An extra stamp

## The plate under the title, where a sentence has 400 pixels, and the foot of the board

invitation = Finish a daily to earn its stamp. Your first try is the one that counts.
keep-streak = Finish any one of them to keep your streak going.
streak-kept = Your streak is safe for today. Each of these earns a stamp.
extra-stamped = The Pentathlon is stamped. Can you get the others too?
stamped = { $stamped } of { $dailies } stamped. Can you get them all?
none-left = That is all for today. There are new ones tomorrow.
all-stamped = All stamped! There are new ones tomorrow.
past-is-practice = A new game of a past day is practice, and changes no streak.
copy-day = Copy the day
calendar = Calendar
new-day = It is a new day, with new dailies!
cannot-reopen = That result cannot be shown: { $reason }
not-kept = it was not kept

## The calendar

stamps-in-month = { $stamps ->
    [one] 1 stamp
   *[other] { $stamps } stamps
}
full-days = { $days ->
    [one] 1 full day
   *[other] { $days } full days
}
change-month = Month
choose-day = Days
open-day = Open

## The text that is copied. Each game has a line between these two.

share-heading = Pentacade { $date }: { $stamped }/{ $dailies }
# $line is the Pentathlon's, in the form of the others.
share-extra = { $line } (extra)
share-streak = 🔥 { $days } days in a row
