"""Paints the join screen: a lit booth for each seat, the controllers, and the sign between two rivals."""

from collections.abc import Callable

import numpy as np

from kit import RAMPS, C, Mask, Ramp, Sheet, colors, doubled, grown, lettering, moved, text_mask

SEATS = [RAMPS[name] for name in ("cyans", "oranges", "greens", "violets")]
BOOTH = (200, 90)
CONTROLLER = (60, 34)
FLOOR = 72


def oval(sheet: Sheet, x: float, y: float, across: float, down: float) -> Mask:
    return ((sheet.x - x) / across) ** 2 + ((sheet.y - y) / down) ** 2 <= 1


def booth(ramp: Ramp | None, phase: int) -> Sheet:
    """A little stage with curtains and a row of bulbs. Without a ramp, its lights are off."""
    sheet = Sheet(*BOOTH, C["void"])
    deep, dark, base, light = ramp or colors("night indigo dusk iris")
    middle = (sheet.width - 1) / 2
    across, down = sheet.x - middle, sheet.y - 44
    glow = np.clip(1 - np.hypot(across / 104, down / 70), 0, 1)
    if ramp:
        rays = np.floor((np.arctan2(down, across) / np.pi + 1) * 10 + 0.5) % 2
        sheet.shade(glow * (0.8 + 0.4 * rays), [C["void"], C["night"], deep, dark, base])
    else:
        sheet.shade(glow, colors("void night indigo"))

    boards = sheet.y >= FLOOR
    sheet.shade(np.clip(1 - np.abs(across) / 110, 0, 1) * 0.9, colors("void night indigo dusk")[: 4 if ramp else 3], boards)
    sheet.rect(0, FLOOR, sheet.width, 1, C["void"])
    sheet.paint(grown(oval(sheet, middle, 82, 48, 7) | oval(sheet, middle, 78, 48, 7)), C["void"])
    sheet.paint(oval(sheet, middle, 82, 48, 7), deep)
    sheet.paint(oval(sheet, middle, 78, 48, 7), light if ramp else base)
    sheet.paint(oval(sheet, middle, 77.5, 46, 6), base if ramp else dark)
    sheet.paint(oval(sheet, middle, 77, 38, 4), dark if ramp else deep)

    # Each curtain is tied back two thirds of the way down.
    from_edge = middle - np.abs(across)
    width = np.where(sheet.y < 58, 34 - 22 * (sheet.y / 58) ** 2, 12 + (sheet.y - 58) * 0.22)
    curtains = from_edge < width
    folds = 0.5 + 0.5 * np.cos(from_edge / width * 7 * np.pi)
    sheet.paint(grown(curtains), C["void"])
    sheet.shade(folds, colors("cocoa wine crimson" if ramp else "void night indigo"), curtains, 0.4)
    sheet.paint(curtains & (np.abs(sheet.y - 58) <= 1), C["gold"] if ramp else C["dusk"])

    sheet.rect(0, 0, sheet.width, 8, C["void"])
    sheet.rect(0, 0, sheet.width, 7, C["cocoa"] if ramp else C["night"])
    for index, x in enumerate(range(2, sheet.width, 8)):
        glass, shine = colors("dusk iris" if not ramp else "gold white" if index % 2 == phase else "rust orange")
        sheet.rounded(x, 2, 4, 4, glass)
        sheet.dot(x + 1, 3, shine)
    return sheet


def body(sheet: Sheet, mask: Mask, shades: str = "iris cloud white") -> None:
    """A moulded case, lit from above, with an outline."""
    shadow, face, shine = colors(shades)
    sheet.paint(grown(mask), C["void"])
    sheet.paint(mask, shadow)
    sheet.paint(mask & moved(mask, 0, -3), face)
    sheet.paint(mask & ~moved(mask, 0, 1), shine)


def box(sheet: Sheet, x: int, y: int, width: int, height: int) -> Mask:
    inner = (sheet.x > x) & (sheet.x < x + width - 1) & (sheet.y > y) & (sheet.y < y + height - 1)
    return grown(inner)


def button(sheet: Sheet, x: int, y: int, ramp: Ramp) -> None:
    sheet.stamp(".bbb. blbbb bbbbb dbbbd .ddd.", x, y, {"d": ramp[1], "b": ramp[2], "l": ramp[3]})


def keyboard(sheet: Sheet, ramp: Ramp) -> None:
    body(sheet, box(sheet, 1, 5, 58, 26), "dusk iris mist")

    def key(x: int, y: int, width: int, is_lit: bool = False) -> None:
        sheet.rect(x, y, width, 4, ramp[1] if is_lit else C["mist"])
        sheet.rect(x, y, width, 3, ramp[2] if is_lit else C["white"])

    for row, indent in enumerate((0, 2, 1)):
        for x in range(4 + indent, 43 if row == 2 else 54, 5):
            key(x, 8 + 5 * row, 4)
    key(4, 23, 6)
    key(11, 23, 23, True)
    key(35, 23, 5)
    for x, y in ((47, 18), (42, 23), (47, 23), (52, 23)):
        key(x, y, 4, True)


