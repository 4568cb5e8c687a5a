"""Paints Half Moon's sheets: cards, portraits, the logo and the star chart."""

import math
import random

import numpy as np
from kit import CLEAR, RAMPS, C, Field, Mask, Ramp, Sheet, alpha, colors, doubled, grown, lettering, moved, ramp, text_mask

# A card is painted at every size that it swells through, so that none is ever stretched.
CARD_SIDES = (36, 38, 40, 42, 45)
CARD_CELL = 54
# Places and radii, on a moon of radius 1.
CRATERS = ((-0.38, -0.36, 0.22), (0.36, 0.3, 0.26), (0.42, -0.42, 0.13), (-0.3, 0.5, 0.14), (-0.7, 0.12, 0.1), (0.78, -0.05, 0.09))
# How far the terminator bulges, by phase. Crescents and gibbous moons are both exaggerated.
BULGE = (1.1, 0.42, 0.0, -0.45, -1.1, -0.45, 0.0, 0.42)
MOODS = ("calm", "thinking", "glad", "upset", "smug", "worried", "shocked")


def unit(sheet: Sheet, x: float, y: float, radius: float) -> tuple[Field, Field]:
    """Coordinates in which a circle at (x, y) has radius 1."""
    return (sheet.x + 0.5 - x) / radius, (sheet.y + 0.5 - y) / radius


def rim(mask: Mask) -> Mask:
    return mask & grown(~mask)


def moon(sheet: Sheet, x: float, y: float, radius: float, phase: int) -> None:
    """Waxing moons are warm and lit from the right; waning ones are cool and lit from the left."""
    u, v = unit(sheet, x, y, radius)
    disc = u * u + v * v <= 1
    sunward = u if phase <= 4 else -u
    lit = disc & (sunward > BULGE[phase] * np.sqrt(np.clip(1 - v * v, 0.01, 1)))
    craters = np.logical_or.reduce([np.hypot(u - cu, v - cv) < size for cu, cv, size in CRATERS]) & (radius > 9)
    shades = colors("orange gold cream white" if phase < 4 else "tan paper white white" if phase == 4 else "blue sky ice white")
    sheet.paint(disc, C["indigo"])
    sheet.paint(craters & disc, C["night"])
    sheet.paint(rim(disc), C["iris"])
    sheet.shade(1.0 - 0.5 * np.hypot(sunward - (0.55 if phase != 4 else -0.2), v + 0.3), shades, lit, 0.35)
    if phase == 0:
        # Earthshine and a bright rim, or it would pass for an empty star.
        sheet.shade(0.75 - 0.55 * np.hypot(u + 0.3, v + 0.3), colors("dusk iris iris"), disc)
        sheet.paint(craters & disc, C["dusk"])
        sheet.paint(disc & grown(~disc, 2 if radius > 9 else 1), C["mist"])
        sheet.paint(rim(disc) & (radius > 5), C["white"])
    sheet.paint(craters & lit, C["paper"] if phase == 4 else shades[1])
    sheet.paint(craters & lit & ~moved(craters, 1, 1), shades[0])


def sparkle(sheet: Sheet, x: int, y: int, reach: int, ramp: Ramp) -> None:
    for step in range(reach, 0, -1):
        for dx, dy in ((step, 0), (-step, 0), (0, step), (0, -step)):
            sheet.dot(x + dx, y + dy, ramp[3 if step < reach - 1 else 2 if step < reach else 1])
    sheet.dot(x, y, C["white"])


def square(sheet: Sheet, side: int, corner: float = 0) -> Mask:
    """A square in the middle of a card's cell, with corners of this radius."""
    middle = CARD_CELL // 2 - side // 2 + side / 2
    dx, dy = (np.clip(abs(axis + 0.5 - middle) - side / 2 + corner, 0, None) for axis in (sheet.x, sheet.y))
    return np.hypot(dx, dy) <= corner


def framed(sheet: Sheet, outer: Mask, inner: Mask, ramp: Ramp) -> None:
    sheet.paint(moved(grown(outer), 0, 1), C["void"])
    sheet.paint(grown(outer), C["void"])
    sheet.paint(outer, ramp[2])
    sheet.paint(outer & ~moved(outer, -1, -1), ramp[1])
    sheet.paint(outer & ~moved(outer, 1, 1), ramp[3])
    sheet.paint(grown(inner) & ~moved(inner, 1, 1), ramp[1])
    sheet.shade(1.1 - sheet.y / CARD_CELL * 1.4, colors("void night"), inner)


