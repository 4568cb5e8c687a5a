### The console's own screens: the lobby, the menus, results and settings.

## Words that many screens share

pentacade = Pentacade
on = On
off = Off
move = Move
select = Select
change = Change
back = Back
remove = Remove
result = Result
play-again = Play again

## Settings that games obey

# In every language this also has the English word, for somebody who cannot read the rest.
language = Language
language-help = The language of the menus and the games.
language-system = Automatic
language-system-help = The language of this computer, or else English.
# Each language is named in itself.
language-english = English
language-korean = 한국어
language-korean-help = Korean, as a model translated it. Words keeps its English words.
high-contrast = High contrast
high-contrast-help = Stronger text and edges, on darker scenery.
high-contrast-off = Text, edges and scenery have their usual colours.
reduced-motion = Reduced motion
reduced-motion-help = No shaking, sliding or particles.
reduced-motion-off = Things shake, slide and sparkle.
colour-vision = Colour vision
colour-vision-help = If you are colour-blind, change this to make Odd Shade fair to you.
vision-typical = Typical
vision-protan = Red-weak
vision-protan-help = Odd Shade picks colours that are fair if you see red weakly.
vision-deutan = Green-weak
vision-deutan-help = Odd Shade picks colours that are fair if you see green weakly.
vision-tritan = Blue-weak
vision-tritan-help = Odd Shade picks colours that are fair if you see blue weakly.

## A game or a mode that does not exist. $choices lists ids.

unknown-game = there is no game `{ $name }`; choose from { $choices }
unknown-mode = there is no mode `{ $name }`; choose from { $choices }

## The settings of sound, display and rumble

loudness = { $percent ->
    [0] Off
   *[other] { $percent }%
}
music = Music
music-help = The volume of the tunes.
effects = Effects
effects-help = The volume of the sound effects.
fullscreen = Fullscreen
fullscreen-help = It fills the screen. F11 or Alt+Enter also switches.
fullscreen-off = It is in a window. F11 or Alt+Enter also switches.
window-width = Window width
window-size-help = Remembered from the last run.
window-height = Window height
scaling = Scaling
scaling-help = Fit is largest, Whole is sharpest. Auto picks for you.
scaling-auto = Auto
scaling-auto-help = Picks Fit or Whole to suit the window.
scaling-fit = Fit
scaling-fit-help = The picture is as large as the window allows.
scaling-whole = Whole
scaling-whole-help = The picture is at its sharpest, and may have a border.
scanlines = Scanlines
scanlines-help = The look of a tube monitor, from 720p up. Never in Odd Shade.
scanlines-off = A clean picture, with no dark lines across it.
rumble = Rumble
rumble-help = Pads that can, shake at big moments.
rumble-off = Pads never shake.

## The caption of a replay's GIF

animation-caption = { $speed ->
    [1] PENTACADE  ·  { $game }  ·  { $mode }  ·  { $date }
   *[other] PENTACADE  ·  { $game }  ·  { $mode }  ·  { $date }  ·  ×{ $speed }
}

## Before a new round replaces a save

start-anew-title = Start again?
replaces-own-puzzle = This replaces the one of your own that is under way.
start-anew = Start again

## Notices as a round begins

cannot-continue = That game cannot be continued: { $reason }
only-first-try-ranks = Practice: only your first try, on the day itself, counts.

## After a crash

log-crash-replay = { $panic }; its replay is { $file }
broke-down-refunded = Sorry: the game broke down. Your credit is back.
broke-down = Sorry: the game broke down.

## Who made what, and the licences of the fonts and the word data

credit-pentacade = Five games, drawn pixel by pixel and played on five kinds of oscillator. The code, art and music are the project's own, under the MIT licence.
credit-type-heading = Type
credit-type = Galmuri, by Lee Minseo, under the SIL Open Font Licence.
credit-words-heading = Words
credit-words = The word lists come from SCOWL, by Kevin Atkinson, and some meanings from Princeton University's WordNet.
credit-colour-heading = Colour
credit-colour = CIEDE2000 as set out by Sharma, Wu and Dalal; colour vision after Brettel, Viénot and Mollon, with the matrices of DaltonLens, by Nicolas Burrus.
licence-pentacade = Pentacade's licence
licence-type = Galmuri's licence
licence-words = The word data's licences
credits = About
scroll = Scroll
page-up = Page up
page-down = Page down

