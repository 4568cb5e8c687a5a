### Half Moon's star map, the Moon's lines and the endings. The Moon is vain, playful and never cruel.

## The star map. A sky's title has 180 pixels, in bold.

star-map = Star map
# Beside a picture of a star.
stars-held = { $stars } of { $all }
# Under the board's name, in 134 pixels.
prize = Prize: { $wildcard }
hint-level = Level
hint-sky = Sky
meadow = The Evening Meadow
sea = The Quiet Sea
forest = The Northern Lights
desert = The Sleeping Sands
peaks = The Silver Peaks
dawn = The Edge of Morning

## In play

go-on = Go on
# A setting, its command, and the hint in the bar.
chain-ends = Chain ends
chain-ends-help = Shows the phase that would extend each chain.
chain-ends-off = You work out which phase extends a chain.
# In the caption, once the Pentathlon's clock has stopped play.
play-stopped = No more moves
cards-stolen =
    { $cards ->
        [one] { $cards } card stolen
       *[other] { $cards } cards stolen
    }

## The later boards' ideas. A title has 134 pixels, a lesson two lines of 404, and a rule one line of 168.

laid-cards = Cards already laid
laid-cards-lesson = The marked cards are nobody's yet. Make a pair or a cycle with one, and it is yours. The Moon may get there first.
double-stars = Double stars
double-stars-lesson = A card played on a gold star scores twice its points. Save those stars for a big move, but do not leave the Moon one.
double-star-rule = A card here scores double.
late-links = Links that open late
late-links-lesson = A locked link joins nothing until half of the stars hold cards. Build up to one now, and join your chains when it opens.
# Beside a padlock, in 56 pixels: how many more cards until they open.
links-open-in = { $cards } to go
links-opened = The links open
links-opened-rule = Chains can cross them now.

## The Moon's bubble has two lines of 170 pixels. First, its greeting on each level.

greet-window = A little star, at my window! Do you play cards?
greet-halo = Round and round. I do love a circle.
greet-rowan = Mind the branches. Each one can bear fruit.
greet-twins = Two of everything. Twice the fun for me.
greet-wheel = I turn the tides. I can surely turn a wheel.
greet-moth = Everything flies to my light in the end.
greet-isles = Three isles, and I have been watching your moves.
greet-crown = That crown would suit me, don't you think?
greet-whale = No more slips from me. These are deep waters.
greet-milky-way = Every star I have. Come and take them.
greet-hare = You followed me! Well, I started without you.
greet-key = A long, thin key. One good chain will turn it.
greet-boat = All aboard. I am the captain, of course.
greet-owl = The owl and I stay up all night. Can you?
greet-serpent = Such a long tail. Watch both of its ends.
greet-scales = Let us weigh you up, little star.
greet-bee = Sweet in the middle, with a sting at the end.
greet-bell = Hear that? I have wildcards of my own now.
greet-crab = Keep your fingers clear of those claws.
greet-stag = So many points on those antlers. All mine.
greet-bridge = We shall cross that bridge when it opens.
greet-hourglass = Take your time. I have had four billion years.
greet-spider = Do come in. I spun it just for you.
greet-swan = I look calm, but I am paddling hard.
greet-castle = My own castle. You will not get past the gate.
greet-turtle = Slow and steady. Morning is not here yet.
greet-lyre = I shall play you a lullaby. Feeling sleepy?
greet-wolf = He howls for me, you know. Not for you.
greet-phoenix = I wane, and I always come back.
greet-dragon = My last stars, and my best game. Ready?

## Its greetings outside the campaign

welcome-first = A clear night for it. Shall we begin?
welcome-second = I shuffled them myself. Trust me.
welcome-third = There you are. I saved you a star.

## When its chain is stolen, and when it steals one

robbed-first = My chain! I had only just finished it!
robbed-second = Thief! Did anyone see that?
robbed-third = I meant to leave that there. I did!
robbed-fourth = Oh, that was clever. I do not like it.
gloat-first = What a lovely chain. I think I shall keep it.
gloat-second = You left an end open, little star.
gloat-third = The tide comes in, and the cards go out.
gloat-fourth = Thank you. It was just my size.

## After a board: under each sky, when it has lost and when it has won

meadow-concession = Oh! I must have had a cloud in my eye.
meadow-boast = Never mind. The night is still young.
sea-concession = Well played. I shall have to start trying.
sea-boast = Swept away! Do come back with the tide.
forest-concession = You shine a little brighter every time.
forest-boast = It is easy to get lost among so many stars.
desert-concession = Slipped through my fingers, like sand.
desert-boast = That win of yours was only a mirage.
peaks-concession = Nobody has ever climbed this high.
peaks-boast = The air is thin up here. Catch your breath.
dawn-concession = Is that the light? I am running out of night.
dawn-boast = Not yet, little star. It is still my night.
eclipse-concession = No... My eclipse! My beautiful eclipse!
eclipse-boast = Darkness suits me. Try again, if you dare.
at-a-tie = Half for you and half for me. How fitting.

## The entrances of levels 10 and 30. A title has 240 pixels at double size, and a line three rows of 184.

first-entrance = TOTALITY
first-entrance-line = Nine figures you have taken. Now I put out the sun, and play in earnest.
last-entrance = LAST ECLIPSE
last-entrance-line = The sun may wait. There will be no morning until one of us has the Dragon.

## The endings. Each text is three lines of 344 pixels.

sky-won = The sky is yours
sky-won-text = The shadow slides off the sun. One by one, ten figures come out over the sea, and every one of them is yours.
crowned = A new keeper
crowned-text = "Nobody has ever beaten me at my best," says the Moon, and laughs. "Take the crown. It always pinched."
onward = Over the horizon
onward-text = "Of course, this is only the near side of the sky. I keep twenty more figures round the back. Come and see!"
night-won = The whole night
night-won-text = The Dragon bows its head, and the last shadow lifts. The Moon looks back at the meadow and the sea, where you began.
looking-back = Thirty figures
looking-back-text = "I kept them dark so that they would be mine alone," says the Moon. "They are much better lit, aren't they?"
daybreak = Daybreak
daybreak-text = "Keep the crown, little star, and keep them shining. Someone has to be the last one up in the morning."
the-end = The End
the-end-text = So the Moon went to sleep, and you became the morning star. Thank you for playing.
