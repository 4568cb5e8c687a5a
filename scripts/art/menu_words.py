"""Paints the menu of Words: printed cards from the printer's desk."""

import random

import numpy as np
from kit import C, Sheet, colors, grown, text_mask
from menu_kit import CARD, DIVIDERS, PANEL, body, box, cut_window, dawn, glow, inset, lay, picture, rays, save_menu, sparkles
from sudoku import oval, shape
from words import ABSENT, EXACT, PRESENT, Face, blank, capital, with_letter


def piece(letter: str, face: Face, side: int = 26) -> Sheet:
    mask = capital(letter) if side > 20 else text_mask(letter)
    return with_letter(blank(face, side, side + 1, 3 if side > 20 else 2), face, mask, 0 if face is ABSENT else 3)


def print_lines(sheet: Sheet, seed: int, left: int, top: int, width: int, count: int) -> None:
    """Lines of small print."""
    dice = random.Random(seed)
    for y in range(top, top + 3 * count, 3):
        x = left
        while x < left + width - 1:
            length = min(dice.randrange(3, 9), left + width - x)
            sheet.rect(x, y, length, 1, C["walnut"])
            x += length + 1


def resume() -> Sheet:
    """A book, open at its ribbon."""
    sheet = picture()
    rays(sheet, 42, 40, "night indigo navy blue", 9)
    across = np.abs(sheet.x - 41.5)
    curl = sheet.y + 5 * np.sin(np.minimum(across / 30, 1.4) * 1.9)
    body(sheet, (across < 40) & (curl > 52) & (curl < 88), "wine wine crimson red")
    edges = (across < 37) & (curl > 48) & (curl < 84)
    sheet.paint(grown(edges), C["void"])
    sheet.paint(edges, C["tan"])
    sheet.paint(edges & (np.floor(curl) % 2 == 0), C["paper"])
    pages = (across < 35) & (curl > 46) & (curl < 79)
    sheet.paint(grown(pages) & ~edges, C["void"])
    sheet.shade(across / 13, colors("walnut tan paper paper"), pages)
    is_word = np.random.default_rng(3).random((96, 84))[np.floor(curl).astype(int) % 96, sheet.x // 2] < 0.84
    sheet.paint(pages & (np.floor(curl) % 4 == 0) & (curl > 51) & (curl < 75) & (across > 8) & (across < 31) & is_word, C["walnut"])
    body(sheet, shape(sheet, [(43, 45), (50, 43), (53, 92), (49, 87), (45, 92)]), "wine crimson red blush")
    lay(sheet, piece("G", EXACT), 13, 13)
    lay(sheet, piece("O", PRESENT), 44, 7)
    sparkles(sheet, [(7, 9, 2), (76, 34, 3), (41, 39, 2)])
    return sheet


def play() -> Sheet:
    """Three guesses, of which the last wins."""
    sheet = picture()
    sheet.shade(glow(sheet, 42, 80, 100), colors("void night pine fern"), softness=0.9)
    rows = (("TEN", (ABSENT, ABSENT, EXACT)), ("OWN", (ABSENT, PRESENT, EXACT)), ("WIN", (EXACT, EXACT, EXACT)))
    for row, (word, faces) in enumerate(rows):
        for column, (letter, face) in enumerate(zip(word, faces)):
            hop = 3 * (row == 2 and column == 1)
            lay(sheet, piece(letter, face), 2 + 27 * column, 3 + 29 * row + 3 * (row == 2) - hop, 0)
    sparkles(sheet, [(28, 62, 4), (80, 66, 3), (4, 90, 2)])
    return sheet


def challenge() -> Sheet:
    """A found letter, locked in its place."""
    sheet = picture()
    rays(sheet, 42, 56, "night wine crimson red", 11)
    for link, x in enumerate(range(-4, 92, 9)):
        y = 30 - abs(x - 42) * 0.36
        face_on, edge_on = oval(sheet, x, y, 6.4, 4.4) & ~oval(sheet, x, y, 3.4, 1.6), box(sheet, x - 6, round(y) - 1, 13, 3, 1)
        body(sheet, face_on if link % 2 else edge_on, "dusk iris mist cloud")
    reach = np.hypot(sheet.x - 41.5, np.minimum(sheet.y - 28, 0))
    body(sheet, (reach > 11) & (reach < 19) & (sheet.y < 46), "iris mist cloud white white", 1.1 - np.abs(reach - 15.5) / 4 - sheet.x / 200)
    body(sheet, box(sheet, 14, 41, 56, 48, 4), "rust rust orange gold cream white")
    sheet.rounded(24, 47, 36, 36, C["walnut"], 2)
    lay(sheet, with_letter(blank(EXACT, 32, 32, 3), EXACT, capital("H"), 3), 26, 49, 0)
    for x in (18, 63):
        for y in (46, 81):
            sheet.stamp(".w. wgr .r.", x, y, {"w": C["white"], "g": C["gold"], "r": C["walnut"]})
    sparkles(sheet, [(7, 50, 3), (76, 66, 4), (6, 82, 2), (66, 8, 2)])
    return sheet


def versus() -> Sheet:
    """Two boards, and the bolt between them."""
    sheet = picture()
    is_left = sheet.x + (sheet.y - 48) * 0.3 < 42
    rays(sheet, 42, 48, "night navy teal cyan", 9, is_left)
    rays(sheet, 42, 48, "night wine rust orange", 9, ~is_left)
    bolt = shape(sheet, [(60, -2), (38, 44), (46, 44), (24, 98), (54, 40), (45, 40), (68, -2)])
    body(sheet, bolt, "orange gold cream white")
    for column, (letter, face) in enumerate(zip("YOU", (EXACT, PRESENT, EXACT))):
        lay(sheet, piece(letter, face, 15), 2 + 16 * column, 5, 0)
    for column, (letter, face) in enumerate(zip("ME", (PRESENT, EXACT))):
        lay(sheet, piece(letter, face, 15), 50 + 16 * column, 75, 0)
    lay(sheet, with_letter(blank(EXACT, 32, 32, 3), EXACT, capital("V"), 3), 5, 28)
    lay(sheet, with_letter(blank(PRESENT, 32, 32, 3), PRESENT, capital("S"), 3), 48, 37)
    sparkles(sheet, [(74, 22, 4), (12, 74, 4), (78, 8, 2), (38, 88, 2)])
    return sheet


def daily() -> Sheet:
    """The morning paper."""
    sheet = picture()
    dawn(sheet, 42, 24)
    paper = Sheet(66, 76, C["tan"])
    paper.rect(0, 0, 64, 76, C["paper"])
    paper.rect(0, 0, 64, 1, C["white"])
    masthead = text_mask("TODAY", spacing=1)
    paper.paint(masthead, C["cocoa"], (64 - masthead.shape[1]) // 2, 5)
    paper.rect(4, 19, 56, 2, C["crimson"])
    for column, (letter, face) in enumerate(zip("NEW", (EXACT, PRESENT, EXACT))):
        lay(paper, piece(letter, face, 17), 4 + 19 * column, 25, 0)
    print_lines(paper, 1, 4, 47, 26, 9)
    print_lines(paper, 2, 34, 47, 26, 9)
    back = Sheet(66, 70, C["tan"])
    lay(sheet, back, 13, 31)
    lay(sheet, paper, 8, 26, 0)
    return sheet


def stock(width: int, height: int) -> Sheet:
    sheet = Sheet(width, height, C["walnut"])
    sheet.rect(0, 0, width - 1, height - 1, C["tan"])
    sheet.rect(0, 0, width - 1, height - 2, C["paper"])
    sheet.rect(0, 0, width - 1, 1, C["white"])
    return sheet


def blank_card() -> Sheet:
    card = stock(*CARD)
    card.paint(inset(card) == 3, C["tan"])
    cut_window(card, "cocoa")
    for x in (2, CARD[0] - 6):
        for y in (2, CARD[1] - 7):
            card.stamp(".##. #..# #..# .##.", x, y, {"#": C["rust"], ".": C["paper"]})
    return card


def galley(width: int, height: int) -> Sheet:
    """A proof in a wooden galley."""
    sheet = Sheet(width, height)
    for depth, color in enumerate(colors("void rust walnut walnut cocoa")):
        sheet.rounded(depth, depth, width - 2 * depth, height - 2 * depth, color, max(2 - depth, 0))
    sheet.paint(sheet.where(C["rust"]) & (sheet.y < 3), C["tan"])
    sheet.paste(stock(width - 10, height - 10), 5, 5)
    across, down = np.minimum(sheet.x, width - 1 - sheet.x), np.minimum(sheet.y, height - 1 - sheet.y)
    for corner_x in (sheet.x < 20, sheet.x > width - 20):
        for corner_y in (sheet.y < 20, sheet.y > height - 20):
            body(sheet, corner_x & corner_y & (across + down < 14) & (across > 0) & (down > 0), "rust orange gold cream")
    return sheet


def panel() -> Sheet:
    sheet = galley(*PANEL)
    for x in DIVIDERS:
        for top in (12, 59):
            sheet.rect(x, top, 1, 35, C["tan"])
        sheet.stamp("..#.. .###. ##### .###. ..#..", x - 2, 50, {"#": C["crimson"]})
    return sheet


if __name__ == "__main__":
    save_menu("words", blank_card, [resume, play, challenge, versus, daily], panel())