## A question's safe answer

cancel = Cancel

## Initials

your-initials = Your initials

## A game's title screen

help = Help
settings = Settings
teach-me = Teach me
i-know-the-rules = I know the rules
welcome = New to { $game }?

## A game's illustrated help, ending with its controls

previous = Previous
next = Next
tutorial = Tutorial
close = Close
keys-column = KEYS
pad-column = PAD
how-to-play = How to play { $game }
turn-the-page = Turn the page

## The lobby

top-ten = Top ten
scores = Scores
statistics = Statistics
quit = Quit
continue-tag = CONTINUE
leave-title = Leave the arcade?
leave-message = Games under way are saved.
leave-unsaved = Saving has failed, so your latest games and scores would be lost. The disk may be full or read-only.

## The pause menu

resume = Resume
restart = Restart
paused = Paused
paused-practice = Practice paused
take-back = Undo restart
take-back-notice = A slip? Pause, then choose Undo restart.
take-back-help = { $score ->
    [0] Go back to the last game.
    [one] Go back to the last game, with its { $score } point.
   *[other] Go back to the last game, with its { $score } points.
}
end-game-title = End this game?
end-game-message = It cannot be continued.
end-game = End it
restart-message = { $credits ->
    [0] This game will be given up.
    [one]
        This game will be given up.
        The next takes { $credits } credit.
   *[other]
        This game will be given up.
        The next takes { $credits } credits.
}
restart-deals-todays = This begins today's Daily. The older one stays saved.
restart-title = Restart?
same-puzzle = Same puzzle
same-puzzle-help = You have seen it, so it is unranked.
new-puzzle = New puzzle
# $warning says that a game is about to be ended or replaced.
loses-todays-try =
    { $warning }
    You will lose today's only ranked try, and its stamp. Another go is only practice.
loses-past-try =
    { $warning }
    You will lose that day's only ranked try, and its stamp. Another go is only practice.

## Watching a replay

cannot-show-replay = That replay cannot be shown: { $reason }
replay-again = Again
replay-play = Play
replay-pause = Stop and step
replay-rewind = Rewind
replay-skip = Skip
replay-slower = Slower
replay-faster = Faster
replay-step-back = Step back
replay-step-on = Next move
replay-stride-back = 10 back
replay-stride-on = 10 on
replay-move = Move { $number } of { $count } · { $time }
replay-inputs = INPUTS

## The result of a finished round

after-tutorial = Play
practise-daily = Practice
try-again = Try again
# Takes up a game that has been lost.
go-on = Go on
go-on-unranked = Go on with this game, unranked
copy = Copy
replay = Replay
initials = Initials
menu = Menu
copied = Copied to the clipboard.
too-long-to-record = the game was too long to record, or its recording was lost
mode-of-day = { $mode } { $day }

## The settings of the console and of each game

game-settings-help = This game's own settings.
try-them = Try them
try-them-help = Play on the small field, with these settings.
game-controls-help = Rebind this game's keys and buttons.
sound-and-display = Sound and display
sound-and-display-help = Settings that all games share.
game-settings = { $game } settings

## Choosing between a save and a new round

continue-that-game = Continue that game
replaces-save = A game of { $mode } is under way. A new one replaces it.

## The small field in which a game's settings can be felt

done = Done

## A short code, entered by keys or on an on-screen keyboard

keypad-erase = Erase
keypad-ok = OK

## A switch in a menu, 27 pixels wide

switch-on = ON
switch-off = OFF

## The settings of sound, display and rumble

swap-confirm = Swap Confirm and Back
swap-confirm-help = Their buttons change places on every pad and panel, in menus and in games.
swap-confirm-off = Confirm and Back are on their usual buttons.
