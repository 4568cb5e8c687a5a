"""Odd Shade's five paintings of places."""

import numpy as np
from brushes import Canvas
from kit import grown, moved

RED, GOLD, GREEN = "wine crimson red blush", "rust orange gold cream", "pine fern green lime"
BLUE, CYAN, VIOLET, WHITE = "navy blue sky ice", "navy teal cyan ice", "indigo plum violet pink", "mist cloud white white"


def balloon(c: Canvas, x: int, y: int, radius: int, gores: list[str]) -> None:
    down = (c.y - y) / radius
    half = radius * np.where(down < 0.45, np.sqrt(np.clip(1 - down**2, 0, 1)), 0.893 - (down - 0.45) * 0.76)
    silk = (np.abs(c.x - x) < half) & (down < 1.3)
    turn = np.arcsin(np.clip((c.x - x) / np.maximum(half, 0.1), -1, 1)) / np.pi + 0.5
    gore = np.floor(turn * len(gores))
    light = 1.02 - c.distance(x + radius * 0.45, y - radius * 0.25) / radius / 1.65
    for index, names in enumerate(gores):
        c.wash(light, names, silk & (gore == index), 0.5)
    mouth, wide = y + round(radius * 1.3), max(1, radius // 5)
    foot = mouth + max(2, radius // 4)
    if radius > 8:
        c.flat(c.line((x - wide - 1, mouth), (x - wide + 1, foot)) | c.line((x + wide + 1, mouth), (x + wide - 1, foot)), "cocoa")
        c.typed("c g o", x, mouth, c="white", g="gold", o="orange")
    c.wash((c.x - x + wide) / (2 * wide), "cocoa walnut rust", c.box(x - wide + 1, foot, 2 * wide - 1, wide + 1))


def balloons() -> Canvas:
    c = Canvas(1)
    c.wash(c.y / 78 + 0.22 * np.exp(-c.distance(98, 66, 1.5) / 22) - 0.04, "blue sky cloud blush cream")
    c.flat(c.oval(98, 66, 9), "white")
    for x, y, wide in ((104, 14, 20), (8, 50, 22), (72, 54, 15), (124, 50, 12)):
        c.cloud(x, y, wide, "cream blush white white white", 0.3)
    ridges = (
        (c.below((0, 66), (14, 61), (34, 70), (48, 69), (62, 64), (78, 71), (100, 69), (116, 63), (128, 66), rough=0.8), "mist cloud blush"),
        (c.below((0, 72), (22, 77), (48, 72), (70, 77), (92, 76), (128, 70), rough=0.6), "iris mist cloud"),
    )
    for depth, names in ridges:
        c.wash(depth / 11, names, depth > 0)
    hills = ((c.oval(100, 98, 62, 19), 104, 80), (c.oval(18, 102, 66, 21), 44, 82))
    for hill, x, y in hills:
        c.wash(1 - c.distance(x, y, 3) / 17, GREEN, hill)
    for x, foot, height in ((5, 88, 13), (12, 90, 17), (19, 87, 10), (108, 85, 8), (114, 87, 11), (121, 86, 9)):
        c.flat(c.fir(x, foot, height), "pine")
        c.rim(c.fir(x, foot, height), "fern", 1, 0)
    c.typed("..rrrr. .rrrrrr rrrrrrr .wwwccc .wowcoc", 86, 79, r="crimson", w="cloud", c="white", o="navy")
    balloon(c, 112, 35, 6, [VIOLET, WHITE, VIOLET])
    balloon(c, 10, 17, 5, [GREEN, GOLD, GREEN])
    balloon(c, 86, 29, 12, [BLUE, WHITE, CYAN, WHITE, BLUE])
    balloon(c, 42, 24, 21, [VIOLET, RED, GOLD, RED, WHITE, RED, GOLD, RED, VIOLET])
    for x, y in ((68, 10), (75, 6), (103, 52)):
        c.typed("o...o .o.o. ..o..", x, y, o="navy")
    return c


def lighthouse() -> Canvas:
    c = Canvas(2)
    c.wash(c.y / 80 + 0.3 * np.exp(-c.distance(34, 60, 1.7) / 22) + 0.04 * c.noise(30, 3), "indigo plum crimson red orange gold")
    c.specks(14, "mist cloud", c.y < 13)
    c.wash(c.distance(34, 57) / 12, "white cream cream", c.oval(34, 58, 11))
    for x, y, wide in ((14, 36, 24), (62, 45, 17), (120, 40, 16)):
        c.cloud(x, y, wide, "gold crimson wine wine", 0.16)
    sea = c.y >= 62
    c.wash(0.8 - (c.y - 62) / 44 + 0.25 * c.noise(9, 1.2), "night navy plum crimson", sea, 0.2)
    glitter = 1 - np.abs(c.x - 34) / (11 + (c.y - 62) * 0.45) + 0.6 * c.noise(5, 1) - (c.y - 62) / 90
    c.wash(glitter, "red orange gold cream", sea & (glitter > 0.2), 0.1)
    beam = np.abs(c.y - 19 + (93 - c.x) * 0.06) < 1 + np.abs(c.x - 93) * 0.11
    c.flat(beam & c.dither(0.85 - np.abs(c.x - 93) / 75), "blush")
    c.flat(beam & c.dither(1.1 - np.abs(c.x - 93) / 34), "cream")
    depth = c.below((56, 97), (64, 84), (70, 82), (75, 69), (84, 64), (116, 63), (128, 67), rough=1.4)
    rock = (depth > 0) | c.polygon((44, 92), (49, 84), (53, 85), (57, 93))
    facets = c.noise(5, 8)
    c.wash(0.95 - (c.x - 62) / 115 + 1.3 * (moved(facets, -1, 0) - facets) - depth / 90, "night indigo cocoa walnut rust", rock, 0.1)
    c.rim(rock, "orange", -1, 0)
    c.wash(1 - (c.x - 70) / 50 - depth / 9, "pine fern green", rock & (depth < 4 + 2 * c.noise(3, 9)) & (c.x > 73))
    c.specks(46, "white cloud mist", grown(rock, 4) & ~rock & (c.y > 84), 4)
    c.flat(c.box(100, 56, 19, 9), "mist")
    c.flat(c.polygon((99, 56), (102, 50), (117, 50), (120, 56)) | c.box(113, 47, 3, 4), "wine")
    c.typed("gc...gc...nn gg...gg...nn og...og...nn ..........nn ..........nn", 104, 59, g="gold", c="cream", o="orange", n="indigo")
    half = 4.5 + (c.y - 25) / 13
    tower, across = (np.abs(c.x - 93) <= half) & (c.y >= 25) & (c.y < 67), (c.x - 93 + half) / (2 * half)
    is_red = ((c.y - 25 - np.sin(across * np.pi) * 1.5) // 8) % 2 == 1
    c.wash(across, "cream white cloud mist iris", tower & ~is_red, 0.3)
    c.wash(across, "blush red crimson wine wine", tower & is_red, 0.3)
    for y in (29, 45, 61):
        c.flat(c.box(92, y, 2, 3 if y < 60 else 6), "night")
    c.typed("""
        .......o....... .......o....... ......rro...... ....rrrrooo.... ...rrrrooooo... ...ooooooooo... ....ocwwwco....
        ....owwwwwo.... ....owwwwwo.... ....ocwwwco.... o.o.ogcccgo.o.o ooooooooooooooo o.o.o.o.o.o.o.o ooooooooooooooo
        """, 86, 11, o="void", r="crimson", w="white", c="cream", g="gold")
    c.typed("....o... ...oo... ...ooo.. ..oooo.. ..ooooo. .oooooo. ....o... oooooooo .oooooo.", 10, 58, o="night")
    for x, y in ((58, 31), (66, 35), (48, 36)):
        c.typed("oo...oo ..o.o.. ...o...", x, y, o="night")
    return c


def windmill(c: Canvas, x: int, foot: int) -> None:
    hub = foot - 27
    mill = c.polygon((x - 5, hub + 2), (x + 5, hub + 2), (x + 9, foot), (x - 9, foot))
    c.wash((c.x - x + 8) / 17 + 0.12 * (c.y % 3 == 0), "tan rust walnut cocoa", mill, 0.3)
    c.round(c.oval(x, hub + 3, 6.5, 7) & (c.y < hub + 4), "night navy teal", x - 4, hub - 2, 11)
    c.flat(c.box(x - 11, foot - 9, 23, 1) | (c.box(x - 11, foot - 12, 23, 3) & ((c.x % 2 == 0) | (c.y == foot - 12))), "white")
    c.flat(c.box(x - 1, foot - 5, 4, 6), "night")
    for turn in np.arange(4) * np.pi / 2 + 0.62:
        along = (c.x - x) * np.cos(turn) + (c.y - hub) * np.sin(turn)
        across = (c.y - hub) * np.cos(turn) - (c.x - x) * np.sin(turn)
        sail = (along > 5) & (along < 23) & (across > 0) & (across < 6)
        c.flat(sail, "paper")
        c.flat(sail & ((along % 4 < 1) | (across > 5)), "rust")
        c.flat(c.line((x, hub), (x + 23 * np.cos(turn), hub + 23 * np.sin(turn))), "cocoa")
    c.flat(c.oval(x, hub, 1.6), "red")


def tulips() -> Canvas:
    c = Canvas(3)
    c.wash(c.y / 52, "blue sky sky ice")
    for x, y, wide in ((26, 24, 25), (66, 41, 15), (122, 16, 16), (4, 43, 12)):
        c.cloud(x, y, wide, "mist cloud white white white", 0.46)
    trees = c.below((0, 49), (128, 49), rough=1.6) > 0
    for x in (12, 18, 24, 30, 116, 123):
        trees |= c.oval(x, 45, 2.4, 7)
    c.flat(trees, "fern")
    c.rim(trees, "green", -1, 0)
    field = c.y >= 52
    row = (c.x - 58) / np.maximum(c.y - 43, 1) * 1.9 + 40.5
    petals = c.noise(1.5, 1.2) * (0.15 + (c.y - 52) / 70)
    c.wash(0.4 + petals, "pine fern green", field)
    for index, names in enumerate((RED, GOLD, "plum violet pink white", "crimson red orange gold", "crimson blush blush white")):
        bed = field & (np.floor(row) % 5 == index) & (row % 1 < 0.8 + petals * 0.15)
        c.wash(0.78 - 0.35 * (row % 1) + petals * 0.7, names, bed, 0.2)
    c.flat(c.oval(92, 53, 20, 2.5), "green")
    windmill(c, 92, 53)
    for x in range(-2, 132, 5):
        leaf = c.stroke([(x, 99), (x + c.dice.randint(-1, 1), 93), (x + c.dice.randint(-4, 4), c.dice.randint(85, 90))], [2, 1.8, 0.4])
        c.flat(leaf, "pine")
        c.rim(leaf, "fern", -1, 0)
    for x, y, names in ((7, 73, GOLD), (21, 80, RED), (36, 84, WHITE), (92, 84, RED), (107, 79, WHITE), (120, 72, RED)):
        c.flat(c.box(x, y + 5, 1, 24), "green")
        c.flat(c.box(x + 1, y + 5, 1, 24), "pine")
        deep, dark, base, light = names.split()
        c.typed("""
            .o...oo..o. olo.oddoobo ollooddobbo olllodobbbo ollbbobbbdo olbbbobbbdo olbbbbobbdo obbbbbobddo .obbbdoddo. ..oddddoo.. ...ooooo...
            """, x - 5, y - 5, o="wine" if names != WHITE else "iris", l=light, b=base, d=dark if names != WHITE else deep)
    return c


def house(c: Canvas, x: int, width: int, top: int, names: str, gable: str) -> None:
    _, dark, base, light = names.split()
    across, up = np.abs(c.x - x - (width - 1) / 2), top - c.y
    rise = {"stepped": (width / 2 - across) // 3 * 4, "pointed": (width / 2 - across) * 1.2, "bell": 5 + 5 * np.cos(across / width * 6.6)}
    wall = (across < width / 2) & (up <= rise[gable]) & (c.y < 60)
    c.flat(wall, base)
    c.rim(wall, light, -1, 0)
    c.rim(wall, dark, 1, 0)
    c.flat(wall & ~moved(wall, 0, 2), "cocoa" if gable == "pointed" else dark)
    c.rim(wall, "rust" if gable == "pointed" else "white", 0, -1)
    c.flat(c.oval(x + (width - 1) / 2, top - 2, 1.6), "navy")
    columns = range(x + 2 + (width - 3) % 5 // 2, x + width - 4, 5)
    for y in range(top + 3, 48, 8):
        for left in columns:
            is_lit = c.dice.random() < 0.25
            c.typed("wwww wsnw wnnw wnnw wwww dddd", left, y, w="white", s="cream" if is_lit else "sky", n="gold" if is_lit else "navy", d=dark)
    c.flat(c.box(x + 3, 54, 3, 6), "cocoa")
    c.flat(c.box(x + 8, 55, width - 10, 4), "night")
    c.flat(c.box(x + 7, 53, width - 8, 3), "white")
    c.flat(c.box(x + 7, 53, width - 8, 3) & (c.x % 2 == 0), dark)


def harbour() -> Canvas:
    c = Canvas(4)
    c.wash(c.y / 42, "sky sky ice cream")
    for x, y, wide in ((20, 13, 17), (104, 11, 21)):
        c.cloud(x, y, wide, "cloud white white white")
    spire = c.polygon((72, 1), (76, 17), (68, 17))
    c.wash((c.x - 68) / 8, "cyan teal pine", spire)
    c.wash((c.x - 68) / 8, "paper tan", c.box(68, 18, 9, 20))
    c.typed(".o. oww .o.", 71, 20, o="cocoa", w="white")
    x = -3
    for width, top, names, gable in (
        (18, 28, "indigo navy blue sky", "pointed"), (19, 21, GOLD, "stepped"), (18, 29, RED, "bell"), (14, 27, CYAN, "pointed"),
        (18, 36, "walnut rust orange gold", "pointed"), (15, 21, VIOLET, "bell"), (18, 28, GREEN, "stepped"), (14, 27, "wine red blush cream", "pointed"),
    ):
        house(c, x, width, top, names, gable)
        x += width
    c.flat(c.y == 60, "paper")
    c.flat(c.box(0, 61, 128, 3), "walnut")
    c.flat(c.box(0, 61, 128, 3) & ((c.x + 3 * c.y) % 6 == 0), "cocoa")
    water = c.y >= 64
    c.reflect(63, water, "white>sky paper>teal gold>orange red>crimson cyan>teal green>fern violet>plum orange>rust blush>red ice>sky cream>sky sky>blue")
    waves = c.noise(11, 1.2) + (c.y - 82) / 22
    c.flat(water & (waves > 0.2), "teal")
    c.flat(water & (waves > 0.6), "navy")
    c.specks(22, "ice cyan", water & (c.y > 68), 5)
    c.flat(c.oval(40, 89, 20, 2.4), "night")
    sails = c.polygon((39, 46), (39, 78), (21, 78)) | c.polygon((43, 50), (58, 78), (43, 77))
    c.flat(grown(sails), "indigo")
    c.wash((c.x - 21) % 21 / 22 + (78 - c.y) / 200, "cloud white white paper", sails)
    c.flat(sails & (np.abs(c.y - 70) < 2) & (c.x < 41), "red")
    c.flat(c.box(41, 42, 1, 40), "cocoa")
    c.typed("rrr.. rrrrr rr...", 42, 41, r="red")
    c.wash((c.y - 81) / 7, "white red crimson wine", c.polygon((19, 81), (62, 80), (55, 88), (24, 88)), 0)
    c.flat(c.oval(100, 81, 11, 1.6), "night")
    c.wash((c.y - 76) / 4, "cream gold orange", c.polygon((88, 76), (112, 76), (108, 80), (91, 80)), 0)
    c.typed(".hh. hhhh .ff. bbbb bbbb", 98, 71, h="cream", f="tan", b="night")
    return c


def aurora() -> Canvas:
    c = Canvas(5)
    c.wash(c.y / 66, "void night indigo navy")
    c.specks(70, "white cloud mist iris", c.y < 55)
    for hem, reach in ((19 + 7 * np.sin(c.x / 13 + 3.4) - c.x / 16, 15), (45 - c.x / 7 + 8 * np.sin(c.x / 15 + 0.3) + 2 * np.sin(c.x / 5.5), 30)):
        up = (hem - c.y) / (reach * (1 + 0.3 * c.noise(1.6, 96) + 0.25 * c.noise(11, 96)))
        curtain = (up > -0.07) & c.dither(3.2 - 3 * up)
        c.wash(up, "ice lime green green fern teal navy plum plum" if reach > 20 else "pink violet plum plum indigo", curtain, 0.9)
    peaks = ((0, 56), (13, 47), (26, 58), (40, 52), (54, 62), (74, 53), (92, 38), (104, 51), (113, 46), (128, 58))
    depth = c.below(*peaks, rough=0.9)
    skewed = c.x + 3 * c.noise(9, 3) - depth * 0.25
    is_lit = np.interp(skewed + 1, *zip(*peaks)) < np.interp(skewed, *zip(*peaks))
    c.wash(depth / 20 + 0.2 * c.noise(3, 3), "ice sky blue navy", (depth > 0) & is_lit, 0.3)
    c.wash(depth / 20 + 0.2 * c.noise(3, 3), "iris dusk indigo", (depth > 0) & ~is_lit, 0.3)
    c.flat(c.box(0, 65, 128, 2), "night")
    for x in (48, 52, 55, 60, 63, 67, 72, 106, 110, 113, 118, 124):
        c.flat(c.fir(x, 66, c.dice.randint(6, 11)), "night")
    c.reflect(67, c.y >= 67, "ice>cyan lime>green green>fern fern>pine sky>blue blue>navy iris>dusk dusk>indigo white>mist")
    c.specks(16, "green fern teal", c.y > 69, 9)
    shore = c.below((0, 74), (30, 77), (52, 83), (70, 93), (84, 97), (104, 93), (128, 87), rough=0.5)
    c.wash(shore / 17 + 0.2 * c.noise(12, 2), "cloud mist iris dusk", shore > 0)
    c.wash(c.distance(33, 86, 2.4) / 6, "cream paper cloud", c.oval(33, 86, 14, 4) & (shore > 0))
    for x, foot, height in ((4, 84, 40), (13, 82, 26), (121, 93, 30), (112, 95, 17)):
        tree = c.fir(x, foot, height)
        c.flat(tree, "void")
        c.flat(tree & ~moved(tree, 0, 1) & (c.x > x - 3), "mist")
    c.wash((c.y % 2).astype(float), "wine crimson", c.box(21, 72, 24, 11) | c.polygon((27, 72), (36, 64), (45, 72)))
    c.flat(c.box(21, 72, 7, 11), "cocoa")
    c.flat(c.box(27, 59, 3, 6), "cocoa")
    c.flat(c.polygon((18, 72), (26, 63), (36, 63), (27, 72)), "cloud")
    c.flat(c.line((27, 72), (36, 63), (46, 72)) | c.line((27, 71), (36, 62), (47, 72)), "white")
    c.typed("ccogg..nnn ccogg..nnn ooooo..nnn ggogg..nng ggogg..nnn .......nnn .......nnn .......nnn", 31, 75, c="cream", g="gold", o="rust", n="void")
    c.flat(c.stroke([(28, 57), (26, 53), (29, 49), (26, 45)], [0.5, 1.6]) & ((c.x + c.y) % 2 == 0), "cloud")
    return c
