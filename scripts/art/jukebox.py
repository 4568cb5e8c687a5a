"""Paints the jukebox: small for the lobby, and large for its own screen."""

import numpy as np
from kit import C, Field, Mask, Sheet, alpha, colors, grown

# A tube's colours from the crown of the arch to its foot, each from its shaded edge to its core.
RAINBOW = ["rust orange gold cream", "crimson red orange gold", "wine crimson red blush", "plum violet pink white"]
UNLIT = ["walnut rust orange gold", "wine crimson rust orange", "cocoa wine crimson red", "indigo plum violet pink"]
CHROME = "dusk iris cloud white"


def arch(sheet: Sheet, radius: int, foot: int) -> Field:
    """How deep each pixel lies inside an arch that touches the top of the sheet."""
    across, above = sheet.x - (sheet.width - 1) / 2, np.maximum(radius - sheet.y - 0.5, 0)
    return np.where(sheet.y < foot, radius - np.hypot(across, above), -1)


def band(depth: Field, outer: float, inner: float) -> Mask:
    return (depth >= outer) & (depth < inner)


def tube(sheet: Sheet, depth: Field, outer: float, inner: float, shades: str, where: Mask | bool = True) -> None:
    """A round moulding, brightest along its middle."""
    roundness = 1.12 - np.abs(2 * (depth - outer) / (inner - outer) - 1) ** 1.3 * 1.1
    sheet.shade(roundness, colors(shades), band(depth, outer, inner) & where, softness=0.3)


def rainbow(sheet: Sheet, depth: Field, outer: float, inner: float, ramps: list[str], foot: int) -> None:
    along = sheet.y / foot * len(ramps)
    for index, shades in enumerate(ramps):
        tube(sheet, depth, outer, inner, shades, sheet.dither((along - index) * 3 + 1))


def clasp(sheet: Sheet, x: int, y: int, width: int, height: int) -> None:
    """Ribbed chrome."""
    sheet.rounded(x - 1, y - 1, width + 2, height + 2, C["void"])
    for row in range(height):
        sheet.rect(x, y + row, width, 1, colors("white cloud mist dusk")[row % 4])


