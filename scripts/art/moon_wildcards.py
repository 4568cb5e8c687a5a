"""Paints Half Moon's wildcards, the clouds that one of them leaves, and the hearts of a voyage."""

import numpy as np
from kit import CLEAR, RAMPS, C, Sheet, colors, grown, moved
from moon import framed, moon, rim, sparkle, unit

NAMES = ("tide", "meteors", "supermoon", "eclipse", "waxing", "clouds", "harvest", "mirror", "wind", "orbit", "wish", "blue-moon", "spent")


def puff(sheet: Sheet, x: float, y: float, size: float, shades: str) -> None:
    """A cloud with a flat base, about twice `size` wide."""
    u, v = unit(sheet, x, y, size)
    lobes = [np.hypot(u - cu, v - cv) < radius for cu, cv, radius in ((-0.58, 0.16, 0.4), (-0.1, -0.14, 0.54), (0.54, 0.1, 0.44))]
    body = np.logical_or.reduce(lobes) | ((abs(u) < 0.58) & (v > 0) & (v < 0.54))
    sheet.paint(grown(body), C["void"])
    sheet.shade(0.62 - 0.8 * v, colors(shades), body)


def picture_of(name: str) -> Sheet:
    picture = Sheet(30, 30)
    u, v = unit(picture, 15, 15, 1)
    if name == "tide":
        moon(picture, 20, 9, 4, 4)
        for level, shade, shift in ((-1, "navy", 0), (3, "blue", 4), (7, "sky", 1)):
            water = v > level + 2.2 * abs(np.sin((u + shift) / 2.9))
            picture.paint(water, C[shade])
            picture.paint(water & ~moved(water, 0, 1), C["ice"])
    elif name == "meteors":
        for x, y in ((-5, 1), (3, 7)):
            along, aside = (u - x - v + y) / 1.41, (u - x + v - y) / 1.41
            picture.shade(1 - along / 14, colors("crimson orange gold"), (along > 0) & (abs(aside) < 3 - along / 5))
            picture.paint(np.hypot(u - x, v - y) < 3, C["cream"])
    elif name == "supermoon":
        picture.paint((np.cos(np.arctan2(u, v) * 12) > 0.3) & (np.hypot(u, v) < 12), C["orange"])
        moon(picture, 15, 15, 9.1, 4)
    elif name == "eclipse":
        picture.shade(1 - (np.hypot(u, v) - 6) / 6, colors("night wine red cream"), np.hypot(u, v) < 12)
        picture.paint(np.hypot(u, v) < 7, C["void"])
        sparkle(picture, 20, 10, 3, RAMPS["golds"])
    elif name == "waxing":
        plus = ((abs(u + 6) < 1) & (abs(v) < 4)) | ((abs(u + 6) < 4) & (abs(v) < 1))
        moon(picture, 16, 15, 9.1, 1)
        picture.paint(grown(plus), C["void"])
        picture.paint(plus, C["lime"])
    elif name == "clouds":
        sparkle(picture, 20, 9, 4, RAMPS["golds"])
        puff(picture, 14.5, 17, 10.5, "iris mist cloud white")
    elif name == "harvest":
        picture.shade(1 - np.hypot(u + 2, v + 5) / 12, colors("rust orange gold"), np.hypot(u, v + 2) < 8.5)
        for x in (-7.5, -2.5, 2.5, 7.5):
            ear = np.hypot((u - x) * 2, v - 4) < 4
            picture.paint(grown(ear), C["cocoa"])
            picture.paint((abs(u - x) < 0.6) & (v > 4), C["tan"])
            picture.paint(ear, C["cream"])
    elif name == "mirror":
        moon(picture, 9, 15, 5.6, 6)
        moon(picture, 21, 15, 5.6, 2)
        picture.paint(abs(u) < 1, C["ice"])
    elif name == "wind":
        picture.shade(1 - np.hypot(u + 13, v) / 9, colors("orange gold cream"), np.hypot(u + 13, v) < 7.5)
        for y, start in ((-6, -5), (0, -3), (6, -5)):
            picture.paint((abs(v - y - 1.6 * np.sin(u / 2.2)) < 1) & (u > start), C["white" if y == 0 else "sky"])
    elif name == "orbit":
        picture.paint(rim(np.hypot(u, v) < 8.5), C["pink"])
        sparkle(picture, 15, 15, 2, RAMPS["violets"])
        for x, y, shades in ((-5.5, 5.5, "blue sky ice"), (5.5, -5.5, "orange gold cream")):
            picture.shade(1 - np.hypot(u - x + 1.5, v - y + 1.5) / 6, colors(shades), np.hypot(u - x, v - y) < 4.4)
    elif name == "wish":
        along, aside = (v - u + 6) / 1.41, (u + v) / 1.41
        picture.shade(1 - along / 20, colors("teal cyan ice"), (along > 0) & (abs(aside) < 3.5 - along / 7))
        point = abs((np.arctan2(u - 3, -v - 3) / np.pi * 2.5 + 0.5) % 1 - 0.5) * 2
        star = np.hypot(u - 3, v + 3) < 3.6 / (0.45 + 0.55 * np.sin(point * np.pi / 2))
        picture.paint(grown(star), C["void"])
        picture.shade(1 - np.hypot(u - 3, v + 3) / 8, colors("gold cream white"), star)
    elif name == "blue-moon":
        moon(picture, 11, 12, 6.6, 4)
        picture.paint(np.hypot(u - 3, v - 3) < 8.2, C["void"])
        picture.shade(1 - np.hypot(u, v) / 12, colors("navy blue sky ice"), np.hypot(u - 3, v - 3) < 7.2)
    return picture


def wildcards() -> None:
    sheet = Sheet(30 * len(NAMES), 30)
    for column, name in enumerate(NAMES):
        cell, picture = Sheet(30, 30), picture_of(name)
        u, v = unit(cell, 15, 15, 1)
        outer, inner = ((abs(u) + abs(v) < cut) & (np.maximum(abs(u), abs(v)) < side) for cut, side in ((24, 14), (21, 12)))
        framed(cell, outer, inner, RAMPS["slates" if name == "spent" else "golds"])
        picture.paint(~inner, CLEAR)
        cell.paste(picture, 0, 0)
        sheet.paste(cell, 30 * column, 0)
    sheet.save("moon/wildcards.png")


def clouds() -> None:
    """The player's is fair, and the Moon's carries a bolt."""
    sheet = Sheet(88, 40)
    puff(sheet, 22, 19, 20, "teal cyan ice white")
    puff(sheet, 66, 19, 20, "wine crimson red blush")
    sheet.stamp("...kggk ..kggk. .kggk.. kgggggk .kkggk. .kggk.. .kgk... ..k....", 63, 27, {"k": C["void"], "g": C["gold"]})
    sheet.save("moon/clouds.png")


def hearts() -> None:
    """A life that is left, and the hollow of one that is lost."""
    sheet = Sheet(26, 12)
    shape = ".kkkk.kkkk. kawaakaaaak kwaaaaaaaak kaaaaaaaabk kaaaaaaaabk .kaaaaaabk. ..kaaaabk.. ...kaabk... ....kbk.... .....k....."
    sheet.stamp(shape, 1, 1, {"k": C["void"], "a": C["red"], "b": C["crimson"], "w": C["white"]})
    sheet.stamp(shape, 14, 1, {"k": C["iris"], "a": C["void"], "b": C["void"], "w": C["void"]})
    sheet.save("moon/hearts.png")


if __name__ == "__main__":
    for painter in (wildcards, clouds, hearts):
        painter()
