"""What the painters of medals share: the ribbon, the three metals, and an `Emblem` to paint on each face."""

from collections.abc import Callable, Sequence

import numpy as np
from kit import RAMPS, C, Color, Mask, Sheet, colors, grown, moved, text_mask
from menu_kit import body, box
from moon import sparkle
from sudoku import oval, shape

# As WHOLE in src/arcade/medals/picture.rs.
WIDTH, HEIGHT = 40, 52
MIDDLE = (19.5, 31.5)
FACE_RADIUS = 14.6
EMBLEM_SIDE = 28

# Each from its darkest shade to its lightest.
BRONZE = "cocoa walnut rust orange tan"
SILVER = "iris mist cloud cloud white"
GOLD = "rust orange gold gold cream"
METALS = (BRONZE, SILVER, GOLD)
RED, GREEN, BLUE = "wine crimson red red blush", "pine fern green green lime", "navy blue blue sky"
CYAN, VIOLET, ORANGE = "teal cyan cyan ice", "plum violet violet pink", "rust orange orange gold"
WOOD, PAPER, WHITE = "cocoa walnut rust tan", "tan paper paper white", "cloud white white"
DARK = "void night indigo dusk"

# The letters of a picture that is typed.
INKS: dict[str, Color] = dict(zip("ownrgybcpmtk", colors("void white night red green gold blue cyan pink mist tan cream")))