def frame(side: int, kind: str) -> Sheet:
    """Unowned cards are plain, those laid before the game riveted, the player's round and studded, the Moon's spiked."""
    sheet = Sheet(CARD_CELL, CARD_CELL)
    first = CARD_CELL // 2 - side // 2
    middle = first + side / 2
    dx, dy = abs(sheet.x + 0.5 - middle), abs(sheet.y + 0.5 - middle)
    if kind == "plain":
        framed(sheet, square(sheet, side - 2, 2), square(sheet, side - 6), RAMPS["slates"])
    elif kind == "laid":
        framed(sheet, square(sheet, side - 2, 2), square(sheet, side - 8), ramp("cocoa walnut tan paper"))
        sheet.paint(abs(dx - side / 2 + 4) + abs(dy - side / 2 + 4) < 3.5, C["void"])
        sheet.paint(abs(dx - side / 2 + 4) + abs(dy - side / 2 + 4) < 2.5, C["paper"])
    elif kind == "player":
        framed(sheet, square(sheet, side, 10), square(sheet, side - 8, 8), RAMPS["cyans"])
        sheet.paint((np.maximum(dx, dy) > side / 2 - 3) & (np.maximum(dx, dy) < side / 2 - 1) & (np.minimum(dx, dy) < 1.6), C["white"])
    elif kind == "moon":
        spikes = (abs(dx - dy) * 1.1 + np.maximum(dx, dy) < side / 2 + 4) & (np.maximum(dx, dy) < side / 2 + 3)
        spikes |= (np.minimum(dx, dy) > side / 2 - 7) & (np.maximum(dx, dy) < side / 2 + 2.5 - abs(dx - dy) * 0.35)
        framed(sheet, square(sheet, side - 2) | spikes, square(sheet, side - 8) & (dx + dy < side - 12), RAMPS["reds"])
    elif kind == "back":
        inner = square(sheet, side - 6)
        framed(sheet, square(sheet, side - 2, 2), inner, RAMPS["violets"])
        sheet.paint(inner, C["indigo"])
        sheet.paint(inner & (((sheet.x + sheet.y) % 6 == 5) | ((sheet.x - sheet.y) % 6 == 0)), C["plum"])
        star = np.sqrt(dx) + np.sqrt(dy) < 3.9
        sheet.paint(grown(star, 2) & inner, C["night"])
        sheet.shade(1 - (dx + dy) / 12, colors("orange gold cream white"), star)
    else:
        for spread, opacity in ((9, 50), (7, 110), (5, 190), (3, 255)):
            sheet.paint(square(sheet, side + spread - 1, 5 + spread / 2), alpha(C["gold"], opacity))
    return sheet


def cards() -> None:
    kinds = ("plain", "player", "moon", "back", "laid")
    sheet = Sheet(CARD_CELL * (8 + len(kinds)), CARD_CELL * len(CARD_SIDES))
    for row, side in enumerate(CARD_SIDES):
        middle = CARD_CELL // 2 - side // 2 + side / 2
        for phase in range(8):
            face = Sheet(CARD_CELL, CARD_CELL)
            moon(face, middle, middle, side / 2 - 5.2, phase)
            sheet.paste(face, phase * CARD_CELL, row * CARD_CELL)
        for column, kind in enumerate(kinds, 8):
            sheet.paste(frame(side, kind), column * CARD_CELL, row * CARD_CELL)
    sheet.save("moon/cards.png")
    # Apart from the cards, since a sheet with nothing translucent in it draws faster.
    sheet = Sheet(CARD_CELL, CARD_CELL * len(CARD_SIDES))
    for row, side in enumerate(CARD_SIDES):
        sheet.paste(frame(side, "glow"), 0, row * CARD_CELL)
    sheet.save("moon/glows.png")


def small_things() -> None:
    """Moons for the ring, moons for the miniature, and the socket of an empty node."""
    for name, side in (("ring", 18), ("pips", 7)):
        sheet = Sheet(8 * side, side)
        for phase in range(8):
            moon(sheet, (phase + 0.5) * side, side / 2, side / 2 - 0.1, phase)
        sheet.save(f"moon/{name}.png")
    sheet = Sheet(CARD_CELL, CARD_CELL)
    hollow = square(sheet, 28, 4)
    sheet.paint(grown(hollow), C["void"])
    sheet.paint(hollow, C["night"])
    sheet.paint(rim(hollow), C["dusk"])
    sheet.paint(rim(hollow) & (abs(sheet.x - 26.5) > 8) & (abs(sheet.y - 26.5) > 8), C["mist"])
    sparkle(sheet, 27, 27, 4, (C["dusk"], C["iris"], C["mist"], C["cloud"]))
    sheet.image = sheet.image.crop((11, 11, 43, 43))
    sheet.width = sheet.height = 32
    sheet.save("moon/socket.png")


