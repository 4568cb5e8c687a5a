"""Paints the city that a marathon lights: the same skyline under eight skies, its windows, and what passes over it."""

import random
from dataclasses import dataclass

import numpy as np
from kit import C, Field, Mask, Sheet, colors, grown, moved

WIDTH, HEIGHT, SHORE = 640, 344, 288
# Every window lies within one cell of this grid, since the game lights them cell by cell.
BAY, STOREY = 6, 8
LAMPS = ["gold cream", "gold cream", "orange gold", "cream white", "cyan ice", "orange cream"]
NEON = {"t": "violet pink", "l": "orange cream", "i": "cyan ice", "s": "green lime", "z": "red blush", "o": "gold cream",
        "j": "blue sky"}
TOWERS = (
    (48, 128, "...... .ttt.. ..t... ...... ....l. ..lll. ...... i..... i...ss i..ss. i..... ...... .oo... .oo.j. ....j. ...jj."),
    (558, 160, "...... .zz... ..zz.. .....i oo...i oo...i .....i ..t... .ttt.. ...... ...ss. ..ss.."),
)


@dataclass
class Hour:
    """The colours of one scene. Each row of towers is a wall, a lit edge and a dark pane."""

    name: str
    sky: str
    far: str
    middle: str
    near: str
    water: str
    cloud: str
    stars: int = 0
    # Where the sky is brightest, and by how much.
    glow: tuple[int, int, float] = (320, SHORE, 0.0)


HOURS = (
    Hour("midnight", "void night indigo dusk", "indigo dusk indigo", "night indigo void", "void indigo night",
         "void night indigo", "indigo dusk", 190, (580, 52, 0.5)),
    Hour("stars", "void night navy blue", "navy blue indigo", "night navy void", "void navy night",
         "void night navy", "night navy", 420),
    Hour("aurora", "void night pine teal", "pine teal night", "night pine void", "void pine night",
         "void night pine", "night pine", 160),
    Hour("mist", "night indigo dusk iris mist", "iris mist dusk", "dusk iris indigo", "night dusk indigo",
         "indigo dusk iris", "iris mist", 50, (92, 70, 0.3)),
    Hour("first-light", "night indigo plum violet pink", "plum violet dusk", "indigo plum night", "night plum void",
         "night indigo plum", "plum pink", 60, (320, 270, 0.15)),
    Hour("dawn", "dusk plum crimson red orange gold", "crimson orange wine", "wine red cocoa", "cocoa crimson night",
         "indigo wine crimson", "crimson blush", 0, (320, 270, 0.2)),
    Hour("morning", "blue sky ice cream", "mist paper cloud", "iris blush dusk", "dusk tan indigo",
         "navy blue sky", "cloud white", 0, (320, 200, 0.3)),
    Hour("sunset", "indigo dusk wine rust orange", "wine rust cocoa", "cocoa rust night", "night walnut void",
         "night cocoa rust", "wine orange", 24, (70, 190, 0.4)),
)


