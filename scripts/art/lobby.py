"""Paints the lobby and its cabinet."""

import random

import numpy as np
from kit import C, RAMPS, Color, Mask, Sheet, alpha, colors, doubled, grown, lettering, text_mask
from PIL import Image

FLOOR = 236


def wall(sheet: Sheet) -> None:
    """Brick, lit by the sign."""
    light = 1.05 - np.hypot((sheet.x - 320) / 400, (sheet.y - 40) / 190)
    course = sheet.y // 10
    along = sheet.x + 13 * (course % 2)
    wear = np.random.default_rng(5).normal(0, 0.035, (40, 30))[course, along // 26]
    mortar = (sheet.y % 10 == 9) | (along % 26 == 25)
    lit_edge = (sheet.y % 10 == 0) & ~mortar
    sheet.shade(light * 0.72 + wear + 0.1 * lit_edge - 0.27 * mortar + 0.1, colors("void night indigo dusk iris"), softness=0.35)
    sheet.rect(0, 0, 640, 5, C["void"])
    sheet.rect(0, 5, 640, 1, C["indigo"])
    sheet.rect(0, 172, 640, FLOOR - 172, C["night"])
    for x in range(2, 640, 16):
        sheet.rect(x, 176, 1, FLOOR - 176, C["void"])
        sheet.rect(x + 1, 176, 1, FLOOR - 176, C["indigo"])
    for y, color in enumerate(colors("plum violet pink violet plum void"), 170):
        sheet.rect(0, y, 640, 1, color)
    sheet.rect(0, FLOOR - 6, 640, 6, C["void"])


def carpet(sheet: Sheet) -> None:
    floor = sheet.y >= FLOOR
    depth = (sheet.y - FLOOR + 60) / 60
    light = 0.95 - np.hypot((sheet.x - 320) / 520, (sheet.y - 272) / 110)
    with np.errstate(divide="ignore", invalid="ignore"):
        checker = (np.floor((sheet.x - 320) / (26 * depth)) + np.floor(11 / depth)) % 2 == 0
    sheet.shade(light * 0.55 + 0.2 * checker, colors("void night indigo dusk"), floor, softness=0.4)
    dice = random.Random(3)
    motifs = [".#. ### .#.", "##. .##", "#.. ###", ".## #.. #.. .##", "#.# .#. #.#"]
    for _ in range(70):
        x, y = dice.randrange(640), dice.randrange(FLOOR + 6, 344)
        if not (150 < x < 490 and y > 280):
            sheet.stamp(dice.choice(motifs), x, y, {"#": dice.choice(colors("plum navy wine pine"))})


def neon(sheet: Sheet, tube: Mask, haze: Color, glow: Color, core: Color) -> None:
    for reach, share in ((6, 0.2), (4, 0.45), (2, 1.0)):
        sheet.paint(grown(tube, reach) & sheet.dither(np.full(tube.shape, share)), haze)
    sheet.paint(grown(tube), glow)
    sheet.paint(tube, core)


def signs(sheet: Sheet) -> None:
    star, moon, piece, swoosh = (Sheet(640, 360) for _ in range(4))
    turns = [np.pi * (0.2 * step - 0.5) for step in range(11)]
    star.draw.line([(round(48 + (20, 9)[i % 2] * np.cos(t)), round(42 + (20, 9)[i % 2] * np.sin(t))) for i, t in enumerate(turns)], C["white"])
    piece.draw.line([(86, 52), (86, 41), (97, 41), (97, 30), (108, 30), (108, 41), (119, 41), (119, 52), (86, 52)], C["white"])
    crescent = (np.hypot(sheet.x - 594, sheet.y - 41) < 19) & (np.hypot(sheet.x - 604, sheet.y - 35) > 16)
    moon.paint(crescent & grown(~crescent), C["white"])
    swoosh.paint(text_mask("OPEN", "Galmuri11", 3), C["white"], 521, 28)
    swoosh.paint(text_mask("LATE", "Galmuri11", 3), C["white"], 523, 45)
    neon(sheet, star.solid(), *colors("walnut orange cream"))
    neon(sheet, piece.solid(), *colors("navy teal ice"))
    neon(sheet, moon.solid(), *colors("navy blue white"))
    neon(sheet, swoosh.solid(), *colors("wine crimson white"))


def kerned(word: str, gaps: list[int]) -> Mask:
    """A word with these gaps between its letters. Unless the A tucks under the T, the gap reads as a space."""
    letters = [text_mask(letter) for letter in word]
    mask = np.zeros((letters[0].shape[0], sum(letter.shape[1] for letter in letters) + sum(gaps)), bool)
    left = 0
    for letter, gap in zip(letters, [*gaps, 0]):
        mask[:, left : left + letter.shape[1]] |= letter
        left += letter.shape[1] + gap
    return mask


def title() -> Sheet:
    """The name, one ramp a cabinet, on a board ringed with bulbs."""
    board = Sheet(348, 64)
    for inset, color in enumerate(colors("void orange gold rust walnut walnut walnut walnut rust void")):
        board.rounded(inset, inset, 348 - 2 * inset, 64 - 2 * inset, color, max(9 - inset, 3))
    inside = Sheet(348, 64)
    inside.rounded(10, 10, 328, 44, C["white"], 3)
    board.shade(board.y / 60, colors("night indigo plum"), inside.solid())
    bulb = {"w": C["white"], "c": C["cream"], "g": C["gold"]}
    places = [(x, y) for x in range(16, 334, 13) for y in (4, 56)] + [(x, y) for x in (4, 340) for y in (17, 30, 43)]
    for x, y in places:
        board.stamp(".cc. cwwc cwcg .gg.", x, y, bulb)
    mask = doubled(doubled(kerned("PENTACADE", gaps=[1, 2, 1, -1, 1, 1, 1, 2])))[(np.arange(33) * 44 / 33).astype(int)]
    mask = mask[:, (np.arange(304) * mask.shape[1] / 304).astype(int)]
    name = lettering(mask, colors("white cream gold orange red"), C["wine"], 3)
    board.paste(name, (348 - name.width) // 2, 13)
    return board


def lobby() -> None:
    sheet = Sheet(640, 360, C["void"])
    wall(sheet)
    carpet(sheet)
    signs(sheet)
    sheet.save("console/lobby.png")
    sign = Sheet(348, 73)
    for x in (44, 303):
        sign.rect(x, 0, 2, 12, C["iris"])
    sign.paste(title(), 0, 9)
    sign.save("console/sign.png")


def cabinet() -> None:
    """112 by 190, in reds. The marquee goes at (8, 6) and the screen at (12, 45)."""
    deep, dark, base, light = RAMPS["reds"]
    sheet = Sheet(112, 194)
    sheet.rounded(0, 182, 112, 12, alpha(C["void"], 150), 3)
    sheet.rect(3, 30, 106, 158, C["void"])
    for x in (4, 103):
        for dx, color in enumerate((light, base, base, dark, deep) if x == 4 else (deep, base, base, dark, deep)):
            sheet.rect(x + dx, 34, 1, 152, color)

    sheet.rounded(2, 0, 108, 38, C["void"], 3)
    sheet.rounded(3, 1, 106, 36, deep, 2)
    sheet.rounded(3, 1, 106, 34, light, 2)
    sheet.rounded(4, 2, 105, 33, base, 2)
    sheet.rect(5, 33, 103, 2, dark)
    sheet.rect(7, 5, 98, 28, C["void"])

    sheet.rect(9, 38, 94, 86, C["indigo"])
    sheet.rect(9, 38, 94, 3, C["night"])
    for x in range(16, 98, 3):
        sheet.rect(x, 39, 1, 3, C["void"])
    sheet.rounded(10, 43, 92, 76, C["void"], 1)
    sheet.rect(11, 119, 90, 1, C["iris"])

    for row in range(14):
        inset = 4 - row * 4 // 13
        sheet.rect(inset, 123 + row, 112 - 2 * inset, 1, C["void"])
        if row:
            sheet.rect(inset + 1, 123 + row, 110 - 2 * inset, 1, deep if row < 3 else dark)
    sheet.rounded(0, 136, 112, 10, C["void"], 1)
    for y, color in enumerate((light, base, base, base, base, dark, dark, deep), 137):
        sheet.rect(1, y, 110, 1, color)
    stick = "..oooo.. .owlllo. owlbbbdo olbbbbdo obbbbddo .oddddo. ..osso.. ..osmo.. ..osmo.. .oosmoo. ooosmooo .oooooo."
    inks = {"o": C["void"], "w": C["white"], "l": light, "b": base, "d": dark, "s": C["cloud"], "m": C["mist"]}
    sheet.stamp(stick, 24, 122, inks)
    for index in range(3):
        knob = ".ooooo. owwwsso osssmmo .ooooo." if index else ".ooooo. owwlllo olllbbo .ooooo."
        sheet.stamp(knob, 56 + 11 * index, 130 - index, inks)

    front = (sheet.x >= 9) & (sheet.x < 103) & (sheet.y >= 146) & (sheet.y < 186)
    sheet.shade((sheet.y - 144) / 22, colors("void night indigo"), front)
    slant = np.abs(sheet.x - 55.5) + (sheet.y - 146) * 0.6
    for start, color in ((36, deep), (43, dark), (50, base)):
        sheet.paint(front & (slant >= start) & (slant < start + 5) & (sheet.y > 149), color)
    sheet.rounded(40, 152, 32, 31, C["void"], 1)
    sheet.rounded(41, 153, 30, 29, C["iris"], 1)
    sheet.rounded(42, 154, 29, 28, C["dusk"], 1)
    for x in (46, 58):
        sheet.rect(x, 157, 8, 11, C["void"])
        sheet.rect(x + 1, 158, 6, 9, C["orange"])
        sheet.rect(x + 1, 158, 6, 1, C["cream"])
        sheet.rect(x + 3, 160, 2, 5, C["void"])
        sheet.rect(x + 1, 172, 6, 5, C["night"])
    sheet.rect(4, 185, 104, 2, C["night"])
    sheet.save("console/cabinet.png")


def icon() -> None:
    """A cabinet in 32 pixels, shown at four times that."""
    deep, dark, base, light = RAMPS["violets"]
    sheet = Sheet(32, 32)
    for box, color in [
        ((5, 0, 22, 32), C["void"]), ((6, 1, 20, 30), dark), ((6, 1, 20, 6), base), ((6, 1, 20, 1), light),
        ((8, 2, 16, 4), C["gold"]), ((8, 2, 16, 1), C["cream"]), ((8, 8, 16, 12), C["void"]),
        ((3, 20, 26, 6), C["void"]), ((4, 21, 24, 4), base), ((4, 23, 24, 1), light), ((8, 26, 16, 5), deep),
        ((13, 27, 2, 2), C["orange"]), ((17, 27, 2, 2), C["orange"]), ((8, 19, 3, 3), C["red"]),
        ((18, 21, 2, 1), C["cream"]), ((22, 21, 2, 1), C["ice"]),
    ]:
        sheet.rect(*box, color)
    blocks = "....cccccc.... ....cccccc.... ......cc...... ......cc...... gg............ gg..........oo ggrrrr..yyyyoo ggrrrr..yyyyoo"
    sheet.stamp(blocks, 9, 10, dict(zip("cgroy", colors("cyan green red orange gold"))))
    large = Sheet(128, 128)
    large.image = sheet.image.resize((128, 128), Image.Resampling.NEAREST)
    large.save("console/icon.png")


if __name__ == "__main__":
    lobby()
    cabinet()
    icon()
