"""Paints the menu of Odd Shade: paintings in gilt frames, each with one thing of another shade."""

import random

import numpy as np
from kit import C, Sheet, colors, grown, moved
from menu_kit import CARD, DIVIDERS, PANEL, body, box, calendar, dawn, glow, inset, lay, magnifier, picture, rays, save_menu, sparkles
from shades import SEAT_RAMPS, badge
from shades import swatches as row_of_swatches
from sudoku import oval, shape


def swatches(sheet: Sheet, x: int, y: int, side: int, rows: str, usual: str, odd: str) -> None:
    """Tiles typed as words, one a row, with a star for the odd one."""
    for row, line in enumerate(rows.split()):
        for column, mark in enumerate(line):
            dark, base, light = colors(odd if mark == "*" else usual)
            left, top = x + column * (side + 2), y + row * (side + 2)
            sheet.rect(left, top, side, side, dark)
            sheet.rect(left, top, side - 1, side - 1, light)
            sheet.rect(left + 1, top + 1, side - 2, side - 2, base)


def resume() -> Sheet:
    """The curtain opens on the board again."""
    sheet = picture()
    sheet.shade(glow(sheet, 42, 50, 60), colors("void night indigo"))
    swatches(sheet, 11, 16, 14, "#### #### ##*# #### ####", "pine fern green", "fern green lime")
    across = 41.5 - np.abs(sheet.x - 41.5)
    width = np.where(sheet.y < 62, 9 + 31 * np.sqrt(np.clip(1 - sheet.y / 62, 0, 1)), 9 + (sheet.y - 62) * 0.22)
    drape = across < width
    sheet.paint(grown(drape, 2), C["void"])
    sheet.shade(0.58 + 0.38 * np.sin(across / width * 19), colors("cocoa wine crimson red"), drape)
    sheet.paint(drape & grown(~drape), C["gold"])
    for side in (sheet.x < 42, sheet.x >= 42):
        body(sheet, side & (across < 11) & (np.abs(sheet.y - 62) < 2), "rust orange gold cream")
    swag = sheet.y - 8 - 7 * np.abs(np.sin(sheet.x * np.pi / 28))
    sheet.paint(swag < 3, C["void"])
    sheet.paint(swag < 2, C["gold"])
    sheet.shade(0.75 + 0.3 * np.sin(swag * 1.3), colors("wine crimson red"), swag < 0)
    sparkles(sheet, [(56, 49, 4)])
    return sheet


def play() -> Sheet:
    """The odd tile, found."""
    sheet, view = Sheet(84, 96, C["night"]), Sheet(84, 96, C["night"])
    swatches(sheet, 1, 0, 12, "###### " * 7, "navy blue sky", "")
    gloom = sheet.dither(1.7 - 2.6 * glow(sheet, 37, 40, 78))
    for lit, dim in (("navy", "indigo"), ("blue", "navy"), ("sky", "blue")):
        sheet.paint(sheet.where(C[lit]) & gloom, C[dim])
    swatches(view, -1, 2, 24, "### #*# ###", "navy blue sky", "teal cyan ice")
    magnifier(sheet, view, 37, 40, 24)
    sparkles(sheet, [(47, 30, 5)], "cyans")
    return sheet


