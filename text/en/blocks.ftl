### Blocks

title = Blocks
tagline = Stack, spin and clear, alone or head to head

## Modes

mode-marathon = Marathon
mode-marathon-blurb = Clear 150 lines to light the city and bring the dawn. It speeds up every ten.
mode-endless = Endless
mode-endless-blurb = A marathon with no finish. It lasts as long as you do.
mode-master = Master
mode-master-blurb = Pieces land at once, and you get less and less time. Climb to 999, and earn a grade.
mode-classic = Classic
mode-classic-blurb = The rules of 1989: no hold, no hard drop, and one piece to look ahead.
mode-sprint = Sprint 40
mode-sprint-short = Sprint 20
mode-sprint-long = Sprint 100
mode-sprint-blurb = Clear the lines as fast as you can.
mode-ultra = Ultra
mode-ultra-blurb = Score all that you can in two minutes. Bigger clears pay more.
mode-dig = Dig 18
mode-dig-short = Dig 10
mode-dig-long = Dig 100
mode-dig-blurb = Dig through the garbage, against the clock.
mode-zen = Zen
mode-zen-blurb = Nothing to lose. Take pieces back, and ask the bot what it would do.
mode-versus = Two players
mode-versus-blurb = Two players, the same pieces. Bury your rival in garbage.
mode-cpu = Versus CPU
mode-cpu-blurb = A match against the bot, which sees only what you see.
mode-sparring = Sparring
mode-sparring-blurb = Choose how many pieces a second the bot plays, or let it keep pace with you.
mode-daily = Daily
mode-daily-blurb = Two minutes for points, with the same pieces for everyone.

## Commands, in the list of controls

command-left = Left
command-right = Right
command-soft-drop = Soft drop
command-hard-drop = Hard drop
command-turn-right = Turn right
command-turn-left = Turn left
command-turn-half = Half turn
command-hold = Hold
command-restart = Restart
command-undo = Zen undo
command-suggest = Zen hint

## Its event in the Pentathlon. The rule has one line of 290 pixels.

event-goal = You have one minute. Fill whole rows to clear them, and score all that you can.
event-rule = Four rows at once score the most.
event-measure = Score
event-remark = { $lines ->
    [one] { $lines } row cleared
   *[other] { $lines } rows cleared
}
advice-event = Blocks has the most points left to win: keep one column empty, and clear four rows at once with the long piece.

## Settings, and options before a game

