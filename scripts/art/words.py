"""Paints the tiles, keys, frames, logo and marquee of Words."""

from dataclasses import dataclass

import numpy as np
from kit import C, RAMPS, Color, Mask, Ramp, Sheet, alpha, colors, doubled, grown, lettering, moved, ramp, text_mask
from words_desk import backdrop

# Slab-serif poster type, one word a row.
ALPHABET = {
    "A": "...###... ...###... ..##.##.. ..##.##.. .##...##. .#######. .##...##. .##...##. ####.####",
    "B": "#######. .##...## .##...## .##...## .######. .##...## .##...## .##...## #######.",
    "C": "..####.# .##..### ##....## ##...... ##...... ##...... ##....## .##...## ..#####.",
    "D": "#######.. .##...##. .##....## .##....## .##....## .##....## .##....## .##...##. #######..",
    "E": "######## .##...## .##..... .##..#.. .#####.. .##..#.. .##..... .##...## ########",
    "F": "######## .##...## .##..... .##..#.. .#####.. .##..#.. .##..... .##..... #####...",
    "G": "..####.#. .##..###. ##....##. ##....... ##..##### ##....##. ##....##. .##...##. ..#####..",
    "H": "####.#### .##...##. .##...##. .##...##. .#######. .##...##. .##...##. .##...##. ####.####",
    "I": "###### ..##.. ..##.. ..##.. ..##.. ..##.. ..##.. ..##.. ######",
    "J": "...##### .....##. .....##. .....##. .....##. ##...##. ##...##. ##...##. .#####..",
    "K": "####.#### .##...##. .##..##.. .##.##... .####.... .##.##... .##..##.. .##...##. ####.####",
    "L": "#####... .##..... .##..... .##..... .##..... .##..... .##...## .##...## ########",
    "M": "###.....### .###...###. .####.####. .##.###.##. .##..#..##. .##.....##. .##.....##. .##.....##. ####...####",
    "N": "###...#### .###...##. .####..##. .##.##.##. .##..####. .##...###. .##....##. .##....##. ####...##.",
    "O": "..#####.. .##...##. ##.....## ##.....## ##.....## ##.....## ##.....## .##...##. ..#####..",
    "P": "#######. .##...## .##...## .##...## .######. .##..... .##..... .##..... #####...",
    "Q": "..#####.. .##...##. ##.....## ##.....## ##.....## ##..##.## .##..###. ..#####.. ......###",
    "R": "#######.. .##...##. .##...##. .##...##. .######.. .##.##... .##..##.. .##...##. ####..###",
    "S": ".#####.# ##...### ##....## ####.... .######. ....#### ##....## ###...## #.#####.",
    "T": "########## ##..##..## #...##...# ....##.... ....##.... ....##.... ....##.... ....##.... ..######..",
    "U": "####.#### .##...##. .##...##. .##...##. .##...##. .##...##. .##...##. .##...##. ..#####..",
    "V": "####.#### .##...##. .##...##. .##...##. ..##.##.. ..##.##.. ..##.##.. ...###... ...###...",
    "W": "####...#### .##.....##. .##.....##. .##..#..##. .##.###.##. .##.###.##. .####.####. ..###.###.. ..##...##..",
    "X": "####.#### .##...##. ..##.##.. ...###... ...###... ...###... ..##.##.. .##...##. ####.####",
    "Y": "####..#### .##....##. ..##..##.. ...####... ....##.... ....##.... ....##.... ....##.... ..######..",
    "Z": "######## ##....## .....##. ....##.. ...##... ..##.... .##..... ##....## ########",
}


@dataclass(frozen=True)
class Face:
    shape: str
    shades: Ramp
    ink: Color
    # The colour just under the letter, which presses it in or raises it.
    relief: Color | None = None


# In the order of `Face` in src/games/words/view/tiles.rs.
FACES = [
    Face("slot", ramp("void night night indigo"), C["tan"]),
    Face("block", ramp("walnut tan paper white"), C["cocoa"], C["white"]),
    Face("sunk", ramp("void night indigo dusk"), C["cloud"], C["night"]),
    Face("round", RAMPS["golds"], C["cocoa"], C["cream"]),
    Face("square", RAMPS["greens"], C["void"], C["lime"]),
    Face("round", ramp("navy blue sky ice"), C["void"], C["ice"]),
    Face("square", RAMPS["oranges"], C["void"], C["gold"]),
]
EMPTY, PLAIN, ABSENT, PRESENT, EXACT = FACES[:5]


