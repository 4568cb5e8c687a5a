"""Paints the menu of Blocks: glossy tiles over the city, in frames of neon."""

import random

import numpy as np
from blocks import MARKS, TILE_RAMPS, tile
from kit import C, Mask, Sheet, colors, doubled, grown, lettering, text_mask
from menu_kit import CARD, DIVIDERS, PANEL, body, box, calendar, cut_window, dawn, disc, glow, lay, picture, rays, save_menu, sparkles, stars
from sudoku import shape

KINDS = "iotjlszg"


def tiles(rows: str, side: int) -> Sheet:
    """Tiles typed as words, one a row, by the letters of their kinds."""
    lines = rows.split()
    sheet = Sheet(side * len(lines[0]), side * len(lines))
    for row, line in enumerate(lines):
        for column, letter in enumerate(line):
            if letter in KINDS:
                kind = KINDS.index(letter)
                sheet.paste(tile(side, TILE_RAMPS[kind], MARKS[kind] if side == 15 else ""), column * side, row * side)
    return sheet


def skyline(sheet: Sheet, seed: int, top: int, wall: str, lamps: str) -> None:
    dice, x = random.Random(seed), -2
    while x < sheet.width:
        bays, roof = dice.randrange(2, 5), top + dice.randrange(16)
        sheet.rect(x, roof, bays * 4 + 2, sheet.height, C[wall])
        for y in range(roof + 3, sheet.height, 5):
            for bay in range(bays):
                if dice.random() < 0.4:
                    sheet.rect(x + 2 + bay * 4, y, 2, 2, dice.choice(colors(lamps)))
        x += bays * 4 + 2 + dice.randrange(2)


def neon(sheet: Sheet, tube: Mask, shades: str) -> None:
    halo, glass, core = colors(shades)
    sheet.paint(grown(tube, 3) & ((sheet.x + sheet.y) % 2 == 0), halo)
    sheet.paint(grown(tube, 2), halo)
    sheet.paint(grown(tube), glass)
    sheet.paint(tube, core)


def resume() -> Sheet:
    """A neon sign, on the roof of a stack that was left half built."""
    sheet = picture()
    sheet.shade(glow(sheet, 42, 32, 75), colors("void night indigo pine"), softness=0.9)
    stars(sheet, 1)
    skyline(sheet, 3, 52, "night", "navy teal")
    for x in (29, 53):
        sheet.rect(x, 48, 3, 40, C["void"])
        sheet.rect(x, 48, 1, 40, C["iris"])
    sheet.paint(disc(sheet, 42, 31, 24), C["void"])
    neon(sheet, disc(sheet, 42, 31, 23.6) & ~disc(sheet, 42, 31, 22.2), "fern green white")
    body(sheet, shape(sheet, [(34, 18), (56, 31), (34, 44)]), "orange gold gold cream white")
    lay(sheet, tiles("j.....l jjj.lll oozz.ss", 12), 0, 60, 0)
    return sheet


def play() -> Sheet:
    """The long piece, about to clear four lines."""
    sheet = picture()
    sheet.shade(sheet.y / 70 + glow(sheet, 18, 17, 30).clip(0) * 0.6, colors("night indigo dusk plum violet"), softness=0.9)
    stars(sheet, 2, lowest=36)
    sheet.shade(glow(sheet, 21, 13, 24), colors("mist cloud white white"), disc(sheet, 18, 17, 10.4))
    sheet.stamp("##.... ##.... ....#. ...... .#....", 13, 15, {"#": C["mist"]})
    skyline(sheet, 5, 30, "indigo", "gold sky iris")
    sheet.shade(sheet.y / 100, colors("navy teal cyan ice"), (sheet.x >= 48) & (sheet.x < 60) & (sheet.y > 50), 1.0)
    lay(sheet, tiles("t...... tts..oo tlss.oo lljs.zz", 12), 0, 48, 0)
    for x, length in ((45, 26), (62, 20), (65, 9), (42, 11)):
        sheet.rect(x, 38 - length, 1, length, C["ice"])
    lay(sheet, tiles("i i i i", 12), 48, 9, 0)
    sparkles(sheet, [(62, 56, 4), (45, 53, 3), (74, 20, 2)], "cyans")
    return sheet


