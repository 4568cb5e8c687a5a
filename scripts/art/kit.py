"""What the painters share: the palette, dithering, bevels and lettering.

Each painter in this folder writes one game's sheets in sprites/, and `paint` runs them all. They need
Pillow and NumPy (Debian: python3-pil python3-numpy).
"""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

ROOT = Path(__file__).resolve().parents[2]
SPRITES = Path(os.environ.get("SPRITES", ROOT / "sprites"))

Color = tuple[int, int, int, int]
Ramp = tuple[Color, Color, Color, Color]
Mask = NDArray[np.bool_]
Field = NDArray[np.float64]


def _read_palette() -> dict[str, Color]:
    rows = (line.split() for line in (ROOT / "sprites/palette.gpl").read_text().splitlines()[4:])
    return {name: (int(red), int(green), int(blue), 255) for red, green, blue, name in rows}


C: dict[str, Color] = _read_palette()
CLEAR: Color = (0, 0, 0, 0)


def colors(names: str) -> list[Color]:
    return [C[name] for name in names.split()]


def ramp(names: str) -> Ramp:
    deep, dark, base, light = colors(names)
    return deep, dark, base, light


# The same ramps, in the same order, as the rows of the console's frames.
RAMPS: dict[str, Ramp] = {
    "slates": ramp("night dusk iris mist"),
    "reds": ramp("wine crimson red blush"),
    "oranges": ramp("walnut rust orange cream"),
    "golds": ramp("rust orange gold cream"),
    "greens": ramp("pine fern green lime"),
    "cyans": ramp("navy teal cyan ice"),
    "blues": ramp("indigo navy blue sky"),
    "violets": ramp("indigo plum violet pink"),
}

_BAYER: Field = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16


def alpha(color: Color, opacity: int) -> Color:
    return color[0], color[1], color[2], opacity


def _packed(pixels: NDArray[np.uint8]) -> NDArray[np.uint32]:
    """Each pixel as one number, which is far quicker to compare and to sort than four."""
    return pixels.view(">u4")[..., 0]


class Sheet:
    """A picture to paint on. Boxes are x, y, width, height."""

    def __init__(self, width: int, height: int, fill: Color = CLEAR) -> None:
        self.width, self.height = width, height
        self.image = Image.new("RGBA", (width, height), fill)
        self.draw = ImageDraw.Draw(self.image)
        self.y, self.x = np.mgrid[0:height, 0:width]

    def rect(self, x: int, y: int, width: int, height: int, color: Color) -> None:
        if width > 0 and height > 0:
            self.draw.rectangle((x, y, x + width - 1, y + height - 1), color)

    def rounded(self, x: int, y: int, width: int, height: int, color: Color, cut: int = 1) -> None:
        """A rectangle with its corners cut off."""
        for step in range(cut + 1):
            self.rect(x + step, y + cut - step, width - 2 * step, height - 2 * (cut - step), color)

    def dot(self, x: int, y: int, color: Color) -> None:
        self.draw.point((x, y), color)

    def paint(self, mask: Mask, color: Color, x: int = 0, y: int = 0) -> None:
        stencil = Image.fromarray(mask.astype(bool))
        self.image.paste(color, (x, y, x + stencil.width, y + stencil.height), stencil)

    def paste(self, other: "Sheet", x: int, y: int) -> None:
        """Lays on the other sheet's pixels that are not clear, without mixing colours."""
        self.image.paste(other.image, (x, y), Image.fromarray(other.solid()))

    def stamp(self, rows: str, x: int, y: int, inks: Mapping[str, Color]) -> None:
        """Paints a picture typed as words, one a row. Letters without an ink are skipped."""
        for dy, row in enumerate(rows.split()):
            for dx, letter in enumerate(row):
                if letter in inks:
                    self.dot(x + dx, y + dy, inks[letter])

    def shade(self, field: Field, shades: Sequence[Color], mask: Mask | None = None, softness: float = 0.6) -> None:
        """Paints a field from 0 to 1 in bands of colour, with dithered edges."""
        threshold = 0.5 + (_BAYER[self.y % 4, self.x % 4] - 0.5) * softness
        band = np.floor(np.clip(field, 0, 1) * (len(shades) - 1) + threshold).astype(int)
        for index, color in enumerate(shades):
            self.paint((band == index) if mask is None else (band == index) & mask, color)

    def dither(self, field: Field) -> Mask:
        """True on about the share of pixels that the field gives."""
        return field > _BAYER[self.y % 4, self.x % 4]

    def where(self, color: Color) -> Mask:
        return _packed(np.array(self.image)) == _packed(np.array(color, np.uint8))

    def solid(self) -> Mask:
        return np.array(self.image.getchannel("A")) > 0

    def miniature(self, x: int, y: int) -> "Sheet":
        """A part as large as a cabinet's screen, so that the lobby need not decode the whole."""
        part = Sheet(88, 72)
        part.image = self.image.crop((x, y, x + part.width, y + part.height))
        return part

    def save(self, name: str) -> None:
        path = SPRITES / name
        path.parent.mkdir(parents=True, exist_ok=True)
        pixels = np.array(self.image)
        pixels[pixels[:, :, 3] == 0] = 0
        packed, indices = np.unique(_packed(pixels), return_inverse=True)
        table = packed.astype(">u4").view(np.uint8).reshape(-1, 4)
        indexed = Image.fromarray(indices.reshape(self.height, self.width).astype(np.uint8), "P")
        indexed.putpalette(table[:, :3].tobytes())
        indexed.save(path, optimize=True, transparency=table[:, 3].tobytes())


