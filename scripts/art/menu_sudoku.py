"""Paints the menu of Sudoku: pages of a notebook, under the lamp."""

import numpy as np
from kit import C, Sheet, colors, moved
from menu_kit import CARD, DIVIDERS, PANEL, body, box, calendar, cut_window, dawn, disc, glow, lay, pencil, picture, rays, save_menu, sparkles, stars
from sudoku import bevel, digit, oval, shape
from sudoku_duel import claim

# A written digit is typed as the letter in its place here.
WRITTEN = "abcdefghi"


def grid(rows: str, cell: int) -> Sheet:
    """A scrap of puzzle typed as words, one a row."""
    lines = rows.split()
    sheet = Sheet(len(lines[0]) * (cell + 1) + 1, len(lines) * (cell + 1) + 1, C["walnut"])
    size = cell / 27
    for row, line in enumerate(lines):
        for column, mark in enumerate(line):
            x, y = 1 + column * (cell + 1), 1 + row * (cell + 1)
            sheet.rect(x, y, cell, cell, C["cream" if mark == "*" else "white" if mark in WRITTEN else "paper"])
            if mark.isdigit():
                sheet.paint(digit(int(mark), cell, size, (0.7 + 2.6 * size, 0.5 + 2.2 * size)), C["cocoa"], x, y)
            elif mark in WRITTEN:
                sheet.paint(digit(WRITTEN.index(mark) + 1, cell, size, (0.6 + 2 * size, 0.6 + 1.8 * size), 0.16), C["blue"], x, y)
    return sheet


def desk(x: int, y: int, shades: str = "night cocoa walnut rust orange") -> Sheet:
    """Planks, in a pool of light."""
    sheet = picture()
    grain = np.random.default_rng(5).normal(0, 0.04, 110)[(sheet.y + 2 * np.sin(sheet.x / 17) + 4).astype(int)]
    sheet.shade(glow(sheet, x, y, 105) + grain - 0.2 * (sheet.y % 24 == 23), colors(shades))
    return sheet


def resume() -> Sheet:
    """The tea is still warm."""
    sheet = desk(20, 10)
    lay(sheet, grid("5c. .7b 1..", 16), 4, 5)
    china = "iris mist cloud white white"
    body(sheet, oval(sheet, 50, 83, 28, 8), china)
    sheet.paint(oval(sheet, 51, 82, 17, 4.5), C["mist"])
    body(sheet, oval(sheet, 71, 67, 9, 9) & ~oval(sheet, 71, 67, 4.6, 4.8), china)
    cup = oval(sheet, 49, 59, 21, 26) & (sheet.y >= 58) & (sheet.y < 84)
    body(sheet, cup | oval(sheet, 49, 58, 21, 6.5), china, 1 - (sheet.x - 32) / 44)
    band = cup & oval(sheet, 49, 66, 24, 8) & ~oval(sheet, 49, 62, 24, 8) & (sheet.y > 64)
    sheet.paint(band, C["blue"])
    sheet.paint(oval(sheet, 49, 58, 18.5, 4.6), C["mist"])
    sheet.shade((sheet.x - 30) / 40, colors("walnut rust orange"), oval(sheet, 49, 59, 17, 3.6))
    for x, top in ((60, 22), (70, 30)):
        wisp = np.abs(sheet.x - x - 3 * np.sin(sheet.y / 4.5)) < 1.9 * np.sin(np.clip((sheet.y - top) / (52 - top), 0, 1) * np.pi)
        sheet.paint(wisp, C["white"])
        sheet.paint(wisp & ~moved(wisp, -1, 0), C["cloud"])
    return sheet


def play() -> Sheet:
    """The last digit of a box."""
    sheet = desk(30, 20, "night pine pine fern green")
    lay(sheet, grid("4i2 3e7 8a6", 22), 6, 17)
    pencil(sheet, (47, 58), (82, 4))
    sparkles(sheet, [(10, 8, 3), (30, 9, 2), (79, 88, 3)])
    return sheet


def challenge() -> Sheet:
    """A mountain of digits, with a flag on top."""
    sheet = picture()
    sheet.shade(sheet.y / 85, colors("night indigo navy blue sky"), softness=0.9)
    stars(sheet, 6, lowest=44)
    for x, top in ((6, 40), (76, 32)):
        peak = sheet.y > top + 1.25 * np.abs(sheet.x - x)
        sheet.paint(peak, C["dusk"])
        sheet.paint(peak & (sheet.x < x), C["iris"])
        snow = peak & (sheet.y < top + 11 + np.abs(sheet.x % 6 - 3))
        sheet.paint(snow, C["cloud"])
        sheet.paint(snow & (sheet.x < x), C["white"])
    wave = 1.6 * np.sin((sheet.x - 42) / 3.6)
    flag = (sheet.x > 41) & (np.abs(sheet.y - 13 - wave) < (68 - sheet.x) * 0.3)
    body(sheet, flag, "wine crimson red blush", 0.7 + 0.5 * np.cos((sheet.x - 42) / 3.6))
    body(sheet, box(sheet, 39, 4, 3, 26), "rust gold cream")
    for row, values in enumerate(("9", "27", "583", "1694")):
        for column, value in enumerate(values):
            block = Sheet(19, 17)
            bevel(block, 0, 0, 19, 17, *colors("gold cream orange" if row == 0 else "paper white tan"))
            block.paint(digit(int(value), 17, 0.58, (2.3, 1.8)), C["cocoa"], 1, -1)
            lay(sheet, block, 32 - 10 * row + 20 * column, 26 + 18 * row, 0)
    sparkles(sheet, [(24, 22, 3), (14, 10, 2)])
    return sheet


