"""What the painters of the games' menus share: sizes, props, and the making of a sheet of cards."""

import random
from collections.abc import Callable, Sequence

import numpy as np
from kit import RAMPS, C, Field, Mask, Sheet, colors, grown, moved
from moon import sparkle
from sudoku import oval, shape

# As MENU_CARD and MENU_PANEL in src/games/menu.rs.
CARD, PANEL = (96, 140), (568, 106)
# The size of a card's picture, and how far it is from the card's top and sides.
PICTURE, MARGIN = (84, 96), 6
# Where the panel's three columns part.
DIVIDERS = (139, 433)


def picture() -> Sheet:
    return Sheet(*PICTURE)


def box(sheet: Sheet, x: int, y: int, width: int, height: int, cut: int = 0) -> Mask:
    stencil = Sheet(sheet.width, sheet.height)
    stencil.rounded(x, y, width, height, C["white"], cut)
    return stencil.solid()


def disc(sheet: Sheet, x: float, y: float, radius: float) -> Mask:
    return oval(sheet, x, y, radius, radius)


def inset(sheet: Sheet) -> Field:
    """Each pixel's distance from the nearest edge."""
    return np.minimum(np.minimum(sheet.x, sheet.width - 1 - sheet.x), np.minimum(sheet.y, sheet.height - 1 - sheet.y))


def glow(sheet: Sheet, x: float, y: float, reach: float) -> Field:
    """1 at a point, and 0 at this distance from it."""
    return 1 - np.hypot(sheet.x - x, sheet.y - y) / reach


def body(sheet: Sheet, mask: Mask, shades: str, field: Field | None = None) -> None:
    """An outlined solid, lit from the top left. Its first and last shades are its edges."""
    dark, *middle, light = colors(shades)
    ys, xs = np.nonzero(mask)
    if field is None:
        field = 1.1 - 0.6 * (sheet.x - xs.min()) / (np.ptp(xs) + 1) - 0.6 * (sheet.y - ys.min()) / (np.ptp(ys) + 1)
    sheet.paint(grown(mask), C["void"])
    sheet.shade(field, middle, mask, 0.4)
    sheet.paint(mask & ~(moved(mask, -1, 0) & moved(mask, 0, -1)), dark)
    sheet.paint(mask & ~(moved(mask, 1, 0) & moved(mask, 0, 1)), light)


def lay(sheet: Sheet, thing: Sheet, x: int, y: int, shadow: int = 2) -> None:
    """Puts down a thing, with an outline and a dithered shadow."""
    layer = Sheet(sheet.width, sheet.height)
    layer.paste(thing, x, y)
    outline = grown(layer.solid())
    sheet.paint(outline | (moved(outline, shadow, shadow) & ((sheet.x + sheet.y) % 2 == 0)), C["void"])
    sheet.paste(layer, 0, 0)


