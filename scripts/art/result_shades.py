"""Paints the result of Odd Shade: the gallery's chameleon on its pedestal, in gilt frames."""

import numpy as np
from kit import C, Sheet, colors, grown, moved
from menu_kit import body, box, disc, glow, lay, sparkles
from menu_shades import gilt
from result_kit import BOARD, MASCOT, PAGE, Cheer, Materials, crown, eye, limb, save_result, sunburst
from shades import moulding, pattern
from sudoku import oval, shape

STRIPES = {Cheer.GENTLE: "blue", Cheer.WIN: "gold", Cheer.RECORD: "red orange gold lime cyan violet"}


def framed(color: str, width: int, height: int) -> Sheet:
    sheet = Sheet(width, height, C[color])
    gilt(sheet)
    return sheet


def chameleon(sheet: Sheet, x: int, y: int, cheer: Cheer) -> None:
    """It faces the board, and stands at the height `y`."""
    skin = "navy teal cyan ice" if cheer == Cheer.GENTLE else "pine fern green lime"
    turns = np.linspace(0, 3.3 * np.pi, 40)
    tail = [(round(x + 27 + (14 - turn) * np.sin(turn)), round(y - 2 - (22 - 1.9 * turn) * np.cos(turn))) for turn in turns]
    body(sheet, limb(sheet, tail, 5), skin)
    for turn in np.linspace(-0.5, 1.3, 6):
        tip = (x + 7 + 24 * np.sin(turn), y - 27 - 20 * np.cos(turn))
        body(sheet, disc(sheet, *tip, 3.4), "rust orange gold cream")
    trunk = oval(sheet, x + 7, y - 27, 24, 19)
    body(sheet, trunk, skin)
    stripes = colors(STRIPES[cheer])
    along = sheet.x - x + 9 + (sheet.y - y + 27) ** 2 // 60
    for index in range(6):
        sheet.paint(trunk & ~grown(~trunk, 2) & (along // 7 == index) & (along % 7 < 4), stripes[index % len(stripes)])
    for hip in (-6, 16):
        body(sheet, limb(sheet, [(x + hip, y - 17), (x + hip + 4, y - 9), (x + hip, y - 3), (x + hip - 4, y - 3)], 6), skin)
    head = oval(sheet, x - 19, y - 43, 21, 16) | shape(sheet, [(x - 26, y - 56), (x - 2, y - 68), (x + 1, y - 42)])
    body(sheet, head, skin)
    lips = oval(sheet, x - 29, y - 44, 17, 10) & head & (sheet.y > y - 40)
    if cheer == Cheer.GENTLE:
        sheet.paint(lips & ~moved(lips, 0, -1), C["void"])
    else:
        sheet.paint(lips, C["void"])
        sheet.paint(lips & disc(sheet, x - 25, y - 31, 6) & ~grown(~lips), C["red"])
    body(sheet, disc(sheet, x - 18, y - 51, 9.4), skin)
    sheet.paint(disc(sheet, x - 18, y - 51, 7), C["white"])
    eye(sheet, x - 18, y - 51, 4, cheer)
    sheet.paint(oval(sheet, x - 8, y - 38, 3.4, 2.2), C["blush"])
    if cheer == Cheer.RECORD:
        crown(sheet, x - 13, y - 62)


def pedestal(sheet: Sheet, x: int, top: int) -> None:
    """70 pixels high."""
    marble = "iris mist cloud white white"
    body(sheet, box(sheet, x - 16, top + 6, 32, 56), marble, 1 - np.abs(sheet.x - x + 6) / 24)
    sheet.paint(box(sheet, x - 14, top + 16, 28, 38) & ((sheet.x - x) % 6 == 0), C["mist"])
    for down, width, height in ((7, 42, 5), (0, 52, 7), (57, 42, 5), (62, 56, 8)):
        body(sheet, box(sheet, x - width // 2, top + down, width, height, 1), marble)


def wainscot(sheet: Sheet, top: int) -> None:
    sheet.rect(0, top, sheet.width, sheet.height - top, C["cocoa"])
    moulding(sheet, top, "void tan rust walnut void")
    for x in range(-22, sheet.width, 48):
        body(sheet, box(sheet, x, top + 11, 40, 40), "void cocoa cocoa walnut")


def hang_board(sheet: Sheet) -> None:
    """An empty frame under a brass lamp, and its card, as BOARD and DABS in src/games/shades/layout/result.rs."""
    frame = framed("void", 154, 154)
    frame.rect(6, 6, 142, 142, C["tan"])
    frame.rect(7, 7, 141, 141, C["paper"])
    frame.rect(8, 8, 138, 138, C["void"])
    gilt(frame)
    lay(sheet, frame, 21, 12, 3)
    brass = "rust orange gold cream white"
    body(sheet, box(sheet, 96, 0, 4, 5), brass)
    body(sheet, box(sheet, 72, 3, 52, 6, 2), brass, 1 - (sheet.y - 3) / 6)
    sheet.rect(76, 9, 44, 1, C["white"])
    body(sheet, box(sheet, 19, 171, 158, 20, 1), "tan paper paper cream")


def scene(sheet: Sheet, cheer: Cheer) -> None:
    """The game draws the last board in the frame."""
    if cheer == Cheer.GENTLE:
        light = np.maximum(glow(sheet, 242, 60, 150), glow(sheet, 98, 40, 200))
        sheet.shade(light + 0.15 * pattern(sheet), colors("void cocoa wine crimson"), softness=0.6)
    else:
        sunburst(sheet, 242, 84, "cocoa wine crimson red blush" if cheer == Cheer.WIN else "wine crimson red orange gold", 300)
        sparkles(sheet, [(208, 18, 4), (270, 24, 5), (250, 8, 2), (278, 58, 3)])
    wainscot(sheet, 150)
    hang_board(sheet)
    pedestal(sheet, 240, 126)
    chameleon(sheet, 241, 126, cheer)


def later_page() -> None:
    """A canvas in a gilt frame."""
    sheet = Sheet(*PAGE)
    sheet.shade(glow(sheet, MASCOT, 90, 170) + 0.13 * pattern(sheet), colors("void cocoa wine crimson"), softness=0.5)
    x, y, width, height = BOARD
    lay(sheet, framed("paper", width, height), x, y)
    pedestal(sheet, MASCOT - 2, 150)
    chameleon(sheet, MASCOT - 1, 150, Cheer.WIN)
    sheet.save("shades/result-page.png")


if __name__ == "__main__":
    materials = Materials(lambda *size: framed("night", *size), lambda *size: framed("wine", *size), "white cream gold orange rust")
    save_result("shades", materials, scene)
    later_page()
