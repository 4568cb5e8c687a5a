"""Paints the boards that top tens, statistics and recent games are written on, in the materials of each game's menu."""

from collections.abc import Callable

import menu_blocks
import menu_moon
import menu_pentathlon
import menu_shades
import menu_sudoku
import menu_words
from kit import C, Sheet, colors
from menu_kit import lay, sparkles

# The player's plate lies to the right of the board on each sheet.
BOARD, PLATE = (520, 272), (96, 126)


def blocks(width: int, height: int) -> Sheet:
    sheet = menu_blocks.housing(width, height)
    for x in (0, width - 6):
        for y in range(34, height - 20, 100):
            menu_blocks.clamp(sheet, x, y)
    if (width, height) == BOARD:
        for rows, x, y in (("jjj j..", 0, 0), ("ttt ..t", width - 18, 0)):
            lay(sheet, menu_blocks.tiles(rows, 6), x, y, 0)
    return sheet


def words(width: int, height: int) -> Sheet:
    return menu_words.galley(width, height)


def sudoku(width: int, height: int) -> Sheet:
    """A page of a notebook, with a red margin and a row of wire loops."""
    sheet = menu_sudoku.page(width, height)
    if (width, height) == BOARD:
        sheet.rect(9, 1, 1, height - 4, C["red"])
        sheet.rect(11, 1, 1, height - 4, C["blush"])
        for x in range(22, width - 12, 14):
            sheet.stamp(".oo. ocmo owmo owmo ocio oooo .oo.", x, 0, dict(zip("ocwmi", colors("cocoa cloud white mist iris"))))
    return sheet


def moon(width: int, height: int) -> Sheet:
    sheet = menu_moon.gilt(width, height)
    sparkles(sheet, [(x, y, 4) for x in (6, width - 7) for y in (6, height - 7)])
    return sheet


def shades(width: int, height: int) -> Sheet:
    sheet = Sheet(width, height, C["cocoa" if (width, height) == BOARD else "wine"])
    menu_shades.gilt(sheet)
    return sheet


def pentathlon(width: int, height: int) -> Sheet:
    sheet = menu_pentathlon.scoreboard(width, height)
    menu_pentathlon.stripes(sheet, width // 2, height - 6, width // 16)
    return sheet


def save(material: Callable[[int, int], Sheet]) -> None:
    sheet = Sheet(BOARD[0] + PLATE[0], BOARD[1])
    sheet.paste(material(*BOARD), 0, 0)
    sheet.paste(material(*PLATE), BOARD[0], 0)
    sheet.save(f"{material.__name__}/boards.png")


if __name__ == "__main__":
    for game in (blocks, words, sudoku, moon, shades, pentathlon):
        save(game)
