"""Paints Blocks: its tiles, wells, skyline, logo and marquee."""

import random

import numpy as np
from kit import C, RAMPS, Color, Ramp, Sheet, alpha, colors, grown, moved, ramp

# I O T J L S Z, then garbage, then stone.
TILE_RAMPS: list[Ramp] = [
    RAMPS["cyans"],
    RAMPS["golds"],
    RAMPS["violets"],
    RAMPS["blues"],
    RAMPS["oranges"],
    RAMPS["greens"],
    RAMPS["reds"],
    ramp("void charcoal grey silver"),
    RAMPS["slates"],
]
# Each kind has a mark of its own, so that colour is not all that tells them apart.
MARKS: list[str] = [
    "..... ##### ..... ##### .....",
    "##### #...# #...# #...# #####",
    "..#.. .#.#. #...# .#.#. ..#..",
    ".#.#. .#.#. .#.#. .#.#. .#.#.",
    "..#.. ..#.. ##### ..#.. ..#..",
    "...## ..##. .##.. ##... .....",
    "#...# .#.#. ..#.. .#.#. #...#",
    "#...# ..... ..... ..... #...#",
    "..... ..... ..... ..... .....",
]
LETTERS: list[str] = [
    "##. #.# ##. #.# ##.",
    "#.. #.. #.. #.. ###",
    "### #.# #.# #.# ###",
    "### #.. #.. #.. ###",
    "#.# #.# ##. #.# #.#",
    "### #.. ### ..# ###",
]
LETTER_RAMPS: list[Ramp] = [RAMPS[name] for name in ("cyans", "oranges", "golds", "greens", "violets", "reds")]
SHORE = 292


def tile(side: int, shades: Ramp, mark: str = "") -> Sheet:
    """A glossy block, lit from the top left."""
    deep, dark, base, light = shades
    sheet = Sheet(side, side, deep if side > 4 else dark)
    if side <= 4:
        sheet.rect(0, 0, side - 1, side - 1, base)
        sheet.dot(0, 0, light)
        return sheet
    last, bevel = side - 2, 2 if side >= 12 else 1
    body = (sheet.x <= last) & (sheet.y <= last)
    sheet.paint(body, dark)
    sheet.paint(body & (sheet.x + sheet.y < last), light)
    sheet.paint(body & (sheet.x + sheet.y == last), base)
    face = side - 1 - 2 * bevel
    sheet.rect(bevel, bevel, face, face, base)
    if bevel == 2:
        sheet.rect(1, 2, 1, face, base)
        sheet.stamp("www w.. w..", 0, 0, {"w": C["white"]})
    else:
        sheet.dot(0, 0, C["white"])
    sheet.stamp(mark, 5, 5, {"#": light})
    sheet.stamp(mark, 4, 4, {"#": dark})
    return sheet


def ghost(side: int, shades: Ramp) -> Sheet:
    _, dark, base, _ = shades
    sheet = Sheet(side, side)
    sheet.rect(0, 0, side - 1, side - 1, base if side > 4 else alpha(base, 110))
    if side > 4:
        sheet.rect(1, 1, side - 3, side - 3, alpha(dark, 80))
    return sheet


def tiles() -> None:
    sheet = Sheet(15 * len(TILE_RAMPS), 56)
    for side, top in ((15, 0), (9, 30), (4, 48)):
        for column, (shades, mark) in enumerate(zip(TILE_RAMPS, MARKS)):
            sheet.paste(tile(side, shades, mark if side == 15 else ""), column * side, top)
            sheet.paste(ghost(side, shades), column * side, top + side)
    sheet.save("blocks/tiles.png")


def well(shades: Ramp, glow: Color, from_top: bool) -> Sheet:
    """A shaft of ten by twenty cells between girders that are lit by neon."""
    deep, dark, base, light = shades
    sheet = Sheet(162, 306, C["void"])
    inside = (sheet.x >= 6) & (sheet.x < 156) & (sheet.y < 300)
    nearness = 1 - (sheet.y if from_top else 300 - sheet.y) / 70
    sheet.shade(nearness * 0.8, [C["void"], glow], inside, softness=1.0)
    on_column, on_row = (sheet.x - 6) % 15 == 14, sheet.y % 15 == 14
    sheet.paint(inside & (on_column | on_row) & sheet.where(C["void"]), C["night"])
    sheet.paint(inside & on_column & on_row, C["dusk"])
    sheet.paint(inside & (sheet.y == 0) & (sheet.x % 4 < 2), dark)
    to_outside = np.minimum(np.minimum(sheet.x, 161 - sheet.x), 305 - sheet.y)
    for depth, color in enumerate((C["void"], C["iris"], C["dusk"], base, dark, deep)):
        sheet.paint(to_outside == depth, color)
    for x in (0, 156):
        for y in (0, 73, 148, 223, 298):
            sheet.rect(x, y, 6, 8, C["void"])
            sheet.stamp("cccm cwlm clbi miii iddd", x + 1, y + 1, {
                "c": C["cloud"], "m": C["mist"], "i": C["iris"], "d": C["dusk"], "w": C["white"], "l": light, "b": base,
            })
    return sheet