def race() -> Sheet:
    """A stopwatch at speed, over the finishing line."""
    sheet, dice = picture(), random.Random(4)
    sheet.shade(1 - np.abs(sheet.y - 44) / 56, colors("night navy blue"), softness=0.9)
    for y in range(3, 78, 4):
        sheet.rect(dice.randrange(-10, 60), y, dice.randrange(10, 34), 1, dice.choice(colors("blue sky sky ice")))
    squares = ((sheet.x + (sheet.y - 78) // 2) // 6 + sheet.y // 6) % 2 == 0
    sheet.paint(sheet.y >= 77, C["void"])
    sheet.paint((sheet.y >= 78) & squares, C["cloud"])
    x, y = 48, 46
    body(sheet, box(sheet, x - 3, y - 35, 7, 10), "rust orange gold cream")
    body(sheet, box(sheet, x - 8, y - 39, 17, 7, 1), "wine crimson red blush")
    body(sheet, shape(sheet, [(x + 17, y - 18), (x + 24, y - 25)], 7), "rust orange gold cream")
    body(sheet, disc(sheet, x, y, 28.4), "rust orange gold cream white")
    sheet.paint(disc(sheet, x, y, 23.4), C["void"])
    sheet.shade(glow(sheet, x + 4, y + 5, 70) * 2 - 0.9, colors("mist cloud white"), disc(sheet, x, y, 22.4))
    turn = np.arctan2(sheet.x - x, y - sheet.y)
    sheet.paint(disc(sheet, x, y, 21) & (turn >= 0) & (turn < 2.1), C["blush"])
    for hour in range(12):
        dx, dy = np.sin(hour * np.pi / 6), -np.cos(hour * np.pi / 6)
        inner = 16 if hour % 3 == 0 else 18
        sheet.draw.line([(round(x + dx * reach), round(y + dy * reach)) for reach in (inner, 20)], C["indigo"])
    sheet.paint(shape(sheet, [(x - 4, y - 2), (x + 16, y + 9)], 3), C["crimson"])
    body(sheet, disc(sheet, x, y, 2.5), "orange gold cream")
    lay(sheet, tiles(".ss ss.", 9), 3, 56)
    lay(sheet, tiles("t. tt t.", 7), 4, 14)
    return sheet


def versus() -> Sheet:
    sheet = picture()
    bolt = [(58, -2), (44, 30), (52, 34), (34, 60), (42, 64), (26, 98)]
    left = shape(sheet, [(-1, -2), *bolt, (-1, 98)])
    rays(sheet, 42, 48, "night wine crimson red", 12)
    rays(sheet, 42, 48, "night navy blue sky", 12, left)
    neon(sheet, shape(sheet, bolt, 2), "orange gold white")
    lay(sheet, tiles("jjj ..j", 12), 4, 7)
    lay(sheet, tiles("l.. lll", 12), 44, 65)
    letters = lettering(doubled(text_mask("VS", spacing=1)), colors("white cream gold orange"), C["rust"], 3, C["white"])
    sheet.paste(letters, 42 - letters.width // 2, 33)
    sparkles(sheet, [(70, 16, 4), (12, 76, 4), (75, 44, 2), (8, 48, 2)])
    return sheet


def learn() -> Sheet:
    """The bot, with an idea."""
    sheet = picture()
    rays(sheet, 42, 44, "night indigo plum violet", 9)
    metal = "dusk iris mist cloud white"
    body(sheet, box(sheet, 20, 68, 44, 34, 5), metal)
    body(sheet, box(sheet, 40, 17, 4, 12), metal)
    sheet.paint(disc(sheet, 41.5, 12, 10) & ((sheet.x + sheet.y) % 2 == 0), C["orange"])
    body(sheet, disc(sheet, 41.5, 12, 6), "orange gold cream white white")
    body(sheet, box(sheet, 9, 39, 66, 15, 2), "rust orange gold cream")
    body(sheet, box(sheet, 15, 26, 54, 40, 5), metal)
    screen = box(sheet, 21, 32, 42, 27, 3)
    sheet.paint(grown(screen), C["void"])
    sheet.paint(screen, C["night"])
    sheet.paint(screen & (sheet.y % 2 == 0), C["navy"])
    inks = {"#": C["cyan"], "w": C["ice"]}
    for x in (26, 48):
        sheet.stamp("...wwww... .ww####ww. w###..###w ###....### ##......##", x, 38, inks)
    sheet.stamp("ww........ww #ww......ww# .##wwwwww##. ...######...", 36, 50, inks)
    for x in (24, 56):
        sheet.rect(x, 47, 4, 2, C["pink"])
    lay(sheet, tiles("ttt .t.", 12), 24, 70, 1)
    for x in (20, 63):
        body(sheet, disc(sheet, x, 77, 5.4), "rust orange gold cream")
    sparkles(sheet, [(22, 12, 3), (62, 10, 4), (75, 24, 2), (8, 26, 2)])
    return sheet


def daily() -> Sheet:
    sheet = picture()
    dawn(sheet, 42, 30)
    skyline(sheet, 8, 44, "plum", "pink orange")
    skyline(sheet, 2, 66, "night", "gold orange")
    page = calendar(50, 52)
    page.paste(tiles(".ss ss.", 12), 6, 19)
    lay(sheet, page, 17, 32)
    return sheet


def housing(width: int, height: int) -> Sheet:
    """A dark sign, with a neon tube round it that is held by clamps."""
    sheet = Sheet(width, height)
    for depth, color in enumerate(colors("void dusk teal cyan teal navy night")):
        sheet.rounded(depth, depth, width - 2 * depth, height - 2 * depth, color, max(4 - depth, 1))
    sheet.paint(sheet.where(C["cyan"]) & ((sheet.x + sheet.y) % 90 < 30), C["ice"])
    return sheet


def clamp(sheet: Sheet, x: int, y: int) -> None:
    sheet.stamp("oooooo ocmmio ocwiio omiido oiiddo oooooo", x, y, dict(zip("ocwmid", colors("void cloud white mist iris dusk"))))


def blank() -> Sheet:
    card = housing(*CARD)
    cut_window(card, "void")
    card.rect(5, 103, 86, 1, C["teal"])
    for x in (0, CARD[0] - 6):
        for y in (26, 100):
            clamp(card, x, y)
    return card


def panel() -> Sheet:
    sheet = housing(*PANEL)
    inside = sheet.where(C["night"])
    sheet.paint(inside & (sheet.x < DIVIDERS[0]), C["void"])
    sheet.paint(inside & (sheet.x > DIVIDERS[1]), C["void"])
    sheet.paint(inside & sheet.where(C["void"]) & ((sheet.x % 12 == 6) | (sheet.y % 12 == 4)), C["night"])
    for x in DIVIDERS:
        sheet.rect(x - 1, 5, 3, PANEL[1] - 10, C["navy"])
        sheet.rect(x, 5, 1, PANEL[1] - 10, C["teal"])
        for y in (0, PANEL[1] - 6):
            clamp(sheet, x - 3, y)
    for rows, x, y in (("jjj j..", 0, 0), ("..l ..l .ll", PANEL[0] - 18, PANEL[1] - 18)):
        piece = tiles(rows, 6)
        lay(sheet, piece, x, y, 0)
    return sheet


if __name__ == "__main__":
    save_menu("blocks", blank, [resume, play, race, versus, learn, daily], panel())
