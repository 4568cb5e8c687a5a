"""Paints the menu of Half Moon: gilt cards of the night sky."""

import math

import numpy as np
from kit import C, Sheet, colors, grown, moved, text_mask
from menu_kit import CARD, DIVIDERS, PANEL, body, box, calendar, cut_window, disc, glow, lay, picture, rays, save_menu, sparkles, stars
from moon import moon, portrait
from sudoku import oval, shape


def night(seed: int, x: int, y: int, shades: str) -> Sheet:
    sheet = picture()
    sheet.shade(glow(sheet, x, y, 92), colors(shades), softness=0.9)
    stars(sheet, seed, 26, 90)
    return sheet


def clouds(sheet: Sheet, level: int, shades: str = "iris cloud dusk mist") -> None:
    far, far_edge, near, near_edge = colors(shades)
    for top, shade, edge in ((level, far, far_edge), (level + 9, near, near_edge)):
        bank = sheet.y > top - 7 * abs(np.sin((sheet.x + top * 3) / 7))
        sheet.paint(bank, shade)
        sheet.paint(bank & ~moved(bank, 0, 1), edge)


def card(phase: int, shades: str) -> Sheet:
    sheet = Sheet(27, 27)
    for depth, color in enumerate(colors(shades + " night")):
        sheet.rounded(depth, depth, 27 - 2 * depth, 27 - 2 * depth, color, max(3 - depth, 1))
    moon(sheet, 13.5, 13.5, 9.3, phase)
    return sheet


def resume() -> Sheet:
    """The Moon has dozed off, waiting."""
    sheet = night(1, 36, 56, "night indigo navy blue")
    sheet.paste(portrait(58, "moon", "thinking"), 10, 28)
    cap = shape(sheet, [(16, 42), (20, 26), (32, 18), (46, 20), (56, 30), (61, 42), (38, 38)]) | shape(sheet, [(32, 18), (16, 19), (7, 32), (21, 28)])
    body(sheet, cap, "wine crimson red blush")
    sheet.paint(cap & moved(cap, 0, 1) & ((sheet.x + 2 * sheet.y) % 16 < 4), C["paper"])
    body(sheet, oval(sheet, 38.5, 46, 27, 11) & ~oval(sheet, 38.5, 51.5, 28, 10), "mist cloud white white")
    body(sheet, disc(sheet, 7, 34, 4.4), "mist cloud white white")
    clouds(sheet, 84)
    for font, x, y in (("Galmuri7", 66, 33), ("Galmuri9", 72, 20), ("Galmuri11-Bold", 61, 6)):
        sheet.paint(text_mask("Z", font), C["void"], x, y + 1)
        sheet.paint(text_mask("Z", font), C["cream"], x, y)
    return sheet


def play() -> Sheet:
    """The star sets out along a constellation."""
    sheet = night(2, 62, 20, "night indigo plum violet")
    path = [(24, 72), (66, 68), (48, 50), (14, 38), (24, 15), (60, 20)]
    clouds(sheet, 88)
    sheet.paint(shape(sheet, path, 3), C["rust"])
    sheet.draw.line(path, C["cream"])
    for phase, (x, y) in enumerate(path[1:-1]):
        sheet.paint(disc(sheet, x - 0.5, y - 0.5, 9.2), C["gold"])
        sheet.paint(disc(sheet, x - 0.5, y - 0.5, 8.2), C["void"])
        moon(sheet, x, y, 7, phase)
    sheet.paste(portrait(38, "moon", "calm"), 43, 2)
    sheet.paste(portrait(44, "star", "glad"), 1, 50)
    sparkles(sheet, [(75, 48, 3), (8, 10, 2), (36, 31, 2)])
    return sheet


def challenge() -> Sheet:
    """The Moon at its best wears a crown."""
    sheet = picture()
    rays(sheet, 42, 52, "night wine crimson red", 12)
    sheet.paste(portrait(66, "moon", "calm"), 9, 22)
    for brow in ([(25, 42), (36, 46)], [(58, 42), (47, 46)]):
        sheet.paint(shape(sheet, brow, 2), C["night"])
    points = [(20, 12), (31, 21), (42, 7), (53, 21), (64, 12)]
    body(sheet, shape(sheet, [(24, 33), *points, (60, 33)]), "rust orange gold cream white")
    body(sheet, box(sheet, 23, 29, 39, 6, 1), "walnut rust orange gold")
    for x, y in points[::2]:
        body(sheet, disc(sheet, x, y - 1, 2.6), "mist cloud white white")
    body(sheet, np.abs(sheet.x - 42) + np.abs(sheet.y - 22) < 5, "navy blue sky ice")
    clouds(sheet, 87, "wine red night crimson")
    sparkles(sheet, [(9, 22, 4), (75, 26, 3), (72, 8, 2)])
    return sheet


