"""Paints the result of Words: a front page with a picture of the printer's owl."""

import numpy as np
from kit import C, Sheet, colors, grown
from menu_kit import body, box, disc, glow, inset, lay, sparkles, stars
from menu_words import stock
from result_kit import BOARD, MASCOT, PAGE, Cheer, Materials, crown, eye, limb, save_result, sunburst
from sudoku import oval, shape

FEATHERS = "cocoa walnut rust orange cream"


def frame(width: int, height: int) -> Sheet:
    """A wooden galley with brass corners."""
    sheet = Sheet(width, height)
    for depth, color in enumerate(colors("void rust walnut walnut cocoa void night")):
        sheet.rounded(depth, depth, width - 2 * depth, height - 2 * depth, color, max(2 - depth, 0))
    sheet.paint(sheet.where(C["rust"]) & (sheet.y < 3), C["tan"])
    for x in (0, width - 1):
        for y in (0, height - 1):
            corner = (np.abs(sheet.x - x) < 20) & (np.abs(sheet.y - y) < 20) & (inset(sheet) > 0) & (inset(sheet) < 5)
            body(sheet, corner, "rust orange gold cream")
    return sheet


def card(width: int, height: int) -> Sheet:
    sheet = stock(width, height)
    sheet.paint(inset(sheet) == 3, C["tan"])
    for x in (1, width - 6):
        for y in (1, height - 6) if height > 60 else (height // 2 - 3,):
            sheet.stamp("..#.. .###. ##### .###. ..#..", x, y, {"#": C["crimson"]})
    return sheet


def owl(sheet: Sheet, x: int, cheer: Cheer) -> None:
    for side in (-1, 1):
        if cheer != Cheer.GENTLE:
            for tip in ((44, 58), (51, 44), (49, 29)):
                body(sheet, limb(sheet, [(x + 18 * side, 64), (x + tip[0] * side, tip[1])], 11), FEATHERS)
        body(sheet, shape(sheet, [(x + 8 * side, 28), (x + 26 * side, 14), (x + 25 * side, 38)]), FEATHERS)
    body(sheet, oval(sheet, x, 62, 25, 25) | oval(sheet, x, 42, 27, 20), FEATHERS)
    sheet.shade(glow(sheet, x - 4, 66, 40), colors("tan paper white"), oval(sheet, x, 71, 15, 14))
    for dx, y in ((-9, 66), (-2, 66), (5, 66), (-6, 72), (1, 72), (-2, 78)):
        sheet.stamp("#...# .###.", x + dx, y, {"#": C["tan"]})
    for side in (-1, 1):
        if cheer == Cheer.GENTLE:
            body(sheet, oval(sheet, x + 23 * side, 68, 6, 14), FEATHERS)
        lens = disc(sheet, x + 12 * side, 42, 9.6)
        body(sheet, grown(lens, 2), "orange gold gold cream")
        sheet.paint(lens, C["white"])
        eye(sheet, x + 12 * side, 42, 5, cheer)
        for toe in (5, 9, 13):
            body(sheet, box(sheet, x + toe * side - 1, 83, 3, 6, 1), "rust orange gold cream")
    body(sheet, shape(sheet, [(x - 4, 51), (x + 4, 51), (x, 59)]), "orange gold gold cream")
    if cheer == Cheer.RECORD:
        crown(sheet, x, 25)


def photograph(cheer: Cheer) -> Sheet:
    sheet = Sheet(128, 102)
    if cheer == Cheer.GENTLE:
        sheet.shade(glow(sheet, 106, 20, 150), colors("night indigo navy blue"), softness=0.9)
        stars(sheet, 5, 30)
        sheet.paint(disc(sheet, 108, 18, 10) & ~disc(sheet, 103, 15, 9), C["cream"])
    else:
        sunburst(sheet, 64, 50, "night pine fern green lime" if cheer == Cheer.WIN else "wine crimson red orange gold", 120)
        sparkles(sheet, [(18, 12, 4), (110, 11, 4), (12, 78, 3), (117, 76, 3)])
    body(sheet, box(sheet, 22, 87, 84, 16, 2), "wine crimson crimson red")
    sheet.rect(27, 91, 79, 8, C["paper"])
    sheet.paint(box(sheet, 29, 92, 77, 6) & (sheet.y % 2 == 1), C["tan"])
    owl(sheet, 64, cheer)
    sheet.paint(inset(sheet) == 0, C["cocoa"])
    return sheet


def scene(sheet: Sheet, cheer: Cheer) -> None:
    """The answer is the headline, its meaning goes under that, and the guesses are the left column."""
    sheet.rect(0, 0, sheet.width, sheet.height, C["paper"])
    sheet.rect(0, 0, sheet.width, 42, C["cocoa"])
    sheet.paint((sheet.y < 40) & (sheet.y % 4 == 2), C["walnut"])
    sheet.rect(0, 42, sheet.width, 1, C["crimson"])
    sheet.rect(6, 85, 276, 1, C["walnut"])
    sheet.rect(147, 89, 1, 102, C["tan"])
    sheet.paste(photograph(cheer), 154, 89)


def later_page() -> None:
    """A proof on the bench, and the owl on its books under an empty bubble."""
    sheet = Sheet(*PAGE)
    sheet.shade(glow(sheet, MASCOT, 150, 170), colors("night pine fern green"), softness=0.8)
    x, y, width, height = BOARD
    lay(sheet, card(width, height), x, y)
    bubble = box(sheet, MASCOT - 50, 8, 100, 84, 4) | shape(sheet, [(MASCOT - 16, 90), (MASCOT + 2, 90), (MASCOT - 2, 104)])
    body(sheet, bubble, "cloud white white white")
    for top, left, shades in ((218, 46, "cocoa walnut walnut rust"), (203, 38, "navy blue blue sky"), (188, 43, "wine crimson crimson red")):
        body(sheet, box(sheet, MASCOT - left, top, 86, 14 if top < 218 else 24, 2), shades)
        if top < 218:
            sheet.rect(MASCOT - left + 5, top + 3, 81, 8, C["paper"])
            sheet.paint(box(sheet, MASCOT - left + 7, top + 4, 79, 6) & (sheet.y % 2 == 1), C["tan"])
    mascot = Sheet(108, 92)
    owl(mascot, 54, Cheer.GENTLE)
    sheet.paste(mascot, MASCOT - 54, 101)
    sheet.save("words/result-page.png")


if __name__ == "__main__":
    save_result("words", Materials(frame, card, "lime green green fern pine"), scene)
    later_page()
