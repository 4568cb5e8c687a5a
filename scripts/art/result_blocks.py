"""Paints the result of Blocks: the bot on a roof over the city, in frames of neon."""

from kit import C, Sheet, colors, grown
from menu_blocks import clamp, housing, skyline, tiles
from menu_kit import body, box, disc, glow, lay, sparkles, stars
from result_kit import BOARD, MASCOT, PAGE, Cheer, Materials, eye, firework, limb, save_result, smile, sunburst, trophy

METAL, BRASS = "dusk iris mist cloud white", "rust orange gold cream"


def frame(width: int, height: int) -> Sheet:
    sheet = housing(width, height)
    for x in (0, width - 6):
        for y in range(height // 4 - 3, height - 12, height // 2) if height > 60 else (height // 2 - 3,):
            clamp(sheet, x, y)
    return sheet


def card(width: int, height: int) -> Sheet:
    sheet = frame(width, height)
    if height > 60:
        lay(sheet, tiles("ttt .t.", 6), width - 18, 0, 0)
        lay(sheet, tiles("j.. jjj", 6), 0, height - 12, 0)
    return sheet


def bot(sheet: Sheet, x: int, cheer: Cheer) -> None:
    hands = {
        Cheer.GENTLE: ([(-22, 126), (-34, 140), (-14, 148)], [(22, 126), (38, 124), (41, 104)]),
        Cheer.WIN: ([(-22, 126), (-40, 112), (-40, 66)], [(22, 126), (40, 112), (40, 66)]),
        Cheer.RECORD: ([(-22, 126), (-40, 104), (-36, 66), (-17, 55)], [(22, 126), (40, 104), (36, 66), (17, 55)]),
    }[cheer]
    for side in (-11, 11):
        body(sheet, limb(sheet, [(x + side, 156), (x + side, 176)], 9), METAL)
        body(sheet, box(sheet, x + side * 5 // 4 - 11, 174, 23, 10, 3), BRASS)
    for joints in hands:
        body(sheet, limb(sheet, [(x + dx, y) for dx, y in joints], 7), METAL)
    body(sheet, box(sheet, x - 23, 116, 47, 46, 6), METAL)
    body(sheet, box(sheet, x - 13, 126, 27, 24, 2), "void night night dusk")
    if cheer == Cheer.RECORD:
        trophy(sheet, x, 12)
    else:
        body(sheet, box(sheet, x - 2, 58, 4, 14), METAL)
        body(sheet, disc(sheet, x, 54, 6), "orange gold cream white white")
    body(sheet, box(sheet, x - 35, 86, 71, 16, 2), BRASS)
    body(sheet, box(sheet, x - 30, 70, 61, 46, 6), METAL)
    screen = box(sheet, x - 24, 76, 49, 33, 3)
    sheet.paint(grown(screen), C["void"])
    sheet.paint(screen, C["night"])
    sheet.paint(screen & (sheet.y % 2 == 0), C["navy"])
    for side in (-1, 1):
        eye(sheet, x + 12 * side, 88, 5, cheer, "cyan")
        sheet.rect(x + 19 * side - 2, 96, 5, 2, C["pink"])
    smile(sheet, x, 97, 8, cheer, "ice")
    lay(sheet, tiles("ttt .t.", 7), x - 10, 131, 0)
    if cheer == Cheer.WIN:
        lay(sheet, tiles("oo oo", 9), x - 47, 44, 0)
        lay(sheet, tiles("z. zz .z", 9), x + 29, 35, 0)
    for *_, (dx, y) in hands:
        body(sheet, disc(sheet, x + dx, y, 6), BRASS)


def scene(sheet: Sheet, cheer: Cheer) -> None:
    """A well goes at the left, and in a match another covers the stack at the right."""
    if cheer == Cheer.GENTLE:
        sheet.shade(sheet.y / 170 + glow(sheet, 240, 38, 60).clip(0) * 0.6, colors("night indigo dusk plum"), softness=0.9)
        stars(sheet, 2, 60, 110)
        sheet.shade(glow(sheet, 246, 32, 40), colors("mist cloud white white"), disc(sheet, 240, 38, 18))
        for x, y, radius in ((233, 36, 4), (244, 47, 3), (246, 30, 2)):
            sheet.paint(disc(sheet, x, y, radius), C["cloud"])
    else:
        sunburst(sheet, 144, 84, "night indigo navy blue sky" if cheer == Cheer.WIN else "indigo plum crimson orange gold")
        firework(sheet, 228, 34, 28, "violet pink white")
        firework(sheet, 262, 80, 20, "green lime white")
        sparkles(sheet, [(204, 76, 4), (272, 16, 3), (186, 14, 3), (104, 26, 3)])
    skyline(sheet, 5, 112, "indigo", "iris sky iris")
    skyline(sheet, 3, 142, "night", "gold orange teal")
    for y, color in enumerate(colors("void ice cyan teal navy void"), 183):
        sheet.rect(0, y, sheet.width, 13, color)
    stack = tiles("j..oo jjjoo" if cheer == Cheer.GENTLE else "....i .oo.i joo.i jjj.i", 15)
    lay(sheet, stack, 204, 183 - stack.height, 0)
    bot(sheet, 144, cheer)


def later_page() -> None:
    """A neon hoarding on the roof."""
    sheet = Sheet(*PAGE)
    sheet.shade(sheet.y / 220, colors("night indigo dusk plum"), softness=0.9)
    stars(sheet, 4, 160, 130)
    firework(sheet, MASCOT, 36, 24, "violet pink white")
    skyline(sheet, 5, 140, "indigo", "iris sky iris")
    skyline(sheet, 3, 174, "night", "gold orange teal")
    for y, color in enumerate(colors("void ice cyan teal navy void"), 217):
        sheet.rect(0, y, sheet.width, 25, color)
    x, y, width, height = BOARD
    hoarding = card(width, height)
    inside = hoarding.where(C["night"]) & box(hoarding, 10, 30, width - 20, 156)
    hoarding.shade((hoarding.y - 40) / 190, colors("night indigo plum"), inside, 0.9)
    sheet.paste(hoarding, x, y)
    mascot = Sheet(108, 196)
    bot(mascot, 52, Cheer.WIN)
    sheet.paste(mascot, MASCOT - 52, 34)
    sheet.save("blocks/result-page.png")


if __name__ == "__main__":
    save_result("blocks", Materials(frame, card, "white ice cyan cyan navy"), scene)
    later_page()