def versus() -> Sheet:
    """Two pens go for the last cell."""
    sheet = picture()
    is_left = sheet.x + (sheet.y - 48) * 0.3 < 42
    rays(sheet, 42, 52, "night navy teal cyan", 9, is_left)
    rays(sheet, 42, 52, "night wine rust orange", 9, ~is_left)
    scrap = grid("4.2 .*7 8..", 20)
    for row, column, value, seat in ((0, 1, 9, 0), (1, 0, 3, 0), (2, 1, 1, 1), (2, 2, 6, 1)):
        x, y = 1 + 21 * column, 1 + 21 * row
        scrap.paste(claim(seat, 20), x, y)
        scrap.paint(digit(value, 20, 0.72, (2.2, 2), 0.16), C[("navy", "cocoa")[seat]], x, y)
    lay(sheet, scrap, 10, 27)
    pencil(sheet, (38, 56), (6, 3), "teal cyan ice")
    pencil(sheet, (46, 56), (79, 3))
    sparkles(sheet, [(42, 14, 5), (5, 84, 2), (79, 70, 2)])
    return sheet


def daily() -> Sheet:
    """A calendar on the window sill."""
    sheet = picture()
    dawn(sheet, 42, 28)
    for level, shift, shade in ((56, 0, "fern"), (66, 30, "pine")):
        sheet.paint(sheet.y > level + 6 * np.sin((sheet.x + shift) / 11), C[shade])
    body(sheet, box(sheet, -2, 83, 90, 16), "cocoa walnut rust tan", 1 - (sheet.y - 83) / 12)
    page = calendar(52, 56)
    page.paste(grid("3.6 .e1", 14), 3, 17)
    lay(sheet, page, 16, 30)
    return sheet


def copy_in() -> Sheet:
    """A puzzle, cut out of a newspaper."""
    sheet = desk(60, 10, "night indigo plum violet")
    page = Sheet(66, 80, C["cloud"])
    page.rect(0, 0, 66, 1, C["white"])
    page.rect(5, 4, 40, 4, C["dusk"])
    page.paint((page.y > 68) & (page.y % 3 == 0) & (page.x > 4) & (page.x < 61) & ((page.x + page.y * 5) % 9 > 0), C["iris"])
    border = box(page, 4, 11, 56, 56) & ~box(page, 5, 12, 54, 54)
    page.paint(border & ((page.x + page.y) % 5 < 3), C["indigo"])
    page.paste(grid("8.3 .5. 2.9", 15), 8, 15)
    lay(sheet, page, 5, 4)
    steel, grip = "iris mist cloud white white", "wine crimson red blush"
    for blade, (x, y) in (([(20, 58), (50, 68), (60, 80), (52, 78), (34, 68)], (68, 86)), ([(22, 86), (50, 78), (62, 66), (52, 69), (36, 77)], (70, 61))):
        body(sheet, shape(sheet, blade), steel)
        body(sheet, oval(sheet, x, y, 10.5, 8) & ~oval(sheet, x + 0.5, y, 6, 4), grip)
    body(sheet, disc(sheet, 50, 73, 2), "orange gold cream")
    return sheet


def page(width: int, height: int) -> Sheet:
    sheet = Sheet(width, height, C["walnut"])
    sheet.rect(0, 0, width - 1, height - 1, C["tan"])
    sheet.rect(0, 0, width - 2, height - 3, C["paper"])
    sheet.paint(sheet.where(C["paper"]) & sheet.dither(0.7 - (sheet.x + sheet.y) / 70), C["cream"])
    sheet.rect(0, 0, width - 2, 1, C["white"])
    sheet.rect(0, 0, 1, height - 3, C["white"])
    return sheet


def blank() -> Sheet:
    """A picture held on a page by photo corners."""
    card = page(*CARD)
    cut_window(card, "cocoa")
    across, down = np.minimum(card.x - 3, CARD[0] - 4 - card.x), np.minimum(card.y - 3, 104 - card.y)
    corners = (across >= 0) & (down >= 0) & (across + down < 12)
    card.paint(corners, C["walnut"])
    card.paint(corners & (across + down == 11), C["tan"])
    return card


def panel() -> Sheet:
    """A notebook with punched holes, a red margin and a wire spine."""
    sheet = page(*PANEL)
    sheet.rect(DIVIDERS[0], 1, 1, PANEL[1] - 4, C["red"])
    sheet.rect(DIVIDERS[0] + 2, 1, 1, PANEL[1] - 4, C["blush"])
    for y in (22, 52, 82):
        sheet.paint(disc(sheet, 7, y + 1, 3.4), C["white"])
        sheet.paint(disc(sheet, 7, y, 3.4), C["walnut"])
        sheet.paint(disc(sheet, 7, y, 3.4) & ~disc(sheet, 7, y + 2, 3.4), C["cocoa"])
    spine = DIVIDERS[1]
    sheet.paint((np.abs(sheet.x - spine) < 4) & (sheet.y < PANEL[1] - 3) & ((sheet.x + sheet.y) % 2 == 0), C["tan"])
    sheet.rect(spine - 1, 0, 2, PANEL[1], C["walnut"])
    for y in range(7, PANEL[1] - 8, 11):
        sheet.stamp("..oooooooo.. oocwwwwccmoo oommmmmmiioo oo.oooooo.oo", spine - 6, y, dict(zip("ocwmi", colors("cocoa cloud white mist iris"))))
    return sheet


if __name__ == "__main__":
    save_menu("sudoku", blank, [resume, play, challenge, versus, daily, copy_in], panel())
