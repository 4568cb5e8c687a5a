"""Paints the Pentathlon: a floodlit stadium, the events' badges, the podium, the pace-setters and the lobby's stand."""

import random
from collections.abc import Callable

import numpy as np
from busts import SIDE, Bust, above, both, polygon
from busts import oval as bust_oval
from kit import RAMPS, C, Ramp, Sheet, alpha, colors, doubled, grown, lettering, moved, text_mask
from lobby import kerned
from menu_kit import body, box, disc, glow, sparkles
from result_kit import star
from sudoku import oval, shape

# The accents of the five games, in the order of the events.
EVENTS: list[Ramp] = [RAMPS[name] for name in ("cyans", "greens", "oranges", "violets", "reds")]
GOLD, SILVER, BRONZE = "rust orange gold cream white", "iris mist cloud white white", "cocoa walnut rust orange tan"
BADGE = 24


def pennant(sheet: Sheet, x: int, y: int, ramp: Ramp, half: int = 5, length: int = 13) -> None:
    _, dark, base, light = ramp
    cloth = shape(sheet, [(x - half, y), (x + half, y), (x, y + length)])
    sheet.paint(grown(cloth), C["void"])
    sheet.paint(cloth, base)
    sheet.paint(cloth & (sheet.x > x), dark)
    sheet.paint(cloth & (sheet.y == y), light)


