"""What the painters of the games' results share: sizes, prizes, faces and numerals."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from kit import C, Mask, Sheet, colors, grown, lettering
from menu_kit import body, box, disc, glow, sparkles
from sudoku import STROKES, Stroke, arc, oval, pen_strokes, shape

# As in src/games/result/art.rs and src/arcade/screens/result/layout.rs. Boxes are x, y, width, height.
SCENE, FURNITURE = (288, 196), (568, 294)
BANNER, FRAME, PLACARD = (104, 0, 360, 38), (0, 40, 300, 208), (308, 40, 260, 208)
NOTE = (0, 254, 568, 40)
NUMERAL = (34, 48)
# As in src/games/result/page.rs: a later page, the board that its chart is on, and the middle of the mascot beside that.
PAGE, BOARD, MASCOT = (556, 242), (6, 6, 440, 230), 502

Maker = Callable[[int, int], Sheet]


class Cheer(IntEnum):
    GENTLE = 0
    WIN = 1
    RECORD = 2


@dataclass
class Materials:
    """`frame` has a rim 6 pixels wide round a dark inside. `card` is written on."""

    frame: Maker
    card: Maker
    # The shades of a numeral's face from top to bottom, and then of its side.
    numerals: str


def sunburst(sheet: Sheet, x: int, y: int, shades: str, reach: int = 190) -> None:
    spokes = np.sign(np.cos(np.arctan2(sheet.x - x + 0.3, sheet.y - y + 0.3) * 14))
    sheet.shade(glow(sheet, x, y, reach) * 0.95 + 0.11 * spokes, colors(shades))


def star(sheet: Sheet, x: int, y: int, radius: float) -> Mask:
    turns = np.arange(10) * np.pi / 5
    reaches = np.where(np.arange(10) % 2, radius * 0.48, radius)
    return shape(sheet, [(round(x + reach * np.sin(turn)), round(y - reach * np.cos(turn))) for turn, reach in zip(turns, reaches)])


def trophy(sheet: Sheet, x: int, top: int) -> None:
    """52 pixels wide and 50 high."""
    gold, shine = "rust orange gold cream white", 0.95 - np.abs(sheet.x - x + 6) / 22
    for side in (-17, 17):
        body(sheet, disc(sheet, x + side, top + 13, 9) & ~disc(sheet, x + side, top + 13, 5), gold)
    body(sheet, box(sheet, x - 3, top + 26, 7, 16), gold, shine)
    body(sheet, oval(sheet, x, top + 4, 17, 27) & (sheet.y > top + 2), gold, shine)
    body(sheet, box(sheet, x - 19, top, 39, 5, 1), gold, shine)
    body(sheet, box(sheet, x - 10, top + 38, 21, 5, 2), gold, shine)
    body(sheet, box(sheet, x - 14, top + 43, 29, 7), "void cocoa walnut rust")
    sheet.paint(star(sheet, x, top + 16, 8), C["crimson"])
    sparkles(sheet, [(x - 13, top + 3, 5)])


def crown(sheet: Sheet, x: int, bottom: int) -> None:
    """35 pixels wide and 23 high."""
    points = [(-12, 0), (-15, -16), (-7, -9), (0, -19), (7, -9), (15, -16), (12, 0)]
    body(sheet, shape(sheet, [(x + dx, bottom + dy) for dx, dy in points]), "rust orange gold cream white")
    for dx, dy in points[1::2]:
        body(sheet, disc(sheet, x + dx, bottom + dy, 2.2), "crimson red blush")
    sheet.rect(x - 12, bottom - 4, 25, 1, C["rust"])
    sheet.paint(disc(sheet, x, bottom - 8, 2.2), C["cyan"])


def smile(sheet: Sheet, x: int, y: int, radius: float, cheer: Cheer, ink: str = "void") -> None:
    """Closed for a gentle result, and wide open otherwise."""
    mouth = disc(sheet, x, y, radius) & (sheet.y > y)
    if cheer == Cheer.GENTLE:
        sheet.paint(mouth & ~disc(sheet, x, y - 2, radius), C[ink])
        return
    sheet.paint(mouth, C[ink])
    sheet.paint(mouth & disc(sheet, x, y + radius, radius * 0.6) & ~grown(~mouth), C["red"])


def eye(sheet: Sheet, x: int, y: int, radius: float, cheer: Cheer, ink: str = "void") -> None:
    """Round and kind for a gentle result, and screwed up with joy otherwise."""
    if cheer == Cheer.GENTLE:
        sheet.paint(oval(sheet, x, y, radius * 0.8, radius), C[ink])
        sheet.rect(x - 2, y - round(radius) + 2, 2, 2, C["white"])
    else:
        sheet.paint(disc(sheet, x, y + 2, radius + 1) & ~disc(sheet, x, y + 3, radius - 1) & (sheet.y <= y + 2), C[ink])


def limb(sheet: Sheet, joints: list[tuple[int, int]], width: int) -> Mask:
    return np.logical_or.reduce([shape(sheet, joints, width), *(disc(sheet, x, y, width / 2) for x, y in joints)])


def firework(sheet: Sheet, x: int, y: int, radius: int, shades: str) -> None:
    for spoke, turn in enumerate(np.arange(16) * np.pi / 8):
        reach = radius * (1 if spoke % 2 else 0.75)
        for color, start, end in zip(colors(shades), (0.3, 0.6, 0.92), (0.6, 0.8, 1)):
            ends = [(round(x + np.sin(turn) * reach * part), round(y + np.cos(turn) * reach * part + 3 * part**2)) for part in (start, end)]
            sheet.draw.line(ends, color)


def dots(*places: tuple[float, float]) -> list[Stroke]:
    return [arc(x, y, 0.3, 0.3, 0, 360) for x, y in places]


def numerals(shades: str) -> Sheet:
    """The digits and then a comma, a point and a colon: a row of large ones over a row of smaller."""
    *face, side = colors(shades)
    figures = [[arc(5, 8, 5, 8, 0, 360)], *STROKES, [[(5.3, 15), (5.3, 16), (4.4, 18.2)]], dots((5, 15.7)), dots((5, 5), (5, 13))]
    sheet = Sheet(NUMERAL[0] * len(figures), NUMERAL[1] * 2)
    for row, (size, nib) in enumerate(((1.85, 7.4), (1.3, 5.4))):
        for column, strokes in enumerate(figures):
            mask = pen_strokes(strokes, 42, size, (nib, nib - 0.6))[:, 5:37]
            sheet.paste(lettering(mask, face, side, 3 - row), column * NUMERAL[0], row * NUMERAL[1] + 1)
    return sheet


def save_result(game: str, materials: Materials, scene: Callable[[Sheet, Cheer], None]) -> None:
    """The first page's furniture, a scene for each cheer, and the numerals."""
    furniture = Sheet(*FURNITURE)
    for place in (BANNER, FRAME, PLACARD, NOTE):
        x, y, width, height = place
        furniture.paste((materials.frame if place == FRAME else materials.card)(width, height), x, y)
    furniture.save(f"{game}/result-furniture.png")
    scenes = Sheet(SCENE[0] * len(Cheer), SCENE[1])
    for cheer in Cheer:
        picture = Sheet(*SCENE, C["void"])
        scene(picture, cheer)
        scenes.paste(picture, cheer * SCENE[0], 0)
    scenes.save(f"{game}/result-scenes.png")
    numerals(materials.numerals).save(f"{game}/result-numerals.png")


