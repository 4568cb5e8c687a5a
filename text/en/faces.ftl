### Making, changing and choosing players.

## The portraits. A player may take one's name instead of spelling their own.

portrait-fox = Fox
portrait-owl = Owl
portrait-cat = Cat
portrait-frog = Frog
portrait-panda = Panda
portrait-bunny = Bunny
portrait-penguin = Penguin
portrait-bat = Bat
portrait-ghost = Ghost
portrait-robot = Robot
portrait-alien = Alien
portrait-dragon = Dragon
portrait-moon = Moon
portrait-gran = Gran
portrait-captain = Captain
portrait-poppy = Poppy
portrait-ace = Ace
portrait-pilot = Pilot
portrait-dj = DJ
portrait-wizard = Wizard
portrait-guest = Guest

## The cards

players = Players
players-help = Name yourself, or add somebody with games of their own.
who-is-playing = Who's playing?
each-has-their-own = Each player has their own games, streaks and controls.
playing-tag = PLAYING
add-a-player = Add a player
play-as = Play
switch-player = Switch player
# On the settings that all players share.
everyone = Everyone

## Making a player

choose-a-portrait = Choose a portrait
portrait-is-taken = { $name } has this one
choose-a-name = Choose a name
keep-or-spell = Keep this name, or spell your own.
spell-a-name = Type, or pick the letters.
# Shown only in a language with its own letters, to change between those and Latin ones.
keypad-script = ABC
keypad-shift = Shift
keypad-space = Space
initials-for-top-tens = Initials for the top tens

## When somebody who has played without a name adds a second player

who-is = And who is { $name }?
games-so-far = Everything played here so far stays theirs.
name-them = Give them a name
later = Later

## Changing and removing a player

change-player = Change player
name = Name
name-help = A new name loses nothing.
portrait = Portrait
portrait-help = Shown beside the name.
initials-help = New scores are signed with these.
remove-help = Take this player off the list.
remove-title = Remove this player?
remove-message =
    { $name } will leave the list.
    Their games are set aside, not erased.
    Their top-ten scores stay.
