"""Paints the seals and icons of the games' menus."""

import numpy as np
from kit import C, Sheet
from menu_kit import body, box
from sudoku import oval, shape

SIDE = 22
GOLD = "rust orange gold gold cream"


def flame() -> Sheet:
    sheet = Sheet(SIDE, SIDE)
    tongues = shape(sheet, [(4, 13), (5, 6), (8, 9), (11, 1), (15, 8), (17, 6), (18, 14)])
    body(sheet, tongues | oval(sheet, 11, 14, 7.4, 6.4), "crimson red orange orange gold")
    sheet.paint(oval(sheet, 11, 16, 3.4, 3.6) | shape(sheet, [(8, 15), (11, 8), (14, 15)]), C["cream"])
    return sheet


def seal(shades: str, mark: str, ink: str) -> Sheet:
    sheet = Sheet(SIDE, SIDE)
    dx, dy = sheet.x - 10.5, sheet.y - 10.5
    body(sheet, np.hypot(dx, dy) < 9 + np.cos(np.arctan2(dx, dy) * 8), shades)
    sheet.stamp(mark, 6, 6, {"#": C[ink]})
    return sheet


def trophy() -> Sheet:
    sheet = Sheet(SIDE, SIDE)
    body(sheet, oval(sheet, 10.5, 7, 9.6, 4.6) & ~oval(sheet, 10.5, 7, 7.6, 2.8), "orange gold gold")
    body(sheet, box(sheet, 9, 11, 4, 7) | (oval(sheet, 10.5, 4, 6.4, 9.6) & (sheet.y > 1)), GOLD)
    body(sheet, box(sheet, 6, 17, 10, 3), "walnut rust tan")
    sheet.rect(7, 4, 1, 5, C["white"])
    return sheet


def book() -> Sheet:
    sheet = Sheet(SIDE, SIDE)
    body(sheet, box(sheet, 3, 2, 16, 18, 1), "navy blue blue sky")
    sheet.rect(5, 3, 1, 13, C["navy"])
    sheet.rect(5, 17, 14, 2, C["paper"])
    sheet.stamp(".####. ##..## ....## ...##. ..##.. ..##.. ...... ..##.. ..##..", 9, 5, {"#": C["white"]})
    return sheet


def gear() -> Sheet:
    sheet = Sheet(SIDE, SIDE)
    dx, dy = sheet.x - 10.5, sheet.y - 10.5
    teeth = (np.minimum(abs(dx), abs(dy)) < 2) | (abs(abs(dx) - abs(dy)) < 2.5)
    reach = np.hypot(dx, dy)
    body(sheet, (reach > 3) & (reach < np.where(teeth, 9.3, 6.8)), "mist cloud cloud white white")
    return sheet


def medal() -> Sheet:
    sheet = Sheet(SIDE, SIDE)
    body(sheet, shape(sheet, [(12, 1), (17, 1), (13, 9), (9, 9)]), "navy blue blue sky")
    body(sheet, shape(sheet, [(4, 1), (9, 1), (12, 9), (8, 9)]), "crimson red red blush")
    body(sheet, oval(sheet, 10.5, 14, 6.6, 6.6), GOLD)
    sheet.stamp("..##.. ..##.. ###### .####. .####. .#..#.", 8, 11, {"#": C["rust"]})
    return sheet


def badges() -> None:
    """In the order of `Badge` in src/arcade/screens/game_menu/badges.rs."""
    cells = [
        flame(),
        seal("wine crimson red red blush", "...####... " * 3 + "....##.... " * 3 + ".......... ....##.... ....##....", "white"),
        seal("pine fern green green lime", ".......... ........## .......### ......###. ##...###.. ###.###... .#####.... ..###.....", "white"),
        trophy(),
        book(),
        gear(),
        medal(),
    ]
    sheet = Sheet(SIDE * len(cells), SIDE)
    for column, cell in enumerate(cells):
        sheet.paste(cell, SIDE * column, 0)
    sheet.save("console/badges.png")


if __name__ == "__main__":
    badges()