def outline(sheet: Sheet, shape: str, height: int) -> Mask:
    if shape == "round":
        across, down = (sheet.x + 0.5) / sheet.width * 2 - 1, (sheet.y + 0.5) / height * 2 - 1
        return np.abs(across) ** 2.25 + np.abs(down) ** 2.25 <= 1
    stencil = Sheet(sheet.width, sheet.height)
    stencil.rounded(0, 0, sheet.width, height, C["white"], 0 if shape == "square" else 1 + (sheet.width > 20))
    return stencil.solid()


def blank(face: Face, width: int, height: int, depth: int) -> Sheet:
    """A piece seen from above, with `depth` pixels of its near side showing."""
    sheet = Sheet(width, height)
    deep, dark, base, light = face.shades
    if face.shape in ("slot", "sunk"):
        hollow = outline(sheet, face.shape, height)
        sheet.paint(hollow, base)
        sheet.paint(hollow & ~(moved(hollow, 0, -1) & moved(hollow, -1, 0)), light)
        if depth > 1:
            sheet.paint(hollow & ~(moved(hollow, 0, 3) & moved(hollow, 2, 0)), dark)
        sheet.paint(hollow & ~(moved(hollow, 0, 1) & moved(hollow, 1, 0)), light if face.shape == "slot" else dark)
        return sheet
    top = outline(sheet, face.shape, height - depth)
    for down in range(depth, 0, -1):
        sheet.paint(moved(top, 0, down), deep if down == depth > 1 else dark)
    sheet.paint(top, base)
    if depth > 1:
        sheet.paint(top & ~moved(top, -1, 0), dark)
    sheet.paint(top & ~(moved(top, 0, 1) & moved(top, 1, 0)), light)
    if face.shape == "square" and depth > 1:
        # Corner marks tell an exact piece from a plain one without colour.
        rim_x, rim_y = np.minimum(sheet.x, width - 1 - sheet.x), np.minimum(sheet.y, height - depth - 1 - sheet.y)
        sheet.paint((rim_x >= 2) & (rim_y >= 2) & (rim_x + rim_y <= 6), deep)
    return sheet


def with_letter(sheet: Sheet, face: Face, letter: Mask, depth: int) -> Sheet:
    x, y = (sheet.width - letter.shape[1]) // 2, (sheet.height - depth - letter.shape[0] + 1) // 2
    if face.relief:
        sheet.paint(letter, face.relief, x, y + 1)
    sheet.paint(letter, face.ink, x, y)
    return sheet


def capital(letter: str) -> Mask:
    """Twice the size of its drawing, with the curves smoothed and the serifs left square."""
    return enlarged(np.array([[dot == "#" for dot in row] for row in ALPHABET[letter].split()]))


def enlarged(mask: Mask) -> Mask:
    return doubled(np.pad(mask, 1))[2:-2, 2:-2] | np.kron(mask, np.ones((2, 2), dtype=bool))


def tiles() -> None:
    sheet = Sheet(27 * 32, len(FACES) * 32)
    for row, face in enumerate(FACES):
        sheet.paste(blank(face, 32, 32, 3), 26 * 32, row * 32)
        for column, letter in enumerate(ALPHABET):
            tile = with_letter(blank(face, 32, 32, 3), face, capital(letter), 0 if face in (EMPTY, ABSENT) else 3)
            sheet.paste(tile, column * 32, row * 32)
    sheet.save("words/tiles.png")


def blanks() -> None:
    sheet = Sheet(3 * 26, len(FACES) * 26)
    for row, face in enumerate(FACES):
        for column, size in enumerate([(26, 25, 3), (15, 16, 1), (11, 11, 0)]):
            sheet.paste(blank(face, *size), column * 26, row * 26)
    sheet.save("words/blanks.png")


def frames() -> None:
    chase, tray, slip = (Sheet(32, 32) for _ in range(3))
    for inset, color in enumerate(colors("void iris dusk dusk dusk indigo walnut rust walnut void")):
        chase.rounded(inset, inset, 32 - 2 * inset, 32 - 2 * inset, color, max(3 - inset, 0))
    chase.paint(chase.where(C["iris"]) & (chase.y < 4), C["mist"])
    chase.paint(chase.where(C["iris"]) & (chase.y > 27), C["indigo"])
    for x, y in [(2, 2), (25, 2), (2, 25), (25, 25)]:
        chase.stamp(".ooo. ocggo ogrgo oggro .ooo.", x, y, dict(zip("ocgr", colors("cocoa cream gold rust"))))

    for inset, color in enumerate(colors("void rust walnut walnut void cocoa")):
        tray.rounded(inset, inset, 32 - 2 * inset, 32 - 2 * inset, color, max(2 - inset, 0))
    tray.paint(tray.where(C["rust"]) & (tray.y < 3), C["tan"])
    tray.paint(tray.where(C["rust"]) & (tray.y > 28), C["cocoa"])

    slip.rect(1, 2, 31, 30, alpha(C["void"], 130))
    slip.rect(0, 0, 31, 30, C["paper"])
    slip.rect(0, 0, 31, 1, C["white"])
    slip.rect(0, 29, 31, 1, C["tan"])
    for x in (3, 27):
        slip.rect(x, 3, 1, 24, C["crimson"])

    sheet = Sheet(96, 32)
    for column, frame in enumerate((chase, tray, slip)):
        sheet.paste(frame, column * 32, 0)
    sheet.save("words/frames.png")


