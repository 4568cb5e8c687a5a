"""Paints the board of dailies: the easel in the lobby, the board itself, and what is pinned to it."""

import random

import numpy as np
from kit import C, Mask, Sheet, alpha, colors, grown
from menu_kit import body, box, calendar, disc, glow, inset
from sudoku import oval, shape

# As in src/arcade/screens/today/layout.rs.
BOARD, HEADER, TICKET, STUB = (640, 344), 60, (112, 232), 164
EASEL = (80, 68)


def wood(sheet: Sheet, mask: Mask, shades: str = "cocoa walnut rust tan") -> None:
    grain = 0.55 + 0.3 * np.sin(sheet.y * 1.9 + 2 * np.sin(sheet.x / 23))
    body(sheet, mask, shades, grain)


def board() -> None:
    """Baize in a wooden frame, under a sunrise."""
    width, height = BOARD
    sheet, dice = Sheet(width, height), random.Random(3)
    light = 1.05 - np.hypot((sheet.x - width / 2) / 1.7, sheet.y - 130) / 300
    sheet.shade(light, colors("void night indigo indigo dusk"))
    for _ in range(900):
        x, y = dice.randrange(width), dice.randrange(HEADER, height)
        sheet.dot(x, y, C["indigo" if light[y, x] < 0.45 or light[y, x] > 0.9 else "night"])
    sky = sheet.y < HEADER
    spokes = np.sign(np.cos(np.arctan2(sheet.x - 319.5, HEADER + 14 - sheet.y) * 26))
    dawn = 1 - np.hypot((sheet.x - 319.5) / 3.1, sheet.y - HEADER) / 80
    sheet.shade(dawn + 0.07 * spokes * (dawn > 0.05), colors("night indigo plum crimson red orange gold"), sky)
    for _ in range(60):
        x, y = dice.randrange(width), dice.randrange(8, HEADER - 8)
        if dawn[y, x] < 0.16 and 172 < x < 468:
            sheet.dot(x, y, C["cloud"])
    hills = sky & (sheet.y > HEADER - 5 - 2.5 * np.sin(sheet.x / 13) - 2 * np.sin(sheet.x / 31 + 1))
    sheet.paint(hills, C["night"])
    wood(sheet, box(sheet, 0, HEADER, width, 6))
    edge = inset(sheet)
    wood(sheet, edge < 6)
    sheet.paint(edge == 0, C["void"])
    for x in (0, width - 14):
        for y in (0, height - 14):
            body(sheet, box(sheet, x + 1, y + 1, 12, 12, 2) & (edge < 8), "rust orange gold cream")
    sheet.save("console/board.png")


def ticket() -> None:
    """Paper, and a dark stub to tear off. Its sides stretch, so that a row can take more."""
    width, height = TICKET
    sheet = Sheet(width + 2, height + 3)
    notches = disc(sheet, 0, STUB, 4.5) | disc(sheet, width - 1, STUB, 4.5)
    whole = box(sheet, 1, 1, width - 2, height - 2, 2) & ~notches
    sheet.paint(np.roll(grown(whole), (3, 2), (0, 1)), alpha(C["void"], 140))
    body(sheet, whole, "tan paper paper white")
    body(sheet, whole & (sheet.y > STUB), "night night night dusk")
    sheet.paint(whole & (sheet.y > STUB) & ~(np.roll(whole, 1, 1) & np.roll(whole, -1, 1) & np.roll(whole, -1, 0)), C["iris"])
    sheet.paint(whole & (abs(sheet.y - STUB - 0.5) < 1) & (sheet.x % 6 < 3), C["paper"])
    sheet.save("console/ticket.png")


def trinkets() -> None:
    """The leaf of a calendar, a pin, and the streak's flame."""
    leaf = calendar(40, 42)
    sheet = Sheet(42, 44)
    sheet.paste(leaf, 1, 1)
    sheet.paint(grown(sheet.solid()) & ~sheet.solid(), C["void"])
    sheet.save("console/leaf.png")
    pin = Sheet(11, 11)
    body(pin, disc(pin, 5, 5, 4.2), "rust orange gold cream")
    pin.rect(3, 3, 2, 2, C["white"])
    pin.save("console/pin.png")
    flame = Sheet(9, 12)
    rows = "....r.... ....rr... ...rrr... ..rror... ..roorr.r .rrooorrr rroogoorr roogggoor roggcggor rogcccgor .rgcccgr. ..rgggr.."
    flame.stamp(rows, 0, 0, {"r": C["red"], "o": C["orange"], "g": C["gold"], "c": C["cream"]})
    flame.save("console/flame-small.png")


def easel(is_lit: bool) -> Sheet:
    sheet = Sheet(*EASEL)
    shades = "walnut rust orange gold" if is_lit else "cocoa walnut rust tan"
    sheet.paint(oval(sheet, 39.5, 64, 39, 3.6), alpha(C["gold"], 70) if is_lit else alpha(C["void"], 150))
    for top, foot in ((14, 9), (65, 70)):
        body(sheet, shape(sheet, [(top, 50), (foot, 64)], 4), shades)
    wood(sheet, box(sheet, 2, 1, 76, 55, 2), shades)
    slate = box(sheet, 5, 4, 70, 49)
    sheet.paint(grown(slate), C["void"])
    sheet.paint(slate, C["indigo" if is_lit else "night"])
    sky = slate & (sheet.y < 20)
    spokes = np.sign(np.cos(np.arctan2(sheet.x - 39.5, 24 - sheet.y) * 14))
    sheet.shade(glow(sheet, 39.5, 20, 46) + 0.12 * spokes, colors("plum crimson red" if is_lit else "indigo plum crimson"), sky)
    sheet.rect(5, 20, 70, 1, C["gold" if is_lit else "rust"])
    return sheet


if __name__ == "__main__":
    board()
    ticket()
    trinkets()
    both = Sheet(EASEL[0] * 2, EASEL[1])
    for column in range(2):
        both.paste(easel(column == 1), EASEL[0] * column, 0)
    both.save("console/easel.png")