setting-repeat-delay = Repeat delay (DAS)
setting-repeat-delay-help = How long a direction is held before it repeats, in ticks. 60 ticks make a second.
setting-repeat-rate = Repeat rate (ARR)
setting-repeat-rate-help = The ticks between repeats. 0 slides to the wall at once.
fine-handling = Fine handling
fine-handling-help = DAS cut, what carries to the next piece, and the guards against stray drops.
setting-repeat-cut = Slide pause (DAS cut)
setting-repeat-cut-help = How many ticks a slide waits after a turn, and for a new piece.
setting-carry-soft-drop = Carry a soft drop
setting-carry-soft-drop-help = A held soft drop lowers the next piece too.
setting-carry-soft-drop-off = Soft drop must be pressed again for each piece.
setting-guard-bounce = Double drop guard
setting-guard-bounce-help = A drop straight after a drop is ignored, unless you moved the new piece.
setting-guard-bounce-off = Every drop counts, even one from a worn button that bounces.
setting-guard-late = Late drop guard
setting-guard-late-help = A drop just after a piece locks by itself does not drop the next one.
setting-guard-late-off = A drop just after a piece locks by itself drops the next one.
setting-guard-diagonal = Diagonal guard
setting-guard-diagonal-help = A stick's up does not drop a piece that is still on its way sideways.
setting-guard-diagonal-off = A stick's up always drops the piece, even on a diagonal.
setting-chord = Hold by both turns
setting-chord-help = When both turn buttons, pressed together, hold a piece.
chord-auto = If needed
chord-auto-help = Both turn buttons together hold a piece, unless you have a button for Hold.
chord-always = Always
chord-always-help = Both turn buttons together hold a piece, on any pad.
chord-never = Never
chord-never-help = The turn buttons only ever turn.
setting-soft-drop-speed = Soft drop
setting-soft-drop-speed-help = How many times faster than gravity. 0 lands at once.
setting-buffer = Early presses
setting-buffer-help = A turn, hold or tap before a piece appears is kept for it.
setting-buffer-off = A turn, hold or tap before a piece appears is ignored.
setting-carry = Carry a slide
setting-carry-help = A held direction slides the next piece with no new delay.
setting-carry-off = A held direction waits again before it slides the next piece.
setting-recharge = Delay on reverse
setting-recharge-help = Changing direction starts the repeat delay again.
setting-recharge-off = Changing direction slides the other way with no new delay.
setting-half-turn = Half turn
setting-half-turn-help = Lets one press turn a piece upside down, from the next game.
setting-half-turn-off = It takes two presses to turn a piece upside down, from the next game.
setting-ghost = Ghost
setting-ghost-help = Shows where the piece will land.
setting-ghost-off = Nothing shows where the piece will land.
setting-readouts = Expert figures
setting-readouts-help = When PPS, KPP, APM and faults are shown.
# Races and matches.
readouts-races = Races, matches
readouts-races-help = PPS, KPP, APM and faults are shown in races and matches.
readouts-always = Always
readouts-always-help = PPS, KPP, APM and faults are shown in every game.
readouts-never = Never
readouts-never-help = PPS, KPP, APM and faults are never shown.
setting-level = Starting level
setting-level-help = Higher levels fall faster and score more.
setting-race-length-help = Each length has its own best times.
sprint-short = 20 lines
sprint-usual = 40 lines
sprint-long = 100 lines
dig-short = 10 rows
dig-usual = 18 rows
dig-long = 100 rows
setting-ghost-race = Ghost race
setting-ghost-race-help = Your best run plays beside you.
setting-ghost-race-off = You race the clock alone.
setting-strength = Opponent
setting-strength-help = Rookie is slow and gentle. Master is very fast.
setting-length = Length
setting-length-help = How many rounds win the match.
value-first-to = First to { $rounds }
setting-pace = Pace
setting-pace-help = The bot's pieces a second. 0 matches yours.
value-matching = Same as you
value-pace = { $pieces } a second
setting-handicap = Shield
setting-handicap-help = A shield stops some of the bot's garbage.
handicap-none = None
handicap-quarter = Stops 25%
handicap-half = Stops 50%
handicap-three-quarters = Stops 75%
# A seat's handicap, on the join screen and over its well, in 104 pixels.
shield-quarter = 25% less garbage
shield-half = 50% less garbage
shield-three-quarters = 75% less garbage
# In place of 0, for the repeat rate and the soft drop.
value-instant = Instant
# A tick is a sixtieth of a second.
value-ticks = { $ticks } ({ $milliseconds } ms)

## The players of a match. A name must fit a plate 54 pixels wide.

name-you = You
# An outside program that plays in the bot's place.
name-program = Your bot
name-player-one = Player 1
name-player-two = Player 2
# The bot's five strengths, from the weakest up.
name-rookie-help = Rookie is slow and gentle.
name-casual-help = Casual plays at an easy pace.
name-skilled-help = Skilled is quick, and fights back.
name-expert-help = Expert is fast, and hits hard.
name-master-help = Master is the fastest of all. Good luck!

## Pages of statistics

category-rookie = Versus Rookie
category-casual = Versus Casual
category-skilled = Versus Skilled
category-expert = Versus Expert
category-master = Versus Master

## The bar of controls

bar-move = Move
bar-turn = Turn
bar-lower = Lower
bar-drop = Drop
bar-hold = Hold
# Follows the pictures of the two turn buttons.
bar-hold-with-both = Together: hold
bar-undo = Undo
bar-suggest = Hint
bar-restart = Restart

## Panels beside the well, 54 pixels wide in a match

panel-hold = HOLD
panel-next = NEXT
figure-speed-short = PPS
figure-keys-short = KPP
figure-attack-short = APM
figure-faults-short = FAULTS

## The scoreboard of a one-player game, 92 pixels wide

stat-score = SCORE
stat-best = BEST
stat-level = LEVEL
stat-time = TIME
stat-time-left = TIME LEFT
stat-lines = LINES
stat-lines-left = LINES LEFT
# Rows of garbage still to dig through.
stat-rows-left = ROWS LEFT
stat-pieces = PIECES
stat-t-spins = T-SPINS
# A sprint's time at the last ten lines, against the best.
stat-split = SPLIT

## The panels of a race, of master and of classic, 92 pixels wide

panel-ghost = GHOST
# Lines or rows by which the player leads the ghost, or trails it.
ghost-ahead = { $by } AHEAD
ghost-behind = { $by } BEHIND
ghost-level = EVEN
ghost-finished = GHOST WON
panel-grade = GRADE
grade-senior = S{ $number }
grade-master = M
# Over the points that earn the next grade.
stat-next-grade = NEXT AT
# Over the time within which the climb earns the top grade.
stat-finish-by = FINISH BY
stat-climb = CLIMB
headway-climb = Climbed
stat-quad-share = QUADS
# Over the count of pieces since the last long one.
stat-drought = SINCE AN I

