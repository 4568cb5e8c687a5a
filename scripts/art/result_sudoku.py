"""Paints the result of Sudoku: the cat that sits on the desk, and pages of a notebook."""

from kit import C, Sheet, colors
from menu_kit import body, box, disc, glow, inset, sparkles
from menu_sudoku import page
from result_kit import Cheer, Materials, eye, limb, save_result, smile, star, sunburst, trophy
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


def scene(sheet: Sheet, cheer: Cheer) -> None:
    """The grid covers the left."""
    if cheer == Cheer.GENTLE:
        sheet.shade(glow(sheet, 242, 120, 150), colors("night cocoa walnut rust"), softness=0.7)
        window = box(sheet, 212, 10, 62, 58)
        body(sheet, box(sheet, 208, 6, 70, 66), "cocoa walnut rust tan")
        sheet.shade(sheet.y / 70, colors("night indigo navy blue"), window, 0.9)
        sheet.paint(disc(sheet, 259, 24, 8) & ~disc(sheet, 255, 21, 7), C["cream"])
        sparkles(sheet, [(224, 20, 2), (233, 52, 2), (262, 54, 1)])
        sheet.paint(window & ((abs(sheet.x - 242.5) < 1) | (abs(sheet.y - 38.5) < 1)), C["walnut"])
    else:
        sunburst(sheet, 242, 70, "night pine fern green lime" if cheer == Cheer.WIN else "wine crimson red orange gold", 170)
        sparkles(sheet, [(208, 16, 4), (276, 12, 3), (206, 58, 3), (280, 62, 2)])
    for y, color in enumerate(colors("void orange rust rust rust rust rust rust rust rust rust rust rust rust walnut cocoa walnut"), 172):
        sheet.rect(0, y, sheet.width, 24, color)
    cat(sheet, 242, cheer)


if __name__ == "__main__":
    save_result("sudoku", Materials(frame, card, "sky blue blue blue navy"), scene)
