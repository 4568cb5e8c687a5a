"""Odd Shade's four paintings of animals."""

import numpy as np
from brushes import Canvas, Spot, curve
from kit import Field, Mask, grown, moved


def leaf(c: Canvas, foot: Spot, tip: Spot, wide: float, names: str) -> None:
    """Pointed at both ends. Its colours are its edge, its shaded half, its lit half and its veins."""
    edge, shaded, lit, vein = names.split()
    dx, dy = tip[0] - foot[0], tip[1] - foot[1]
    length = float(np.hypot(dx, dy))
    along = ((c.x - foot[0]) * dx + (c.y - foot[1]) * dy) / length
    across = ((c.y - foot[1]) * dx - (c.x - foot[0]) * dy) / length
    blade = (along > 0) & (along < length) & (np.abs(across) < wide * np.sin(np.clip(along / length, 0, 1) ** 0.8 * np.pi))
    c.flat(grown(blade), edge)
    c.flat(blade, shaded)
    c.flat(blade & (across * dx < 0), lit)
    if wide > 4:
        c.flat(blade & ((np.abs(across) < 0.55) | ((along - np.abs(across)) % 6 < 0.8)), vein)


def flower(c: Canvas, x: float, y: float, radius: float, petals: int, names: str) -> None:
    for ring, reach in enumerate((radius, radius * 0.62)):
        for turn in (np.arange(petals) + ring / 2) * 2 * np.pi / petals + 0.3:
            edge, dark, base, light = names.split()
            tones = f"{edge} {dark} {base} {base}" if ring == 0 else f"{dark} {base} {light} {light}"
            leaf(c, (x, y), (x + reach * np.cos(turn), y + reach * np.sin(turn)), reach * 0.27, tones)
    c.round(c.oval(x, y, radius * 0.22), "orange gold cream", x - 1, y - 1, 4)


def fish(c: Canvas, spine: list[Spot], girth: float, skin: str, patches: list[tuple[float, float, str]]) -> None:
    """Seen from above. Its spine runs from its nose to its tail, and a patch is a place along that, a size and colours."""
    line = np.array(curve(spine))

    def beside(share: float, side: float, back: float = 0) -> Spot:
        at = min(round(share * (len(line) - 1)), len(line) - 2)
        dx, dy = (line[at + 1] - line[at]) / np.hypot(*(line[at + 1] - line[at]))
        return line[at][0] - dy * side + dx * back, line[at][1] + dx * side + dy * back

    trunk = c.stroke(spine, [girth * part for part in (0.62, 0.98, 1, 0.86, 0.62, 0.36, 0.2)])
    c.flat(moved(trunk, 3, 5) & c.dither(np.full(c.x.shape, 0.75)), "night")
    deep, dark, base, light = skin.split()
    for side in (-1, 1):
        for share, out, back, wide in ((0.18, 2.3, 5, 3.3), (0.56, 1.5, 5, 1.6), (1, 0.85, 14, 3.8)):
            leaf(c, beside(share, side * girth * 0.5 * (share < 1), -1), beside(share, side * girth * out, back), wide, f"teal {dark} {base} {base}")
    roundness = sum(moved(trunk, dx, dy).astype(float) for dx, dy in ((-1, -1), (-2, -2), (0, -3), (-3, 0), (1, 1))) / 5
    c.flat(grown(trunk), "navy")
    c.wash(roundness, f"{deep} {dark} {base}", trunk, 0.3)
    c.flat(trunk & ~grown(~trunk, 2) & (c.distance(*spine[0]) > 8) & (c.y % 2 == 0) & ((c.x + c.y) % 4 == 0), dark)
    for index, (share, size, names) in enumerate(patches):
        patch = trunk & (c.distance(*beside(share, (-1) ** index * 1.5)) + 1.6 * c.noise(3, 3) < size)
        c.wash(roundness, names, patch, 0.3)
    c.flat(c.line(*(beside(share, -0.5) for share in (0.3, 0.4, 0.5, 0.6))), light)
    for side in (-1, 1):
        c.flat(c.oval(*beside(0.03, side * girth * 0.55), 0.95), "void")


