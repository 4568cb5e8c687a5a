"""Paints what medals bring to the lobby: its lights and plants. The frames of each lie side by side."""

import random

import numpy as np
from kit import RAMPS, C, Sheet, alpha, colors
from medal_case import save_row
from medal_kit import BLUE, GREEN, SILVER, Emblem
from PIL import Image

TERRACOTTA = "cocoa walnut rust rust orange"
LAVA_FRAMES = 24


def floor_shadow(sheet: Emblem, wide: float, x: float | None = None) -> None:
    sheet.paint(sheet.oval((sheet.width - 1) / 2 if x is None else x, sheet.height - 3, wide, 2.6), alpha(C["void"], 150))


def fairy_lights(frame: int) -> Sheet:
    """Two swags. Every third bulb is at its brightest."""
    sheet = Emblem(148, 20)

    def sag(x: int) -> int:
        return round(1 + 7 * np.sin(np.pi * (x % 74) / 74))

    sheet.flat(sheet.line(1, *((x, sag(x)) for x in range(148))), "fern")
    for index, x in enumerate(range(5, 146, 9)):
        _, dark, base, light = RAMPS[("reds", "golds", "greens", "cyans", "violets")[index % 5]]
        is_bright = index % 3 == frame
        sheet.paint(sheet.oval(x + 0.5, sag(x) + 4, 4.4), alpha(base, 70 if is_bright else 30))
        inks = (C["pine"], C["white"], light, base) if is_bright else (C["pine"], light, base, dark)
        sheet.stamp(".ss. .ll. lwwb lwlb .lb. .bb.", x - 1, sag(x) + 1, dict(zip("swlb", inks)))
    return sheet


def ivy(frame: int) -> Sheet:
    """It trails over a top corner of the sign. Only the ends sway."""
    sheet, dice = Emblem(64, 64), random.Random(8)
    along = [(x, 8 + dice.randrange(-2, 2)) for x in range(56, 8, -4)]
    strands = [(x + dice.randrange(-2, 2) + frame * (y > 30), y) for x, end in ((5, 58), (12, 36), (20, 16)) for y in range(10, end, 4)]
    for x, y in along + strands:
        shades = dice.choice(("pine fern green", "fern green lime", "fern green green"))
        sheet.stamp("..o.o.. .ololo. olbbbdo olbbbdo .obbdo. ..odo.. ...o...", x - 3, y - 3, dict(zip("odbl", colors(f"void {shades}"))))
    return sheet


def pot(sheet: Emblem, half: int, height: int, shades: str) -> None:
    middle, top = sheet.width // 2, sheet.height - 2 - height
    floor_shadow(sheet, half + 4)
    sheet.raised(sheet.mirrored(sheet.polygon((middle - half + 1, top), (middle, top), (middle, top + height - 1), (middle - half + 3, top + height - 1))), shades)
    sheet.raised(sheet.box(middle - half, top, 2 * half, 4), shades)


def palm(frame: int) -> Sheet:
    sheet = Emblem(56, 66)
    trunk = sheet.line(4, (28, 52), (29, 36), (27, 21))
    sheet.raised(trunk, "cocoa walnut rust tan")
    sheet.flat(trunk & (sheet.y % 4 == 0), "cocoa")
    for reach, rise, droop in ((-9, 26, 10), (11, 27, 12), (-21, 22, 19), (23, 21, 18), (-24, 9, 17), (25, 8, 17), (-13, 1, 17), (14, 1, 16)):
        frond = np.zeros_like(trunk)
        spine = [(27 + reach * t, 20 - rise * t + (droop + frame) * t * t) for t in np.linspace(0, 1, 14)]
        for index, (x, y) in enumerate(spine):
            frond |= sheet.oval(x, y + 1, 1.5, 1 + (2 + index % 2) * np.sin(np.pi * index / 13))
        sheet.raised(frond, GREEN if rise < 25 else "pine pine fern green")
    pot(sheet, 10, 15, TERRACOTTA)
    return sheet


def flowers(frame: int) -> Sheet:
    sheet = Emblem(34, 42)
    blooms = ((16, 6, "golds"), (7, 11, "reds"), (26, 10, "violets"), (12, 17, "cyans"), (22, 18, "reds"))
    for x, y, _ in blooms:
        sheet.outlined(sheet.line(1, (17, 30), (x, y + 5), (x, y)), "green")
    sheet.raised(sheet.mirrored(sheet.polygon((4, 21), (11, 23), (15, 29), (8, 26))), GREEN)
    for index, (x, y, ramp) in enumerate(blooms):
        inks = dict(zip("odblw", (C["void"], *RAMPS[ramp][1:], C["white"])))
        petals = "...ooo... .oolllo.. ollbbbooo olbbwbbbo obbwwwbdo .obbwbbdo .obbdbdo. .oddoddo. ..oo.oo.."
        sheet.stamp(petals, x - 4 + frame * (index % 2), y - 4, inks)
    pot(sheet, 8, 12, BLUE)
    return sheet


def lava_lamp(frame: int) -> Sheet:
    sheet, turn = Emblem(24, 48), 2 * np.pi * frame / LAVA_FRAMES
    sheet.paint(sheet.oval(11.5, 21, 11.6, 18), alpha(C["violet"], 36))
    floor_shadow(sheet, 10)
    glass = sheet.mirrored(sheet.polygon((8, 8), (11, 8), (11, 33), (6, 33), (5, 28)))
    sheet.outlined(glass, "plum")
    blobs = ((10.5, 21 + 10 * np.sin(turn), 2.6), (13, 22 - 9 * np.sin(turn + 1), 2), (11.5, 34, 3.6))
    wax = sum(size**2 / ((sheet.x - x) ** 2 + (sheet.y - round(y)) ** 2 + 0.1) for x, y, size in blobs)
    for least, color in ((0.6, "violet"), (1.05, "orange"), (2, "gold")):
        sheet.flat(glass & (wax > least), color)
    sheet.raised(sheet.mirrored(sheet.polygon((9, 3), (11, 3), (11, 7), (8, 7))), SILVER)
    sheet.raised(sheet.mirrored(sheet.polygon((6, 34), (11, 34), (11, 45), (5, 45), (9, 39))), SILVER)
    return sheet


def flipped(sheet: Sheet) -> Sheet:
    sheet.image = sheet.image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    return sheet


if __name__ == "__main__":
    props = (("fairy-lights", fairy_lights, 3), ("palm", palm, 2), ("flowers", flowers, 2), ("lava-lamp", lava_lamp, LAVA_FRAMES), ("ivy-left", ivy, 2))
    for name, paint, frames in props:
        save_row([paint(frame) for frame in range(frames)], f"console/{name}.png")
    save_row([flipped(ivy(frame)) for frame in range(2)], "console/ivy-right.png")
