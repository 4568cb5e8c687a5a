"""Paints the backdrop of Words: a printer's desk at night, seen from above."""

import random

import numpy as np
from kit import C, Field, Sheet, colors, moved, text_mask

DIMMER = dict(zip(
    colors("cocoa walnut rust tan paper night indigo dusk iris"),
    colors("night cocoa walnut walnut tan void night indigo dusk"),
))


def lamplight(sheet: Sheet) -> Field:
    return 1.0 - np.hypot((sheet.x - 320) / 430, (sheet.y - 170) / 300)


def planks(sheet: Sheet) -> None:
    plank = sheet.y // 60
    flow = sheet.y + 2.5 * np.sin(sheet.x / 61 + plank * 2.1) + 1.2 * np.sin(sheet.x / 23 + plank * 5)
    for x, y in ((182, 88), (452, 206), (88, 218), (590, 150)):
        flow += 9 * np.exp(-(((sheet.x - x) / 26) ** 2) - ((sheet.y - y) / 11) ** 2) * np.sign(y - sheet.y)
    dice = np.random.default_rng(11)
    line = np.floor(flow).astype(int) % 400
    streak = dice.normal(0, 0.075, 400)[line] * (0.7 + 0.5 * np.sin(sheet.x / 47 + dice.uniform(0, 6, 400)[line]))
    light = lamplight(sheet) * 0.82 + 0.2 + streak + dice.normal(0, 0.03, 7)[plank]
    joint = (sheet.y % 60 == 59) | (sheet.x == (plank * 233 + 140) % 640)
    sheet.shade(light - 0.45 * joint + 0.15 * (sheet.y % 60 == 0), colors("void night cocoa cocoa walnut"), softness=0.25)
    grain = (line % 5 == 0) & (np.sin(sheet.x / 29 + dice.uniform(0, 6, 400)[line]) > 0.1) & ~joint
    lit = grain & (lamplight(sheet) > 0.42)
    sheet.paint(grain & sheet.where(C["walnut"]), C["cocoa"])
    sheet.paint(lit & (light < 0.86) & ((line % 10 == 0) | (sheet.x % 2 == 0)), C["walnut"])
    sheet.paint(grain & ~lit & sheet.where(C["cocoa"]), C["night"])


def lay(sheet: Sheet, thing: Sheet, x: int, y: int, turn: float = 0) -> None:
    """Puts a thing on the desk, with its shadow."""
    layer = Sheet(sheet.width, sheet.height)
    layer.image.paste(thing.image.rotate(turn, expand=True), (x, y))
    shadow = moved(layer.solid(), 2, 3) | moved(layer.solid(), 1, 1)
    for mask, darker in [(sheet.where(color) & shadow, darker) for color, darker in DIMMER.items()]:
        sheet.paint(mask, darker)
    sheet.paste(layer, 0, 0)


def type_case(columns: int, rows: int, seed: int) -> Sheet:
    """A shallow drawer, with a heap of metal type in each compartment."""
    dice = random.Random(seed)
    case = Sheet(columns * 24 + 8, rows * 22 + 8, C["void"])
    case.rect(1, 1, case.width - 2, case.height - 2, C["walnut"])
    case.rect(1, 1, case.width - 2, 1, C["rust"])
    case.rect(1, case.height - 3, case.width - 2, 2, C["cocoa"])
    for row in range(rows):
        for column in range(columns):
            box = Sheet(22, 20, C["night"])
            for _ in range(dice.randrange(3, 13)):
                x, y, (width, height) = dice.randrange(18), dice.randrange(2, 17), dice.choice([(7, 3), (3, 7)])
                box.rect(x, y + 1, width + 1, height, C["void"])
                box.rect(x, y, width, height, dice.choice(colors("indigo dusk dusk")))
                box.rect(x, y, min(width, 3), 1, C["iris"])
            box.rect(0, 0, 22, 2, C["void"])
            box.rect(0, 0, 1, 20, C["void"])
            case.paste(box, 5 + 24 * column, 4 + 22 * row)
    return case