## Call-outs. Those that a clear earns are listed beside the well, one to a line.

call-back-to-back = BACK TO BACK
call-chain = BACK TO BACK ×{ $count }
# In a match, where there are 60 pixels.
call-chain-short = B2B ×{ $count }
call-mini = MINI
call-t-spin = T-SPIN
call-single = SINGLE
call-double = DOUBLE
call-triple = TRIPLE
call-quad = QUAD
call-combo = COMBO { $combo }

## Over the well, which is 150 pixels wide

banner-level = LEVEL { $level }
banner-perfect = PERFECT
# Zen's hint is for the piece that a hold would bring.
hold-first = HOLD FIRST
awaiting-program = Waking the bot…
ending-win = WIN
ending-draw = DRAW
ending-time-up = TIME
ending-goal-reached = CLEAR
ending-topped-out = OUT

## The end of a marathon

finale-title = GOOD MORNING!
finale-line = Your lines lit up the whole city.

## The result

verdict-you-win = You win!
# $name is one of the name- messages, but never name-you.
verdict-winner = { $name } wins!
verdict-forfeit = { $name } forfeits
forfeit-hung = The bot took too long to answer. Choose Rematch to start it again.
forfeit-died = The bot stopped running. Choose Rematch to start it again.
forfeit-garbled = The bot said something that the game cannot read. Check that it speaks the bot protocol.
forfeit-refused = The bot would not play by these rules. Try another bot.
forfeit-illegal = The bot chose a move that the rules do not allow. Choose Rematch to start it again.
verdict-marathon = Marathon complete!
verdict-sprint = { $lines } lines cleared!
verdict-grade = Grade { $grade }
verdict-dig = Dug out!
verdict-time-up = Time's up!
verdict-game-over = Game over
rematch = Rematch
# The text that is copied.
share-daily = Pentacade Blocks, Daily { $date }: { $points } points, { $lines ->
    [one] 1 line
   *[other] { $lines } lines
}
# Over how far an unfinished race got.
lines-out-of = Lines, out of { $goal }
rows-out-of = Rows dug, out of { $goal }
figure-speed = Pieces a second
figure-keys = Keys a piece
figure-attack = Attack a minute
figure-faults = Finesse faults
total-lines = Lines
total-level = Level
total-climb = Climbed to
total-quad-share = By quads
total-pieces = Pieces
total-attack = Rows of attack
total-quads = Quads
total-t-spins = T-spins
longest-combo = Longest combo
page-pace = Pace
page-splits = Splits
sections-title = Your time, at the end of each section
sections-explained = A shorter bar means that the section went faster.
# $lines is a multiple of ten.
split-lines = { $lines } lines
splits-explained = Each bar is the seconds that those ten lines took.
splits-title = Your time, every ten lines
pace-explained = The taller the tower, the faster the pieces went down.
splits-against-best = A shorter bar is faster. A minus means that you were ahead of your best.

## What to try next: one sentence, in two lines of 448 pixels

advice-fill-a-row = Lay the pieces side by side to fill a row from wall to wall, and it will clear away.
advice-stronger-opponent = You have beaten this bot, so pick a stronger opponent in the menu.
advice-send-four = Keep one column open for the long piece: four lines at once send your rival four rows.
advice-cancel = When the meter beside your field fills up, clear two or more lines at once to block some of the rows that are coming.
advice-keep-gap-open = Find the gap in the top grey row, and try never to build on top of it.
advice-hold = When a piece does not fit anywhere, press Hold to save it for later.
advice-no-holes = A lot of gaps got covered up, so put each piece where it leaves no hole under it.
advice-stay-low = Once the stack is halfway up, clear any line that you can, even one at a time.
advice-fewer-presses = Save presses by turning both ways, and by holding a direction to slide to the wall.
advice-look-ahead = Look at the next piece while you drop this one, so that you already know where it will go.
advice-clear-four = Keep one column open for the long piece: four lines at once score twice as much as four on their own.
advice-start-higher = Start at a higher level, where every line is worth more points.
advice-t-spin = Twist a T into a tight slot to clear two lines, which scores even more than clearing four.
advice-classic-quads = Keep the right-hand column open for the long piece: four lines at once score 30 times as much as one.
advice-classic-slide = Keep a direction held down between pieces, and the next one will slide without waiting.
advice-master-hill = Build a hill in the middle, so that every piece can slide down to either side.
advice-master-grade = Grades come from points, so clear four lines or a T-spin back to back, above all near the top.
advice-back-to-back = Make every clear four lines or a T-spin, because back to back they score half as much again.