def koi() -> Canvas:
    c = Canvas(6)
    c.wash(0.95 - c.distance(60, 44, 1.3) / 62 + 0.14 * c.noise(14, 10), "night navy teal teal", softness=0.9)
    c.flat((np.abs(c.noise(13, 9) + 0.4 * c.noise(5, 5)) < 0.05) & c.oval(62, 46, 62, 44) & ((c.x + c.y) % 2 == 0), "cyan")
    red, black = "wine crimson red", "void night indigo"
    fish(c, [(76, 22), (60, 17), (44, 22), (33, 36)], 7, "mist cloud white white", [(0.05, 4.5, red), (0.36, 7, red), (0.7, 5, red)])
    fish(c, [(42, 60), (53, 73), (70, 78), (86, 73)], 7, "rust orange gold cream", [(0.02, 4, "gold cream cream"), (0.8, 5, "rust orange orange")])
    fish(c, [(70, 48), (83, 53), (95, 47), (99, 35)], 5.2, "crimson red orange gold", [(0.3, 4, "mist cloud white"), (0.55, 3.4, black), (0.8, 3, "mist cloud white")])
    for radius in (3, 7):
        c.flat((np.abs(c.distance(57, 44) - radius) < 0.5) & (c.noise(4, 4) > -0.4), "ice" if radius < 5 else "cyan")
    for x, y, radius, notch in ((8, 12, 15, 0.6), (118, 84, 17, 3.9), (12, 80, 15, 5.4), (29, 92, 9, 4), (119, 10, 11, 2.4), (101, 4, 7, 1), (124, 58, 6, 3)):
        turn = (np.arctan2(c.y - y, c.x - x) - notch) % (2 * np.pi)
        pad = c.oval(x, y, radius) & (turn > 0.35)
        c.flat(moved(pad, 2, 3), "night")
        c.round(pad, "fern green green lime", x - radius / 2, y - radius / 2, radius * 1.7)
        c.flat(pad & (turn % 0.7 * c.distance(x, y) < 0.9) & c.oval(x, y, radius - 2), "fern")
        c.rim(pad, "pine", 1, 1)
        c.rim(pad, "lime", -1, -1)
    flower(c, 15, 74, 13, 8, "plum violet pink white")
    flower(c, 114, 81, 10, 7, "crimson red blush white")
    return c