class City:
    """The skyline as masks, which each hour colours in its own way."""

    def __init__(self) -> None:
        self.dice, self.lights = random.Random(5), Sheet(WIDTH, HEIGHT)
        self.rows = [self.row(heights) for heights in ((104, 156), (62, 112))]
        self.rows.append(self.front())

    def row(self, heights: tuple[int, int]) -> Sheet:
        """Towers with stepped roofs, lowest where the sun will rise. Walls are white, edges red and panes blue."""
        sheet, dice, x = Sheet(WIDTH, HEIGHT), self.dice, -BAY * self.dice.randrange(2)
        is_far = heights[0] > 100
        while x < WIDTH:
            bays = dice.randrange(3, 7)
            tall = dice.randrange(*heights) * (0.42 + 0.58 * min(1, abs(x + 12 - 320) / 230))
            top = SHORE - max(2, round(tall / STOREY)) * STOREY
            self.tower(sheet, x, top, bays)
            lamp = "rust orange" if is_far and dice.random() < 0.6 else dice.choice(LAMPS)
            for y in range(top, SHORE - STOREY, STOREY):
                for left in range(x, x + bays * BAY, BAY):
                    self.window(sheet, (left + 2, y + 2, 2 if is_far else 3, 3 if is_far else 4), lamp, 0.62 if is_far else 0.8)
            x += (bays + dice.choice((1, 1, 2))) * BAY
        return sheet

    def tower(self, sheet: Sheet, x: int, top: int, bays: int) -> None:
        dice, width = self.dice, bays * BAY + 3
        step, rise = dice.randrange(1, bays) * BAY + 3, dice.choice((0, 6, 6, 12))
        roof = x - 1 + dice.choice((0, width - step))
        for left, y, across in ((roof, top - 3 - rise, step), (x - 1, top - 3, width)):
            sheet.rect(left, y, across, SHORE - y, C["white"])
            sheet.rect(left, y, across, 1, C["red"])
            # The side that faces the sunrise catches the light.
            sheet.rect(left + (across - 1 if x < 320 else 0), y, 1, SHORE - y, C["red"])
        ornament, middle, y = dice.random(), roof + step // 2, top - 3 - rise
        if ornament < 0.3:
            sheet.rect(middle, y - 13, 1, 13, C["red"])
            sheet.rect(middle - 2, y - 9, 5, 1, C["red"])
        elif ornament < 0.55:
            sheet.stamp("..ee... .ewwww. ewwwwww ewwwwww ewwwwww ewwwwww .w...w. .w...w.", middle - 3, y - 8,
                        {"w": C["white"], "e": C["red"]})
        self.lights.paint(sheet.solid() & (sheet.x >= x - 1) & (sheet.x < x - 1 + width), (0, 0, 0, 0))

    def window(self, sheet: Sheet, box: tuple[int, int, int, int], lamp: str, share: float) -> None:
        sheet.rect(*box, C["blue"])
        if self.dice.random() < share:
            glass, gleam = colors(lamp)
            self.lights.rect(*box, glass)
            self.lights.rect(*box[:3], 1, gleam)

    def front(self) -> Sheet:
        """The low houses of the quay, and two towers whose windows make pieces."""
        sheet, marks = self.row((24, 48)), Sheet(WIDTH, HEIGHT)
        for x, top, front in TOWERS:
            for left, y, across in ((x + 12, top - 20, 12), (x + 5, top - 13, 26), (x - 3, top - 5, 42)):
                marks.rect(left, y, across, SHORE - y, C["white"])
                marks.rect(left, y, across, 1, C["red"])
                marks.rect(left + (across - 1 if x < 320 else 0), y, 1, SHORE - y, C["red"])
            marks.rect(x + 18, top - 42, 1, 22, C["red"])
        self.lights.paint(marks.solid(), (0, 0, 0, 0))
        for x, top, front in TOWERS:
            for row, panes in enumerate(front.split()):
                for bay, pane in enumerate(panes):
                    self.window(marks, (x + bay * BAY, top + row * STOREY, 5, 7), NEON.get(pane, LAMPS[0]), pane in NEON)
            self.lights.stamp(".c. crc .c.", x + 17, top - 45, {"c": C["red"], "r": C["blush"]})
        sheet.paste(marks, 0, 0)
        return sheet


def blob(sheet: Sheet, x: int, y: int, width: int, dice: random.Random) -> Mask:
    """A cloud: puffs on a flat base."""
    mask = np.zeros((HEIGHT, WIDTH), dtype=bool)
    for along in range(0, width, 9):
        radius = 4 + np.sin(along / width * np.pi) * width / 9 * dice.uniform(0.55, 1)
        mask |= np.hypot((sheet.x - x - along) / 1.5, sheet.y - y) < radius
    return mask & (sheet.y <= y + 1)