def portrait(side: int, who: str, mood: str) -> Sheet:
    """The player is a star; the Moon is itself, and red in an eclipse."""
    sheet = Sheet(side, side)
    u, v = unit(sheet, side / 2, side / 2 + (side / 22 if who == "star" else 0), side / 2 - 2)
    distance = np.hypot(u, v)
    if who == "star":
        point = abs((np.arctan2(u, -v) / math.tau * 5 + 0.5) % 1 - 0.5) * 2
        body = distance < np.minimum(1.0, 0.64 / (0.58 + 0.42 * np.sin(point * math.pi / 2)))
        shades, scale = colors("teal cyan ice white"), 0.68
    else:
        body, shades, scale = distance < 0.95, colors("walnut tan paper white" if who == "moon" else "wine crimson red blush"), 1.0
    sheet.paint(grown(body), C["void"])
    sheet.shade(1.12 - 0.62 * np.hypot(u + 0.3, v + 0.35), shades, body)
    if who != "star":
        for cu, cv, size in ((-0.3, -0.66, 0.13), (0.42, -0.6, 0.1), (-0.74, -0.2, 0.08)):
            crater = np.hypot(u - cu, v - cv) < size
            sheet.paint(crater, shades[1])
            sheet.paint(crater & ~moved(crater, -1, -1), shades[3])
    u, v, stroke = u / scale, v / scale, 0.055 / scale
    across = abs(u) - 0.34
    sheet.paint(np.hypot(abs(u) - 0.56, (v - 0.24) * 1.6) < 0.15, C["blush"])
    eye = np.hypot(across, v + 0.1)
    smile = np.hypot(u, v - 0.14)
    if mood == "glad":
        eyes = (abs(np.hypot(across, v + 0.02) - 0.14) < stroke) & (v < -0.02)
        mouth = (np.hypot(u, v - 0.24) < 0.3) & (v > 0.24)
    elif mood == "upset":
        eyes = (eye < 0.11) | ((abs(v + 0.36 - across * 0.5) < stroke * 0.8) & (abs(across) < 0.17))
        mouth = (abs(np.hypot(u, v - 0.6) - 0.24) < stroke) & (v < 0.5)
    elif mood == "smug":
        eyes = ((eye < 0.13) & (v > -0.12)) | ((abs(v + 0.15 + across * 0.3) < stroke * 0.8) & (abs(across) < 0.2))
        mouth = (abs(np.hypot(u - 0.02, v - 0.02) - 0.4) < stroke) & (u > -0.16) & (v > 0.2)
    elif mood == "worried":
        eyes = (np.hypot(across * 1.4, v + 0.08) < 0.14) | ((abs(v + 0.36 - across * 0.35) < stroke * 0.7) & (abs(across) < 0.15))
        mouth = (abs(v - 0.42 - 0.04 * np.sin(u * 20)) < stroke * 0.8) & (abs(u) < 0.27)
        sheet.paint(np.hypot(u - 0.68, (v + 0.3) * np.where(v < -0.3, 0.45, 1)) < 0.11, C["blue"])
    elif mood == "shocked":
        sheet.paint(eye < 0.23, C["white"])
        eyes = (eye < 0.08) | (abs(eye - 0.23) < stroke * 0.5)
        mouth = np.hypot(u * 1.3, v - 0.46) < 0.22
    elif mood == "thinking":
        eyes = (abs(v + 0.06) < stroke) & (abs(across) < 0.17)
        mouth = np.hypot(u - 0.12, v - 0.38) < 0.09
    else:
        eyes = np.hypot(across * 1.4, v + 0.1) < 0.15
        mouth = (abs(smile - 0.27) < stroke) & (v > 0.3)
    sheet.paint(eyes | mouth, C["night"])
    if mood == "glad":
        sheet.paint(mouth & (np.hypot(u, v - 0.58) < 0.19), C["red"])
    if who != "star" and mood in ("calm", "upset"):
        sheet.paint(np.hypot(abs(u + 0.03) - 0.34, v + 0.16) < 0.045 / scale, C["white"])
    return sheet


def portraits() -> None:
    sheet = Sheet(44 * len(MOODS), 44 * 3)
    for row, who in enumerate(("star", "moon", "eclipsed")):
        for column, mood in enumerate(MOODS):
            sheet.paste(portrait(44, who, mood), column * 44, row * 44)
    sheet.save("moon/faces.png")


