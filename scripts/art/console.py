"""Paints the console's frames, icons and button glyphs."""

from kit import C, CLEAR, RAMPS, Sheet, text_mask

ICONS = {
    "left": "........... ........... ......##... .....###... ....####... ...#####... ....####... .....###... ......##...",
    "right": "........... ........... ...##...... ...###..... ...####.... ...#####... ...####.... ...###..... ...##......",
    "up": "........... ........... ........... .....#..... ....###.... ...#####... ..#######.. ..#######..",
    "down": "........... ........... ........... ..#######.. ..#######.. ...#####... ....###.... .....#.....",
    "check": "........... ........... .........## ........### .......###. ##....###.. ###..###... .######.... ..####..... ...##......",
    "cross": "........... .##.....##. .###...###. ..###.###.. ...#####... ....###.... ...#####... ..###.###.. .###...###. .##.....##.",
    "star": ".....#..... .....#..... ....###.... ....###.... ########### .#########. ..#######.. ...#####... ..#######.. ..###.###.. .##.....##.",
    "clock": "...#####... ..#.....#.. .#...#...#. #....#....# #....#....# #....###..# #.........# #.........# .#.......#. ..#.....#.. ...#####...",
    "bulb": "...#####... ..#######.. .##..#####. .##.######. .#########. ..#######.. ...#####... ...#####... ........... ...#####... ....###....",
    "lock": "....###.... ...#...#... ..#.....#.. ..#.....#.. .#########. .#########. .####.####. .####.####. .####.####. .#########. .#########.",
    "play": "........... ..##....... ..####..... ..######... ..#######.. ..########. ..#######.. ..######... ..####..... ..##.......",
    "pause": "........... ..###.###.. ..###.###.. ..###.###.. ..###.###.. ..###.###.. ..###.###.. ..###.###.. ..###.###.. ..###.###..",
    "warning": ".....#..... ....###.... ....###.... ...##.##... ...##.##... ..###.###.. ..###.###.. .#########. .####.####. ########### ###########",
    "plus": "....###.... ....###.... ....###.... ....###.... ########### ########### ########### ....###.... ....###.... ....###.... ....###....",
    "pencil": "........#.. .......###. ........### .....##..#. ....####... ...#####... ..#####.... .#####..... .#.##...... .#..#...... .###.......",
    "house": ".....#..... ....###.... ...#####... ..#######.. .#########. ########### .#########. .###...###. .###...###. .###...###. .###...###.",
}
ARROWS = ["..#.. .###. #####", "##### .###. ..#..", "..# .## ### .## ..#", "#.. ##. ### ##. #.."]


def frames() -> None:
    """A row for each ramp: dialog, panel, well, button, focus. Each is 24 square with an 8 pixel border."""
    sheet = Sheet(24 * 5, 24 * len(RAMPS))
    for row, (deep, dark, base, light) in enumerate(RAMPS.values()):
        y = 24 * row
        sheet.rounded(0, y, 24, 24, C["void"], 3)
        sheet.rounded(1, y + 1, 22, 22, dark, 3)
        sheet.rounded(1, y + 1, 22, 21, light, 3)
        sheet.rounded(1, y + 2, 22, 20, base, 2)
        sheet.rounded(3, y + 3, 18, 18, deep, 2)
        sheet.rounded(4, y + 4, 16, 16, C["void"], 2)
        sheet.rounded(5, y + 5, 14, 14, C["indigo"], 2)
        sheet.rounded(6, y + 6, 12, 12, C["night"], 1)
        for corner_x in (0, 17):
            for corner_y in (0, 17):
                stud = "..ooo.. .olllo. olwbbdo olbbbdo olbbddo .odddo. ..ooo.."
                inks = {"o": C["void"], "l": light, "w": C["white"], "b": base, "d": dark}
                sheet.stamp(stud, corner_x, y + corner_y, inks)

        sheet.rounded(24, y, 24, 24, C["void"], 2)
        sheet.rounded(25, y + 1, 22, 22, deep if row else C["indigo"], 1)
        sheet.rounded(25, y + 1, 22, 21, base, 1)
        sheet.rect(25, y + 3, 22, 18, dark)
        sheet.rect(26, y + 21, 20, 1, dark)
        sheet.rounded(26, y + 2, 20, 19, C["indigo"], 1)
        sheet.rounded(27, y + 4, 18, 16, C["night"], 1)

        sheet.rounded(48, y, 24, 24, C["dusk"], 1)
        sheet.rounded(48, y, 24, 23, C["indigo"], 1)
        sheet.rounded(49, y + 1, 22, 22, C["void"], 1)

        # White labels need a face darker than gold's own dark shade.
        face, edge = (deep, C["walnut"]) if dark == C["orange"] else (dark, deep)
        sheet.rounded(72, y, 24, 24, C["void"], 2)
        sheet.rounded(73, y + 1, 22, 22, edge if row else C["indigo"], 1)
        sheet.rounded(73, y + 1, 22, 20, base, 1)
        sheet.rect(74, y + 1, 20, 1, light if row else base)
        sheet.rounded(74, y + (3 if row else 2), 20, 18 if row else 19, face, 1)

        bracket = ["........", ".wwwww..", ".wl.....", ".w......", ".w......", ".w......", "........", "........"]
        for flip_x in (False, True):
            for flip_y in (False, True):
                lines = [line[::-1] if flip_x else line for line in (bracket[::-1] if flip_y else bracket)]
                sheet.stamp(" ".join(lines), 96 + 16 * flip_x, y + 16 * flip_y, {"w": C["white"], "l": light})
    sheet.save("console/frames.png")


