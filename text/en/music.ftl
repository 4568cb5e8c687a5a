## The titles of tunes

open-late = Open Late
rooftop-express = Rooftop Express
seven-storeys = Seven Storeys
tower-cranes = Tower Cranes
small-print = Small Print
margin-notes = Margin Notes
inkwell = Inkwell
second-cup = Second Cup
graph-paper = Graph Paper
skylight = Skylight
orrery = Orrery
low-tide = Low Tide
totality = Totality
morning-star = Morning Star
private-view = Private View
wet-paint = Wet Paint
opening-parade = Opening Parade
home-straight = Home Straight
sting-win = You Win!
sting-loss = Next Time
sting-tie = All Square
sting-record = New Best!

## The jukebox

jukebox = Jukebox
jukebox-tagline = Hear every tune, calm or wild
shelf-lobby = Lobby
shelf-results = Results
feel-calm = Calm
feel-lively = Lively
feel-wild = Wild
feel-soaring = On a roll
feel-tense = Danger!
tempo = { $beats } beats a minute
play = Play
music-is-off = The music is off
turn-it-up = Turn the music up in Settings to hear it.
not-in-this-tune = This tune has no part for that. Try another!
