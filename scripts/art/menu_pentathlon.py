"""Paints the menu of the Pentathlon, in the enamel and brass of a stadium's scoreboard."""

import numpy as np
from kit import C, Sheet, colors
from menu_kit import CARD, DIVIDERS, PANEL, body, box, calendar, cut_window, dawn, disc, inset, lay, picture, rays, save_menu, sparkles
from pentathlon import BRONZE, EVENTS, GOLD, SILVER, badge, bunting, medal, pennant, step, torch, track
from result_kit import star
from sudoku import shape


def scoreboard(width: int, height: int, face: str = "indigo") -> Sheet:
    """A rim 6 pixels wide, with a stud in each corner."""
    sheet = Sheet(width, height, C[face])
    depth = inset(sheet)
    is_lit = np.minimum(sheet.x, sheet.y) == depth
    for ring, (lit, shaded) in enumerate(zip(colors("void sky blue navy gold void"), colors("void navy blue navy orange void"))):
        sheet.paint((depth == ring) & is_lit, lit)
        sheet.paint((depth == ring) & ~is_lit, shaded)
    for x in (0, width - 8):
        for y in (0, height - 8):
            sheet.stamp("oooooooo occggggo ocwcggro ogcggrro oggggrro ogggrrro ogrrrrro oooooooo", x, y, dict(zip("ocwgr", colors("void cream white gold rust"))))
    return sheet


def stripes(sheet: Sheet, middle: int, top: int, width: int) -> None:
    """The five games' colours, let into a rim."""
    left = middle - width * len(EVENTS) // 2
    sheet.rect(left - 1, top, width * len(EVENTS) + 2, 6, C["void"])
    for index, (_, dark, base, light) in enumerate(EVENTS):
        for dy, color in enumerate((light, base, base, dark), 1):
            sheet.rect(left + index * width, top + dy, width, 1, color)


def resume() -> Sheet:
    """A stopwatch, stopped over the track."""
    sheet = picture()
    rays(sheet, 42, 44, "night indigo navy blue")
    track(sheet, np.full(sheet.width, 62), 3)
    body(sheet, box(sheet, 38, 13, 9, 12), SILVER)
    body(sheet, box(sheet, 34, 9, 17, 6, 1), "wine crimson red blush")
    body(sheet, shape(sheet, [(58, 30), (65, 23)], 6), SILVER)
    body(sheet, disc(sheet, 42, 49, 27), SILVER)
    sheet.paint(disc(sheet, 42, 49, 23), C["void"])
    sheet.paint(disc(sheet, 42, 49, 22), C["white"])
    turn = np.arctan2(sheet.x - 42, 49 - sheet.y) % (2 * np.pi) / (2 * np.pi) * len(EVENTS)
    for index, ramp in enumerate(EVENTS):
        sheet.paint(disc(sheet, 42, 49, 20) & ~disc(sheet, 42, 49, 13) & (np.abs(turn - index - 0.5) < 0.45), ramp[2] if index < 3 else C["cloud"])
    sheet.paint(shape(sheet, [(42, 49), (32, 63)], 3) | disc(sheet, 42, 49, 3), C["night"])
    sparkles(sheet, [(22, 28, 4)])
    return sheet


def solo() -> Sheet:
    """The torch, among the five badges."""
    sheet = picture()
    rays(sheet, 42, 36, "indigo navy blue sky", 12)
    torch(sheet, 42, 22, 32)
    for event, (x, y) in enumerate(((3, 62), (2, 26), (30, 1), (58, 26), (57, 62))):
        lay(sheet, badge(event), x, y, 1)
    return sheet


def daily() -> Sheet:
    sheet = picture()
    dawn(sheet, 42, 30)
    track(sheet, np.full(sheet.width, 54), 4)
    page = calendar(50, 54, "indigo navy blue sky")
    for side, ink in ((-1, "crimson"), (1, "red")):
        page.paint(shape(page, [(24 + 8 * side, 17), (24, 30)], 5) & (page.y > 16), C[ink])
    medal(page, 24, 37, 10.5, GOLD)
    page.paint(star(page, 24, 37, 6), C["rust"])
    lay(sheet, page, 17, 31)
    return sheet


def party() -> Sheet:
    """Three friends on the podium."""
    sheet = picture()
    rays(sheet, 42, 40, "indigo plum violet pink", 12)
    bunting(sheet, 0, 84, 2, 8, 14, 4)
    for x, top, metal, ramp in ((15, 70, SILVER, EVENTS[0]), (69, 77, BRONZE, EVENTS[1]), (42, 60, GOLD, EVENTS[4])):
        shades = " ".join(name for color in ramp for name, known in C.items() if known == color)
        for side in (-1, 1):
            body(sheet, shape(sheet, [(x + 4 * side, top - 11), (x + 11 * side, top - 22)], 4), shades)
        body(sheet, box(sheet, x - 6, top - 15, 13, 16, 3), shades)
        body(sheet, disc(sheet, x, top - 21, 7), "walnut tan paper white")
        sheet.stamp("o...o o...o ..... .ooo.", x - 2, top - 23, {"o": C["cocoa"]})
        body(sheet, disc(sheet, x, top - 7, 3), metal)
        sheet.paste(step(29, 97 - top, metal), x - 14, top)
    sheet.paint(star(sheet, 42, 81, 8), C["gold"])
    sparkles(sheet, [(20, 30, 3), (66, 36, 4)])
    return sheet


def blank() -> Sheet:
    sheet = scoreboard(*CARD)
    cut_window(sheet, "void")
    sheet.rect(5, 103, CARD[0] - 10, 1, C["gold"])
    stripes(sheet, CARD[0] // 2, CARD[1] - 6, 8)
    return sheet


def panel() -> Sheet:
    sheet = scoreboard(*PANEL)
    sheet.rect(DIVIDERS[0], 6, DIVIDERS[1] - DIVIDERS[0], PANEL[1] - 12, C["night"])
    for x in DIVIDERS:
        for dx, color in enumerate(colors("void sky blue navy void"), -2):
            sheet.rect(x + dx, 5, 1, PANEL[1] - 10, color)
        pennant(sheet, x, 1, (C["rust"], C["orange"], C["gold"], C["cream"]))
    stripes(sheet, sum(DIVIDERS) // 2, PANEL[1] - 6, 20)
    return sheet


if __name__ == "__main__":
    save_menu("pentathlon", blank, [resume, solo, daily, party], panel())