class Emblem(Sheet):
    """The picture on a medal's face. Whatever is more than 14 pixels from its middle lies over the rim."""

    def __init__(self, width: int = EMBLEM_SIDE, height: int = EMBLEM_SIDE) -> None:
        super().__init__(width, height)

    def oval(self, x: float, y: float, wide: float, tall: float | None = None) -> Mask:
        return oval(self, x, y, wide, tall or wide)

    def box(self, x: int, y: int, width: int, height: int, cut: int = 0) -> Mask:
        return box(self, x, y, width, height, cut)

    def polygon(self, *corners: tuple[int, int]) -> Mask:
        return shape(self, list(corners))

    def line(self, width: int, *corners: tuple[int, int]) -> Mask:
        return shape(self, list(corners), width)

    def star(self, x: int, y: int, reach: int) -> Mask:
        turns = np.pi * np.arange(10) / 5
        reaches = np.tile((reach, reach * 0.46), 5)
        return shape(self, [(round(x + r * np.sin(turn)), round(y - r * np.cos(turn))) for r, turn in zip(reaches, turns)])

    def mirrored(self, mask: Mask) -> Mask:
        return mask | mask[:, ::-1]

    def raised(self, mask: Mask, shades: str) -> None:
        body(self, mask, shades)

    def flat(self, mask: Mask, color: str) -> None:
        self.paint(mask, C[color])

    def outlined(self, mask: Mask, color: str) -> None:
        self.paint(grown(mask), C["void"])
        self.flat(mask, color)

    def typed(self, rows: str, x: int, y: int) -> None:
        self.stamp(rows, x, y, INKS)

    def text(self, words: str, y: int, font: str = "Galmuri11-Bold", x: int | None = None) -> Mask:
        """Centred, unless it is given its left edge."""
        ink, stencil = text_mask(words, font), Sheet(self.width, self.height)
        stencil.paint(ink, C["white"], (self.width - ink.shape[1]) // 2 if x is None else x, y)
        return stencil.solid()

    def tile(self, x: int, y: int, side: int, shades: str) -> None:
        self.raised(self.box(x, y, side, side), shades)

    def glint(self, x: int, y: int, reach: int = 2) -> None:
        sparkle(self, x, y, reach, RAMPS["golds"])


Painter = Callable[[Emblem], None]


def calendar(emblem: Emblem) -> None:
    """The leaf that is on every Daily's medal. Its blank page is 14 by 11, at (7, 11)."""
    emblem.raised(emblem.box(5, 5, 18, 19), PAPER)
    emblem.flat(emblem.box(5, 5, 18, 5), "crimson")
    emblem.flat(emblem.box(5, 5, 18, 3), "red")
    emblem.outlined(emblem.mirrored(emblem.box(9, 3, 1, 4)), "white")


def stopwatch(emblem: Emblem, shades: str = SILVER) -> None:
    emblem.raised(emblem.box(11, 2, 6, 3), RED)
    emblem.raised(emblem.oval(13.5, 15.5, 10), shades)
    emblem.outlined(emblem.oval(13.5, 15.5, 7), "white")
    emblem.flat(emblem.oval(13.5, 15.5, 7) & (emblem.x > 13) & (emblem.y < 16), "blush")
    emblem.flat(emblem.line(1, (13, 10), (13, 16), (18, 16)), "void")


def rim(sheet: Sheet, metal: str, x: float, y: float, radius: float) -> Mask:
    """Bronze is round, silver has eight sides and gold has rays, so that colour is not all that tells them apart."""
    dx, dy = abs(sheet.x - x), abs(sheet.y - y)
    if metal == SILVER:
        return np.maximum(np.maximum(dx, dy), (dx + dy) / 1.4) < radius - 0.4
    rays = 1.1 * np.cos(np.arctan2(dx, dy) * 12) - 0.5 if metal == GOLD else -0.2
    return np.hypot(dx, dy) < radius + rays


def ribbon(sheet: Sheet, accent: str) -> None:
    deep, dark, base, light = RAMPS[accent]
    for side, shades in ((1, (dark, dark, base, base, dark, deep)), (-1, (light, base, C["white"], base, base, dark))):
        across = sheet.x - (MIDDLE[0] - 6 + side * (8 - sheet.y * 0.6))
        band = (across >= 0) & (across < 12) & (sheet.y > 0) & (sheet.y < 17)
        sheet.paint(grown(band), C["void"])
        for stripe, color in enumerate(shades):
            sheet.paint(band & (across // 2 == stripe), color)


def medal(metal: str, accent: str, enamel: str, paint: Painter) -> Sheet:
    sheet, emblem = Sheet(WIDTH, HEIGHT), Emblem()
    ribbon(sheet, accent)
    body(sheet, rim(sheet, metal, *MIDDLE, 18.7), metal)
    face = oval(sheet, *MIDDLE, FACE_RADIUS, FACE_RADIUS)
    dark, *_, light = colors(metal)
    sheet.paint(moved(face, -1, 0) | moved(face, 0, -1), dark)
    sheet.paint(moved(face, 1, 0) | moved(face, 0, 1), light)
    sheet.shade(1.15 - np.hypot(sheet.x - MIDDLE[0], sheet.y - MIDDLE[1] - 2) / 15, colors(enamel), face)
    paint(emblem)
    sheet.paste(emblem, (WIDTH - EMBLEM_SIDE) // 2, HEIGHT - WIDTH + (WIDTH - EMBLEM_SIDE) // 2)
    return sheet


def unearned(earned: Sheet) -> Sheet:
    """The same picture in the colours of the night."""
    sheet = Sheet(earned.width, earned.height)
    brightness = np.array(earned.image)[:, :, :3] @ np.array((0.3, 0.59, 0.11))
    for least, color in zip((0, 20, 55, 100, 160, 225), colors("void night indigo dusk iris mist")):
        sheet.paint(earned.solid() & (brightness >= least), color)
    return sheet


def save_medals(game: str, accent: str, enamel: str, shelves: Sequence[Sequence[Painter]]) -> None:
    """`shelves` has the bronze, the silver and the gold, in the order of the game's table. `accent` is one of RAMPS."""
    medals = [medal(metal, accent, enamel, paint) for metal, shelf in zip(METALS, shelves) for paint in shelf]
    sheet = Sheet(WIDTH * len(medals), 2 * HEIGHT)
    for column, earned in enumerate(medals):
        sheet.paste(earned, column * WIDTH, 0)
        sheet.paste(unearned(earned), column * WIDTH, HEIGHT)
    sheet.save(f"{game}/medals.png")
