"""Paints Odd Shade: the gallery, its gilt frame, the logo and the small pieces."""

import numpy as np
from kit import C, RAMPS, Color, Mask, Sheet, alpha, colors, grown, lettering, moved, text_mask

DADO, FLOOR = 262, 306
FRAME_SIDE, FRAME_WIDTH = 342, 9
LAMPS = (75, 238, 402, 565)
DAMASK = """
.....#..... ....###.... ....###.... .#...#...#. ###..#..### ##.#.#.#.## .#..###..#.
...#####... ..#..#..#.. ....###.... .....#.....
"""


def pattern(sheet: Sheet) -> Mask:
    """The wallpaper's motif, in staggered rows."""
    paper = Sheet(sheet.width, sheet.height)
    for row, y in enumerate(range(-4, sheet.height, 16)):
        for x in range(-5 + 16 * (row % 2), sheet.width, 32):
            paper.stamp(DAMASK, x, y, {"#": C["white"]})
    return paper.solid()


def moulding(sheet: Sheet, top: int, names: str) -> None:
    for y, color in enumerate(colors(names), top):
        sheet.rect(0, y, sheet.width, 1, color)


def wall(sheet: Sheet) -> None:
    drop = np.maximum(sheet.y - 18, 0)
    light = sum(np.exp(-(((sheet.x - x) / (12 + 7 * np.sqrt(drop))) ** 4)) * np.exp(-drop / 190) for x in LAMPS)
    field = 0.2 + 0.52 * np.minimum(light, 1) * (sheet.y > 22) + 0.13 * pattern(sheet)
    sheet.shade(field, colors("void cocoa wine crimson"), softness=0.45)


def cornice(sheet: Sheet) -> None:
    """With the lamps that hang from it."""
    moulding(sheet, 0, "void cocoa cocoa cocoa cocoa cocoa cocoa cocoa walnut tan walnut void")
    for x in range(2, 640, 8):
        sheet.rect(x, 2, 4, 4, C["walnut"])
        sheet.rect(x, 6, 4, 1, C["void"])
    lamp = """
    .......oo....... .......or....... .......or....... .....oooooo..... ...ooggcggroo... ..oggcggggrrro..
    .oggcgggggrrrro. .ogcggggggrrrro. orrrrrrrrrrrrrro .oocccwwwwcccoo. ....ccwwwwcc....
    """
    inks = {"o": C["void"], "r": C["rust"], "g": C["gold"], "c": C["cream"], "w": C["white"]}
    for x in LAMPS:
        sheet.stamp(lamp, x - 8, 12, inks)


def wainscot(sheet: Sheet) -> None:
    sheet.rect(0, DADO, 640, FLOOR - DADO, C["cocoa"])
    moulding(sheet, DADO, "void tan walnut walnut cocoa void")
    for x in range(-18, 640, 52):
        sheet.rect(x, DADO + 11, 44, 22, C["walnut"])
        sheet.rect(x, DADO + 11, 43, 21, C["void"])
        sheet.rect(x + 1, DADO + 12, 42, 20, C["cocoa"])
        sheet.rect(x + 5, DADO + 16, 34, 1, C["walnut"])
        sheet.rect(x + 5, DADO + 27, 34, 1, C["void"])
    moulding(sheet, FLOOR - 6, "walnut cocoa cocoa cocoa void void")


