"""Paints each game's stamps for the board of dailies, large and small."""

import random
from collections.abc import Callable

import numpy as np
from kit import C, Field, Mask, Sheet, doubled, grown, moved, text_mask
from menu_kit import body, box, disc, sparkles
from pentathlon import GOLD, torch
from sudoku import shape

# As LARGE and SMALL in src/arcade/screens/today/stamp_art.rs.
LARGE, SMALL = 76, 11
MIDDLE = (LARGE - 1) / 2

# An emblem in full colour, and as one ink prints it.
Emblem = tuple[Sheet, Mask]


def blank() -> Sheet:
    return Sheet(LARGE, LARGE)


def placed(mask: Mask, x: int, y: int) -> Mask:
    """With its middle on a point."""
    sheet = blank()
    sheet.paint(mask, C["white"], x - mask.shape[1] // 2, y - mask.shape[0] // 2)
    return sheet.solid()


def shrunk(mask: Mask, steps: int = 1) -> Mask:
    return ~grown(~mask, steps)


def blocks() -> Emblem:
    sheet, ink = blank(), blank().solid()
    pieces = [
        ("plum violet violet pink", 21, 20, [(0, 0), (1, 0), (2, 0), (1, 1)]),
        ("teal cyan cyan ice", 21, 34, [(0, 0), (0, 1), (1, 1), (2, 1), (2, 0)]),
    ]
    for index, (shades, left, top, cells) in enumerate(pieces):
        for column, row in cells:
            x, y = left + 12 * column - 1, top + 12 * row - 1
            tile = box(sheet, x, y, 11, 11)
            body(sheet, tile, shades)
            sheet.rect(x + 2, y + 2, 2, 2, C["white"])
            ink |= tile & ~(shrunk(tile, 2) if index else box(sheet, x + 2, y + 2, 2, 2))
    return sheet, ink


def words() -> Emblem:
    sheet = blank()
    tile, letter = box(sheet, 21, 21, 34, 34, 2), placed(doubled(text_mask("W")), 38, 37)
    body(sheet, tile, "fern green green lime")
    sheet.rect(23, 52, 30, 2, C["fern"])
    sheet.paint(moved(letter, 0, 2), C["pine"])
    sheet.paint(letter, C["white"])
    return sheet, tile & ~letter


def sudoku() -> Emblem:
    sheet = blank()
    grid = box(sheet, 19, 19, 37, 37)
    body(sheet, grid, "walnut rust rust rust")
    ink = grid.copy()
    for index, digit in enumerate("1 7 5 3 9"):
        x, y = 20 + index % 3 * 12, 20 + index // 3 * 12
        cell = box(sheet, x, y, 11, 11)
        sheet.paint(cell, C["gold" if index == 4 else "white" if digit == " " else "paper"])
        ink &= ~cell | (index == 4)
        if digit != " ":
            figure = placed(text_mask(digit, "Galmuri7"), x + 5, y + 5)
            sheet.paint(figure, C["cocoa"])
            ink ^= figure
    return sheet, ink


def moon() -> Emblem:
    sheet = blank()
    face = disc(sheet, MIDDLE, MIDDLE, 19.4)
    lit = face & (sheet.x > MIDDLE)
    body(sheet, face, "indigo dusk iris mist")
    sheet.shade(1.2 - (sheet.y - 18) / 40, [C["orange"], C["gold"], C["cream"]], lit, 0.4)
    eyes = (disc(sheet, 29.5, 36, 4.2) | disc(sheet, 45.5, 36, 4.2)) & (sheet.y < 36)
    eyes &= ~(disc(sheet, 29.5, 36.5, 2.6) | disc(sheet, 45.5, 36.5, 2.6))
    smile = disc(sheet, MIDDLE, 41, 7.2) & ~disc(sheet, MIDDLE, 39, 7.4) & (sheet.y > 42)
    sheet.paint((eyes | smile) & lit, C["cocoa"])
    sheet.paint((eyes | smile) & ~lit, C["white"])
    sheet.rect(48, 39, 4, 2, C["blush"])
    sheet.rect(24, 39, 4, 2, C["violet"])
    return sheet, (face & ~(shrunk(face, 2) & lit)) ^ (eyes | smile)


def shades() -> Emblem:
    sheet, ink = blank(), blank().solid()
    for index in range(4):
        tile, is_odd = box(sheet, 20 + index % 2 * 19, 20 + index // 2 * 19, 17, 17, 1), index == 1
        body(sheet, tile, "red blush blush white" if is_odd else "crimson red red blush")
        ink |= tile & ~(shrunk(tile, 2) & is_odd)
    glint = np.sqrt(np.abs(sheet.x - 47)) + np.sqrt(np.abs(sheet.y - 28)) < 2.45
    sheet.paint(glint, C["white"])
    return sheet, ink | glint


def polar(sheet: Sheet) -> tuple[Field, Field]:
    dx, dy = sheet.x - MIDDLE, sheet.y - MIDDLE
    return np.hypot(dx, dy), np.arctan2(dx, -dy)


def ring(sheet: Sheet, outer: float, width: float) -> Mask:
    reach, _ = polar(sheet)
    return (reach < outer) & (reach >= outer - width)


def dashed(sheet: Sheet) -> Mask:
    return ring(sheet, 33, 2) & (np.cos(polar(sheet)[1] * 18) > -0.1)


def printed(mask: Mask, ink: str) -> Sheet:
    """As a rubber stamp leaves it, with a few specks missing."""
    sheet, dice = blank(), random.Random(5)
    sheet.paint(mask, C[ink])
    for _ in range(70):
        sheet.dot(dice.randrange(LARGE), dice.randrange(LARGE), (0, 0, 0, 0))
    return sheet


def untouched(emblem: Emblem, _: str) -> Sheet:
    sheet = blank()
    sheet.paint(dashed(sheet) | (emblem[1] & ((sheet.x + sheet.y) % 2 == 0)), C["tan"])
    return sheet


def begun(emblem: Emblem, ink: str) -> Sheet:
    sheet = untouched(emblem, ink)
    half = sheet.x + (sheet.y - MIDDLE) * 0.35 < MIDDLE
    sheet.paste(printed((ring(sheet, 34, 4) | emblem[1]) & half, ink), 0, 0)
    return sheet


def won(emblem: Emblem, ink: str) -> Sheet:
    sheet = blank()
    for side in (-1, 1):
        tail = [(8, 50), (24, 44), (35, 68), (26, 66), (22, 74)]
        body(sheet, shape(sheet, [(round(MIDDLE + side * x), y) for x, y in tail]), f"cocoa {ink} {ink} {ink}")
    reach, angle = polar(sheet)
    points = np.abs((angle * 16 / (2 * np.pi)) % 1 - 0.5) * 2
    body(sheet, reach < 31.5 + 5 * points, "rust orange gold gold cream white")
    sheet.paint(reach < 29.6, C["rust"])
    sheet.shade(0.95 - reach / 44 + 0.14 * np.sign(np.cos(angle * 8)), [C["night"], C["indigo"], C[ink]], reach < 28.4)
    sheet.paste(emblem[0], 0, 0)
    sparkles(sheet, [(11, 12, 5), (68, 22, 3)])
    return sheet


def lost(emblem: Emblem, ink: str) -> Sheet:
    sheet = blank()
    outer = box(sheet, 8, 8, 60, 60, 3)
    inner = shrunk(outer, 5)
    return printed((outer & ~shrunk(outer, 3)) | (inner & ~shrunk(inner)) | emblem[1], ink)


def played(emblem: Emblem, ink: str) -> Sheet:
    sheet = blank()
    return printed(ring(sheet, 35, 3.2) | ring(sheet, 30, 1.1) | emblem[1], ink)


def given_up(emblem: Emblem, ink: str) -> Sheet:
    sheet = untouched(emblem, ink)
    cross = shape(sheet, [(17, 17), (58, 58)], 5) | shape(sheet, [(58, 17), (17, 58)], 5)
    sheet.paste(printed(cross, "walnut"), 0, 0)
    return sheet


def practised(emblem: Emblem, _: str) -> Sheet:
    """Drawn in pencil, in a diamond."""
    sheet = blank()
    reach = np.abs(sheet.x - MIDDLE) + np.abs(sheet.y - MIDDLE)
    frame = (reach > 35) & (reach < 38) & ~grown(emblem[0].solid(), 2)
    sheet.paint(frame | (emblem[1] & (~shrunk(emblem[1]) | ((sheet.x + sheet.y) % 3 == 0))), C["iris"])
    return sheet


# In the order of `Stamp` in src/arcade/data/stamps.rs, each with its small picture.
STAMPS: list[tuple[Callable[[Emblem, str], Sheet], str]] = [
    (untouched, "......... ......... ......... ....t.... ...ttt... ....t.... ......... ......... ........."),
    (begun, "...ll.... .llbb..t. .lbbb.... lbbbb...t lbbbb.... lbbbb...t .bbbb.... .ddbb..t. ...dd...."),
    (won, "....w.... ...lwl... ...lbl... lllbbblll .bbbbbbb. ..bbbbb.. ..bbbbb.. .bbd.dbb. .dd...dd."),
    (lost, "......... .lllllll. .lbbbbbd. .lbooobd. .lbooobd. .lbooobd. .lbbbbbd. .ddddddd. ........."),
    (played, "......... ...lll... ..lbbbb.. .lbbbbbd. .lbbbbbd. .lbbbbbd. ..bbbbd.. ...ddd... ........."),
    (given_up, "......... ......... ..b...b.. ...b.b... ....b.... ...b.b... ..b...b.. ......... ........."),
    (practised, "....l.... ...l.l... ..l...l.. .l.....l. b.......b .b.....b. ..b...b.. ...b.b... ....b...."),
]

# Each game's emblem, its ink, and the shades of its small stamps.
GAMES: dict[str, tuple[Callable[[], Emblem], str, str]] = {
    "blocks": (blocks, "teal", "teal cyan ice"),
    "words": (words, "fern", "fern green lime"),
    "sudoku": (sudoku, "rust", "rust orange gold"),
    "moon": (moon, "plum", "plum violet pink"),
    "shades": (shades, "crimson", "crimson red blush"),
}


def pentathlon(stamp: Callable[[Emblem, str], Sheet]) -> Sheet:
    """Its ticket is a low slip, so these are the same shapes at a third of the size, round a torch."""
    sheet, emblem = blank(), blank()
    torch(emblem, 38, 28, 8)
    reach, angle = polar(sheet)
    ink = shrunk(emblem.solid()) | box(sheet, 37, 38, 2, 7)
    ink &= reach < 7.6
    dashes = ring(sheet, 10, 1.2) & (np.cos(angle * 8) > -0.2)
    square = box(sheet, 29, 29, 18, 18, 1)
    diamond = np.abs(sheet.x - MIDDLE) + np.abs(sheet.y - MIDDLE)
    if stamp is won:
        body(sheet, reach < 11.5 + 2.4 * np.abs((angle * 12 / (2 * np.pi)) % 1 - 0.5) * 2, GOLD)
        sheet.paint(reach < 10.4, C["rust"])
        sheet.paint(reach < 9.5, C["navy"])
        sheet.paste(emblem, 0, 0)
    elif stamp in (untouched, begun, given_up):
        sheet.paint(dashes | ink, C["tan"])
    marks = {
        begun: ((ring(sheet, 10, 2) | ink) & (sheet.x < MIDDLE), "navy"),
        lost: ((square & ~shrunk(square)) | ink, "navy"),
        played: (ring(sheet, 10, 1.6) | ink, "navy"),
        given_up: (shape(sheet, [(31, 31), (44, 44)], 2) | shape(sheet, [(44, 31), (31, 44)], 2), "walnut"),
        practised: ((diamond == 10) | (ink & (diamond < 8)), "iris"),
    }
    if stamp in marks:
        sheet.paint(marks[stamp][0], C[marks[stamp][1]])
    return sheet


def small(rows: str, shades: str) -> Sheet:
    sheet, inked = Sheet(SMALL, SMALL), Sheet(SMALL, SMALL)
    inked.stamp(rows, 1, 1, {letter: C[name] for letter, name in zip("dblwo", [*shades.split(), "white", "void"])})
    sheet.stamp(rows, 1, 1, {"t": C["iris"]})
    sheet.paint(grown(inked.solid()), C["void"])
    sheet.paste(inked, 0, 0)
    return sheet


def save(game: str, large: list[Sheet], small_shades: str) -> None:
    sheet = Sheet(LARGE * len(STAMPS), LARGE + SMALL)
    for column, (picture, (_, rows)) in enumerate(zip(large, STAMPS)):
        sheet.paste(picture, LARGE * column, 0)
        sheet.paste(small(rows, small_shades), LARGE * column, LARGE)
    sheet.save(f"{game}/stamps.png")


if __name__ == "__main__":
    for game, (emblem, ink, small_shades) in GAMES.items():
        save(game, [paint(emblem(), ink) for paint, _ in STAMPS], small_shades)
    save("pentathlon", [pentathlon(paint) for paint, _ in STAMPS], "blue cloud white")
