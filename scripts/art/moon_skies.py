"""Paints the skies of Half Moon's campaign. Each is dark behind the board, and keeps its light for the horizon."""

import math
import random

import numpy as np
from kit import C, Field, Mask, Sheet, colors, moved
from moon import cloud, rim, sparkle

WIDTH, HEIGHT = 640, 344


def night(seed: int, shades: str, stars: int, rise: float = 2.2) -> tuple[Sheet, random.Random]:
    """A sky that brightens downwards."""
    sheet, rng = Sheet(WIDTH, HEIGHT), random.Random(seed)
    sheet.shade(0.12 + 0.9 * (sheet.y / 300) ** rise + 0.035 * cloud(rng, sheet), colors(shades), softness=0.9)
    for number in range(stars):
        x, y = rng.randrange(WIDTH), int(270 * rng.random() ** 1.3)
        if y < 60 and x > 120:
            # Text lies here.
            sheet.dot(x, y, C["indigo"])
        elif number % 40:
            sheet.dot(x, y, C[rng.choice(("dusk", "iris", "iris", "mist"))])
        else:
            sparkle(sheet, x, y, 2, (C["dusk"], C["iris"], C["mist"], C["cloud"]))
    return sheet, rng


def skyline(sheet: Sheet, rng: random.Random, level: int, height: float, pitch: float, is_jagged: bool = False) -> Field:
    waves = [np.sin(sheet.x / pitch * 1.9**order + rng.uniform(0, math.tau)) for order in range(4 if is_jagged else 2)]
    return level + height * sum((abs(np.arcsin(wave)) - 0.8 if is_jagged else wave) / 2**order for order, wave in enumerate(waves))


def land(sheet: Sheet, mask: Mask, body: str, edge: str) -> None:
    sheet.paint(mask, C[body])
    sheet.paint(mask & ~moved(mask, 0, 1), C[edge])


