"""The shapes and inks from which portraits.py builds its large faces."""

import numpy as np
from kit import C, Color, Mask, Sheet, colors, grown, moved
from PIL import Image, ImageDraw

SIDE = 32
MIDDLE = SIDE / 2
_Y, _X = np.mgrid[0:SIDE, 0:SIDE] + 0.5

# The letter that stands for each colour in a typed picture.
INKS: dict[str, Color] = dict(zip(
    "knidImcw" "WCrb" "KNtp" "Rogy" "PFGl" "VBs" "Tae" "Uvq",
    colors("void night indigo dusk iris mist cloud white  wine crimson red blush  cocoa walnut tan paper "
           "rust orange gold cream  pine fern green lime  navy blue sky  teal cyan ice  plum violet pink"),
    strict=True,
))


def oval(x: float, y: float, across: float, down: float, squareness: float = 2) -> Mask:
    """By its middle and its two radii."""
    return np.abs((_X - x) / across) ** squareness + np.abs((_Y - y) / down) ** squareness <= 1


def box(x: int, y: int, width: int, height: int) -> Mask:
    return (_X > x) & (_X < x + width) & (_Y > y) & (_Y < y + height)


def polygon(*corners: tuple[int, int]) -> Mask:
    image = Image.new("1", (SIDE, SIDE))
    ImageDraw.Draw(image).polygon(corners, 1)
    return np.array(image)


def above(y: float) -> Mask:
    return _Y < y


def both(mask: Mask) -> Mask:
    """A shape and its reflection."""
    return mask | mask[:, ::-1]


def mirrored(rows: str) -> str:
    """A whole typed picture, from its left half."""
    return " ".join(row + row[::-1] for row in rows.split())


class Bust(Sheet):
    """A head and shoulders, painted from back to front and lit from the top left."""

    def __init__(self) -> None:
        super().__init__(SIDE, SIDE)

    def flat(self, mask: Mask, ink: str) -> None:
        self.paint(mask, INKS[ink])

    def form(self, mask: Mask, inks: str, edge: str = "") -> None:
        """A rounded shape in three inks: shadow, body and light. An `edge` parts it from what is behind."""
        shadow, body, light = inks
        if edge:
            self.flat(grown(mask) & self.solid(), edge)
        self.flat(mask, shadow)
        lit = mask & (moved(mask, -1, -1) | ~above(SIDE - 1)) & moved(mask, -1, 0)
        self.flat(lit, body)
        inside = lit & moved(mask, 0, 1) & moved(mask, 1, 0)
        rows, columns = np.nonzero(mask)
        corner = (_X < columns.mean()) & (_Y < rows.mean() - 1)
        self.flat(inside & ~moved(inside, 1, 1) & corner, light)

    def shoulders(self, inks: str) -> None:
        self.form(oval(MIDDLE, 33, 11, 7.5, 2.4), inks)

    def mark(self, rows: str, x: int, y: int) -> None:
        self.stamp(rows, x, y, INKS)

    def pair(self, rows: str, x: int, y: int) -> None:
        """A mark on the left, and its reflection on the right."""
        self.mark(rows, x, y)
        self.mark(" ".join(row[::-1] for row in rows.split()), SIDE - x - len(rows.split()[0]), y)

    def eyes(self, rows: str, x: int, y: int) -> None:
        """Like a pair, but not reflected, so that both catch the same light."""
        self.mark(rows, x, y)
        self.mark(rows, SIDE - x - len(rows.split()[0]), y)

    def middle(self, left_half: str, y: int) -> None:
        self.pair(left_half, SIDE // 2 - len(left_half.split()[0]), y)

    def on_tile(self, inks: str) -> Sheet:
        """Outlined, on a square that glows in the middle."""
        tile = Sheet(SIDE, SIDE)
        tile.shade(1.45 - np.hypot(_X - MIDDLE, _Y - 17) / 17, [INKS[ink] for ink in inks], softness=0.35)
        tile.paint(grown(self.solid()), C["void"])
        tile.paste(self, 0, 0)
        return tile