def versus() -> Sheet:
    """Each side holds one half of a full moon."""
    sheet = picture()
    rays(sheet, 42, 48, "night wine crimson red", 12)
    left = sheet.x * 8 + sheet.y * 7 < 672
    rays(sheet, 42, 48, "night navy teal cyan", 12, left)
    sheet.paint(grown(left) & grown(~left), C["cream"])
    sheet.paste(portrait(46, "star", "calm"), 0, 2)
    sheet.paste(portrait(42, "moon", "glad"), 40, 51)
    lay(sheet, card(2, "ice cyan teal"), 8, 58)
    lay(sheet, card(6, "blush red crimson"), 51, 13)
    sparkles(sheet, [(42, 48, 7)])
    return sheet


def learn() -> Sheet:
    """The star knows all eight phases."""
    sheet = night(4, 42, 48, "night indigo pine fern")
    sheet.paint(oval(sheet, 41.5, 47.5, 33.5, 39.5) & ~oval(sheet, 41.5, 47.5, 32.5, 38.5), C["gold"])
    for phase in range(8):
        x, y = round(42 + 33 * math.sin(phase * math.tau / 8)), round(48 - 39 * math.cos(phase * math.tau / 8))
        sheet.paint(disc(sheet, x - 0.5, y - 0.5, 8.2), C["void"])
        moon(sheet, x, y, 7, phase)
    sheet.paste(portrait(48, "star", "glad"), 18, 28)
    body(sheet, box(sheet, 34, 31, 16, 9, 1), "night indigo dusk iris")
    body(sheet, shape(sheet, [(25, 29), (42, 22), (59, 29), (42, 35)]), "indigo dusk iris mist")
    sheet.draw.line([(42, 28), (55, 31), (55, 37)], C["gold"])
    sheet.rect(54, 37, 3, 4, C["gold"])
    return sheet


def daily() -> Sheet:
    """Tonight's page."""
    sheet = picture()
    rays(sheet, 42, 26, "night indigo plum violet pink", 12)
    sheet.paint(disc(sheet, 41.5, 23.5, 19.5), C["void"])
    moon(sheet, 42, 24, 18, 4)
    clouds(sheet, 78)
    page = calendar(50, 54, "navy blue sky ice")
    for day in range(6):
        moon(page, 10 + 14 * (day % 3), 25 + 15 * (day // 3), 6, day + 1)
    page.paint(disc(page, 23.5, 24.5, 8.6) & ~disc(page, 23.5, 24.5, 6.8), C["red"])
    lay(sheet, page, 17, 31)
    sparkles(sheet, [(9, 30, 3), (75, 50, 3), (14, 12, 2), (8, 60, 2)])
    return sheet


def gilt(width: int, height: int) -> Sheet:
    sheet = Sheet(width, height)
    for depth, color in enumerate(colors("void violet plum gold night")):
        sheet.rounded(depth, depth, width - 2 * depth, height - 2 * depth, color, max(5 - depth, 2))
    sheet.paint(sheet.where(C["gold"]) & sheet.dither((sheet.y / height) * 1.3 - 0.3), C["orange"])
    sheet.paint(sheet.where(C["violet"]) & (sheet.y < 3), C["pink"])
    return sheet


def blank() -> Sheet:
    sheet = gilt(*CARD)
    cut_window(sheet, "rust", 4)
    sparkles(sheet, [(x, y, 3) for x in (5, CARD[0] - 6) for y in (5, 103, CARD[1] - 6)])
    return sheet


def panel() -> Sheet:
    sheet = gilt(*PANEL)
    inside = sheet.where(C["night"])
    sides = inside & ((sheet.x < DIVIDERS[0]) | (sheet.x > DIVIDERS[1]))
    sheet.paint(sides & (((sheet.x + sheet.y) % 10 == 0) | ((sheet.x - sheet.y) % 10 == 0)), C["indigo"])
    for x in DIVIDERS:
        sheet.rect(x, 4, 1, PANEL[1] - 8, C["rust"])
        for y, phase in ((25, 1), (39, 2), (53, 4), (67, 6), (81, 7)):
            sheet.paint(disc(sheet, x, y, 5.4), C["night"])
            moon(sheet, x + 0.5, y + 0.5, 4.4, phase)
    sparkles(sheet, [(x, y, 4) for x in (6, PANEL[0] - 7) for y in (6, PANEL[1] - 7)])
    return sheet


if __name__ == "__main__":
    save_menu("moon", blank, [resume, play, challenge, versus, learn, daily], panel())
