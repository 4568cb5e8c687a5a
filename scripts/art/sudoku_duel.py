"""Paints Sudoku's duel: each seat's claim, cursor and keys, and the padlock."""

import numpy as np
from kit import C, Mask, Sheet, colors, grown
from menu_kit import body, box, disc, inset
from sudoku import CELL, bevel, key

# A cursor's sprite is this much larger than a cell on each side.
REACH = 5
# By seat: deep, dark, base and light.
SEATS = ("navy teal cyan ice", "walnut rust orange cream")


def emblem(sheet: Sheet, seat: int, size: int, margin: int) -> Mask:
    """What tells the seats apart without colour: a corner at the top left, or a dot at the bottom right."""
    if seat == 0:
        return (sheet.x + sheet.y < size + 2 * margin) & (inset(sheet) >= margin)
    centre = sheet.width - 1 - margin - size // 3
    return disc(sheet, centre, centre, size / 3 + 0.4)


def claim(seat: int, side: int = CELL) -> Sheet:
    sheet = Sheet(side, side)
    bevel(sheet, 0, 0, side, side, *colors(("ice white cyan", "gold cream orange")[seat]))
    sheet.paint(emblem(sheet, seat, side // 4, 2), colors(SEATS[seat])[1])
    return sheet


def dark_claim(seat: int) -> Sheet:
    sheet = Sheet(CELL, CELL)
    deep, dark, base, _ = colors(SEATS[seat])
    bevel(sheet, 0, 0, CELL, CELL, deep, dark, C["night"])
    sheet.paint(emblem(sheet, seat, CELL // 4, 2), base)
    return sheet


def cursor(seat: int, is_locked: bool) -> Sheet:
    """A frame, which is broken into dashes while its seat is locked out."""
    side = CELL + 2 * REACH
    sheet = Sheet(side, side)
    ring = box(sheet, 2, 2, side - 4, side - 4, 2) & (inset(sheet) < 6)
    if is_locked:
        ring &= (np.where(np.abs(sheet.x - side // 2) > np.abs(sheet.y - side // 2), sheet.y, sheet.x) - 1) % 8 > 3
    _, dark, base, light = SEATS[seat].split()
    body(sheet, ring | emblem(sheet, seat, (14, 17)[seat], 1), f"{dark} {base} {light}")
    return sheet


def padlock() -> None:
    sheet = Sheet(56, 70)
    reach = np.hypot(sheet.x - 27.5, np.minimum(sheet.y - 19, 0))
    body(sheet, (reach > 10) & (reach < 17.5) & (sheet.y < 32), "iris mist cloud white white", 1.1 - np.abs(reach - 14) / 4)
    body(sheet, box(sheet, 1, 28, 54, 41, 4), "rust orange gold cream white")
    face = box(sheet, 8, 33, 40, 31, 2)
    sheet.paint(grown(face), C["rust"])
    sheet.paint(face, C["wine"])
    sheet.save("sudoku/duel-padlock.png")


def marks() -> None:
    """A row for each seat: its claim, its cursor, its cursor while it is locked out, and its claim on the dark board."""
    side = CELL + 2 * REACH
    sheet = Sheet(4 * side, 2 * side)
    for seat in range(2):
        sheet.paste(claim(seat), REACH, seat * side + REACH)
        sheet.paste(dark_claim(seat), 3 * side + REACH, seat * side + REACH)
        for column, is_locked in ((1, False), (2, True)):
            sheet.paste(cursor(seat, is_locked), column * side, seat * side)
    sheet.save("sudoku/duel-marks.png")


def keys() -> None:
    """A row of nine-slices for each seat: a key, and a lit one."""
    sheet = Sheet(48, 48)
    rows = (("night navy teal cyan", "navy teal cyan ice"), ("cocoa walnut rust orange", "walnut rust orange cream"))
    for seat, row in enumerate(rows):
        for column, shades in enumerate(row):
            sheet.paste(key(shades), 24 * column, 24 * seat)
    sheet.save("sudoku/duel-keys.png")


if __name__ == "__main__":
    for painter in (marks, keys, padlock):
        painter()