def versus() -> Sheet:
    """Three cursors close in on the odd tile."""
    sheet = Sheet(84, 96, C["night"])
    swatches(sheet, -1, 1, 17, "##### ##### ##### ##### #####", "wine crimson red", "")
    gloom = sheet.dither(1.6 - 2.6 * glow(sheet, 46, 47, 80))
    for lit, dim in (("wine", "cocoa"), ("crimson", "wine"), ("red", "crimson")):
        sheet.paint(sheet.where(C[lit]) & gloom, C[dim])
    swatches(sheet, 37, 39, 17, "*", "", "orange gold cream")
    for seat, (x, y, along, down) in enumerate(((18, 20, -1, -1), (56, 58, 1, 1), (18, 58, -1, 1))):
        _, dark, base, light = colors(SEAT_RAMPS[seat])
        for step, color in ((9, dark), (5, dark), (0, base)):
            ring = box(sheet, x - 2 + along * step, y - 2 + down * step, 21, 21) & ~box(sheet, x + 1 + along * step, y + 1 + down * step, 15, 15)
            if step:
                sheet.paint(ring & sheet.dither(np.full(sheet.x.shape, 1.1 - step / 12)), color)
            else:
                sheet.paint(grown(ring), C["void"])
                sheet.paint(ring, color)
                sheet.paint(ring & ~moved(ring, 1, 1), light)
        sheet.paste(badge(seat), x + 3, y + 3)
    sparkles(sheet, [(55, 39, 6)])
    return sheet


def lily(sheet: Sheet, x: int, y: int, size: float, shades: str) -> None:
    pad = oval(sheet, x, y + 1, size * 1.25, size * 0.38) & ~shape(sheet, [(x, y), (x + 30, y + 5), (x + 20, y + 12)])
    body(sheet, pad, "pine fern green lime")
    for turn in (-1.25, 1.25, -0.65, 0.65, 0):
        along = (sheet.x - x) * np.sin(turn) - (sheet.y - y) * np.cos(turn)
        across = (sheet.x - x) * np.cos(turn) + (sheet.y - y) * np.sin(turn)
        petal = np.abs(across) < size * 0.26 * np.sin(np.clip(along / (size * 1.1), 0, 1) * np.pi) - 0.01
        edge, *fill = colors(shades)
        sheet.paint(grown(petal), edge)
        sheet.shade(along / size, fill, petal)


def relax() -> Sheet:
    """Water lilies under a bridge."""
    sheet, dice = picture(), random.Random(7)
    sheet.shade(1 - sheet.y / 100, colors("navy teal teal cyan ice"), softness=0.9)
    willows = sheet.y < 27 + 4 * np.sin(sheet.x / 5)
    sheet.shade(sheet.y / 40 + np.random.default_rng(1).random(84)[sheet.x] * 0.5, colors("pine fern green lime"), willows)
    for y in range(36, 96, 3):
        sheet.rect(dice.randrange(-6, 80), y, dice.randrange(5, 16), 1, C["ice" if y < 56 else "cyan" if y < 76 else "blue"])
    arch = sheet.y - ((sheet.x - 41.5) / 12) ** 2
    bridge = ((arch > 20) & (arch < 25)) | ((arch > 9) & (arch < 12)) | ((arch > 9) & (arch < 22) & (sheet.x % 12 < 3))
    body(sheet, bridge, "wine crimson red blush", 1 - arch / 34)
    for x, y, size in ((16, 53, 10), (66, 55, 11), (68, 86, 11)):
        lily(sheet, x, y, size, "plum violet pink white")
    lily(sheet, 32, 80, 18, "crimson red blush white")
    return sheet


def daily() -> Sheet:
    sheet = picture()
    dawn(sheet, 42, 30)
    sheet.shade(1 - (sheet.y - 54) / 46, colors("indigo navy blue"), sheet.y >= 54)
    shimmer = np.abs(sheet.x - 42 + 5 * np.sin(sheet.y * 1.7)) < 40 - (sheet.y - 54) * 0.45
    sheet.paint((sheet.y >= 54) & (sheet.y % 3 == 0) & shimmer, C["orange"])
    page = calendar(50, 54, "indigo plum violet pink")
    swatches(page, 4, 18, 9, "#### #*## ###", "crimson red blush", "rust orange gold")
    lay(sheet, page, 17, 31)
    return sheet