def card() -> None:
    """116 by 148 of printed card, under a clip that stands 8 pixels above it."""
    sheet = Sheet(119, 160)
    sheet.rect(3, 12, 116, 148, alpha(C["void"], 140))
    sheet.rect(2, 10, 115, 148, C["tan"])
    sheet.rect(0, 8, 116, 148, C["walnut"])
    sheet.rect(0, 8, 115, 147, C["paper"])
    sheet.rect(0, 8, 115, 1, C["white"])
    sheet.draw.rectangle((4, 12, 110, 150), outline=C["tan"])
    for x, y in [(3, 11), (108, 11), (3, 148), (108, 148)]:
        sheet.stamp(".##. #..# #..# .##.", x, y, {"#": C["rust"], ".": C["paper"]})
    for x in (12, 64):
        sheet.rect(x, 41, 40, 1, C["walnut"])
    sheet.stamp("..#.. .###. ##### .###. ..#..", 56, 39, {"#": C["crimson"]})
    sheet.draw.ellipse((52, 0, 63, 10), outline=C["void"], width=3)
    sheet.draw.ellipse((53, 1, 62, 9), outline=C["gold"])
    sheet.rounded(42, 7, 32, 10, C["void"], 2)
    for y, color in enumerate(colors("cream gold gold gold orange orange rust rust"), 8):
        sheet.rect(43 + (y in (8, 15)), y, 30 - 2 * (y in (8, 15)), 1, color)
    sheet.save("words/card.png")


def logo() -> None:
    """Five pieces of type in a composing stick."""
    sheet = Sheet(260, 72)
    sheet.rounded(0, 52, 260, 19, C["void"], 2)
    sheet.rounded(0, 22, 9, 40, C["void"], 2)
    sheet.rounded(251, 36, 9, 30, C["void"], 2)
    for y, color in enumerate(colors("night night indigo indigo dusk dusk dusk iris iris cloud mist mist iris iris iris dusk indigo"), 53):
        sheet.rect(1, y, 258, 1, color)
    for x, top in ((1, 23), (252, 37)):
        for dx, color in enumerate(colors("cloud mist mist iris iris iris dusk")):
            sheet.rect(x + dx, top + (dx in (0, 6)), 1, 63 - top - (dx in (0, 6)), color)
    for x in range(12, 250, 4):
        sheet.rect(x, 64, 1, 2 + 2 * (x % 24 == 12), C["indigo"])
    for index, (letter, face, lift) in enumerate(zip("WORDS", (EXACT, PRESENT, EXACT, PLAIN, EXACT), (0, 7, 0, 3, 0))):
        piece = blank(face, 46, 52, 6)
        # The W loses its outer serifs, and every letter some rows, to fit its block.
        mask = enlarged(capital(letter))[:, 3:-3] if letter == "W" else enlarged(capital(letter))
        mask = mask[np.arange(32) * len(mask) // 32]
        raised = lettering(mask, colors("white white paper" if face is EXACT else "crimson crimson wine"), face.shades[0], 2)
        piece.paste(raised, (46 - raised.width) // 2, 6)
        x, y = 11 + 48 * index, 9 - lift
        sheet.paint(grown(np.pad(piece.solid(), 1)), C["void"], x - 1, y - 1)
        sheet.paste(piece, x, y)
    sheet.save("words/logo.png")


def marquee() -> None:
    sheet = Sheet(96, 26)
    sheet.shade(1.1 - np.hypot((sheet.x - 48) / 70, (sheet.y - 13) / 20), colors("void pine fern"))
    for index, (letter, face) in enumerate(zip("WORDS", (EXACT, PRESENT, EXACT, PLAIN, EXACT))):
        piece = with_letter(blank(face, 17, 19, 1), face, text_mask(letter), 2)
        x, y = 3 + 18 * index, 4 - index % 2
        sheet.paint(grown(np.pad(piece.solid(), 1)), C["void"], x - 1, y - 1)
        sheet.paste(piece, x, y)
    sheet.save("words/marquee.png")


if __name__ == "__main__":
    for painter in (tiles, blanks, frames, card, logo, marquee, backdrop):
        painter()