def fox() -> Canvas:
    c = Canvas(7)
    c.wash(1.05 - c.distance(66, 42, 1.15) / 66 + 0.08 * c.noise(6, 30), "pine teal cyan ice cream", softness=0.8)
    for x in (27, 38, 92, 104):
        c.flat((np.abs(c.x - x - c.y * (x - 64) / 700) < 1.3), "teal")
    ground = c.below((0, 74), (40, 78), (90, 77), (128, 72), rough=1)
    c.wash(0.85 - ground / 32 + 0.4 * c.noise(3, 1.5), "cocoa wine rust orange", ground > 0, 0.2)
    for x, wide, foot in ((8, 4, 88), (20, 2.4, 80), (113, 3, 82), (125, 4, 90)):
        across = (c.x - x - np.sin(c.y / 23 + x) * 1.5) / wide
        trunk = (np.abs(across) < 1) & (c.y < foot)
        c.wash(0.5 + across * (0.5 if x < 64 else -0.5), "mist cloud white", trunk, 0.2)
        c.flat(trunk & (c.noise(3, 1) > 0.55), "night")
    for names, count, low in (("wine wine crimson crimson", 80, 1), ("crimson rust orange orange", 60, 0.8), ("rust orange gold gold", 45, 0.6)):
        for _ in range(count):
            x = c.dice.uniform(-2, 130)
            y, turn = c.dice.uniform(-4, 3 + ((x - 64) / 12) ** 2) * low, c.dice.uniform(0.3, 2.8)
            leaf(c, (x, y), (x + 7 * np.cos(turn), y + 7 * np.sin(turn)), 1.9, names)
    c.flat(c.oval(68, 87, 31, 4), "cocoa")

    def fur(mask: Mask, x: float, y: float, reach: float) -> None:
        c.flat(grown(mask), "cocoa")
        c.round(mask, "walnut rust orange orange", x, y, reach)
        c.rim(mask, "gold", -1, -1)

    def both(*points: Spot) -> Mask:
        """A shape on the left of the face, and its twin."""
        return c.polygon(*points) | c.polygon(*((116 - x, y) for x, y in points))

    fur(c.blob((50, 44), (46, 58), (49, 74), (52, 85), (76, 86), (83, 74), (76, 58), (67, 44)), 56, 56, 40)
    c.flat(c.line(*curve([(67, 82), (68, 72), (75, 67)])), "walnut")
    for x in (52, 61):
        c.wash((c.y - 66) / 12, "orange rust cocoa night", c.box(x, 66, 4, 21) | c.box(x - 1, 84, 5, 3))
    c.flat(c.box(56, 70, 5, 15), "cocoa")
    bib = c.polygon((49, 46), (67, 46), (67, 55), (65, 54), (64, 62), (62, 60), (58, 70), (54, 61), (52, 63), (51, 55), (49, 56))
    c.wash((c.y - 47) / 9, "tan paper white", bib)
    tail = c.stroke([(80, 80), (91, 77), (96, 66), (93, 54), (96, 45)], [3, 7, 8, 5.5, 0.6])
    fur(tail, 90, 62, 27)
    c.round(tail & (c.y < 57 + 2 * np.sin(c.x * 1.6)), "cloud paper white white", 91, 50, 12)
    head = c.oval(58, 36, 13, 10) | both((47, 32), (41, 41), (48, 45), (56, 50), (58, 50), (58, 32)) | both((45, 34), (43, 24), (44, 15), (51, 21), (55, 28))
    fur(head, 55, 33, 34)
    c.flat(both((46, 29), (46, 20), (51, 27)), "cocoa")
    c.flat(both((47, 29), (47, 25), (50, 28)), "paper")
    c.flat(head & (c.y < 20), "night")
    c.flat(both((42, 41), (47, 39), (53, 41), (56, 46), (58, 46), (58, 50), (56, 50), (48, 45)), "white")
    c.typed("ooo.........ooo .owo.......owo. .ooo.......ooo. ...o.......o...", 51, 35, o="void", w="white")
    c.typed("ooooo .ooo. ..o.. .t.t.", 56, 45, o="void", t="tan")
    for x, y, turn in ((32, 42, 1), (86, 28, 2.2), (36, 62, 0.3), (105, 44, 1.2), (40, 88, 0), (74, 90, 2.9), (98, 89, 0.3), (54, 92, 0.1), (14, 92, 6), (112, 92, 3.3)):
        leaf(c, (x, y), (x + 7 * np.cos(turn), y + 7 * np.sin(turn)), 1.9, c.dice.choice(("wine crimson red red", "rust orange gold gold")))
    for x, y in ((26, 78), (33, 82)):
        c.typed("..rrrr.. .rwrrrc. rrrrwrcc ccccccww ...pt... ...pt... ...pt...", x, y, r="red", c="crimson", w="white", p="paper", t="tan")
    return c