def bunting(sheet: Sheet, left: int, right: int, top: int, sag: int, pitch: int = 16, half: int = 5) -> None:
    def height(x: int) -> int:
        return round(top + sag * (1 - (2 * (x - left) / (right - left) - 1) ** 2))

    sheet.draw.line([(x, height(x)) for x in range(left, right + 1, 2)], C["mist"])
    for index, x in enumerate(range(left + pitch // 2, right, pitch)):
        pennant(sheet, x, height(x) + 1, EVENTS[index % len(EVENTS)], half, 2 * half + 2)


def flame(sheet: Sheet, x: int, bottom: int, height: int) -> None:
    rise = (bottom - sheet.y) / height
    across = np.abs(sheet.x - x - np.sin(rise * 7) * rise * height / 9)
    width = height * 0.62 * np.sqrt(np.clip(rise + 0.08, 0, 1)) * np.clip(1 - rise, 0, 1) * 1.35
    fire = (rise >= 0) & (across < width)
    sheet.paint(grown(fire), C["wine"])
    sheet.shade(1.15 - across / (height * 0.42) - rise * 0.95, colors("red orange gold cream white"), fire, 0.3)


def torch(sheet: Sheet, x: int, top: int, size: int) -> None:
    """The flame is `size` high and ends at `top`."""
    cup, shine = top + size, 0.95 - np.abs(sheet.x - x + size / 9) / (size * 0.45)
    flame(sheet, x, cup, size)
    body(sheet, shape(sheet, [(x - size // 5, cup), (x + size // 5, cup), (x + 1, cup + size * 5 // 4), (x - 1, cup + size * 5 // 4)]), GOLD, shine)
    body(sheet, oval(sheet, x, cup, size * 0.42, size * 0.28) & (sheet.y >= cup), GOLD, shine)


def crowd(sheet: Sheet, tops: np.ndarray, rows: int, seed: int) -> None:
    """Tiers of people, whose top edge is at `tops` in each column. Those in front are in the light."""
    dice, depth = random.Random(seed), sheet.y - tops[sheet.x]
    sheet.paint(depth >= 0, C["night"])
    sheet.paint((depth >= 0) & (depth % 8 == 7), C["void"])
    for row in range(rows):
        is_lit = row > rows // 2
        for x in range(row % 2 * 3, sheet.width, 6):
            if x % 108 < 9 or dice.random() < 0.12:
                continue
            shirt = dice.choice(colors("navy wine pine plum dusk teal crimson rust" if is_lit else "indigo dusk navy wine cocoa"))
            face = dice.choice(colors("tan walnut rust" if is_lit else "walnut dusk iris"))
            sheet.stamp(".ff. .ff. ssss ssss", x, int(tops[x]) + 8 * row + 3, {"f": face, "s": shirt})
            if dice.random() < 0.012:
                sheet.stamp(".c. cwc .c.", x, int(tops[x]) + 8 * row + 1, {"c": C["mist"], "w": C["white"]})


def floodlight(sheet: Sheet, x: int, y: int, foot: int) -> None:
    for dx, color in enumerate(colors("void iris dusk indigo void"), -2):
        sheet.rect(x + dx, y, 1, foot - y, color)
    sheet.rounded(x - 21, y - 12, 43, 24, C["void"], 2)
    sheet.rounded(x - 20, y - 11, 41, 22, C["dusk"], 2)
    for row in range(2):
        for column in range(4):
            sheet.stamp(".ssss. siwwis swwwws swwwws siwwis .ssss.", x - 16 + 9 * column, y - 8 + 9 * row, dict(zip("siw", colors("sky ice white"))))


def track(sheet: Sheet, tops: np.ndarray, lane: int) -> None:
    """Five lanes, one in each game's colour, and then the grass."""
    depth, edge = sheet.y - tops[sheet.x], 0
    light = 1.0 - np.abs(sheet.x - sheet.width / 2) / (sheet.width * 0.62)
    for index, (deep, dark, _, _) in enumerate(EVENTS):
        sheet.shade(light, [deep, dark], depth >= edge, 0.9)
        sheet.paint(depth == edge, C["cloud"])
        edge += lane + 2 * index
    mown = np.floor((sheet.x - sheet.width / 2) / (np.maximum(depth + 60, 1) * 0.25)) % 2
    sheet.shade(light * 0.35 + 0.38 + 0.2 * mown, colors("void pine fern"), depth >= edge, 1.0)
    sheet.paint(depth == edge, C["white"])


def stadium(width: int, height: int, horizon: int, rows: int, lane: int) -> Sheet:
    """The roof of the stands is at `horizon` in the middle, and curves up to the sides."""
    sheet, dice = Sheet(width, height), random.Random(5)
    lamps = [(round(width * share), horizon * 2 // 5) for share in (0.07, 0.93)]
    haze = np.maximum.reduce([glow(sheet, x, y, width / 5) for x, y in lamps])
    sheet.shade(sheet.y / horizon * 0.5 + np.clip(haze, 0, 1) ** 2 * 0.75, colors("void night indigo navy blue"))
    for _ in range(width // 7):
        sheet.dot(dice.randrange(width), dice.randrange(horizon), dice.choice(colors("iris iris mist cloud")))
    for x, y in lamps:
        floodlight(sheet, x, y, horizon)
    bend = (2 * np.arange(width) / (width - 1) - 1) ** 2
    roof = np.round(horizon - bend * width / 24).astype(int)
    for dy, color in enumerate(colors("void mist iris dusk dusk void"), -6):
        sheet.paint(sheet.y == roof[sheet.x] + dy, color)
    crowd(sheet, roof, rows, 9)
    wall = sheet.y - roof[sheet.x] - 8 * rows
    for dy, color in enumerate(colors("void sky blue navy navy navy navy navy navy navy indigo void")):
        sheet.paint(wall == dy, color)
    sheet.paint((np.abs(wall - 6) + np.abs(sheet.x % 32 - 16) < 3), C["gold"])
    track(sheet, roof + 8 * rows + 12, lane)
    return sheet


def backdrop() -> None:
    sheet = stadium(640, 360, 128, 11, 9)
    for left, right in ((46, 320), (320, 594)):
        bunting(sheet, left, right, 66, 22)
    sheet.save("pentathlon/backdrop.png")


def name(times: int) -> Sheet:
    mask = kerned("PENTATHLON", gaps=[1, 2, 1, -1, -1, 1, 2, 0, 1])
    if times == 1:
        return lettering(mask, colors("cream gold gold orange"), C["rust"], 1)
    mask = doubled(doubled(mask))
    mask = mask[(np.arange(33) * mask.shape[0] / 33).astype(int)][:, (np.arange(250) * mask.shape[1] / 250).astype(int)]
    return lettering(mask, colors("white cream gold orange rust"), C["navy"], 4, C["sky"])


def logo() -> None:
    sheet, title = Sheet(260, 66), name(3)
    for index, ramp in enumerate(EVENTS):
        _, dark, base, light = ramp
        x = 130 + 40 * (index - 2)
        banner = shape(sheet, [(x - 15, 36), (x + 15, 36), (x + 15, 56), (x, 64), (x - 15, 56)])
        sheet.paint(grown(banner), C["void"])
        sheet.paint(banner, light)
        sheet.shade((sheet.y - 38) / 14, [dark, base], banner & ~grown(~banner), 0.3)
        sheet.paint(moved(star(sheet, x, 52, 7), 1, 1), dark)
        sheet.paint(star(sheet, x, 52, 7), C["white"])
    sheet.paste(title, (260 - title.width) // 2, 2)
    sparkles(sheet, [(10, 6, 5), (247, 33, 4)])
    sheet.save("pentathlon/logo.png")


def marquee() -> None:
    sheet, title = Sheet(96, 26), name(1)
    sheet.shade(glow(sheet, 48, 8, 70), colors("void indigo navy"))
    sheet.paste(title, (96 - title.width) // 2, 2)
    for index, ramp in enumerate(EVENTS):
        pennant(sheet, 20 + 14 * index, 17, ramp, 4, 7)
    sheet.save("pentathlon/marquee.png")


EMBLEMS = (
    "wwwl.wwwl.wwwl wllb.wllb.wllb wllb.wllb.wllb lbbb.lbbb.lbbb .............. .....wwwl..... .....wllb..... .....wllb..... .....lbbb.....",
    "wwwwwwwwwwww wddwwwwwwddl wddwwwwwwddl wddwwddwwddl wddwwddwwddl wwddwddwddwl wwddddddddwl wwdddwwdddwl wwwddwwddwwl wwwdwwwwdwwl wwwwwwwwwwwl llllllllllll",
    "wwww.llll.wwww wddw.llll.wwww wddw.llll.wwww wwww.llll.wwww .............. llll.wwww.llll llll.wddw.llll llll.wddw.llll llll.wwww.llll"
    " .............. wwww.llll.wwww wwww.llll.wddw wwww.llll.wddw wwww.llll.wwww",
    ".....bbww..... ...bbddwwww... ..bddddwwwww.. .bdddddwwlwww. .bdddddwwwwww. bddddddwwwwwww bddddddwwwwlww bddddddwwwwwww bddddddwlwwwwl"
    " .bdddddwwwwwl. .bdddddwwwwwl. ..bddddwwwll.. ...bbddwlll... .....bbll.....",
    "bbbb.bbbb.bbbb " * 4 + ".............. " + "bbbb.bbbb.wwww " * 4 + ".............. " + "bbbb.bbbb.bbbb " * 4,
)


def badge(event: int) -> Sheet:
    sheet = Sheet(BADGE, BADGE)
    deep, dark, base, light = EVENTS[event]
    for inset, color in enumerate((C["void"], light, base)):
        sheet.rounded(inset, inset, BADGE - 2 * inset, BADGE - 2 * inset, color, 4 - inset)
    sheet.shade(1 - sheet.y / 16, [deep, dark], box(sheet, 3, 3, BADGE - 6, BADGE - 6, 2), 0.3)
    rows = EMBLEMS[event].split()
    inks = {"w": C["white"], "l": light, "b": base, "d": deep}
    sheet.stamp(EMBLEMS[event], (BADGE - len(rows[0])) // 2, (BADGE - len(rows)) // 2, inks)
    return sheet


def badges() -> None:
    """A row that is lit, over a row for the events still to come."""
    sheet = Sheet(BADGE * len(EVENTS), 2 * BADGE)
    for event, (deep, dark, base, light) in enumerate(EVENTS):
        lit, dim = badge(event), badge(event)
        for color, grey in ((deep, "night"), (dark, "indigo"), (base, "dusk"), (light, "iris"), (C["white"], "mist")):
            dim.paint(lit.where(color), C[grey])
        sheet.paste(lit, event * BADGE, 0)
        sheet.paste(dim, event * BADGE, BADGE)
    sheet.save("pentathlon/badges.png")


def step(width: int, height: int, metal: str) -> Sheet:
    """A block of the podium, with a metal top."""
    sheet = Sheet(width, height, C["void"])
    deep, dark, base, light, _ = colors(metal)
    sheet.rect(2, 7, width - 4, height - 8, C["blue"])
    sheet.rect(3, 7, width - 5, height - 8, C["indigo"])
    sheet.rect(3, 9, width - 6, height - 11, C["navy"])
    for y, color in enumerate((light, base, base, dark, deep), 1):
        sheet.rect(1, y, width - 2, 1, color)
    sheet.paint(((sheet.x == 0) | (sheet.x == width - 1)) & (sheet.y > 6), (0, 0, 0, 0))
    return sheet


def medal(sheet: Sheet, x: float, y: float, radius: float, metal: str) -> None:
    body(sheet, disc(sheet, x, y, radius), metal)
    sheet.paint(disc(sheet, x, y, radius - 2) & ~disc(sheet, x, y, radius - 3), colors(metal)[1])


def places() -> None:
    """For each place, a step to be stretched over a disc to write its number on."""
    sheet = Sheet(30 * 4, 60)
    for column, metal in enumerate((GOLD, SILVER, "walnut rust orange tan paper", "indigo dusk iris mist cloud")):
        sheet.paste(step(30, 30, metal), 30 * column, 0)
        medal(sheet, 30 * column + 14.5, 44.5, 11.5, metal)
        sheet.paint(disc(sheet, 30 * column + 14.5, 44.5, 8.5), colors(metal)[3 if column > 1 else 2])
    sheet.save("pentathlon/places.png")


def tortoise(b: Bust) -> None:
    shell = bust_oval(16, 30, 15.5, 13)
    b.form(shell, "NRo")
    b.flat(shell & both(polygon((2, 25), (7, 23), (9, 28), (6, 32), (1, 31))), "N")
    b.form(bust_oval(16, 28, 5, 8), "FGl", "N")
    head = bust_oval(16, 14.5, 9.5, 9, 2.3)
    b.form(head, "FGl", "P")
    b.form(head & above(11) & ~above(8), "Crb")
    b.eyes(".FF. kwkk kkkk .kk.", 9, 12)
    b.middle("...F .... P... .PPP", 17)


def hare(b: Bust) -> None:
    b.shoulders("VBs")
    b.form(both(bust_oval(11, 7, 3.4, 8)), "Ntp")
    b.flat(both(bust_oval(11, 7, 1.3, 5.5)), "b")
    head = bust_oval(16, 19, 9, 8) | bust_oval(16, 22, 10, 5.5)
    b.form(head, "Ntp", "N")
    b.form(head & above(15) & ~above(12), "VBs")
    b.flat(both(bust_oval(14, 23, 3, 2.4)), "p")
    b.eyes("wk kk kk", 11, 16)
    b.middle("..r ..N NN. ..w ..w", 21)


def cheetah(b: Bust) -> None:
    b.shoulders("Rgy")
    b.form(both(bust_oval(7, 7, 3.8, 3.8)), "Rgy")
    b.flat(both(bust_oval(7, 7, 1.8, 1.8)), "N")
    head = bust_oval(16, 16, 11, 9.5, 2.2)
    b.form(head, "ogy", "R")
    b.form(head & above(11) & ~above(8), "Uvq")
    b.flat(bust_oval(16, 22, 5, 3.6), "w")
    b.eyes("KKKK Rwkk .kkk", 9, 13)
    b.pair("..K ..K .K. K.. K..", 10, 16)
    b.pair("N.. ... ..N N..", 6, 16)
    b.pair("N..N ..... .N...", 8, 28)
    b.middle(".kk ..k ..k kk.", 19)


def pacers() -> None:
    """The slowest first."""
    faces: list[tuple[Callable[[Bust], None], str]] = [(tortoise, "VTa"), (hare, "PFG"), (cheetah, "WCr")]
    sheet = Sheet(SIDE * len(faces), SIDE)
    for column, (paint, tile) in enumerate(faces):
        bust = Bust()
        paint(bust)
        sheet.paste(bust.on_tile(tile), column * SIDE, 0)
    sheet.save("pentathlon/pacers.png")


def stand() -> None:
    """The podium on the lobby's floor, dim and then lit."""
    width, height = 104, 50
    lit = Sheet(width, height)
    for left, top, wide, metal in ((5, 25, 32, SILVER), (67, 28, 32, BRONZE), (35, 21, 34, GOLD)):
        lit.paste(step(wide, 18, metal), left, top)
    torch(lit, 52, 1, 11)
    for event, (x, foot) in enumerate(((9, 25), (19, 25), (29, 25), (77, 28), (89, 28))):
        _, dark, base, light = EVENTS[event]
        lit.stamp("ooooo.... owllboo.. owbbbbbo. owbbddoo. owdooo... owo...... omo...... omo...... omo...... omo......", x - 1, foot - 10,
                  {"o": C["void"], "w": C["cloud"], "m": C["mist"], "l": light, "b": base, "d": dark})
    for inset, color in enumerate(colors("void gold rust navy")):
        lit.rounded(inset + 2, 32 + inset, width - 4 - 2 * inset, 17 - 2 * inset, color, 2 if inset < 2 else 0)
    lit.rect(4, 34, width - 8, 13, C["navy"])
    letters = text_mask("PENTATHLON")
    for dy, ink in ((1, "void"), (0, "cream")):
        lit.paint(letters, C[ink], (width - letters.shape[1]) // 2, 35 + dy)
    dim = Sheet(width, height)
    dim.paste(lit, 0, 0)
    for bright, dull in (("white", "cloud"), ("cream", "gold"), ("gold", "orange"), ("orange", "rust"), ("navy", "indigo"), ("blue", "navy"), ("cloud", "mist")):
        dim.paint(lit.where(C[bright]), C[dull])
    sheet = Sheet(2 * width, height)
    for column, picture in enumerate((dim, lit)):
        sheet.rounded(column * width, height - 5, width, 5, alpha(C["void"], 150), 2)
        sheet.paste(picture, column * width, 0)
    sheet.save("pentathlon/stand.png")


if __name__ == "__main__":
    for painter in (backdrop, logo, marquee, badges, places, pacers, stand):
        painter()