def ribbon(shades: str) -> Sheet:
    sheet = Sheet(248, 40)
    deep, *cloth = shades.split()
    across = np.minimum(sheet.x, 247 - sheet.x)
    tails = (across < 40) & (sheet.y > 9) & (sheet.y < 38) & (across > 11 - np.abs(sheet.y - 23.5) * 0.75)
    body(sheet, tails, f"{deep} {deep} {cloth[0]} {cloth[1]}", 0.9 - across / 36)
    band = box(sheet, 22, 1, 204, 33)
    sheet.paint(grown(band), C["void"])
    sheet.paint(band, C[cloth[0]])
    for y, color in ((1, cloth[1]), (2, "gold"), (32, "gold"), (33, deep)):
        sheet.rect(22, y, 204, 1, C[color])
    return sheet


def prizes() -> None:
    """The ribbons of a new best and of a first result, and the crown of a match's winner."""
    sheet = Sheet(248, 80)
    for row, shades in enumerate(("wine crimson red", "indigo navy blue")):
        sheet.paste(ribbon(shades), 0, 40 * row)
    sheet.save("console/ribbons.png")
    sheet = Sheet(39, 25)
    crown(sheet, 19, 23)
    sheet.save("console/crown.png")


if __name__ == "__main__":
    prizes()