def moved(mask: Mask, dx: int, dy: int) -> Mask:
    reach = max(abs(dx), abs(dy))
    padded = np.pad(mask, reach)
    return padded[reach - dy:reach - dy + mask.shape[0], reach - dx:reach - dx + mask.shape[1]]


def grown(mask: Mask, steps: int = 1) -> Mask:
    """One pixel bigger all round for each step, with rounded corners."""
    for step in range(steps):
        offsets = [(0, 1), (1, 0), (0, -1), (-1, 0)] + [(1, 1), (1, -1), (-1, 1), (-1, -1)] * (step % 2)
        mask = np.logical_or.reduce([mask, *(moved(mask, dx, dy) for dx, dy in offsets)])
    return mask


def doubled(mask: Mask) -> Mask:
    """Twice the size, with stairs smoothed (the Scale2x rule)."""
    up, down, left, right = moved(mask, 0, 1), moved(mask, 0, -1), moved(mask, 1, 0), moved(mask, -1, 0)
    result = np.zeros((mask.shape[0] * 2, mask.shape[1] * 2), dtype=bool)
    for row, vertical in enumerate((up, down)):
        for column, side in enumerate((left, right)):
            result[row::2, column::2] = np.where((vertical == side) & (up != down) & (left != right), side, mask)
    return result


def text_mask(text: str, font: str = "Galmuri11-Bold", spacing: int = 0) -> Mask:
    """The pixels of some text in one of the console's fonts, cropped to its ink."""
    size = {"Galmuri7": 8, "Galmuri9": 10}.get(font, 12)
    face = ImageFont.truetype(str(ROOT / f"fonts/{font}.ttf"), size)
    image = Image.new("1", (len(text) * (size + spacing) + 8, size * 2))
    pen = 2
    for letter in text:
        ImageDraw.Draw(image).text((pen, 2), letter, 1, face)
        pen += round(face.getlength(letter)) + spacing
    return np.array(image.crop(image.getbbox()))


def lettering(mask: Mask, face: Sequence[Color], side: Color, depth: int = 3, rim: Color | None = None) -> Sheet:
    """Raised letters: a face shaded from top to bottom, a lit edge, a side, an outline."""
    margin = 2 if rim else 1
    mask = np.pad(mask, ((margin, margin + depth), (margin, margin)))
    sheet = Sheet(mask.shape[1], mask.shape[0])
    body = np.logical_or.reduce([moved(mask, 0, down) for down in range(depth + 1)])
    if rim:
        sheet.paint(grown(body, 2), rim)
    sheet.paint(grown(body), C["void"])
    sheet.paint(body, side)
    sheet.shade((sheet.y - margin) / (sheet.height - 2 * margin - depth - 1), face, mask)
    sheet.paint(mask & ~moved(mask, 0, 1), C["white"])
    return sheet
