"""Paints Sudoku: a desk under a lamp, the sheet of paper, its tiles, keys and digits."""

import numpy as np
from kit import C, Color, Field, Mask, Sheet, alpha, colors, doubled, grown, lettering, moved, text_mask
from PIL import Image, ImageDraw

CELL = 33
# Where the grid's outer line starts on the paper, and how wide the grid is.
GRID_X, GRID_Y, GRID = 15, 15, 311
Stroke = list[tuple[float, float]]


def arc(x: float, y: float, wide: float, tall: float, start: int, end: int) -> Stroke:
    """Part of an ellipse. Degrees run clockwise from three o'clock."""
    return [(x + wide * np.cos(turn), y + tall * np.sin(turn)) for turn in np.radians(np.linspace(start, end, 24))]


# The middle lines of the digits, in a box 10 wide and 16 high.
SIX: list[Stroke] = [arc(5, 11, 5, 5, 0, 360), arc(7, 10, 7, 10, 180, 280)]
STROKES: list[list[Stroke]] = [
    [[(1.5, 3), (5.5, 0), (5.5, 16)], [(1.5, 16), (9.5, 16)]],
    [arc(5, 4.4, 4.7, 4.4, 190, 395) + [(0, 16), (10, 16)]],
    [arc(4.8, 3.8, 4.4, 3.8, 205, 450), arc(4.8, 11.8, 5.1, 4.2, 270, 515)],
    [[(7.5, 16), (7.5, 0), (6.5, 0), (-0.5, 11.5), (10.5, 11.5)]],
    [[(9, 0), (1.5, 0), (0.8, 7.4)] + arc(4.8, 11, 5.2, 5, 228, 510)],
    SIX,
    [[(0, 0), (10, 0), (3.5, 16)]],
    [arc(5, 3.7, 4.2, 3.7, 0, 360), arc(5, 11.7, 5, 4.3, 0, 360)],
    [[(10 - x, 16 - y) for x, y in stroke] for stroke in SIX],
]


def digit(value: int, side: int, size: float, nib: tuple[float, float], slant: float = 0) -> Mask:
    return pen_strokes(STROKES[value - 1], side, size, nib, slant)


def pen_strokes(strokes: list[Stroke], side: int, size: float, nib: tuple[float, float], slant: float = 0) -> Mask:
    """A figure in the middle of a square, drawn large with an oval nib and then reduced."""
    zoom = 8
    image = Image.new("L", (side * zoom, side * zoom))
    pen = ImageDraw.Draw(image)
    for stroke in strokes:
        for start, end in zip(stroke, stroke[1:]):
            for x, y in np.linspace(start, end, 40):
                left, top = side / 2 + (x - 5 - slant * (y - 8)) * size - nib[0] / 2, side / 2 + (y - 8) * size - nib[1] / 2
                pen.ellipse((left * zoom, top * zoom, (left + nib[0]) * zoom - 1, (top + nib[1]) * zoom - 1), 255)
    return np.array(image.reduce(zoom)) > 127


def digits() -> None:
    """Rows: printed, written right, written wrong, white for the keys, and the first three for the dark board."""
    sheet = Sheet(9 * CELL, 7 * CELL)
    for index in range(9):
        printed, written = digit(index + 1, CELL, 1, (3.8, 3)), digit(index + 1, CELL, 1.06, (2.7, 2.3), 0.16)
        looks = [(printed, "cocoa", "paper"), (written, "blue", "navy"), (written, "crimson", "wine"), (printed, "white", "cocoa")]
        looks += [(printed, "white", "void"), (written, "ice", "sky"), (written, "cream", "blush")]
        for row, (mask, ink, edge) in enumerate(looks):
            x, y = index * CELL, row * CELL
            if mask is printed:
                sheet.paint(moved(mask, 0, 1), C[edge], x, y)
            sheet.paint(mask, C[ink], x, y)
            if mask is written:
                sheet.paint(mask & ~moved(mask, -1, 0), C[edge], x, y)
    sheet.save("sudoku/digits.png")


def tiny_digits() -> None:
    """3 by 5, for the lobby's cabinet."""
    pictures = [".#. ##. .#. .#. ###", "##. ..# .#. #.. ###", "##. ..# .#. ..# ##.", "#.# #.# ### ..# ..#", "### #.. ##. ..# ##.",
                ".## #.. ### #.# ###", "### ..# .#. .#. .#.", "### #.# ### #.# ###", "### #.# ### ..# ##."]
    sheet = Sheet(27, 5)
    for index, picture in enumerate(pictures):
        sheet.stamp(picture, 3 * index, 0, {"#": C["white"]})
    sheet.save("sudoku/tiny.png")


