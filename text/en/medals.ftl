### Medals. Each game's own are in its file.

medals = Medals
bronze = Bronze
silver = Silver
gold = Gold

## Earning one

# $medal is the finest of those that were earned together.
toast = { $others ->
    [0] Medal: { $medal }
   *[other] Medals: { $medal } and { $others } more
}
toast-for = { $others ->
    [0] Medal for { $name }: { $medal }
   *[other] Medals for { $name }: { $medal } and { $others } more
}
toast-of-gift = New in the lobby: { $gift }
new-medals = { $count ->
    [one] New medal!
   *[other] { $count } new medals!
}
new-medals-of = { $name } +{ $count }

## The case

count = { $earned }/{ $all }
total = { $earned } of { $all } medals
new = New
earned = Earned!
earned-on = Earned on { $day }
not-yet = Not yet
best-so-far = Best so far: { $best }
aim = Aim: { $aim }
next-gift = { $count ->
    [one] One more medal brings the lobby { $gift }.
   *[other] { $count } more medals bring the lobby { $gift }.
}
every-gift = The lobby has everything, thanks to you.
hint-next-game = Next game

## What the lobby gains

gift-lights = fairy lights
gift-palm = a palm tree
gift-cat = a cat
gift-ivy = some ivy
gift-lava-lamp = a lava lamp
gift-flowers = a pot of flowers
gift-kitten = a kitten
gift-crown = a crown for the cat