def logo() -> None:
    sheet = Sheet(260, 72)
    face = colors("white cream gold pink violet")
    half, second = (lettering(doubled(text_mask(word, spacing=1)), face, C["plum"], 4, C["dusk"]) for word in ("HALF", "MOON"))
    u, v = unit(sheet, 130, 30, 1)
    orbit = rim(np.hypot(u / 126, (v + u * 0.08) / 24) < 1)
    sheet.paint(orbit, C["iris"])
    sheet.paint(np.hypot(u, v) < 30, alpha(C["violet"], 70))
    sheet.paint(np.hypot(u, v) < 27.5, C["void"])
    moon(sheet, 130, 30, 26, 2)
    sheet.paste(half, 99 - half.width, 15)
    sheet.paste(second, 161, 15)
    for x, phase in ((28, 0), (48, 1), (68, 2), (88, 3), (172, 4), (192, 5), (212, 6), (232, 7)):
        moon(sheet, x, 63, 6, phase)
    for x, y, reach in ((14, 12, 4), (92, 6, 2), (178, 5, 3), (250, 52, 4), (130, 65, 4)):
        sparkle(sheet, x, y, reach, RAMPS["golds"])
    sheet.save("moon/logo.png")


def marquee() -> None:
    sheet = Sheet(96, 26)
    sheet.shade(sheet.y / 26, colors("night indigo plum violet"))
    for x, y in ((3, 3), (30, 2), (60, 3), (92, 4), (75, 1), (45, 23), (90, 22)):
        sheet.dot(x, y, C["cream"])
    moon(sheet, 11, 13, 9.5, 2)
    words = text_mask("HALF"), text_mask("MOON")
    mask = np.hstack([words[0], np.zeros((words[0].shape[0], 5), dtype=bool), words[1]])
    title = lettering(mask, colors("white cream gold"), C["plum"], 2)
    sheet.paste(title, 95 - title.width, 6)
    sheet.save("moon/marquee.png")


def cloud(rng: random.Random, sheet: Sheet) -> Field:
    """Soft noise from -1 to 1."""
    waves = [(rng.uniform(0, math.tau), rng.uniform(0, math.tau), 0.012 * 1.17**order) for order in range(16)]
    return sum(np.sin((sheet.x * math.cos(turn) + sheet.y * math.sin(turn)) * pitch + shift) for turn, shift, pitch in waves) / 7


def backdrop() -> None:
    rng, sheet = random.Random(8), Sheet(640, 360)
    u, v = unit(sheet, 380, 172, 1)
    distance, bearing = np.hypot(u, v * 1.25), np.arctan2(v * 1.25, u)
    galaxy = np.exp(-(((v + u * 0.42 + 18 * np.sin(u / 80)) / 62) ** 2))
    glow = 0.46 - distance / 1100 + galaxy * (0.3 + 0.2 * cloud(rng, sheet)) + 0.05 * cloud(rng, sheet)
    sheet.shade(glow, colors("void night indigo"), softness=1.0)
    sheet.paint(sheet.dither((glow - 0.72) * 0.7), C["plum"])
    grid = np.logical_or.reduce([rim(distance < radius) for radius in (60, 120, 180)])
    grid |= (abs((bearing / math.tau * 12 + 0.5) % 1 - 0.5) * distance < 0.95) & (distance > 60) & (distance < 246)
    sheet.paint(grid & ((sheet.x + sheet.y) % 2 == 0), C["dusk"])
    sheet.paint(rim(np.hypot((u + 10) / 236, (v - u * 0.22) / 104) < 1) & (sheet.x % 5 < 3), C["cocoa"])
    # The graduated brass rim.
    band = (distance >= 246) & (distance < 260)
    sheet.paint(band, C["night"])
    sheet.paint((distance >= 246) & (distance < 250) & ((bearing / math.tau * 72) % 2 < 1), C["cocoa"])
    sheet.paint(band & (abs((bearing / math.tau * 36 + 0.5) % 1 - 0.5) * distance < 3), C["cocoa"])
    sheet.paint(rim(distance < 246) | rim(distance < 251), C["cocoa"])
    sheet.paint(rim(distance < 260), C["walnut"])
    for _ in range(900):
        x, y = rng.randrange(640), rng.randrange(360)
        is_under_text = y < 42 and (120 < x < 290 or x > 596)
        if rng.random() < 0.3 + galaxy[y, x] and not band[y, x] and not is_under_text:
            sheet.dot(x, y, C[rng.choice(("dusk", "dusk", "dusk", "iris", "iris", "mist"))])
    figures = (
        ((480, 14), (500, 24), (520, 18), (532, 32), (556, 26)),
        ((20, 96), (44, 104), (62, 92), (86, 102), (108, 94)),
        ((16, 246), (40, 238), (58, 250), (84, 242), (104, 252)),
        ((590, 330), (606, 312), (628, 318), (622, 296)),
    )
    for figure in figures:
        sheet.draw.line(figure, C["indigo"])
        for x, y in figure:
            sparkle(sheet, x, y, 2, (C["dusk"], C["dusk"], C["iris"], C["mist"]))
    sheet.save("moon/backdrop.png")
    sheet.miniature(330, 130).save("moon/miniature.png")


if __name__ == "__main__":
    for painter in (cards, small_things, portraits, logo, marquee, backdrop):
        painter()