def centred(sheet: Sheet, thing: Sheet, x: int, y: int) -> None:
    sheet.paste(thing, x - thing.width // 2, y - thing.height // 2)


def rays(sheet: Sheet, x: float, y: float, shades: str, count: int = 10, mask: Mask | None = None) -> None:
    spokes = np.sign(np.cos(np.arctan2(sheet.x - x + 0.3, sheet.y - y + 0.3) * count))
    sheet.shade(glow(sheet, x, y, 88) * 0.95 + 0.12 * spokes, colors(shades), mask)


def stars(sheet: Sheet, seed: int, count: int = 22, lowest: int = 70) -> None:
    dice = random.Random(seed)
    for _ in range(count):
        sheet.dot(dice.randrange(sheet.width), dice.randrange(lowest), dice.choice(colors("iris mist mist cloud")))


def sparkles(sheet: Sheet, places: Sequence[tuple[int, int, int]], ramp: str = "golds") -> None:
    """Each is x, y and its reach."""
    for x, y, reach in places:
        sparkle(sheet, x, y, reach, RAMPS[ramp])


def dawn(sheet: Sheet, x: int, y: int) -> None:
    """The rising sun that is behind every Daily."""
    rays(sheet, x, y, "plum crimson red orange gold", 12)
    sheet.paint(disc(sheet, x, y, 19), C["gold"])
    sheet.paint(disc(sheet, x, y, 17), C["cream"])


def calendar(width: int, height: int, band: str = "wine crimson red blush") -> Sheet:
    """A tear-off calendar. Its blank page starts 15 pixels down."""
    sheet = Sheet(width, height)
    deep, dark, base, light = colors(band)
    sheet.rect(0, 4, width, height - 4, C["walnut"])
    sheet.rect(0, 4, width, height - 5, C["paper"])
    sheet.rect(0, height - 4, width, 1, C["tan"])
    sheet.rect(0, 4, width - 1, height - 8, C["white"])
    for y, color in enumerate([light] + [base] * 6 + [dark] * 2 + [deep], 4):
        sheet.rect(0, y, width, 1, color)
    sheet.paint((sheet.y == 15) & (sheet.x % 2 == 0), C["tan"])
    corner = (width - 1 - sheet.x) + (height - 5 - sheet.y)
    sheet.paint((corner < 7) & (sheet.y < height - 4), C["tan"])
    sheet.paint((corner >= 6) & (sheet.x > width - 8) & (sheet.y > height - 12) & (sheet.y < height - 4), C["cloud"])
    for x in (width // 4 - 2, width - width // 4 - 3):
        sheet.stamp(".ooo. owmio " + "owmio " * 5 + "omiio .ooo.", x, 0, dict(zip("owmi", colors("void white cloud mist"))))
    return sheet


def pencil(sheet: Sheet, tip: tuple[int, int], end: tuple[int, int], barrel: str = "rust orange gold") -> None:
    length = float(np.hypot(end[0] - tip[0], end[1] - tip[1]))
    dx, dy = (end[0] - tip[0]) / length, (end[1] - tip[1]) / length
    along = (sheet.x - tip[0]) * dx + (sheet.y - tip[1]) * dy
    across = (sheet.y - tip[1]) * dx - (sheet.x - tip[0]) * dy
    mask = (along > 0) & (along < length) & (np.abs(across) < np.minimum(4.6, along / 2.8 + 0.4))
    sheet.paint(grown(mask) | (moved(mask, 3, 4) & ((sheet.x + sheet.y) % 2 == 0)), C["void"])
    parts = ((0, "void charcoal"), (5, "tan paper white"), (13, barrel), (length - 13, "iris cloud white"), (length - 8, "crimson red blush"))
    for start, shades in parts:
        sheet.shade(0.5 - across / 7, colors(shades), mask & (along >= start), 0.1)


def magnifier(sheet: Sheet, view: Sheet, x: int, y: int, radius: int) -> None:
    """A brass lens through which `view` is seen, with its handle to the bottom right."""
    near, far = round(radius * 0.72), round(radius * 0.72) + 20
    handle = shape(sheet, [(x + near, y + near), (x + far, y + far)], 8)
    body(sheet, handle, "void cocoa walnut rust", 0.5 + (sheet.x - x - sheet.y + y) / 8)
    body(sheet, disc(sheet, x, y, radius + 3.5), "rust orange gold cream white")
    lens = disc(sheet, x, y, radius - 0.5)
    sheet.paint(grown(lens), C["void"])
    view.paint(~lens, (0, 0, 0, 0))
    sheet.paste(view, 0, 0)
    gleam = disc(sheet, x, y, radius - 2.5) & ~disc(sheet, x, y, radius - 4.3)
    sheet.paint(gleam & (sheet.x < x - 4) & (sheet.y < y - 6), C["white"])


def save_menu(game: str, blank: Callable[[], Sheet], pictures: Sequence[Callable[[], Sheet]], panel: Sheet) -> None:
    """Continue's picture comes first, then those of the game's table. A blank card has a hole for the picture."""
    sheet = Sheet(CARD[0] * len(pictures), CARD[1])
    for column, paint in enumerate(pictures):
        sheet.paste(paint(), column * CARD[0] + MARGIN, MARGIN)
        sheet.paste(blank(), column * CARD[0], 0)
    sheet.save(f"{game}/menu-cards.png")
    panel.save(f"{game}/menu-panel.png")


def cut_window(card: Sheet, rim: str, cut: int = 0) -> Mask:
    """Makes the hole for the picture, with a line round it."""
    hole = box(card, MARGIN, MARGIN, *PICTURE, cut)
    card.paint(grown(hole), C[rim])
    card.paint(hole, (0, 0, 0, 0))
    return hole
