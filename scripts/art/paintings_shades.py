"""Paints Odd Shade's paintings, the strokes in which they regain their colour, their frame and the score's digits."""

import random

import numpy as np
from brushes import HEIGHT, WIDTH, Canvas
from creatures import chameleon, fox, koi, peacock
from kit import C, Sheet, alpha, colors, moved
from landscapes import aurora, balloons, harbour, lighthouse, tulips
from menu_kit import inset

# As PAINTINGS and STROKES in src/games/shades/paintings.rs.
PAINTERS = (balloons, koi, lighthouse, tulips, fox, harbour, aurora, peacock, chameleon)
STROKES = 120
PIP = (20, 16)


def strokes() -> Sheet:
    """Slanting dabs that spread from the lower left. Each pixel's transparency is its dab's number."""
    sheet, dice = Sheet(WIDTH, HEIGHT), random.Random(1)
    spots = [((column + 0.25 + row % 2 / 2) * WIDTH / 10 + dice.uniform(-2, 2), row * 8 + 4 + dice.uniform(-1.5, 1.5)) for row in range(12) for column in range(10)]
    spots.sort(key=lambda spot: np.hypot(spot[0] - 24, spot[1] - 60) + dice.uniform(-9, 9))
    along, across = sheet.x * 0.88 - sheet.y * 0.47, sheet.x * 0.47 + sheet.y * 0.88
    bristles = np.array([dice.uniform(-2.5, 2.5) for _ in range(160)])[(across / 1.5).astype(int)]
    nearest = np.argmin([np.hypot((along + bristles - x * 0.88 + y * 0.47) / 2.2, across - x * 0.47 - y * 0.88) for x, y in spots], axis=0)
    for number in range(STROKES):
        sheet.paint(nearest == number, alpha(C["void"], 255 - number))
    return sheet


def frame() -> Sheet:
    """Its corners are 10 pixels square, and its sides are stretched."""
    sheet = Sheet(21, 21)
    depth = inset(sheet)
    is_lit = np.minimum(sheet.x, sheet.y) == depth
    for step, (lit, shaded) in enumerate(zip(colors("void cream gold rust cocoa"), colors("void rust orange gold cocoa"))):
        sheet.paint((depth == step) & is_lit, lit)
        sheet.paint((depth == step) & ~is_lit, shaded)
    corner = Sheet(10, 10)
    corner.stamp("oooooooooo ocwcrccrco owgcrggrgo occgrrorro orrroooooo ocgro..... ocgoo..... orrro..... ocgro..... ooooo.....", 0, 0, dict(zip("ocwgr", colors("void cream white gold rust"))))
    for turn, place in ((0, (0, 0)), (90, (0, 11)), (180, (11, 11)), (270, (11, 0))):
        sheet.image.paste(corner.image.rotate(turn), place)
    return sheet


def small_frame(width: int, height: int, rim: str) -> Sheet:
    sheet = Sheet(width, height, C["void"])
    sheet.rect(1, 1, width - 2, height - 2, C[rim])
    sheet.rect(2, 2, width - 4, height - 4, C["night"])
    return sheet


def tiny(painting: Sheet) -> Sheet:
    """Each pixel has the commonest colour of 8 by 8."""
    sheet, pixels = small_frame(*PIP, "gold"), np.array(painting.image)
    for row in range(12):
        for column in range(16):
            found, counts = np.unique(pixels[row * 8:row * 8 + 8, column * 8:column * 8 + 8].reshape(-1, 4), axis=0, return_counts=True)
            sheet.dot(2 + column, 2 + row, tuple(found[counts.argmax()].tolist()))
    return sheet