## Help. A page's text is wrapped to 260 pixels, and 16 lines fit. The labels after it are on its picture.

help-basics-title = Fill the rows
help-basics =
    Move and turn the falling pieces. A full row clears, and the game ends if the stack reaches the top.

    The outline shows where a piece will land. Once down, it can still be moved for half a second.

    Hold puts a piece aside for later. With only two buttons, press both together.
help-basics-two-lines = 2 LINES

help-spin-title = T-spins and chains
help-spin =
    Turn a T into a slot with three of its corners filled: that is a T-spin.

    Quads and T-spins with no smaller clear between them are back to back, and score half as much again. Clears by one piece after another make a combo.

    Empty the whole field for a perfect clear. All points are multiplied by the level.
help-spin-before = Drop it in, then turn
help-spin-after = T-spin double: 1,200

help-attack-title = Attack
help-attack =
    In a match, clears send rows of garbage to your rival. Back to back adds a row, long combos add up to five, and a perfect clear adds ten.

    The meter beside your field shows what is coming. Attack to cancel it, or it rises when a piece clears nothing.

    The first to win enough rounds takes the match.
help-attack-double = Double
help-attack-triple = Triple
help-attack-quad = Quad
help-attack-spin-single = T-spin single
help-attack-spin-double = T-spin double
help-attack-spin-triple = T-spin triple

help-finesse-title = Getting faster
help-finesse =
    PPS is pieces a second, KPP keys a piece, and APM attack a minute. Races and matches show them.

    A finesse fault is a piece that took more presses than it needed. Sliding to a wall counts as one.

    Practise in Zen, which has undo and hints. With only two buttons, hold both down and push left to undo, or right for a hint.
help-finesse-tap-verdict = 3 presses: a fault
# Keep the key down. This is not the hold that puts a piece aside.
help-finesse-slide = hold ←
help-finesse-slide-verdict = 1 press

help-review-title = Getting better
help-review =
    After a game, Review shows the pieces that cost you most, and lets you play on from any of them.

    Drills teach one trick at a time. They bring back the places where you use too many presses.

    In Practice, you can build any board and try it as often as you like.

help-practice-title = The practice room
help-practice =
    Edit paints the board and sets the pieces. On a pad, hold both turn buttons and push down.

    Undo, Redo and Retry are free. Gravity and Garbage bring back the pressure of a real game.

    A fumen is a board written as text. Paste one to open it, or copy yours to share it.
help-practice-paint = Paint a board
help-practice-try = Try it until it works

help-master-title = Master
help-master =
    Every piece lands at once, so slide it along the top of the stack. Press a turn before it appears, and it arrives turned.

    Each piece and each line climbs by one, but only a line takes you past 99, 199 and so on. Every hundred leaves less time.

    Points earn grades: 9 to 1, then S1 to S9. Reach 999 with S9 in eight minutes for an M.
help-master-valley = A valley traps the piece
help-master-hill = From a hill it can go anywhere

help-classic-title = Classic
help-classic =
    There is no hold, outline or hard drop. A piece turns only where it has room, and sticks as soon as it cannot fall.

    Any piece can come next, so you may wait a long time for the one you need.

    Level 1 scores twice as much as level 0, level 2 three times, and so on. Level 29 is as fast as it gets.
help-classic-points = Points on level 0
help-classic-single = Single

## Medals. A title is at most 90 pixels wide.

medal-ten-lines = Warming Up
medal-ten-lines-task = Clear 10 lines in one game.
medal-quad = Four at Once
medal-quad-task = Clear 4 lines with one piece. Keep a column open for the long one.
medal-t-spin = Twister
medal-t-spin-task = Clear a line with a T-spin: turn a T into a gap that it could not drop into. No hints or undo!
medal-dig = Digger
medal-dig-task = Clear every grey row in Dig.
medal-match = Good Game
medal-match-task = Win a match against a friend or the CPU.
medal-combo = On a Roll
medal-combo-task = Clear lines with 5 pieces in a row.
medal-marathon = The Long Run
medal-marathon-task = Clear all 150 lines of a Marathon.
medal-sprint = Quick Hands
medal-sprint-task = Finish a Sprint 40 in 2 minutes or less.
medal-ultra = Big Score
medal-ultra-task = Score 20,000 points in Ultra or the Daily.
medal-perfect-clear = Spotless
medal-perfect-clear-task = Clear 4 lines with one piece, so that not one block is left.
medal-master = Robot Tamer
medal-master-task = Beat the Master, the strongest of the 5 CPU players.
medal-fast-sprint = Lightning
medal-fast-sprint-task = Finish a Sprint 40 in 45 seconds or less.
