"""Paints the case that medals hang in, and the small medals, studs and cups that stand for them elsewhere."""

from collections.abc import Sequence

import numpy as np
from kit import C, Sheet, colors, grown
from medal_kit import METALS, RED, WOOD, Emblem, unearned
from menu_kit import inset

# As CUPBOARD, TOP_SHELF and SHELF_PITCH in src/arcade/screens/medal_case/layout.rs.
CUPBOARD, WALL, SHELF_PITCH = (408, 256), 10, 79


def save_row(cells: Sequence[Sheet], name: str) -> None:
    sheet = Sheet(cells[0].width * len(cells), cells[0].height)
    for column, cell in enumerate(cells):
        sheet.paste(cell, column * cell.width, 0)
    sheet.save(name)


def cupboard() -> Sheet:
    """Walnut, lined with velvet, with a lamp over each shelf and an edge of that shelf's metal."""
    sheet = Sheet(*CUPBOARD)
    down = (sheet.y - WALL) % SHELF_PITCH
    light = 0.95 - np.hypot((sheet.x - 204) / 260, down / 95)
    sheet.shade(light + 0.04 * np.sin(sheet.x / 3), colors("void night cocoa wine"))
    for shelf, metal in enumerate(reversed(METALS)):
        top, shades = WALL + shelf * SHELF_PITCH, colors(metal)
        sheet.rect(0, top, sheet.width, 2, C["void"])
        sheet.rect(150, top, 108, 1, C["cream"])
        for y, color in enumerate([C["void"], shades[4], shades[2], shades[1], *colors("walnut walnut cocoa")], top + SHELF_PITCH - 7):
            sheet.rect(0, y, sheet.width, 1, color)
    depth = inset(sheet)
    for step, color in enumerate(colors("void tan rust walnut walnut walnut rust cocoa orange void")):
        sheet.paint(depth == step, color)
    grain = np.random.default_rng(4).random((sheet.height, sheet.width // 8 + 1))[sheet.y, sheet.x // 8] < 0.2
    sheet.paint(grain & (depth > 2) & (depth < 6), C["cocoa"])
    corners = (np.minimum(sheet.x, sheet.width - 1 - sheet.x) + np.minimum(sheet.y, sheet.height - 1 - sheet.y) < 19) & (depth < WALL)
    sheet.paint(grown(corners) & (depth < WALL), C["void"])
    sheet.shade(1.1 - depth / 9, colors("rust orange gold cream"), corners & (depth > 0), 0)
    return sheet


def small_medal(metal: str) -> Sheet:
    sheet = Emblem(13, 15)
    sheet.raised(sheet.mirrored(sheet.polygon((2, 1), (5, 1), (6, 5), (4, 5))), RED)
    sheet.raised(sheet.oval(6, 9, 4.6), metal)
    sheet.stamp(".#. ### .#.", 5, 8, {"#": colors(metal)[0]})
    return sheet


def stud(shades: str) -> Sheet:
    sheet = Sheet(6, 6)
    sheet.stamp(".oooo. olllbo olbbdo olbbdo obdddo .oooo.", 0, 0, dict(zip("odbl", colors(f"void {shades}"))))
    return sheet


def cup(metal: str, height: int) -> Sheet:
    sheet = Emblem(20, 20)
    top, wide = 19 - height, height / 4 + 1
    sheet.raised(sheet.oval(9.5, top + 3.5, wide + 3.2, 3.2) & ~sheet.oval(9.5, top + 3.5, wide + 1.8, 1.9), metal)
    sheet.raised(sheet.box(8, top + 4, 4, height - 6) | (sheet.oval(9.5, top + 1, wide, height / 2) & (sheet.y >= top)), metal)
    sheet.raised(sheet.box(5, 16, 10, 3), WOOD)
    sheet.rect(8, top + 2, 1, height // 4, C["white"])
    return sheet


if __name__ == "__main__":
    cupboard().save("console/medal-case.png")
    small = [small_medal(metal) for metal in METALS]
    save_row([*small, unearned(small[-1])], "console/small-medals.png")
    save_row([stud(shades) for shades in ("walnut rust orange", "mist cloud white", "orange gold cream", "night night void")], "console/studs.png")
    save_row([cup(metal, height) for metal, height in zip(METALS, (13, 15, 18))], "console/cups.png")