def your_eye() -> Sheet:
    """An eye whose iris is a colour wheel."""
    sheet = picture()
    rays(sheet, 42, 48, "night indigo plum violet", 12)
    white = oval(sheet, 41.5, 69, 48, 47) & oval(sheet, 41.5, 27, 48, 47) & (np.abs(sheet.x - 41.5) < 40)
    for turn in np.linspace(-0.7, 0.7, 7):
        ends = [(round(41.5 + reach * np.sin(turn)), round(69 - reach * np.cos(turn))) for reach in (47, 57)]
        sheet.paint(shape(sheet, ends, 2), C["void"])
    sheet.paint(grown(white, 2), C["void"])
    sheet.shade(glow(sheet, 42, 54, 52), colors("mist cloud white white"), white)
    sheet.paint(oval(sheet, 41.5, 47.5, 23, 23) & white, C["void"])
    petal = np.floor(np.arctan2(sheet.x - 41.5, 47.5 - sheet.y) * 4 / np.pi) % 8
    hues = ("crimson red", "rust orange", "orange gold", "fern green", "teal cyan", "navy blue", "plum violet", "violet pink")
    for index, shades in enumerate(hues):
        sheet.shade(1.1 - 1.8 * glow(sheet, 41.5, 47.5, 18), colors(shades), oval(sheet, 41.5, 47.5, 21, 21) & (petal == index))
    sheet.paint(oval(sheet, 41.5, 47.5, 8, 8), C["void"])
    sheet.paint(oval(sheet, 36, 42, 3.2, 3.2), C["white"])
    sparkles(sheet, [(70, 82, 5), (13, 84, 3)])
    return sheet


def gilt(sheet: Sheet) -> None:
    """The gallery's beaded moulding, round the whole sheet."""
    depth = inset(sheet)
    is_lit = np.minimum(sheet.x, sheet.y) == depth
    for step, (lit, shaded) in enumerate(zip(colors("void cream gold walnut rust cocoa"), colors("void rust orange walnut gold cocoa"))):
        sheet.paint((depth == step) & is_lit, lit)
        sheet.paint((depth == step) & ~is_lit, shaded)
    sheet.paint((depth == 3) & ((sheet.x + sheet.y) % 3 == 0), C["cream"])
    rosette = "ooooooooo occgggcro ocrgcgrro oggcwcgro ogcwrwcro oggcwcgro ocrgcgrro orrrrrrro ooooooooo"
    for x in (0, sheet.width - 9):
        for y in (0, sheet.height - 9):
            sheet.stamp(rosette, x, y, dict(zip("ocgrw", colors("void cream gold rust white"))))


def blank() -> Sheet:
    sheet = Sheet(*CARD)
    sheet.rect(0, 102, CARD[0], 38, C["cocoa"])
    sheet.rect(0, 102, CARD[0], 1, C["gold"])
    sheet.rect(0, 103, CARD[0], 1, C["rust"])
    gilt(sheet)
    return sheet


def panel() -> Sheet:
    """Three velvet panels in one frame, with a row of swatches let into it."""
    sheet = Sheet(*PANEL, C["cocoa"])
    sides = (sheet.x < DIVIDERS[0]) | (sheet.x > DIVIDERS[1])
    to_edge = np.minimum(inset(sheet) - 5, np.minimum(*(abs(sheet.x - x) - 2 for x in DIVIDERS)))
    sheet.shade(to_edge / 11, colors("cocoa wine"), sides, 1.0)
    sheet.shade(to_edge / 9, colors("void cocoa"), ~sides, 1.0)
    for x in DIVIDERS:
        for dx, color in enumerate(colors("void cream gold rust void"), -2):
            sheet.rect(x + dx, 0, 1, PANEL[1], color)
    gilt(sheet)
    for x in DIVIDERS:
        body(sheet, abs(sheet.x - x) + abs(sheet.y - PANEL[1] // 2) < 7, "rust orange gold cream")
        body(sheet, abs(sheet.x - x) + abs(sheet.y - PANEL[1] // 2) < 3, "wine crimson red blush")
    row_of_swatches(sheet, sum(DIVIDERS) // 2 - 49, PANEL[1] - 9, 11, 7, 7)
    return sheet


if __name__ == "__main__":
    save_menu("shades", blank, [resume, play, versus, relax, daily, your_eye], panel())