def wells() -> None:
    sheet = Sheet(324, 306)
    sheet.paste(well(RAMPS["cyans"], C["night"], from_top=False), 0, 0)
    sheet.paste(well(RAMPS["reds"], C["wine"], from_top=True), 162, 0)
    sheet.save("blocks/wells.png")


def sky(sheet: Sheet, dice: random.Random) -> None:
    from_moon = np.hypot(sheet.x - 584, sheet.y - 58)
    light = (sheet.y / 265) ** 1.5 + np.clip(1 - from_moon / 95, 0, 1) ** 2 * 0.62
    sheet.shade(light, colors("void night indigo dusk plum"), softness=0.9)
    for _ in range(170):
        sheet.dot(dice.randrange(640), int(dice.random() ** 1.5 * 190), dice.choice(colors("dusk iris iris mist cloud")))
    for x, y in ((34, 30), (96, 74), (182, 16), (458, 18), (528, 112), (22, 128)):
        sheet.stamp("..i.. ..m.. imwmi ..m.. ..i..", x, y, {"i": C["dusk"], "m": C["mist"], "w": C["white"]})
    face = 1.15 - np.hypot(sheet.x - 592, sheet.y - 50) / 36
    for x, y, radius in ((576, 52, 5), (590, 67, 4), (593, 49, 3), (578, 68, 2), (585, 43, 2)):
        face = face - 0.3 * (np.hypot(sheet.x - x, sheet.y - y) < radius + 0.4)
    sheet.shade(face, colors("iris mist cloud white"), from_moon < 22.5)
    for x, y, width in ((520, 78, 70), (566, 86, 84), (-10, 96, 96), (40, 104, 70), (250, 20, 90)):
        cloud = Sheet(640, 360)
        cloud.rounded(x, y, width, 5, C["white"], 2)
        cloud.rounded(x + width // 4, y - 4, width // 2, 6, C["white"], 3)
        sheet.paint(cloud.solid(), C["indigo"])
        sheet.paint(cloud.solid() & ~moved(cloud.solid(), 0, 1), C["iris"] if x > 500 else C["dusk"])


def towers(sheet: Sheet, dice: random.Random, heights: tuple[int, int], shades: str, lamps: str, lit: float) -> None:
    """A row of towers with stepped roofs, like a stack in play. They are lowest in the middle."""
    wall, edge, pane = colors(shades)
    x = -dice.randrange(12)
    while x < 640:
        bays = dice.randrange(3, 7)
        width = bays * 6 + 3
        top = SHORE - int(dice.randrange(*heights) * (0.62 + 0.38 * abs(x - 310) / 320))
        step, rise = dice.randrange(1, bays) * 6, dice.choice((0, 8, 8, 16))
        roof = x + dice.choice((0, width - step - 3))
        for left, y, across in ((x, top, width), (roof, top - rise, step + 3)):
            sheet.rect(left, y, across, SHORE - y if y == top else rise + 1, wall)
            sheet.rect(left, y, across, 1, edge)
            sheet.rect(left + across - 1, y, 1, SHORE - y if y == top else rise, edge)
        if dice.random() < 0.35:
            sheet.rect(roof + step // 2, top - rise - 13, 1, 13, edge)
            sheet.dot(roof + step // 2, top - rise - 14, C["red"])
        lamp, share = dice.choice(colors(lamps)), lit * dice.uniform(0.4, 1.6)
        for y in range(top + 5, SHORE - 6, 8):
            for bay in range(bays):
                sheet.rect(x + 3 + bay * 6, y, 3, 4, lamp if dice.random() < share else pane)
        x += width + dice.randrange(-2, 7)


def landmarks(sheet: Sheet) -> None:
    """Two towers whose lit windows make pieces."""
    pieces = {"t": "violet pink", "l": "orange cream", "i": "teal cyan", "s": "fern green", "z": "crimson red", "o": "gold cream"}
    fronts = (
        (44, 138, "..... .ttt. ..t.. ..... ..... ...l. .lll. ..... i.... i..ss i.ss. i.... ..... ..... ....."),
        (556, 166, "..... .zz.. ..zz. ..... ....i oo..i oo..i ....i ..t.. .ttt. ..... ....."),
    )
    for x, top, front in fronts:
        sheet.rect(x, top, 45, SHORE - top, C["void"])
        sheet.rect(x + 8, top - 9, 29, 9, C["void"])
        sheet.rect(x + 22, top - 32, 1, 23, C["dusk"])
        sheet.stamp(".c. crc .c.", x + 21, top - 34, {"c": C["crimson"], "r": C["blush"]})
        sheet.rect(x + 8, top - 9, 29, 1, C["teal"])
        sheet.rect(x, top, 45, 1, C["teal"])
        sheet.rect(x + 44, top + 1, 1, SHORE - top, C["indigo"])
        for row, panes in enumerate(front.split()):
            for bay, pane in enumerate(panes):
                glass, gleam = colors(pieces.get(pane, "night night"))
                sheet.rect(x + 3 + bay * 8, top + 6 + row * 9, 6, 7, glass)
                sheet.rect(x + 3 + bay * 8, top + 6 + row * 9, 6, 1, gleam)


def harbour(sheet: Sheet, dice: random.Random) -> None:
    """The city again, upside down in ripples, beyond a lit quay."""
    pixels = np.array(sheet.image)
    sheet.shade(1 - (sheet.y - SHORE) / 60, colors("void night indigo"), sheet.y >= SHORE, softness=0.9)
    for depth in range(5, 360 - SHORE, 2):
        mirrored = np.roll(pixels[SHORE - 2 * depth], dice.randrange(-3, 4), axis=0)
        for x in np.flatnonzero(mirrored[:, :3].max(axis=1) > 160):
            if dice.random() < 0.75 - depth / 110:
                red, green, blue, _ = (int(channel) for channel in mirrored[x])
                sheet.rect(int(x), SHORE + depth, 2, 1, (red, green, blue, 255))
        for _ in range(6):
            sheet.rect(dice.randrange(640), SHORE + depth + 1, dice.randrange(6, 26), 1, C["dusk" if depth < 30 else "indigo"])
    sheet.rect(0, SHORE - 2, 640, 5, C["void"])
    sheet.rect(0, SHORE - 2, 640, 1, C["dusk"])
    for x in range(9, 640, 26):
        sheet.stamp(".r. rcr .i. .i. .i. .i.", x, SHORE - 8, {"r": C["rust"], "c": C["cream"], "i": C["dusk"]})


def backdrop() -> None:
    sheet, dice = Sheet(640, 360, C["void"]), random.Random(11)
    sky(sheet, dice)
    towers(sheet, dice, (95, 150), "indigo dusk indigo", "dusk iris", 0.4)
    towers(sheet, dice, (55, 115), "night indigo indigo", "navy teal rust iris", 0.22)
    landmarks(sheet)
    towers(sheet, dice, (22, 52), "void indigo night", "rust orange teal", 0.25)
    harbour(sheet, dice)
    sheet.save("blocks/backdrop.png")
    sheet.miniature(20, 196).save("blocks/miniature.png")


def name(side: int, gap: int, depth: int) -> Sheet:
    """BLOCKS, built of blocks, with a side and an outline."""
    face = Sheet(18 * side + 5 * gap + 4, 5 * side + depth + 4)
    sheet = Sheet(face.width, face.height)
    for index, (letter, shades) in enumerate(zip(LETTERS, LETTER_RAMPS)):
        for row, cells in enumerate(letter.split()):
            for column in (column for column, cell in enumerate(cells) if cell == "#"):
                x, y = 2 + index * (3 * side + gap) + column * side, 2 + row * side
                face.paste(tile(side, shades), x, y)
                sheet.rect(x, y, side, side + depth, shades[0])
    body = sheet.solid()
    if depth:
        sheet.paint(grown(body, 2) & ~body, C["ice"])
    sheet.paint(grown(body) & ~body, C["void"])
    sheet.paste(face, 0, 0)
    return sheet


def marquee() -> None:
    sheet = Sheet(96, 26)
    sheet.shade(sheet.y / 25, colors("night navy teal"), softness=0.9)
    for x in range(0, 96, 6):
        sheet.rect(x, 17 + x * 7 % 5, 5, 9, C["night"])
    sheet.paste(name(4, 2, 0), 5, 1)
    sheet.save("blocks/marquee.png")


if __name__ == "__main__":
    tiles()
    wells()
    backdrop()
    name(12, 7, 4).save("blocks/logo.png")
    marquee()