def peacock() -> Canvas:
    c = Canvas(8)
    c.wash(1.35 - c.distance(64, 70) / 78, "night wine plum violet")
    x, y = 64, 74
    for reach, count, size in ((63, 19, 6.4), (51, 16, 5.8), (39, 13, 5), (28, 10, 4)):
        for turn in np.linspace(-1.78, 1.78, count):
            along = (c.x - x) * np.sin(turn) - (c.y - y) * np.cos(turn)
            across = (c.x - x) * np.cos(turn) + (c.y - y) * np.sin(turn)
            plume = (np.hypot((along - reach) / 1.35, across) < size) | ((along > 0) & (along < reach) & (np.abs(across) < size * along / reach))
            c.flat(grown(plume), "pine")
            c.wash((along - reach + 15) / 22 + 0.2 * ((along - np.abs(across)) % 3 < 1), "pine fern green lime", plume, 0.2)
            for part, back, name in ((0.72, 0, "rust"), (0.62, 0, "gold"), (0.46, 0.6, "cyan"), (0.28, 1, "navy")):
                c.flat(np.hypot((along - reach + back) / 1.2, across) < size * part, name)
    ruff = c.oval(x, y - 3, 17, 19)
    c.flat(grown(ruff), "pine")
    c.wash(0.55 + 0.45 * np.sin(c.distance(x, y) * 1.7) * np.cos(np.arctan2(c.x - x, y - c.y) * 11), "fern lime gold", ruff, 0)
    lawn = c.y > 88
    c.wash((c.y - 88) / 8, "paper tan walnut", lawn, 0.3)
    c.flat(lawn & ((c.x + (c.x - 64) * (89 - c.y) / 24) % 16 < 1), "walnut")
    c.typed("..o....o.. " * 7 + ".ooo..ooo. o.o.oo.o.o", 59, 85, o="cocoa")
    for side in (-1, 1):
        leaf(c, (64 + 6 * side, 65), (64 + 13 * side, 88), 4.1, "void rust orange cocoa")
    bird = c.stroke([(64, 76), (62, 67), (65, 57), (68, 48), (66, 42)], [9.5, 8.5, 4.4, 3.2, 3.4]) | c.oval(64, 41, 6.2, 5)
    c.flat(grown(bird), "void")
    light = sum(moved(bird, -dx, 0).astype(float) for dx in (1, 2, 4, 7, 10)) / 6 + 0.3 * ~moved(bird, 2, 1)
    c.wash(light + (60 - c.y) / 400 + 0.1, "indigo navy blue blue cyan", bird, 0.5)
    c.flat(bird & (c.y > 60) & (c.y % 3 == 0) & ((c.x + c.y // 3 * 2) % 4 == 0), "sky")
    c.typed("""
        .........wwww. .....oo.w.oo.. ...oogg...ow.. .oogggg.w.oo.. ogggrrr..wwww. .oooooo.......
        """, 53, 38, w="white", o="void", g="gold", r="orange")
    for tip in ((58, 29), (63, 26), (68, 26), (73, 29)):
        c.flat(c.line((65, 35), tip), "void")
        c.typed(".ooo. owsbo osbbo obbno .ooo.", tip[0] - 2, tip[1] - 2, o="void", w="white", s="sky", b="blue", n="navy")
    return c


def chameleon() -> Canvas:
    c = Canvas(9)
    spokes = np.sign(np.cos(np.arctan2(c.x - 64.3, c.y - 44.3) * 14))
    c.wash(1.12 - c.distance(68, 36) / 88 + 0.07 * spokes, "night indigo plum violet blush cream")
    c.specks(26, "gold cream pink", c.y < 90)
    for foot, tip, wide in (((-4, 60), (16, 22), 8), ((130, 96), (96, 74), 8), ((132, 80), (112, 46), 7), ((-4, 0), (30, 8), 7), ((70, 102), (88, 76), 6)):
        leaf(c, foot, tip, wide, "void pine teal night")
    for foot, tip, wide in (((-4, 98), (16, 70), 8), ((132, -2), (102, 6), 6), ((104, 102), (126, 76), 7)):
        leaf(c, foot, tip, wide, "void fern green pine")
    branch = c.stroke([(-2, 60), (30, 64), (66, 67), (100, 64), (130, 66)], [3.4, 3, 2])
    c.flat(grown(branch), "void")
    c.wash(0.5 + 0.5 * c.noise(7, 1), "cocoa walnut rust", branch)
    c.rim(branch, "tan", 0, -1)
    coil = [(35 - (15 - 1.42 * turn) * np.cos(turn), 73 + (17 - 1.62 * turn) * np.sin(turn)) for turn in np.linspace(0, 8.6, 15)]
    tail = c.stroke([(40, 42), (27, 53), *coil[:2]], [8, 4.5, 3.4]) | c.stroke(coil[1:], [3.4, 2.4, 1.2])
    trunk = c.blob((33, 44), (42, 27), (60, 20), (77, 27), (84, 44), (72, 53), (52, 55))
    head = c.blob((78, 30), (92, 27), (103, 35), (107, 44), (98, 51), (84, 53), (77, 44)) | c.polygon((77, 34), (77, 16), (85, 19), (97, 29))
    for turn in np.linspace(-1.2, 0.55, 10):
        spike = c.oval(59 + 25 * np.sin(turn), 43 - 23.5 * np.cos(turn), 2.2)
        c.flat(grown(spike), "void")
        c.round(spike, "orange gold cream", 58 + 25 * np.sin(turn), 41 - 23.5 * np.cos(turn), 5)
    rainbow = ("wine crimson red blush", "walnut rust orange gold", "rust orange gold cream", "pine fern green lime", "navy teal cyan ice", "indigo navy blue sky", "indigo plum violet pink")

    def scales(mask: Mask, band: Field) -> None:
        light = sum(moved(mask, dx, dy).astype(float) for dx, dy in ((0, -1), (-1, -3), (-1, -6))) / 4.6
        light += 0.34 * ~moved(mask, 1, 2) + 0.2 * ((c.x + 2 * (c.y // 2 % 2)) % 4 == 0) * (c.y % 2 == 0)
        c.flat(grown(mask), "void")
        for index, names in enumerate(rainbow):
            c.wash(light, names, mask & (np.floor(band) % 7 == index), 0.3)

    everywhere = np.ones(c.x.shape)
    for joints in ([(52, 50), (57, 58), (57, 65)], [(78, 50), (86, 58), (88, 63)]):
        c.flat(grown(c.stroke(joints, [2.4, 2])), "void")
        c.flat(c.stroke(joints, [2.4, 2]), "pine")
    on_back = (82 - c.x - (c.y - 40) ** 2 / 90 + np.abs(c.y % 6 - 3) * 0.6) / 7.4
    scales(trunk | tail, np.where(c.y > 57, 7 + (np.arctan2(c.y - 73, 35 - c.x) + 1.2) % (2 * np.pi) * 7 / (2 * np.pi), np.clip(on_back, 0, 6.9)))
    for joints, band in (([(44, 46), (50, 54), (45, 62)], 4), ([(72, 45), (68, 55), (74, 64)], 3)):
        x, y = joints[-1]
        scales(c.stroke(joints, [4, 2.6, 2.2]) | c.oval(x - 2, y + 2, 2.2, 2.6) | c.oval(x + 3, y + 2, 2.2, 2.6), everywhere * band)
    scales(head, everywhere * 3)
    is_ray = (np.arctan2(c.y - 35, c.x - 91) % 0.8 < 0.26) & (c.y < 43) & ~grown(~head)
    c.flat(is_ray, "teal")
    c.flat(c.line((77, 33), (77, 17), (85, 20), (96, 29), (103, 36)), "gold")
    c.flat(head & (c.y > 46) & ~grown(~head) & (c.x > 84), "gold")
    c.flat(c.line(*curve([(106, 44), (98, 46), (90, 46), (85, 43)])), "void")
    c.flat(c.oval(82, 40, 2.4, 1.6), "blush")
    for radius, name in ((6.9, "pine"), (6, "cyan"), (4.7, "gold"), (3.5, "white")):
        c.flat(c.oval(91, 35, radius), name)
    c.typed(".ooo. owooo ooooo .ooo.", 90, 33, o="void", w="white")
    c.typed("""
        .pp.....pp. pwpp.o.ppwp ppvppoppvpp .pppvovppp. ..ggvovgg.. .gcgg.ggcg. ..gg...gg..
        """, 108, 21, p="gold", w="white", v="orange", o="void", g="cyan", c="ice")
    flower(c, 104, 84, 11, 6, "wine crimson red blush")
    flower(c, 9, 14, 9, 6, "rust orange gold cream")
    return c