def clouds(sheet: Sheet, hour: Hour, dice: random.Random) -> None:
    body, rim = colors(hour.cloud)
    is_lit_from_below = hour.name in ("first-light", "dawn", "sunset")
    places = [(-14, 88, 84), (530, 102, 76), (590, 84, 64), (60, 108, 50), (236, 24, 70), (400, 128, 60), (170, 140, 56)]
    if hour.name in ("dawn", "morning", "first-light", "sunset"):
        places += [(24, 40, 70), (500, 44, 90)]
    for x, y, width in places:
        mask = blob(sheet, x + dice.randrange(-10, 10), y + dice.randrange(-5, 5), width, dice)
        sheet.paint(mask, body)
        edge = -1 if is_lit_from_below else 1
        sheet.paint(mask & ~moved(mask, 0, edge * (6 if hour.name == "morning" else 1)), rim)
        sheet.paint(mask & ~moved(mask, 0, edge * (9 if hour.name == "morning" else 3)) & ((sheet.x + sheet.y) % 2 == 0), rim)


def moon(sheet: Sheet, x: int, y: int, shades: str) -> None:
    face: Field = 1.15 - np.hypot(sheet.x - x - 8, sheet.y - y + 8) / 36
    for dx, dy, radius in ((-8, -6, 5), (6, 9, 4), (9, -9, 3), (-6, 10, 2), (1, -15, 2)):
        face = face - 0.3 * (np.hypot(sheet.x - x - dx, sheet.y - y - dy) < radius + 0.4)
    sheet.shade(face, colors(shades), np.hypot(sheet.x - x, sheet.y - y) < 22.5)


def galaxy(sheet: Sheet, dice: random.Random) -> None:
    """An arch of stars, from one side of the harbour to the other."""
    arch = 14 + ((sheet.x - 330) / 330) ** 2 * 92 + 5 * np.sin(sheet.x / 23)
    band = np.exp(-(((sheet.y - arch) / 24) ** 2)) * (0.85 + 0.15 * np.sin(sheet.x / 11 + sheet.y / 7))
    band = band * (1 - 0.55 * np.exp(-(((sheet.y - arch - 4 * np.sin(sheet.x / 15)) / 3.5) ** 2)))
    sheet.shade(band, colors("night indigo dusk iris"), sheet.dither(band * 4), softness=1.0)
    for _ in range(9000):
        x, y = dice.randrange(WIDTH), dice.randrange(170)
        if dice.random() < band[y, x] ** 2 * 0.5:
            sheet.dot(x, y, dice.choice(colors("mist mist cloud sky pink white")))


