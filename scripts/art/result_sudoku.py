"""Paints the result of Sudoku: the cat that sits on the desk, and pages of a notebook."""

import numpy as np
from kit import C, Sheet, colors, grown
from menu_kit import body, box, disc, glow, inset, lay, sparkles
from menu_sudoku import page
from result_kit import BOARD, MASCOT, PAGE, Cheer, Materials, eye, limb, save_result, smile, star, sunburst, trophy
from sudoku import oval, shape

FUR = "iris mist cloud white white"


def frame(width: int, height: int) -> Sheet:
    """A blotter bound in stitched leather."""
    sheet = Sheet(width, height)
    for depth, color in enumerate(colors("void fern pine pine pine void night")):
        sheet.rounded(depth, depth, width - 2 * depth, height - 2 * depth, color, max(3 - depth, 0))
    sheet.paint((inset(sheet) == 3) & ((sheet.x + sheet.y) % 6 < 3) & sheet.where(C["pine"]), C["gold"])
    return sheet


def card(width: int, height: int) -> Sheet:
    """A page torn from a wire-bound notebook, or a strip of one held down by tape."""
    sheet = page(width, height)
    if height > 60:
        for y in range(9, height - 9, 23):
            sheet.stamp("....###. ....#### ######## ....#### ....###.", 0, y, {"#": C["walnut"]})
        sheet.rect(11, 1, 1, height - 4, C["blush"])
    else:
        for x in (0, width - 9):
            sheet.paint(box(sheet, x, 6, 9, height - 14), C["gold"])
            sheet.paint(box(sheet, x, 6, 9, height - 14) & ((sheet.x + sheet.y) % 6 < 2), C["cream"])
    return sheet


def cat(sheet: Sheet, x: int, cheer: Cheer) -> None:
    body(sheet, limb(sheet, [(x + 16, 172), (x + 32, 168), (x + 37, 154), (x + 34, 140)], 8), FUR)
    paws = {Cheer.GENTLE: (), Cheer.WIN: (1,), Cheer.RECORD: (-1, 1)}[cheer]
    arms = [[(x + 16 * side, 134), (x + 33 * side, 114), (x + 32 * side, 84), (x + 17 * side, 68)] for side in paws]
    if cheer == Cheer.RECORD:
        trophy(sheet, x, 22)
    elif cheer == Cheer.WIN:
        body(sheet, star(sheet, x + 8, 48, 25), "rust orange gold cream white")
    for arm in arms:
        body(sheet, limb(sheet, arm, 9), FUR)
    body(sheet, oval(sheet, x, 156, 23, 34) & (sheet.y < 179), FUR)
    for side in (-1, 1):
        body(sheet, oval(sheet, x + 18 * side, 175, 9, 5), FUR)
        if side not in paws:
            body(sheet, limb(sheet, [(x + 8 * side, 134), (x + 6 * side, 175)], 9), FUR)
        body(sheet, shape(sheet, [(x + 6 * side, 96), (x + 23 * side, 80), (x + 25 * side, 106)]), FUR)
        sheet.paint(shape(sheet, [(x + 13 * side, 95), (x + 21 * side, 87), (x + 22 * side, 100)]), C["blush"])
    body(sheet, box(sheet, x - 16, 128, 33, 9, 3), "wine crimson red blush")
    head = oval(sheet, x, 112, 27, 21)
    body(sheet, head, FUR)
    sheet.shade(glow(sheet, x + 10, 94, 40), colors("rust orange gold"), head & disc(sheet, x + 20, 96, 15))
    body(sheet, disc(sheet, x, 139, 3.6), "rust orange gold cream")
    for side in (-1, 1):
        eye(sheet, x + 11 * side, 110, 4.4, cheer)
        sheet.paint(oval(sheet, x + 17 * side, 119, 3.6, 2.2), C["blush"])
        for rise in (-2, 3):
            sheet.draw.line([(x + 23 * side, 118 + rise // 2), (x + 33 * side, 117 + rise * 2)], C["dusk"])
    smile(sheet, x, 120, 6, cheer)
    sheet.stamp("##### .###. ..#..", x - 2, 115, {"#": C["red"]})


def window(sheet: Sheet, x: int, y: int) -> None:
    glass = box(sheet, x + 4, y + 4, 62, 58)
    body(sheet, box(sheet, x, y, 70, 66), "cocoa walnut rust tan")
    sheet.shade((sheet.y - y + 6) / 70, colors("night indigo navy blue"), glass, 0.9)
    sheet.paint(disc(sheet, x + 51, y + 18, 8) & ~disc(sheet, x + 47, y + 15, 7), C["cream"])
    sparkles(sheet, [(x + 16, y + 14, 2), (x + 25, y + 46, 2), (x + 54, y + 48, 1)])
    sheet.paint(glass & ((abs(sheet.x - x - 34.5) < 1) | (abs(sheet.y - y - 32.5) < 1)), C["walnut"])


def desk_edge(sheet: Sheet, top: int) -> None:
    for y, color in enumerate(colors("void orange " + "rust " * 12 + "walnut cocoa walnut"), top):
        sheet.rect(0, y, sheet.width, sheet.height, color)


def scene(sheet: Sheet, cheer: Cheer) -> None:
    """The grid covers the left."""
    if cheer == Cheer.GENTLE:
        sheet.shade(glow(sheet, 242, 120, 150), colors("night cocoa walnut rust"), softness=0.7)
        window(sheet, 208, 6)
    else:
        sunburst(sheet, 242, 70, "night pine fern green lime" if cheer == Cheer.WIN else "wine crimson red orange gold", 170)
        sparkles(sheet, [(208, 16, 4), (276, 12, 3), (206, 58, 3), (280, 62, 2)])
    desk_edge(sheet, 172)
    cat(sheet, 242, cheer)


def later_page() -> None:
    """Squared paper on the desk."""
    sheet = Sheet(*PAGE)
    sheet.shade(glow(sheet, MASCOT, 140, 190), colors("night cocoa walnut rust"), softness=0.7)
    window(sheet, MASCOT - 35, 20)
    desk_edge(sheet, 206)
    x, y, width, height = BOARD
    paper = card(width, height)
    squares = ((paper.x % 10 == 1) | (paper.y % 10 == 4)) & ((paper.x + paper.y) % 2 == 1)
    paper.paint(squares & box(paper, 21, 34, width - 39, 151), C["tan"])
    lay(sheet, paper, x, y)
    mascot = Sheet(108, 196)
    cat(mascot, 52, Cheer.GENTLE)
    sheet.paste(mascot, MASCOT - 54, 34)
    sheet.save("sudoku/result-page.png")


def pencils() -> None:
    """The bars of the chart, points up: an earlier game's, and this one's."""
    sheet = Sheet(2 * 19, 150)
    for column, paint in enumerate(("gold orange rust", "sky blue navy")):
        across = sheet.x - 19 * column - 9
        mask = (np.abs(across) <= np.minimum(8, sheet.y * 0.5 - 0.5)) & (sheet.y > 0)
        sheet.paint(grown(mask), C["cocoa"])
        for start, shades in ((0, "dusk night void"), (7, "white cream tan"), (17, paint)):
            sheet.shade(0.5 + across / 11, colors(shades), mask & (sheet.y >= start + (start > 7) * (across % 6 == 3) * 2), 0)
    sheet.save("sudoku/result-pencils.png")


if __name__ == "__main__":
    save_result("sudoku", Materials(frame, card, "sky blue blue blue navy"), scene)
    later_page()
    pencils()
