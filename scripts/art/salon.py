"""Paints the room of Odd Shade's menus: the gallery with its pictures hung."""

import numpy as np
from kit import C, RAMPS, Sheet, colors, grown
from menu_kit import body, disc
from shades import parquet, wainscot, wall


def hang(sheet: Sheet, picture: Sheet, x: int, y: int) -> None:
    """Frames a picture, whose top left corner goes at (x, y)."""
    width, height = picture.width, picture.height
    sheet.rect(x - 3, y - 2, width + 9, height + 10, C["void"])
    for margin, lit, shaded in ((5, "void", "void"), (4, "gold", "rust"), (3, "orange", "walnut"), (1, "cocoa", "tan")):
        sheet.rect(x - margin, y - margin, width + 2 * margin, height + 2 * margin, C[shaded])
        sheet.rect(x - margin, y - margin, width + 2 * margin - 1, height + 2 * margin - 1, C[lit])
    sheet.paste(picture, x, y)


def sunset() -> Sheet:
    picture = Sheet(70, 36)
    picture.shade(picture.y / 24, colors("plum crimson red orange"))
    picture.paint(np.hypot(picture.x - 46, picture.y - 21) < 7, C["cream"])
    picture.shade((picture.y - 22) / 14, colors("navy indigo"), picture.y >= 24)
    picture.paint((picture.y >= 24) & (picture.y % 2 == 1) & (np.abs(picture.x - 46) < (40 - picture.y) / 2), C["gold"])
    picture.stamp("...#... ..##... ..###.. .####.. .#####. ...#... ####### .#####.", 14, 19, {"#": C["void"]})
    return picture


def dots() -> Sheet:
    picture = Sheet(28, 46, C["paper"])
    for index in range(15):
        distance = np.hypot(picture.x - 4.5 - 9 * (index % 3), picture.y - 4.5 - 9 * (index // 3))
        picture.paint(distance < 3.3, C["sky" if index == 10 else "blue"])
    return picture


def stripes() -> Sheet:
    picture = Sheet(24, 46)
    for index, color in enumerate(colors("fern teal fern teal green teal")):
        picture.rect(4 * index, 0, 4, 46, color)
    return picture


def apples() -> Sheet:
    picture = Sheet(54, 30)
    picture.shade(picture.y / 30, colors("night indigo navy"))
    picture.rect(0, 22, 54, 8, C["paper"])
    for x, shades in ((10, "wine crimson red blush"), (27, "wine crimson red blush"), (44, "pine fern green lime")):
        body(picture, disc(picture, x, 18, 6.6), shades)
        picture.stamp("..## .#.. #...", x, 9, {"#": C["lime"]})
    return picture


def squares(side: int, name: str) -> Sheet:
    picture = Sheet(side, side)
    for step, color in enumerate(RAMPS[name]):
        margin = step * side // 8
        picture.rect(margin, margin * 3 // 2, side - 2 * margin, side - 2 * margin, color)
    return picture


def drapes(sheet: Sheet) -> None:
    """Tied back at each side, under a swag that leaves the middle to the logo."""
    across = np.minimum(sheet.x, sheet.width - 1 - sheet.x)
    reach = np.where(sheet.y < 214, 9 + 17 * np.sqrt(np.clip((214 - sheet.y) / 214, 0, 1)), 9 + (sheet.y - 214) / 9)
    swag = (across < 180) & (sheet.y < 5 + 11 * np.abs(np.sin(across * np.pi / 60)))
    cloths = (
        ((across < reach) & (sheet.y < 312), 0.55 + 0.35 * np.sin(across / reach * 14)),
        (swag, 0.6 + 0.3 * np.sin(sheet.y * 1.1 - 11 * np.abs(np.sin(across * np.pi / 60)))),
    )
    for cloth, folds in cloths:
        sheet.paint(grown(cloth, 2), C["void"])
        sheet.paint(grown(cloth), C["gold"])
        sheet.shade(folds, colors("cocoa wine crimson red"), cloth)
    body(sheet, (across < 12) & (np.abs(sheet.y - 214) < 3), "rust orange gold cream")


def salon() -> None:
    sheet = Sheet(640, 360, C["void"])
    wall(sheet)
    wainscot(sheet)
    parquet(sheet)
    # A row of five cards hides the inner columns whole, and leaves the rest in sight.
    hang(sheet, sunset(), 38, 30)
    hang(sheet, apples(), 124, 33)
    hang(sheet, squares(20, "violets"), 464, 50)
    for x, tall, low in ((29, dots(), squares(24, "oranges")), (585, stripes(), squares(24, "cyans"))):
        hang(sheet, tall, x, 98)
        hang(sheet, low, x + (tall.width - low.width) // 2, 168)
    for x, names in ((76, ("blues", "golds")), (538, ("reds", "greens"))):
        for y, name in zip((112, 160), names):
            hang(sheet, squares(26, name), x, y)
    drapes(sheet)
    sheet.save("shades/salon.png")


if __name__ == "__main__":
    salon()