def parquet(sheet: Sheet) -> None:
    depth = np.maximum(sheet.y - FLOOR + 70, 1) / 70
    across = (sheet.x - 320) / depth + 640
    plank = (sheet.y + np.abs(across % 56 - 28) * 0.3) / 5
    tone = np.random.default_rng(4).normal(0, 0.07, (90, 200))[plank.astype(int), (across // 28).astype(int) % 200]
    pools = sum(np.exp(-(((sheet.x - x) / 70) ** 2) - ((sheet.y - 326) / 26) ** 2) for x in LAMPS)
    seams = (plank % 1 < 0.2) | (across % 28 < 0.9)
    field = 0.33 + 0.3 * pools + tone - 0.25 * seams
    sheet.shade(field, colors("void cocoa walnut rust"), sheet.y >= FLOOR, softness=0.25)


def rope(sheet: Sheet, left: int, right: int) -> None:
    along = (sheet.x - (left + right) / 2) / ((right - left) / 2)
    cord = (np.abs(along) <= 1) & (np.abs(sheet.y - 316 + 19 * along**2) < 1.6)
    sheet.paint(grown(cord), C["void"])
    sheet.paint(cord, C["crimson"])
    sheet.paint(cord & ~moved(cord, 0, 1), C["red"])
    post = (
        "....ooo.... ...ocggo... ..ocwggro.. ..ogggrro.. ...ogrro... ....ogo.... ...ocgro... "
        + "...ocgro... " * 35
        + "..oocgroo.. .ocggggrro. ocgggggrrro orrrrrrrrro .ooooooooo."
    )
    for x in (left, right):
        sheet.stamp(post, x - 5, 288, {"o": C["void"], "c": C["cream"], "w": C["white"], "g": C["gold"], "r": C["rust"]})


def gallery() -> None:
    sheet = Sheet(640, 360, C["void"])
    wall(sheet)
    cornice(sheet)
    wainscot(sheet)
    parquet(sheet)
    sheet.save("shades/result-room.png")
    rope(sheet, 22, 128)
    rope(sheet, 512, 618)
    sheet.save("shades/gallery.png")


def frame() -> None:
    """Cut into rails and posts, so that drawing it never visits the hole in the middle."""
    sheet = Sheet(FRAME_SIDE, FRAME_SIDE)
    last = FRAME_SIDE - 1
    from_side, from_end = np.minimum(sheet.x, last - sheet.x), np.minimum(sheet.y, last - sheet.y)
    inset, along = np.minimum(from_side, from_end), np.maximum(from_side, from_end)
    is_lit = sheet.x + sheet.y < last
    lit = colors("void cream gold rust walnut walnut rust tan charcoal")
    shaded = colors("void rust orange rust walnut walnut orange cream charcoal")
    for depth in range(FRAME_WIDTH):
        sheet.paint((inset == depth) & is_lit, lit[depth])
        sheet.paint((inset == depth) & ~is_lit, shaded[depth])
    beads = (inset >= 4) & (inset <= 5) & (along % 4 < 2)
    sheet.paint(beads, C["orange"])
    sheet.paint(beads & ~moved(beads, 1, 0) & ~moved(beads, 0, 1), C["cream"])
    rosette = "ooooooooo occgggcro ocrgcgrro oggcwcgro ogcwrwcro oggcwcgro ocrgcgrro orrrrrrro ooooooooo"
    for x in (0, FRAME_SIDE - FRAME_WIDTH):
        for y in (0, FRAME_SIDE - FRAME_WIDTH):
            sheet.stamp(rosette, x, y, {"o": C["void"], "c": C["cream"], "g": C["gold"], "r": C["rust"], "w": C["white"]})
    opening = FRAME_SIDE - 2 * FRAME_WIDTH
    rails, posts = Sheet(FRAME_SIDE, 2 * FRAME_WIDTH), Sheet(2 * FRAME_WIDTH, opening)
    for index, start in enumerate((0, FRAME_SIDE - FRAME_WIDTH)):
        end, place = start + FRAME_WIDTH, index * FRAME_WIDTH
        rails.image.paste(sheet.image.crop((0, start, FRAME_SIDE, end)), (0, place))
        posts.image.paste(sheet.image.crop((start, FRAME_WIDTH, end, FRAME_WIDTH + opening)), (place, 0))
    rails.save("shades/frame-rails.png")
    posts.save("shades/frame-posts.png")


def curtain() -> None:
    sheet = Sheet(36, FRAME_SIDE - 2 * FRAME_WIDTH)
    fold = 0.5 + 0.32 * np.sin(sheet.x * np.pi / 18) + 0.12 * np.sin(sheet.x * np.pi / 9 + sheet.y / 70)
    sheet.shade(fold * np.minimum(0.4 + sheet.y / 90, 1), colors("cocoa wine crimson red"))
    swag = sheet.y - 14 - 10 * np.sin(sheet.x * np.pi / 36)
    sheet.shade(0.8 + swag / 30, colors("wine crimson red"), swag < 0)
    sheet.paint((swag >= 0) & (swag < 2), C["gold"])
    hem = sheet.y >= sheet.height - 10
    sheet.shade(fold - 0.3 * (sheet.x % 2), colors("walnut rust orange gold"), hem)
    sheet.save("shades/curtain.png")


def title(mask: Mask, odd_from: int, odd_to: int, depth: int, rim: Color | None) -> Sheet:
    """The name in red, but for the one letter between two columns."""
    name = lettering(mask, colors("blush red red crimson" if rim else "white blush red"), C["wine"], depth, rim)
    odd = mask.copy()
    odd[:, :odd_from] = odd[:, odd_to:] = False
    shift = 1 if rim else 0
    name.paste(lettering(odd, colors("cream gold orange orange"), C["rust"], depth), shift, shift)
    return name


def swatches(sheet: Sheet, x: int, y: int, count: int, size: int, odd: int) -> None:
    for index in range(count):
        _, dark, base, light = RAMPS["golds" if index == odd else "reds"]
        left = x + index * (size + 2)
        sheet.rect(left - 1, y - 1, size + 2, size + 2, C["void"])
        sheet.rect(left, y, size, size, dark)
        sheet.rect(left, y, size - 1, size - 1, light)
        sheet.rect(left + 1, y + 1, size - 2, size - 2, base)


def capitals() -> dict[str, Mask]:
    """The logo's own letters, 26 by 36. The font's O and D are too alike at this size."""
    y, x = np.mgrid[0:36, 0:26] + 0.5

    def oval(middle_x: float, middle_y: float, reach_x: float, reach_y: float) -> Mask:
        return np.abs((x - middle_x) / reach_x) ** 2.4 + np.abs((y - middle_y) / reach_y) ** 2.4 < 1

    stem = x < 8
    hook = oval(13, 11, 12.5, 11.1) & ~oval(13, 10.8, 4.6, 3.6) & ~((x > 13) & (y > 11))
    lean = np.abs(x - 13) - y * 0.235
    return {
        "O": oval(13, 18, 13.1, 18.1) & ~oval(13, 18, 5, 10.5),
        "D": stem | (oval(8, 18, 18, 18.1) & ~oval(8, 18, 9.8, 10.5)),
        "S": hook | hook[::-1, ::-1],
        "H": stem | (x > 18) | (np.abs(y - 18) < 4),
        "A": (lean < 4.8) & ((lean > -3) | (np.abs(y - 26) < 3)),
        "E": stem | ((np.abs(y - 18) > 10) & (x < 23)) | ((np.abs(y - 18) < 4) & (x < 20)),
    }


def logo() -> None:
    letters, large = capitals(), np.zeros((36, 238), dtype=bool)
    starts = (0, 29, 58, 96, 125, 154, 183, 212)
    for letter, start in zip("ODDSHADE", starts):
        large[:, start:start + 26] = letters[letter]
    first, last = starts[5:7]
    name = title(large, first, last, 4, C["paper"])
    sheet = Sheet(252, 66)
    sheet.paint(name.solid(), alpha(C["void"], 150), 7, 8)
    sheet.paste(name, 5, 5)
    swatches(sheet, 25, 54, 17, 10, 4)
    sheet.save("shades/logo.png")


def marquee() -> None:
    sheet = Sheet(96, 26)
    sheet.shade(1.1 - np.hypot((sheet.x - 48) / 70, (sheet.y - 8) / 26), colors("void cocoa wine"))
    mask = text_mask("ODD SHADE", spacing=1)
    inked = mask.any(axis=0)
    starts = np.flatnonzero(inked & ~np.roll(inked, 1))
    name = title(mask, int(starts[-3]), int(starts[-2]), 1, None)
    sheet.paste(name, (96 - name.width) // 2, 2)
    swatches(sheet, 7, 19, 12, 5, 3)
    sheet.save("shades/marquee.png")


def miniature() -> None:
    """The board goes at (4, 4), 64 pixels square."""
    sheet = Sheet(88, 72)
    sheet.shade(0.9 - sheet.y / 110, colors("cocoa wine"))
    for inset, color in enumerate(colors("void gold rust charcoal")):
        sheet.rect(inset, inset, 72 - 2 * inset, 72 - 2 * inset, color)
    sheet.save("shades/miniature.png")


def hearts() -> None:
    sheet = Sheet(56, 28)
    for index, (deep, dark, base, light) in enumerate((RAMPS["reds"], RAMPS["slates"])):
        cell = Sheet(28, 28)
        across = np.abs(cell.x - 13.5)
        heart = (np.hypot(across - 5.6, cell.y - 9) < 6.5) | ((cell.y >= 11) & (across < (25 - cell.y) * 0.92) & (across < 11.6))
        if index:
            heart &= np.abs(cell.x - 11.5 - np.abs(cell.y % 8 - 4)) > 1
        cell.paint(grown(heart), C["void"])
        cell.shade(np.hypot(cell.x - 9, cell.y - 7) / 19, [light, base, base, dark], heart, softness=0.3)
        cell.paint(heart & ~moved(heart, 0, -1), deep)
        if not index:
            cell.stamp(".## ##. #..", 5, 5, {"#": C["white"]})
        sheet.paste(cell, 28 * index, 0)
    sheet.save("shades/hearts.png")


def pointers() -> None:
    sheet, down = Sheet(52, 13), Sheet(13, 13)
    arrow = "ooooooooooooo owwwwwwwwwwwo .owwwwwwwwso. ..owwwwwwso.. ...owwwwso... ....owwso.... .....oso..... ......o......"
    down.stamp(arrow, 0, 5, {"o": C["void"], "w": C["white"], "s": C["silver"]})
    for index, turn in enumerate((0, 180, 90, 270)):
        sheet.image.paste(down.image.rotate(turn), (13 * index, 0))
    sheet.save("shades/pointers.png")


# As SEAT_COLOURS in src/games/seating.rs.
SEAT_RAMPS = ("navy teal cyan ice", "walnut rust orange cream", "pine fern green lime", "indigo plum violet pink")
SEAT_SHAPES = (
    "...###... .#######. .#######. ######### ######### ######### .#######. .#######. ...###...",
    "....#.... ...###... ...###... ..#####.. ..#####.. .#######. .#######. ######### #########",
    "......... .#######. .#######. .#######. .#######. .#######. .#######. .#######. .........",
    "....#.... ...###... ..#####.. .#######. ######### .#######. ..#####.. ...###... ....#....",
)


def badge(seat: int) -> Sheet:
    """A seat's own shape, which tells its cursor from the others without colour."""
    sheet = Sheet(11, 11)
    _, dark, base, light = colors(SEAT_RAMPS[seat])
    sheet.stamp(SEAT_SHAPES[seat], 1, 1, {"#": base})
    shape = sheet.solid()
    sheet.paint(grown(shape) & ~shape, C["void"])
    sheet.paint(shape & ~moved(shape, 0, -1), dark)
    sheet.paint(shape & ~moved(shape, 0, 1), light)
    return sheet


def badges() -> None:
    sheet = Sheet(44, 11)
    for seat in range(4):
        sheet.paste(badge(seat), 11 * seat, 0)
    sheet.save("shades/badges.png")


if __name__ == "__main__":
    for paint in (gallery, frame, curtain, logo, marquee, miniature, hearts, pointers, badges):
        paint()