def bevel(sheet: Sheet, x: int, y: int, width: int, height: int, face: Color, light: Color, dark: Color) -> None:
    sheet.rect(x, y, width, height, dark)
    sheet.rect(x, y, width - 1, height - 2, light)
    sheet.rect(x + 1, y + 1, width - 2, height - 3, face)


def tiles() -> None:
    """To lay over a cell: a given's tile, the marks of right and wrong, a cover. The second row is for the dark board."""
    sheet = Sheet(4 * CELL, 2 * CELL)
    for y, names in ((0, "tan white fern blush red paper walnut"), (CELL, "iris iris green wine crimson iris night")):
        sheet.paste(tile_row(*colors(names), C["indigo" if y else "tan"]), 0, y)
    sheet.save("sudoku/tiles.png")


def tile_row(edge: Color, shine: Color, tick: Color, blot: Color, hatch: Color, light: Color, dark: Color, cover: Color) -> Sheet:
    sheet = Sheet(4 * CELL, CELL)
    bevel(sheet, 0, 0, CELL, CELL, alpha(edge, 105), alpha(shine, 150), cover)
    sheet.stamp(".....# ....## #..##. ####.. .##...", CELL + 25, 26, {"#": tick})
    x = 2 * CELL
    sheet.rect(x, 0, CELL, CELL, alpha(blot, 190))
    sheet.paint((sheet.x // CELL == 2) & ((sheet.x + sheet.y) % 6 == 0), alpha(hatch, 130))
    sheet.rounded(x + 23, 23, 9, 9, C["crimson"], 2)
    sheet.stamp("#...# .#.#. ..#.. .#.#. #...#", x + 25, 25, {"#": C["white"]})
    x = 3 * CELL
    bevel(sheet, x, 0, CELL, CELL, cover, light, dark)
    sheet.paint(np.isin(np.abs(sheet.x - x - 16) + np.abs(sheet.y - 15), (0, 1, 5, 9)), light)
    return sheet


def crayons() -> None:
    """To lay over a cell: six colours, each with a hatching of its own."""
    sheet = Sheet(6 * CELL, CELL)
    x, y = sheet.x % CELL, sheet.y
    hatchings = [x < 0, (x + y) % 8 < 3, y % 6 < 2, (x % 6 < 3) & (y % 6 < 3), x % 6 < 2, (x - y) % 8 < 3]
    for index, (name, hatching) in enumerate(zip("sky orange green pink violet mist".split(), hatchings)):
        plain, hatched = {"sky": (150, 150), "violet": (75, 120), "mist": (70, 150)}.get(name, (105, 160))
        sheet.paint((sheet.x // CELL == index) & ~hatching, alpha(C[name], plain))
        sheet.paint((sheet.x // CELL == index) & hatching, alpha(C[name], hatched))
    sheet.save("sudoku/crayons.png")


def papers() -> None:
    paper("tan walnut paper cream white cocoa tan paper").save("sudoku/paper.png")
    paper("night void indigo dusk iris mist dusk night").save("sudoku/paper-dark.png")


def paper(shades: str) -> Sheet:
    """A sheet on top of another, with the grid ruled."""
    under, rim, face, lit, shine, thick, thin, cell = colors(shades)
    width, height = 333, 333
    sheet = Sheet(width + 5, height + 5)
    sheet.rect(5, 5, width, height, alpha(C["void"], 130))
    sheet.rect(2, 3, width, height - 1, under)
    sheet.rect(1, 1, width, height, rim)
    sheet.rect(0, 0, width, height, face)
    margin = (sheet.x < width) & (sheet.y < height)
    sheet.paint(margin & sheet.dither(0.55 - np.hypot(sheet.x, sheet.y) / 260), lit)
    sheet.paint(margin & sheet.dither(np.hypot(sheet.x, sheet.y) / 500 - 0.68), under)
    sheet.rect(0, 0, width, 1, shine)
    sheet.rect(0, 0, 1, height, shine)
    sheet.rect(GRID_X, GRID_Y, GRID, GRID, thick)
    offsets = [2 + index * (CELL + 1) + index // 3 for index in range(9)]
    for top in offsets[::3]:
        for left in offsets[::3]:
            sheet.rect(GRID_X + left, GRID_Y + top, 3 * CELL + 2, 3 * CELL + 2, thin)
    for offset in offsets:
        for other in offsets:
            sheet.rect(GRID_X + offset, GRID_Y + other, CELL, CELL, cell)
    return sheet


def key(shades: str) -> Sheet:
    sheet = Sheet(24, 24)
    deep, dark, base, light = colors(shades)
    sheet.rounded(0, 0, 24, 24, C["void"], 3)
    for margin, width, height, color in ((1, 22, 22, deep), (1, 22, 20, dark), (1, 21, 17, light), (2, 20, 17, base)):
        sheet.rounded(margin, margin, width, height, color, 2)
    return sheet


def keys() -> None:
    """Nine-slices of 24: a wooden key, a lit one, a spent one, and an index card."""
    sheet = Sheet(4 * 24, 24)
    for index, shades in enumerate(("cocoa walnut rust orange", "walnut rust orange cream", "void night cocoa walnut")):
        sheet.paste(key(shades), index * 24, 0)
    sheet.rect(74, 2, 22, 22, alpha(C["void"], 130))
    bevel(sheet, 72, 0, 22, 22, C["paper"], C["white"], C["tan"])
    sheet.rect(72, 3, 21, 1, C["red"])
    sheet.save("sudoku/keys.png")


ICONS = {
    "notes": """..........oo... .........orro.. ........osrrro. .......oggsro.. ......ogggyo... .....ogggyo.... ....ogggyo.....
        ...ogggyo...... ..opggyo....... ..oppyo........ .ooppo......... .oooo..........""",
    "erase": """........ooo.... .......orrro... ......orrrrro.. .....orrrrrrro. ....owrrrrrrdo. ...owwwrrrrdo.. ..owwwwwrrdo...
        .owwwwwwwdo.... .oswwwwwso..... ..oswwwso...... ...osssoooooo.. ....ooo........""",
    "fill": """.ooooooooooooo. .opppppppppppo. .opbbpbbpbbppo. .opbbpbbpbbppo. .opppppppppppo. .opbbpbbpbbppo. .opbbpbbpbbppo.
        .opppppppppppo. .opbbpbbpbbppo. .opbbpbbpbbppo. .opppppppppppo. .ooooooooooooo.""",
    "undo": """.....o......... ....owo........ ...owwoooo..... ..owwwwwwwoo... .owwwwwwwwwwo.. ..owwwwwwwwwwo. ...owwoooowwwo.
        ....owo...owwo. .....o....owwo. .......ooowwso. ......owwwwso.. .......ooooo...""",
    "hint": """.....ooooo..... ....ogwwggo.... ...ogwwggggo... ...ogwgggggo... ...oggggggyo... ...oggggggyo... ....oggggyo....
        .....oggyo..... .....ossso..... .....owsso..... .....ossso..... ......ooo......""",
    "reveal": """............... .....ooooo..... ...oowwwwwoo... ..owwwbbbwwwo.. .owwwbwobbwwwo. owwwwbooobwwwwo .owwwbbobbwwwo.
        ..oswwbbbwwso.. ...oosssssoo... .....ooooo..... ............... ...............""",
    "paste": """.....ooooo..... ..oooosssoooo.. ..oyoooooooyo.. ..oywwwwwwwyo.. ..oywbbbbbwyo.. ..oywwwwwwwyo.. ..oywbbbbbwyo..
        ..oywwwwwwwyo.. ..oywbbbwwwyo.. ..oywwwwwwwyo.. ..oyyyyyyyyyo.. ..ooooooooooo..""",
    "clear": """......ooo...... ..ooooosooooo.. ..owwwwwwwwso.. ..ooooooooooo.. ...owsosowso... ...owsosowso... ...owsosowso...
        ...owsosowso... ...owsosowso... ...owsosowso... ...owsssssso... ....ooooooo....""",
    "start": """....oo......... ....oloo....... ....ollloo..... ....ollllloo... ....olllllllo.. ....olllllllfo. ....olllllffo..
        ....olllffoo... ....olffoo..... ....ofoo....... ....oo......... ...............""",
    "tools": """...o...o...o... ..obo.olo.odo.. ..obo.olo.odo.. ..obo.olo.odo.. ..obo.olo.odo.. .ooooooooooooo.
        .oggggggggggyo. .oggggooogggyo. .oggggowogggyo. .oggggooogggyo. .oyyyyyyyyyyyo. .ooooooooooooo.""",
}


def icons() -> None:
    """15 by 12 each, in the order of ICONS, and then undo mirrored for redo."""
    inks = dict(zip("owsrdgypblf", colors("void white cloud blush red gold orange paper blue lime green")))
    pictures = [*ICONS.values(), " ".join(row[::-1] for row in ICONS["undo"].split())]
    sheet = Sheet(15 * len(pictures), 12)
    for index, picture in enumerate(pictures):
        sheet.stamp(picture, 15 * index, 0, inks)
    sheet.save("sudoku/icons.png")


def shape(sheet: Sheet, corners: list[tuple[int, int]], width: int = 0) -> Mask:
    """A filled polygon, or a line of this width."""
    stencil = Sheet(sheet.width, sheet.height)
    if width:
        stencil.draw.line(corners, C["white"], width)
    else:
        stencil.draw.polygon(corners, C["white"])
    return stencil.solid()


def oval(sheet: Sheet, x: float, y: float, wide: float, tall: float) -> Mask:
    return np.hypot((sheet.x - x) / wide, (sheet.y - y) / tall) <= 1


def solid(sheet: Sheet, mask: Mask, field: Field, shades: str, shadow: int = 3) -> None:
    """A thing on the desk: its shadow, its outline and its shaded body."""
    cast = moved(grown(mask), shadow, shadow)
    sheet.paint(cast & ((sheet.x + sheet.y) % 2 == 0), C["void"])
    sheet.paint(grown(mask), C["void"])
    sheet.shade(field, colors(shades), mask, 0.4)


def desk(sheet: Sheet) -> None:
    """Planks, in the pool of the lamp."""
    dice = np.random.default_rng(9)
    plank = sheet.y // 45
    wave = sheet.y + 3 * np.sin(sheet.x / 61 + plank * 2.3) + 1.5 * np.sin(sheet.x / 23 + plank * 5.1)
    grain = dice.normal(0, 0.028, 400)[wave.astype(int) + 10] + dice.normal(0, 0.015, 9)[plank]
    butt = (sheet.x + plank * 237) % 420 == 0
    seam = 0.07 * (sheet.y % 45 == 0) - 0.22 * ((sheet.y % 45 == 44) | butt)
    pool = 0.5 - np.hypot((sheet.x - 190) / 1500, (sheet.y - 130) / 900)
    glow = 0.42 * np.exp(-(((sheet.x - 135) / 135) ** 2) - ((sheet.y - 105) / 95) ** 2)
    sheet.shade(pool + 0.13 + glow + grain + seam, colors("void night cocoa walnut rust orange"), softness=0.55)


def lamp(sheet: Sheet) -> None:
    """Brass, with a green shade that looks down to the right."""
    solid(sheet, oval(sheet, 27, 104, 22, 9), 1 - np.hypot(sheet.x - 34, (sheet.y - 99) * 2.2) / 30, "walnut rust orange gold cream")
    for start, end in (((26, 101), (10, 56)), ((10, 56), (44, 17))):
        arm = shape(sheet, [start, end], 4)
        solid(sheet, arm, 0.35 + 0.6 * (arm & ~moved(arm, -1, 0)), "walnut rust orange gold", 0)
    for x, y in ((26, 99), (10, 56), (44, 17)):
        solid(sheet, oval(sheet, x, y, 4.5, 4.5), 1 - np.hypot(sheet.x - x - 1, sheet.y - y + 1) / 6, "rust orange gold cream", 0)
    # Along and across the line in which the lamp points.
    along = (sheet.x - 52) * 0.6 + (sheet.y - 17) * 0.8
    across = (sheet.x - 52) * 0.8 - (sheet.y - 17) * 0.6
    beam = (along > 38) & (np.abs(across) < 27 + (along - 38) * 0.5)
    sheet.paint(beam & sheet.dither(0.5 - (along - 38) / 110), C["orange"])
    sheet.paint(beam & sheet.dither(0.4 - (along - 38) / 70), C["gold"])
    neck = (along > -7) & (along < 10) & (np.abs(across) < 7)
    solid(sheet, neck, 1 - np.abs(across - 2) / 9, "rust orange gold cream", 0)
    dome = (np.hypot((along - 38) / 33, across / 31) <= 1) & (along <= 38)
    solid(sheet, dome, 0.95 - np.hypot(along - 20, across - 10) / 36, "night pine fern green", 0)
    sheet.paint(np.hypot((along - 17) / 4, (across - 11) / 1.6) <= 1, C["lime"])
    mouth = np.hypot((along - 38) / 9, across / 31)
    sheet.paint(mouth <= 1.04, C["rust"])
    sheet.shade(1.15 - mouth, colors("orange gold cream white"), mouth <= 0.94)
    sheet.paint(np.hypot(along - 38, across) < 8, C["white"])


def things(sheet: Sheet) -> None:
    """Tea, a pencil and an eraser, clear of the paper and the keys."""
    x, y = 590, 308
    solid(sheet, oval(sheet, x, y, 33, 30), 0.9 - np.hypot(sheet.x - x + 20, sheet.y - y + 18) / 70, "dusk iris mist cloud")
    sheet.paint(oval(sheet, x, y, 26, 23.5) & ~oval(sheet, x, y, 25, 22.5), C["navy"])
    solid(sheet, shape(sheet, [(x + 16, y + 2), (x + 34, y + 8)], 7), 0.8 - (sheet.y - y) / 24, "mist cloud white", 2)
    solid(sheet, oval(sheet, x, y - 2, 20, 18.5), 1 - (sheet.x - x + sheet.y - y + 24) / 70, "mist cloud white")
    sheet.paint(oval(sheet, x, y - 2, 17, 15.5), C["mist"])
    sheet.shade((sheet.x - x + sheet.y - y + 26) / 46, colors("cocoa walnut rust"), oval(sheet, x, y - 1, 16, 14))
    sheet.stamp("...### .##... #..... #.....", x - 10, y - 9, {"#": C["cream"]})

    along = (sheet.x - 22) * 0.97 - (sheet.y - 331) * 0.243
    across = (sheet.x - 22) * 0.243 + (sheet.y - 331) * 0.97
    pencil = (along > 0) & (along < 112) & (np.abs(across) < np.minimum(4, (113 - along) / 4))
    solid(sheet, pencil, 0.5 - across / 7, "rust orange gold")
    for start, end, shades in ((0, 9, "crimson red blush"), (9, 16, "iris mist white"), (97, 108, "walnut tan paper"), (108, 113, "void charcoal")):
        sheet.shade(0.5 - across / 7, colors(shades), pencil & (along >= start) & (along < end), 0.2)
    eraser = shape(sheet, [(503, 312), (529, 303), (535, 318), (509, 327)])
    solid(sheet, eraser | moved(eraser, 0, 3), (sheet.x - 500) / 40, "wine crimson")
    sheet.paint(eraser, C["blush"])
    sheet.paint(eraser & shape(sheet, [(517, 300), (540, 300), (540, 330), (528, 330)]), C["blue"])


def backdrop() -> None:
    sheet = Sheet(640, 360)
    desk(sheet)
    sheet.save("sudoku/result-room.png")
    lamp(sheet)
    sheet.save("sudoku/menu-room.png")
    things(sheet)
    sheet.save("sudoku/backdrop.png")
    sheet.miniature(200, 90).save("sudoku/miniature.png")


def title(side: int, size: int) -> Sheet:
    """The name, a letter to a tile, set a little unevenly."""
    sheet = Sheet(6 * (side + 1) + 1, side + 3 * size + 2)
    for index, letter in enumerate("SUDOKU"):
        x, y = index * (side + 1), (index % 2) * size * 2
        deep, dark, face, light = colors("walnut rust orange gold" if index == 3 else "walnut tan paper white")
        sheet.rounded(x, y, side + 2, side + size + 2, C["void"], size)
        sheet.rounded(x + 1, y + 1, side, side + size, deep, size - 1)
        bevel(sheet, x + 1, y + 1, side, side, face, light, dark)
        mask = doubled(text_mask(letter)) if size > 1 else text_mask(letter)
        mask = np.insert(mask, [mask.shape[1] // 2] * 4, mask[:, [mask.shape[1] // 2]], axis=1) if size > 1 else mask
        left, top = x + 1 + (side - mask.shape[1]) // 2, y + (side - mask.shape[0] + 1) // 2
        if size > 1:
            raised = lettering(mask, colors("white cream" if index == 3 else "orange rust"), C["walnut"], 2)
            sheet.paste(raised, left - 1, top - 2)
        else:
            sheet.paint(mask, C["cocoa"], left, top)
    return sheet


def signs() -> None:
    title(38, 2).save("sudoku/logo.png")
    sheet = Sheet(96, 26)
    sheet.shade(1 - np.hypot((sheet.x - 48) / 70, (sheet.y - 4) / 30), colors("walnut rust orange gold"))
    sheet.paste(title(14, 1), 2, 4)
    sheet.save("sudoku/marquee.png")


if __name__ == "__main__":
    for paint in (backdrop, papers, tiles, crayons, digits, tiny_digits, keys, icons, signs):
        paint()