def aurora(sheet: Sheet) -> None:
    for level, phase, shades in ((58, 2.0, "indigo plum violet pink"), (96, 0.0, "pine fern green lime")):
        hem = level + 20 * np.sin(sheet.x / 47 + phase) + 7 * np.sin(sheet.x / 17 + phase) - 125 * np.exp(-(((sheet.x - 320) / 150) ** 2))
        rays = 0.78 + 0.14 * np.sin(sheet.x // 2 * 0.9 + phase) + 0.12 * np.sin(sheet.x // 2 * 0.37)
        light = np.where(sheet.y <= hem, np.clip(1 - (hem - sheet.y) / (62 * rays), 0, 1) ** 1.6, np.clip(1 - (sheet.y - hem) / 4, 0, 1))
        sheet.shade(light * rays * 1.1, colors(shades), sheet.dither(light * 5), softness=0.9)


def sky(hour: Hour, dice: random.Random) -> Sheet:
    sheet, (x, y, strength) = Sheet(WIDTH, HEIGHT), hour.glow
    glow = np.clip(1 - np.hypot((sheet.x - x) / (3.4 if x == 320 else 1), sheet.y - y) / 130, 0, 1) ** 2
    sheet.shade((sheet.y / 225) ** 1.25 + glow * strength, colors(hour.sky), softness=0.9)
    if hour.name == "stars":
        galaxy(sheet, dice)
    if hour.name == "aurora":
        aurora(sheet)
    for _ in range(hour.stars):
        height = dice.random() ** 1.5 * (180 if hour.stars > 100 else 60)
        sheet.dot(dice.randrange(WIDTH), int(height), dice.choice(colors("iris iris mist cloud")))
    for x, y in ((34, 30), (182, 16), (612, 20), (96, 64), (458, 18), (528, 62))[:hour.stars // 24]:
        sheet.stamp("..i.. ..m.. imwmi ..m.. ..i..", x, y, {"i": C["iris"], "m": C["mist"], "w": C["white"]})
    if hour.name == "midnight":
        moon(sheet, 580, 52, "iris mist cloud white")
    if hour.name == "mist":
        moon(sheet, 92, 70, "tan paper cream")
    if hour.name == "sunset":
        sheet.shade((186 - sheet.y) / 60, colors("red orange gold"), np.hypot(sheet.x - 20, sheet.y - 150) < 32)
    if hour.name not in ("stars", "aurora"):
        clouds(sheet, hour, dice)
    return sheet


def fog(sheet: Sheet, level: int, color: str) -> None:
    top = level + 7 * np.sin(sheet.x / 31 + level) + 3 * np.sin(sheet.x / 11)
    sheet.paint(sheet.dither(np.clip((sheet.y - top) / 46, 0, 0.76)) & (sheet.y < SHORE), C[color])


def ripples(sheet: Sheet, mirrored: Sheet, least: int, share: float) -> None:
    """Whatever is brighter than `least`, upside down in the harbour."""
    pixels, dice = np.array(mirrored.image), random.Random(3)
    for depth in range(5, HEIGHT - SHORE, 2):
        row = np.roll(pixels[SHORE - 2 * depth - depth // 3], dice.randrange(-2, 3), axis=0)
        for x in np.flatnonzero((row[:, :3].max(axis=1) > least) & (row[:, 3] > 0)):
            if dice.random() < share - depth / 130:
                red, green, blue, _ = (int(channel) for channel in row[x])
                sheet.rect(int(x), SHORE + depth, 2, 1, (red, green, blue, 255))


def land(hour: Hour, city: City, dice: random.Random) -> Sheet:
    """All that is in front of the sky."""
    sheet = Sheet(WIDTH, HEIGHT)
    for index, (row, shades) in enumerate(zip(city.rows, (hour.far, hour.middle, hour.near))):
        for key, color in zip(colors("white red blue"), colors(shades)):
            sheet.paint(row.where(key), color)
        if hour.name == "mist" and index < 2:
            fog(sheet, (196, 238)[index], ("mist", "iris")[index])
    water = colors(hour.water)
    sheet.shade(1.1 - (sheet.y - SHORE) / 52, water, sheet.y >= SHORE, softness=0.9)
    for depth in range(6, HEIGHT - SHORE, 2):
        for _ in range(7):
            color = colors(hour.sky)[-1] if dice.random() < 0.5 - depth / 90 else water[1 + (depth < 30)]
            sheet.rect(dice.randrange(-10, WIDTH), SHORE + depth, dice.randrange(5, 24), 1, color)
    wall, edge, _ = colors(hour.near)
    sheet.rect(0, SHORE - 2, WIDTH, 6, wall)
    sheet.rect(0, SHORE - 2, WIDTH, 1, edge)
    for x in range(13, WIDTH, 24):
        sheet.rect(x + 1, SHORE - 6, 1, 4, edge)
        sheet.rect(x, SHORE + 1, 3, 5, wall)
    return sheet


def lights(city: City) -> Sheet:
    sheet = city.lights
    for x in range(13, WIDTH, 24):
        sheet.stamp(".r. rcr", x, SHORE - 8, {"r": C["orange"], "c": C["cream"]})
    ripples(sheet, sheet, 170, 0.6)
    return sheet


def props() -> Sheet:
    """The sun, and then two frames of each thing that passes, in cells of 48 by 32."""
    sheet = Sheet(72 + 3 * 48, 128)
    from_middle = np.hypot(sheet.x - 35.5, sheet.y - 35.5)
    sheet.paint(sheet.dither((36 - from_middle) / 9), C["cream"])
    sheet.paint(from_middle < 28, C["gold"])
    sheet.shade(1.25 - from_middle / 24, colors("gold cream white"), from_middle < 26)
    for index, painter in enumerate((airship, comet, ferry, birds, balloon)):
        for frame in range(2):
            cell = Sheet(48, 32)
            painter(cell, frame)
            sheet.paste(cell, 72 + index % 3 * 48, (index // 3 * 2 + frame) * 32)
    return sheet


def outline(sheet: Sheet) -> None:
    sheet.paint(grown(sheet.solid()) & ~sheet.solid(), C["void"])


def airship(sheet: Sheet, frame: int) -> None:
    sheet.stamp("cc..... ccc.... .cccc.. ..ccccc ....... ....... ....... ..rrrrr .rrrr.. rrr.... rr.....", 3, 6, {"c": C["red"], "r": C["crimson"]})
    hull = np.hypot((sheet.x - 26) / 2.6, sheet.y - 11) < 7.4
    sheet.shade((18 - sheet.y) / 14, colors("dusk iris mist cloud"), hull, softness=0.4)
    for bay, name in enumerate(("cyan", "gold", "pink", "lime")):
        sheet.rect(19 + bay * 4, 10, 3, 3, C[name] if bay % 2 == frame else C["indigo"])
    sheet.stamp("ddddddddddd dgdgdgdgdgd .ddddddddd.", 21, 19, {"d": C["dusk"], "g": C["gold"]})
    outline(sheet)


def comet(sheet: Sheet, frame: int) -> None:
    for step in range(40):
        if step > 12 or step % 3 == frame:
            sheet.dot(2 + step, 4 + step // 2, colors("blue sky ice white")[step // 10])
    sheet.stamp(".i. iwi .i.", 41, 23, {"i": C["ice"], "w": C["white"]})


def ferry(sheet: Sheet, frame: int) -> None:
    sheet.rect(20, 8, 4, 6, C["red"])
    sheet.rect(20, 9, 4, 1, C["white"])
    for x, y, width in ((15, 14, 18), (10, 18, 28)):
        sheet.rect(x, y, width, 4, C["cloud"])
        sheet.rect(x, y, width, 1, C["white"])
        for pane in range(x + 2, x + width - 2, 4):
            sheet.rect(pane, y + 1, 2, 2, C["orange"])
    for row, name in enumerate(("red", "crimson", "crimson", "wine")):
        sheet.rect(6 + row // 2, 22 + row, 39 - 2 * row, 1, C[name])
    outline(sheet)
    for x in range(frame * 2, 44, 5):
        sheet.rect(x, 26, 3, 1, C["cloud"])
        sheet.rect(x + 1, 29, 2, 1, C["orange" if 8 < x < 36 else "iris"])


def birds(sheet: Sheet, frame: int) -> None:
    wings = ("#.....# .##.##. ...#...", "....... .#####. #..#..#")
    for index, (x, y) in enumerate(((38, 13), (28, 8), (27, 19), (16, 3), (15, 24), (4, 15))):
        sheet.stamp(wings[(index + frame) % 2], x, y, {"#": C["night"]})


def balloon(sheet: Sheet, frame: int) -> None:
    half_width = np.where(sheet.y < 11, np.sqrt(np.clip(100 - (sheet.y - 11) ** 2, 0, None)), 10 - np.abs(sheet.y - 11) ** 1.6 / 7)
    across = (sheet.x - 23.5) / np.maximum(half_width, 0.01)
    envelope = (np.abs(across) < 1) & (sheet.y < 23)
    for stripe, name in enumerate(("red", "cream", "red", "gold", "crimson")):
        sheet.paint(envelope & (np.floor((across + 1) * 2.5) == stripe), C[name])
    sheet.stamp("tttt wwww", 22, 27, {"t": C["tan"], "w": C["walnut"]})
    outline(sheet)
    sheet.stamp("w.ff.w w.gg.w .w..w.", 21, 23, {"w": C["cocoa"], "f": C["cream" if frame else "orange"], "g": C["gold"]})


def main() -> None:
    city = City()
    for hour in HOURS:
        dice = random.Random(hour.name)
        scene, front = sky(hour, dice), land(hour, city, dice)
        if hour.name == "morning":
            # The sun rises between these two.
            front.save("blocks/journey/morning-city.png")
        else:
            scene.paste(front, 0, 0)
        scene.save(f"blocks/journey/{hour.name}.png")
    lights(city).save("blocks/journey/windows.png")
    props().save("blocks/journey/props.png")


if __name__ == "__main__":
    main()