def wood_type(letter: str) -> Sheet:
    """A block of poster type. Its letter is mirrored, as type is."""
    block = Sheet(19, 23, C["void"])
    block.rect(1, 1, 17, 21, C["cocoa"])
    block.rect(1, 1, 17, 18, C["walnut"])
    block.rect(1, 1, 17, 1, C["rust"])
    mask = text_mask(letter)[:, ::-1]
    block.paint(mask, C["cocoa"], (19 - mask.shape[1]) // 2, 5)
    block.paint(mask, C["tan"], (19 - mask.shape[1]) // 2, 4)
    return block


def ink_slab() -> Sheet:
    slab = Sheet(104, 92)
    slab.rounded(0, 0, 104, 92, C["void"], 3)
    slab.rounded(1, 1, 102, 90, C["night"], 2)
    slab.rounded(1, 1, 102, 87, C["dusk"], 2)
    slab.rounded(2, 2, 101, 86, C["indigo"], 2)
    ragged = np.random.default_rng(2).integers(0, 9, 104)[slab.x]
    rolled = (slab.x > 14) & (slab.x < 88) & (slab.y > 7 + ragged) & (slab.y < 70 + ragged)
    slab.shade(0.85 - np.abs(slab.y - 34) / 45 + ragged / 40, colors("pine pine fern"), rolled)
    return slab


def roller() -> Sheet:
    sheet = Sheet(76, 84)
    sheet.draw.line([(2, 10), (2, 27), (38, 36), (73, 27), (73, 10)], C["void"], 5)
    sheet.draw.line([(2, 10), (2, 27), (38, 36), (73, 27), (73, 10)], C["mist"], 2)
    sheet.rounded(5, 0, 66, 22, C["void"], 2)
    for y, color in enumerate(colors("pine fern fern green lime green green" + " fern" * 6 + " pine" * 6 + " night"), 1):
        sheet.rect(6 + (y in (1, 20)), y, 64 - 2 * (y in (1, 20)), 1, color)
    sheet.rounded(31, 35, 14, 49, C["void"], 4)
    sheet.rounded(32, 36, 12, 47, C["walnut"], 3)
    sheet.rounded(33, 44, 7, 37, C["rust"], 2)
    sheet.rect(35, 47, 2, 28, C["tan"])
    sheet.rect(33, 38, 10, 4, C["orange"])
    sheet.rect(35, 38, 2, 4, C["cream"])
    return sheet


def ink_tin() -> Sheet:
    tin = Sheet(42, 45)
    tin.draw.ellipse((0, 3, 41, 44), C["indigo"], C["void"])
    for inset, color in enumerate(colors("void mist iris dusk void wine")):
        tin.draw.ellipse((inset, inset, 41 - inset, 41 - inset), color)
    tin.draw.arc((10, 10, 31, 31), 150, 340, C["crimson"], 3)
    tin.draw.arc((15, 16, 27, 28), 330, 170, C["crimson"], 2)
    tin.draw.arc((10, 10, 31, 31), 210, 250, C["red"], 1)
    return tin


def proof() -> Sheet:
    """A printed page, out of the lamp's reach."""
    page = Sheet(92, 110, C["walnut"])
    page.rect(0, 0, 91, 109, C["tan"])
    headline = text_mask("EXTRA", spacing=2)
    page.paint(headline, C["cocoa"], (92 - headline.shape[1]) // 2, 8)
    page.rect(7, 23, 77, 2, C["wine"])
    dice = random.Random(4)
    for y in range(30, 102, 4):
        for left in (7, 48):
            x = left
            while x < left + 33:
                width = min(dice.randrange(3, 10), left + 36 - x)
                page.rect(x, y, width, 2, C["walnut"])
                x += width + 2
    return page


def backdrop() -> None:
    sheet = Sheet(640, 360, C["void"])
    planks(sheet)
    lay(sheet, type_case(6, 4, 1), -26, -30)
    lay(sheet, type_case(6, 4, 2), 514, -30)
    sheet.save("words/result-room.png")
    lay(sheet, ink_slab(), 8, 226)
    lay(sheet, roller(), 10, 246, 14)
    lay(sheet, proof(), 560, 228, -11)
    lay(sheet, ink_tin(), 590, 186)
    for letter, x, y in (("Q", 6, 100), ("R", 10, 128), ("K", 8, 196), ("G", 116, 202), ("B", 500, 204), ("Z", 524, 210), ("J", 614, 96), ("E", 524, 322)):
        lay(sheet, wood_type(letter), x, y)
    sheet.save("words/backdrop.png")