def icons() -> None:
    sheet = Sheet(11 * len(ICONS), 11)
    for column, rows in enumerate(ICONS.values()):
        sheet.stamp(rows, 11 * column, 0, {"#": C["white"]})
    sheet.save("console/icons.png")


FACE_LETTERS = {
    "A": ".###. #...# #...# ##### #...# #...# #...#",
    "B": "####. #...# #...# ####. #...# #...# ####.",
    "X": "#...# #...# .#.#. ..#.. .#.#. #...# #...#",
    "Y": "#...# #...# .#.#. ..#.. ..#.. ..#.. ..#..",
}
FACE_SHAPES = [
    ("#.....# .#...#. ..#.#.. ...#... ..#.#.. .#...#. #.....#", "sky"),
    ("..###.. .#...#. #.....# #.....# #.....# .#...#. ..###..", "blush"),
    ("####### #.....# #.....# #.....# #.....# #.....# #######", "pink"),
    ("...#... ..#.#.. ..#.#.. .#...#. .#...#. ####### .......", "lime"),
]


def buttons() -> None:
    """Thirteen pixels square: a row for any pad, one for panels, and the faces of three makes of pad."""
    sheet = Sheet(13 * 14, 13 * 5, CLEAR)
    arms = [(4, 0), (4, 8), (0, 4), (8, 4)]
    for column in (0, 1, 2, 3, 12):
        x = 13 * column
        sheet.rounded(x + 4, 0, 5, 13, C["iris"])
        sheet.rounded(x, 4, 13, 5, C["iris"])
        for dx, dy in arms if column == 12 else [arms[column]]:
            sheet.rounded(x + dx, dy, 5, 5, C["cloud" if column == 12 else "white"])
    for column, arrow in enumerate(ARROWS):
        sheet.rounded(13 * column, 13, 13, 13, C["iris"], 3)
        sheet.stamp(arrow, 13 * column + (4 if column < 2 else 5), 13 + (5 if column < 2 else 4), {"#": C["white"]})
    stick = "....rrrr..... ...rwwrrr.... ...rwrrrr.... ...rrrrrd.... ...rrrrdd.... ....dddd..... .....ss...... .....ss...... .....ss...... ..iiissiii... .iiiiiiiiii.. .iiiiiiiiii.."
    sheet.stamp(stick, 13 * 12 + 1, 14, {"r": C["red"], "w": C["white"], "d": C["crimson"], "s": C["cloud"], "i": C["iris"]})

    faces = [((4, 8), "green"), ((8, 4), "red"), ((0, 4), "sky"), ((4, 0), "gold")]
    for column, (place, color) in enumerate(faces, 4):
        for (dx, dy), _ in faces:
            sheet.rounded(13 * column + dx, dy, 5, 5, C[color] if (dx, dy) == place else C["dusk"])
        sheet.dot(13 * column + place[0] + 1, place[1] + 1, C["white"])
    for number, name in enumerate(["reds", "blues", "greens", "oranges", "violets", "cyans"]):
        x, (_, dark, base, _) = 13 * (4 + number), RAMPS[name]
        sheet.rounded(x, 13, 13, 13, base, 3)
        sheet.rounded(x + 1, 14, 11, 11, dark, 2)
        digit = text_mask(str(number + 1), "Galmuri7")
        sheet.paint(digit, C["white"], x + (13 - digit.shape[1]) // 2, 16)

    # South, east, west and north, each on a round button.
    xbox = [("A", "greens"), ("B", "reds"), ("X", "blues"), ("Y", "golds")]
    nintendo = [(letter, "slates") for letter in "BAYX"]
    for row, make in [(2, xbox), (4, nintendo)]:
        for column, (letter, name) in enumerate(make, 4):
            x, y, (deep, dark, base, light) = 13 * column, 13 * row, RAMPS[name]
            sheet.rounded(x, y, 13, 13, light if name == "slates" else base, 3)
            sheet.rounded(x + 1, y + 1, 11, 11, deep if name == "golds" else dark, 2)
            sheet.stamp(FACE_LETTERS[letter], x + 4, y + 3, {"#": C["white"]})
    for column, (shape, color) in enumerate(FACE_SHAPES, 4):
        sheet.rounded(13 * column, 39, 13, 13, C["iris"], 3)
        sheet.rounded(13 * column + 1, 40, 11, 11, C["night"], 2)
        sheet.stamp(shape, 13 * column + 3, 42, {"#": C[color]})

    sheet.rounded(13 * 13, 0, 13, 13, C["iris"])
    sheet.rounded(13 * 13, 0, 13, 11, C["cloud"])
    sheet.rect(13 * 13 + 1, 0, 11, 1, C["white"])
    sheet.save("console/buttons.png")


if __name__ == "__main__":
    frames()
    icons()
    buttons()
