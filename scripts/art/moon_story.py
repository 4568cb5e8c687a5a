"""Paints the marks of Half Moon's campaign, and the large faces of its entrance and its endings."""

import math

import numpy as np
from kit import C, Mask, Sheet, colors, grown, moved, text_mask
from moon import portrait, rim, unit

ACTOR = 96


def star_shape(sheet: Sheet, x: float, y: float, radius: float) -> Mask:
    u, v = unit(sheet, x, y, radius)
    turn = abs((np.arctan2(u, -v) / math.tau * 5 + 0.5) % 1 - 0.5) * math.tau / 5
    return np.hypot(u, v) * np.cos(turn - 1.1) < math.cos(1.1)


def stars() -> None:
    """A star to be won is hollow, and one that has been won is full."""
    for name, side in (("stars", 13), ("stars-large", 27)):
        sheet = Sheet(2 * side, side)
        hollow, full = (star_shape(sheet, (column + 0.5) * side, side * 0.55, side * 0.52) for column in range(2))
        sheet.paint(grown(hollow | full), C["void"])
        sheet.paint(rim(hollow), C["mist"])
        sheet.shade(1.15 - sheet.y / side, colors("orange gold gold cream"), full)
        sheet.paint(full & ~moved(full, 0, 1), C["white"])
        sheet.save(f"moon/{name}.png")


def double_socket() -> None:
    sheet = Sheet(32, 32)
    u, v = unit(sheet, 16, 16, 1)
    plate = (abs(u) + abs(v) < 23) & (np.maximum(abs(u), abs(v)) < 15)
    sheet.paint(grown(plate), C["void"])
    sheet.shade(1 - sheet.y / 32, colors("orange gold cream"), plate)
    sheet.paint(~grown(~plate, 2), C["cocoa"])
    sheet.stamp("##..## .####. ..##.. .####. ##..##", 8, 15, {"#": C["gold"]})
    two = text_mask("2")
    sheet.paint(two, C["cream"], 16, 16 - two.shape[0] // 2)
    sheet.save("moon/socket-double.png")


def crown(sheet: Sheet, x: int, foot: int, width: int) -> None:
    u, v = (sheet.x + 0.5 - x) / (width / 2), (foot - sheet.y) / (width / 2)
    spread = u / (0.8 + 0.25 * np.clip(v, 0, 1))
    shape = (v > -0.1 * (1 - u * u)) & (abs(spread) < 1) & (v < 0.35 + 0.9 * abs(abs(spread) % 1 - 0.5))
    sheet.paint(grown(shape), C["void"])
    sheet.shade(0.55 + v * 0.5 - u * 0.25, colors("rust orange gold cream"), shape)
    for across, color in ((-0.5, "cyan"), (0, "red"), (0.5, "cyan")):
        sheet.paint(abs(u - across) + abs(v - 0.16) < 0.13, C[color])


def great_moon() -> None:
    sheet = Sheet(232, 292)
    sheet.paste(portrait(232, "eclipsed", "smug"), 0, 60)
    crown(sheet, 116, 84, 132)
    sheet.save("moon/great-moon.png")


def actors() -> None:
    """In the order of `Actor` in src/games/moon/story/ending.rs."""
    cast = (("star", "glad", False), ("star", "glad", True), ("eclipsed", "shocked", True), ("moon", "glad", False),
            ("moon", "smug", False), ("moon", "thinking", False))
    sheet = Sheet(ACTOR * len(cast), ACTOR + 20)
    for column, (who, mood, is_crowned) in enumerate(cast):
        sheet.paste(portrait(ACTOR, who, mood), column * ACTOR, 20)
        if is_crowned:
            crown(sheet, column * ACTOR + ACTOR // 2, 38 if who == "star" else 32, 40 if who == "star" else 54)
    sheet.save("moon/actors.png")


if __name__ == "__main__":
    for painter in (stars, double_socket, great_moon, actors):
        painter()