def pines(sheet: Sheet, rng: random.Random, level: int, tallest: int, spacing: int) -> Mask:
    mask = sheet.y > level
    for x in range(0, WIDTH, spacing):
        down = sheet.y - level + rng.randint(tallest // 2, tallest)
        mask |= abs(sheet.x - x - rng.randrange(spacing)) < down * 0.2 + (down % 7) * 0.45 * (down > 0)
    return mask


def meadow() -> Sheet:
    sheet, rng = night(1, "void night indigo plum", 300)
    land(sheet, sheet.y > skyline(sheet, rng, 280, 9, 70), "indigo", "iris")
    for x, y in ((150, 288), (171, 291), (560, 287), (584, 290), (604, 286)):
        sheet.draw.polygon([(x - 8, y + 12), (x - 8, y - 4), (x, y - 11), (x + 8, y - 4), (x + 8, y + 12)], C["night"])
        sheet.rect(x - 2, y - 3, 3, 4, C["gold"])
    land(sheet, sheet.y > skyline(sheet, rng, 300, 5, 55), "night", "dusk")
    land(sheet, sheet.y > skyline(sheet, rng, 326, 5, 90), "void", "indigo")
    for _ in range(26):
        sheet.dot(rng.randrange(WIDTH), rng.randrange(285, 340), C[rng.choice(("fern", "lime"))])
    return sheet


def sea() -> Sheet:
    sheet, rng = night(2, "void night indigo navy", 420)
    galaxy = np.exp(-(((sheet.y - 290 + sheet.x * 0.4) / 40) ** 2)) * (0.45 + 0.3 * cloud(rng, sheet))
    sheet.paint(sheet.dither(galaxy * 0.8) & (sheet.where(C["night"]) | sheet.where(C["void"])), C["indigo"])
    sheet.shade((sheet.y - 282) / 55, colors("indigo night void"), sheet.y > 282)
    sheet.rect(0, 282, WIDTH, 1, C["blue"])
    for _ in range(150):
        y = rng.randrange(285, HEIGHT)
        sheet.rect(rng.randrange(WIDTH), y, 3 + (y - 280) // 4, 1, C["teal" if rng.random() < 0.2 else "navy"])
    land(sheet, np.hypot((sheet.x - 625) / 60, (sheet.y - 290) / 18) + (sheet.y > 290) < 1, "void", "dusk")
    sheet.draw.polygon([(610, 276), (613, 244), (617, 238), (621, 244), (624, 276)], C["void"])
    sheet.rect(615, 245, 5, 4, C["gold"])
    return sheet


def forest() -> Sheet:
    sheet, rng = night(3, "void night night pine", 260)
    for level, shift, shades in ((190, 0.0, "pine fern"), (120, 2.4, "indigo pine")):
        above = level + 26 * np.sin(sheet.x / 75 + shift) + 9 * np.sin(sheet.x / 29 + shift) - sheet.y
        curtain = np.exp(-abs(above) / np.where(above > 0, 38, 4)) * (0.75 + 0.15 * np.sin(sheet.x / 3.1) + 0.1 * np.sin(sheet.x / 11))
        sheet.paint(sheet.dither(curtain * 1.1 - 0.1), colors(shades)[0])
        sheet.paint(sheet.dither(curtain * 0.9 - 0.55), colors(shades)[1])
    sheet.paint(pines(sheet, rng, 300, 46, 12), C["night"])
    sheet.paint(pines(sheet, rng, 334, 62, 26), C["void"])
    return sheet


def desert() -> Sheet:
    sheet, rng = night(4, "void night cocoa walnut", 380, 2.6)
    for x, side in ((575, 44), (520, 26)):
        land(sheet, abs(sheet.x - x) < (sheet.y - 292 + side) * 1.2, "night", "rust")
        sheet.paint((sheet.x >= x) & (sheet.x - x < (sheet.y - 292 + side) * 1.2), C["cocoa"])
    for level, body, edge in ((288, "cocoa", "rust"), (308, "night", "walnut"), (330, "void", "cocoa")):
        land(sheet, sheet.y > skyline(sheet, rng, level, 7, 60), body, edge)
    return sheet


def peaks() -> Sheet:
    sheet, rng = night(5, "void night indigo dusk", 520, 1.8)
    ridge = skyline(sheet, rng, 250, 26, 62, True)
    land(sheet, sheet.y > ridge, "indigo", "mist")
    sheet.paint((sheet.y > ridge + 1) & sheet.dither((262 - sheet.y) / 30 - (sheet.y - ridge) / 40), C["iris"])
    land(sheet, sheet.y > skyline(sheet, rng, 292, 18, 48, True), "night", "iris")
    land(sheet, sheet.y > 326 - 9 * abs(np.sin(sheet.x / 17)) - 5 * np.sin(sheet.x / 61), "indigo", "dusk")
    return sheet


def dawn() -> Sheet:
    sheet, rng = night(6, "night indigo indigo wine wine crimson", 160, 2.0)
    sheet.shade(1 - np.hypot((sheet.x - 380) / 330, (sheet.y - 305) / 44), colors("crimson red orange gold"), np.hypot((sheet.x - 380) / 330, (sheet.y - 305) / 44) < 1)
    for level, pitch, body, edge in ((300, 13, "wine", "blush"), (316, 19, "cocoa", "crimson"), (336, 27, "night", "wine")):
        shift = rng.uniform(0, math.tau)
        land(sheet, sheet.y > level - pitch * 0.55 * abs(np.sin(sheet.x / pitch + shift)) - 4 * np.sin(sheet.x / 47 + shift), body, edge)
    return sheet


def eclipse() -> Sheet:
    sheet, rng = night(7, "void void night wine", 200)
    u, v = sheet.x - 380, sheet.y - 171
    distance, bearing = np.hypot(u, v), np.arctan2(v, u)
    corona = np.exp(-(distance - 112) / (46 + 16 * np.sin(bearing * 9) + 10 * np.sin(bearing * 23)))
    sheet.paint(sheet.dither(corona * 1.5 - 0.1), C["cocoa"])
    sheet.paint(sheet.dither(corona * 1.5 - 0.55), C["wine"])
    sheet.paint(sheet.dither(corona * 4 - 3.4), C["crimson"])
    sheet.paint(distance < 112, C["void"])
    sheet.paint(rim(distance < 113), C["red"])
    land(sheet, sheet.y > skyline(sheet, rng, 306, 14, 40, True), "void", "crimson")
    return sheet


if __name__ == "__main__":
    for painter in (meadow, sea, forest, desert, peaks, dawn, eclipse):
        painter().save(f"moon/skies/{painter.__name__}.png")
