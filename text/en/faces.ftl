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