def pips(paintings: list[Canvas]) -> Sheet:
    empty, wheel, history = small_frame(*PIP, "grey"), small_frame(*PIP, "tan"), small_frame(*PIP, "tan")
    empty.rect(2, 2, 16, 12, C["charcoal"])
    petal = np.floor(np.arctan2(wheel.x - 9.5, 7.5 - wheel.y) * 4 / np.pi) % 8
    for index, color in enumerate(colors("red orange gold green cyan blue violet pink")):
        wheel.paint((np.hypot(wheel.x - 9.5, wheel.y - 7.5) < 5.6) & (petal == index), color)
        history.rect(3 + index % 4 * 4, 4 + index // 4 * 5, 2, 3, color)
    cells = [*map(tiny, paintings), empty, wheel, history]
    sheet = Sheet(PIP[0] * len(cells), PIP[1])
    for index, cell in enumerate(cells):
        sheet.paste(cell, index * PIP[0], 0)
    return sheet


def icon() -> Sheet:
    sheet = Sheet(20, 20)
    sheet.stamp("....cc.... ..tt..tt.. tt......tt", 5, 0, {"c": C["cream"], "t": C["tan"]})
    sheet.paste(small_frame(*PIP, "gold"), 0, 3)
    sheet.rect(2, 5, 16, 12, C["sky"])
    sheet.paint(np.hypot(sheet.x - 13.5, sheet.y - 8.5) < 2.2, C["cream"])
    inside = (inset(sheet) >= 2) & (sheet.y < 17)
    sheet.paint(inside & (sheet.y > 8 + np.abs(sheet.x - 6.5)), C["plum"])
    sheet.paint(inside & (sheet.y > 12 + np.abs(sheet.x - 13.5) / 3), C["green"])
    return sheet


# Nine pixels wide. A row with a count after it is repeated.
DIGITS = (
    "..#####.. .#######. ###...###*14 .#######. ..#####..",
    "....###.. ...####.. ..#####.. .######.. ....###..*14",
    "..#####.. .#######. ###...###*3 ......###*2 .....#### ....####. ...####.. ..####... .####.... ####..... ###......*3 #########*2",
    "..#####.. .#######. ###...###*2 ......###*3 ...#####.*2 ......###*5 ###...###*2 .#######. ..#####..",
    "....####.*2 ...#####.*2 ..##.###.*3 .##..###.*2 ##...###.*3 #########*2 .....###.*4",
    "#########*2 ###......*4 #######.. ########. ......###*6 ###...###*2 .#######. ..#####..",
    "..#####.. .#######. ###...###*2 ###......*3 #######.. ########. ###...###*7 .#######. ..#####..",
    "#########*2 ......###*3 .....###.*3 ....###..*3 ...###...*3 ..###....*4",
    "..#####.. .#######. ###...###*5 .#######.*2 ###...###*7 .#######. ..#####..",
    "..#####.. .#######. ###...###*7 .######## ..####### ......###*3 ###...###*2 .#######. ..#####..",
    "...*15 ##.*4 #..",
)


def digits() -> Sheet:
    """Cells of 12 by 22, as DIGIT in src/games/shades/layout/placards.rs."""
    sheet = Sheet(12 * len(DIGITS), 44)
    for row, names in enumerate(("cream gold gold gold orange", "white cream cream cream gold")):
        for column, typed in enumerate(DIGITS):
            rows = (word.partition("*") for word in typed.split())
            cell = Sheet(12, 22)
            cell.stamp(" ".join(f"{marks} " * int(count or 1) for marks, _, count in rows), 1, 1, {"#": C["white"]})
            face = cell.solid()
            cell.paint(moved(face, 1, 1), C["void"])
            cell.shade((cell.y - 1) / 18, colors(names), face, 0)
            sheet.paste(cell, 12 * column, 22 * row)
    return sheet


def main() -> None:
    paintings, sheet = [paint() for paint in PAINTERS], Sheet(WIDTH, HEIGHT * len(PAINTERS))
    for index, painting in enumerate(paintings):
        sheet.paste(painting, 0, index * HEIGHT)
    sheet.save("shades/paintings.png")
    strokes().save("shades/painting-strokes.png")
    frame().save("shades/painting-frame.png")
    pips(paintings).save("shades/painting-pips.png")
    icon().save("shades/gallery-icon.png")
    digits().save("shades/score-digits.png")


if __name__ == "__main__":
    main()