def stick(sheet: Sheet, ramp: Ramp) -> None:
    body(sheet, box(sheet, 2, 15, 56, 18), "dusk iris mist")
    sheet.paint(oval(sheet, 15, 23, 6, 3), C["void"])
    sheet.rect(13, 10, 5, 13, C["void"])
    sheet.rect(14, 10, 3, 14, C["mist"])
    sheet.rect(14, 10, 1, 14, C["white"])
    ball = oval(sheet, 15, 7, 5.6, 5.6)
    sheet.paint(grown(ball), C["void"])
    sheet.shade(1 - np.hypot(sheet.x - 13, sheet.y - 5) / 9, ramp[1:], ball, 0)
    for column, x in enumerate((31, 39, 47)):
        lift = 1 if column else 0
        button(sheet, x, 18 - lift, ramp)
        button(sheet, x - 1, 24 - lift, RAMPS["reds"] if column == 0 else ramp)


def pad(sheet: Sheet, ramp: Ramp) -> None:
    for x in (9, 39):
        body(sheet, box(sheet, x, 2, 12, 8), "dusk iris mist")
    body(sheet, oval(sheet, 14, 18, 12.5, 13.5) | oval(sheet, 45, 18, 12.5, 13.5) | box(sheet, 12, 5, 36, 21))
    sheet.rect(7, 15, 15, 5, C["indigo"])
    sheet.rect(12, 10, 5, 15, C["indigo"])
    sheet.rect(13, 11, 3, 1, C["iris"])
    sheet.rect(13, 16, 3, 3, C["night"])
    sheet.paint(oval(sheet, 45, 17, 9.6, 9.6), C["indigo"])
    for x, y in ((43, 9), (37, 15), (49, 15), (43, 21)):
        button(sheet, x, y, ramp)
    for x in (25, 30):
        sheet.rect(x, 17, 4, 2, C["iris"])
    sheet.rect(26, 9, 7, 2, ramp[1])


def mouse(sheet: Sheet, ramp: Ramp) -> None:
    shell = oval(sheet, 22, 20, 10.5, 12.5) | oval(sheet, 22, 12, 9.5, 10)
    body(sheet, shell)
    sheet.paint(shell & moved(shell, 0, 1) & (sheet.x < 22) & (sheet.y < 15), ramp[2])
    sheet.paint(shell & ((sheet.y == 15) | (sheet.x == 22) & (sheet.y < 15)), C["indigo"])
    sheet.rect(21, 6, 3, 6, C["indigo"])
    sheet.rect(22, 7, 1, 4, C["white"])
    arrow = (
        "k......... kk........ kwk....... kwwk...... kwwwk..... kwwwwk.... kwwwwwk... kwwwwwwk.. "
        "kwwwwwwwk. kwwwwwkkkk kwwkwwk... kwk.kwwk.. kk..kwwk.. .....kk..."
    )
    sheet.stamp(arrow, 40, 10, {"k": ramp[1], "w": C["white"]})


# In the order of `input::Device`.
CONTROLLERS: list[Callable[[Sheet, Ramp], None]] = [keyboard, stick, pad, mouse]


def booths() -> None:
    sheet = Sheet(2 * BOOTH[0], (len(SEATS) + 1) * BOOTH[1])
    for row, ramp in enumerate([*SEATS, None]):
        for phase in range(2):
            sheet.paste(booth(ramp, phase), phase * BOOTH[0], row * BOOTH[1])
    sheet.save("console/booths.png")


def controllers() -> None:
    sheet = Sheet(len(CONTROLLERS) * CONTROLLER[0], len(SEATS) * CONTROLLER[1])
    for row, ramp in enumerate(SEATS):
        for column, paint in enumerate(CONTROLLERS):
            picture = Sheet(*CONTROLLER)
            paint(picture, ramp)
            sheet.paste(picture, column * CONTROLLER[0], row * CONTROLLER[1])
    sheet.save("console/controllers.png")


def versus() -> None:
    sheet = Sheet(72, 110)
    sheet.draw.polygon([(48, 1), (22, 58), (35, 56), (24, 108), (52, 46), (38, 49)], C["gold"])
    bolt = sheet.solid()
    sheet.paint(grown(bolt, 2), C["wine"])
    sheet.paint(grown(bolt), C["orange"])
    sheet.paint(bolt, C["cream"])
    for letter, x, y in (("V", 7, 28), ("S", 35, 44)):
        mask = doubled(doubled(np.pad(text_mask(letter), 1)))[4:-4, 4:-4]
        sheet.paste(lettering(mask, colors("cream gold orange red"), C["wine"]), x, y - 8)
    sheet.save("console/versus.png")


if __name__ == "__main__":
    booths()
    controllers()
    versus()