def grille(sheet: Sheet, opening: Mask, mesh: int, wire: str) -> None:
    across = np.abs(sheet.x - (sheet.width - 1) / 2).astype(int)
    sheet.paint(grown(opening, 1 + mesh // 6), C["void"])
    sheet.paint(grown(opening, mesh // 6), C["gold"])
    sheet.shade(1 - across / (0.3 * sheet.width), colors("void cocoa wine"), opening)
    lattice = ((across + sheet.y) % mesh == 0) | ((across - sheet.y) % mesh == 0)
    sheet.shade(1 - across / (0.36 * sheet.width), colors(wire), opening & lattice)


def record(sheet: Sheet, middle: int, radius: int) -> None:
    """Its sheen stays where it is as it turns, so only the label is drawn by the game."""
    across, down = sheet.x - sheet.width // 2, sheet.y - middle
    reach = np.hypot(across, down)
    sheen = np.abs(np.cos(np.arctan2(down, across) + 0.9)) ** 14
    grooves = (reach.astype(int) % 4 == 0) & (reach > radius * 0.42)
    sheet.paint(reach < radius + 2.5, C["mist"])
    sheet.paint((reach < radius + 2.5) & (across + down > 0), C["iris"])
    sheet.shade(0.7 * sheen + 0.25 * grooves, colors("void night dusk iris"), reach < radius + 0.5)


def large() -> None:
    """196 by 330. The record's middle is at (98, 90), and the display at (38, 152), 120 by 46."""
    sheet, foot = Sheet(196, 330), 308
    depth = arch(sheet, 96, foot)
    sheet.rounded(0, 316, 196, 14, alpha(C["void"], 150), 4)
    sheet.paint(depth >= 0, C["void"])
    tube(sheet, depth, 1, 7, "cocoa walnut rust")
    rainbow(sheet, depth, 8, 24, RAINBOW, foot)
    tube(sheet, depth, 25, 29, CHROME)
    tube(sheet, depth, 30, 34, "navy teal cyan ice")
    inside = depth >= 35
    sheet.shade((sheet.y - 30) / 130, colors("night indigo plum"), inside & (sheet.y < 148))
    grain = np.sin(sheet.x * 0.9 + 2 * np.sin(sheet.y / 17)) * 0.14
    sheet.shade(0.45 + grain, colors("cocoa walnut rust"), inside & (sheet.y >= 148))
    record(sheet, 90, 48)
    sheet.rounded(34, 148, 128, 54, C["void"], 2)
    for inset, color in enumerate(colors("cloud iris void")):
        sheet.rounded(35 + inset, 149 + inset, 126 - 2 * inset, 52 - 2 * inset, color)
    across = np.abs(sheet.x - 97.5)
    grille(sheet, (sheet.y >= 226) & (np.hypot(across, np.maximum(sheet.y - 254, 0)) < 48), 8, "rust orange gold")
    medal = 15 - np.hypot(across, sheet.y - 259.5)
    sheet.paint(medal >= 0, C["void"])
    tube(sheet, medal, 1, 5, CHROME)
    sheet.shade((272 - sheet.y) / 22, colors("wine crimson red"), medal >= 5)
    note = "...###### ...###### ...#....# ...#....# ...#....# ...#....# .###..### ####.#### .##...##."
    sheet.stamp(note, 93, 255, {"#": C["cream"]})
    for x in (6, 164):
        for y in (104, 206):
            clasp(sheet, x, y, 26, 12)
    clasp(sheet, 86, 1, 24, 28)
    sheet.rounded(92, 8, 12, 14, C["void"], 3)
    sheet.rounded(93, 9, 10, 12, C["red"], 3)
    sheet.rect(95, 11, 2, 3, C["blush"])
    sheet.rounded(0, foot - 1, 196, 18, C["void"])
    for y, color in enumerate(colors("white cloud iris void rust" + " walnut" * 8 + " cocoa" * 3), foot):
        sheet.rect(1, y, 194, 1, color)
    sheet.save("console/jukebox.png")


def small(ramps: list[str], neon: str) -> Sheet:
    """The kind that stands on a table."""
    sheet, foot = Sheet(64, 68), 52
    for y, shade in ((59.5, "void"), (58.5, "wine"), (57.5, "mist"), (55.5, "crimson")):
        grow = 1 if shade == "void" else 0
        sheet.paint(np.hypot((sheet.x - 31.5) / (31 + grow), (sheet.y - y) / 6.5) < 1, C[shade])
    for dx, color in enumerate(colors("void mist cloud iris dusk void")):
        sheet.rect(29 + dx, 66, 1, 2, color)
    sheet.rounded(7, 54, 50, 5, C["wine"], 2)
    depth = arch(sheet, 23, foot)
    sheet.paint(depth >= 0, C["void"])
    sheet.paint(depth >= 1, C["walnut"])
    rainbow(sheet, depth, 2, 7, ramps, foot)
    sheet.paint(depth >= 7, C["void"])
    sheet.paint(depth >= 8, C[neon])
    sheet.paint(depth >= 9, C["plum"])
    record(sheet, 22, 7)
    sheet.stamp(".gg. gggg gggg .gg.", 30, 20, {"g": C["gold"]})
    sheet.paint((depth >= 9) & (sheet.y >= 27), C["walnut"])
    sheet.rect(18, 27, 28, 7, C["void"])
    for x in (19, 28, 37):
        sheet.rect(x, 28, 8, 5, C["paper"])
        sheet.rect(x, 30, 8, 1, C["red"])
    across = np.abs(sheet.x - 31.5)
    grille(sheet, (sheet.y >= 36) & (np.hypot(across, np.maximum(sheet.y - 40, 0)) < 11), 4, "rust orange gold")
    for x in (10, 48):
        clasp(sheet, x, 28, 6, 3)
    clasp(sheet, 29, 1, 6, 6)
    sheet.rounded(7, foot - 1, 50, 6, C["void"])
    for y, color in enumerate(colors("cloud iris walnut cocoa"), foot):
        sheet.rect(8, y, 48, 1, color)
    return sheet


def for_lobby() -> None:
    """Dim, and then lit."""
    sheet = Sheet(128, 68)
    sheet.paste(small(UNLIT, "teal"), 0, 0)
    sheet.paste(small(RAINBOW, "ice"), 64, 0)
    sheet.save("console/jukebox-small.png")


def quaver() -> None:
    sheet = Sheet(7, 9)
    sheet.stamp("...#... ...##.. ...###. ...#.## ...#..# ...#.#. .###... ####... .##....", 0, 0, {"#": C["white"]})
    sheet.save("console/quaver.png")


if __name__ == "__main__":
    large()
    for_lobby()
    quaver()
