"""Paints the lobby's cat and kitten, in the order of the poses in src/arcade/screens/trimmings/cats.rs."""

from furnishings import floor_shadow
from kit import Mask, Sheet
from medal_case import save_row
from medal_kit import GOLD, RED, Emblem

GINGER, SMOKE = "rust orange orange orange gold", "iris mist cloud cloud white"
# Two eyes, 12 pixels across.
OPEN = ".gg......gg. ggog....gogg .go......og."
SHUT = "............ o..o....o..o .oo......oo."
PEEKING = "............ o..o....oooo .oo......og."
SMILE = "..pp.. ..oo.. .o..o."
YAWN = "..pp.. .oooo. owrrwo orrrro .oppo. ..oo.."
TONGUE = "..pp.. .oooo. ..rr.. ..rr.."


def head(sheet: Emblem, x: int, y: int, eyes: str, mouth: str, is_crowned: bool) -> None:
    """Its middle is just left of `x`."""

    def pair(*corners: tuple[int, int]) -> Mask:
        return sheet.polygon(*((x + dx, y + dy) for dx, dy in corners)) | sheet.polygon(*((x - 1 - dx, y + dy) for dx, dy in corners))

    sheet.raised(sheet.oval(x - 0.5, y, 9.8, 7.4) | pair((2, -6), (8, -11), (8, -2)), GINGER)
    sheet.flat(pair((5, -6), (7, -8), (7, -5)), "blush")
    sheet.flat(sheet.oval(x - 0.5, y + 4, 4.6, 2.8), "cream")
    sheet.flat(pair((2, -5), (2, -4)) | pair((0, -6), (0, -4)), "rust")
    sheet.flat(pair((7, 2), (11, 1)) | pair((7, 4), (11, 5)), "paper")
    sheet.typed(eyes, x - 6, y - 2)
    sheet.typed(mouth, x - 3, y + 2)
    if is_crowned:
        sheet.raised(pair((0, -7), (3, -7), (4, -13), (2, -10), (0, -14)), GOLD)
        sheet.typed("rr", x - 1, y - 9)


def on_cushion() -> Emblem:
    sheet = Emblem(56, 50)
    floor_shadow(sheet, 27)
    sheet.raised(sheet.box(4, 38, 48, 10, 4), RED)
    sheet.flat(sheet.box(6, 44, 44, 1) & (sheet.x % 2 == 0), "gold")
    return sheet


def stripes(sheet: Emblem, fur: Mask, marks: Mask) -> None:
    sheet.raised(fur, GINGER)
    sheet.flat(fur & marks, "rust")


def curled(breath: int, eyes: str, is_crowned: bool) -> Sheet:
    sheet = on_cushion()
    stripes(sheet, sheet.oval(32, 35, 15, 9 + breath) & (sheet.y < 42), (sheet.x % 5 == 0) & (sheet.y < 32))
    stripes(sheet, sheet.line(4, (46, 36), (43, 41), (29, 41)), sheet.x % 4 == 0)
    sheet.outlined(sheet.oval(24, 41, 3, 1.8), "cream")
    head(sheet, 18, 33, eyes, SMILE, is_crowned)
    return sheet


def sitting(tail: int, eyes: str, mouth: str, is_crowned: bool, paw: int | None = None) -> Sheet:
    sheet = on_cushion()
    stripes(sheet, sheet.line(4, (34, 39), (41, 37), (43 + tail, 31), (41 + 3 * tail, 24 + tail)), sheet.y % 4 == 0)
    fur = (sheet.oval(25.5, 36, 11, 8) | sheet.oval(25.5, 29, 7.6, 9)) & (sheet.y < 42)
    stripes(sheet, fur, (sheet.y % 4 == 1) & (abs(sheet.x - 25.5) > 6))
    sheet.flat(sheet.oval(25.5, 29, 3.8, 7), "cream")
    for x in (29.5, 21.5) if paw is None else (29.5,):
        sheet.outlined(sheet.oval(x, 40.5, 2.8, 1.8), "cream")
    head(sheet, 26, 17, eyes, mouth, is_crowned)
    if paw is not None:
        sheet.raised(sheet.line(4, (19, 33), (21, paw + 2)), GINGER)
        sheet.outlined(sheet.oval(22, paw, 2.4), "cream")
    return sheet


def cat() -> None:
    sheet = Sheet(56 * 10, 100)
    for row, is_crowned in enumerate((False, True)):
        poses = [curled(breath, eyes, is_crowned) for breath, eyes in ((0, SHUT), (1, SHUT), (0, PEEKING))]
        faces = ((0, SHUT, YAWN), (0, OPEN, SMILE), (1, OPEN, SMILE), (3, OPEN, SMILE), (0, SHUT, SMILE))
        poses += [sitting(*face, is_crowned) for face in faces]
        poses += [sitting(0, SHUT, SMILE, is_crowned, 27), sitting(1, SHUT, TONGUE, is_crowned, 24)]
        for column, pose in enumerate(poses):
            sheet.paste(pose, 56 * column, 50 * row)
    sheet.save("console/cat.png")


def kitten(rump: tuple[int, int], face: tuple[int, int], paw: tuple[int, int], wool: int) -> Sheet:
    sheet, (x, y) = Emblem(44, 28), face
    floor_shadow(sheet, 12, 16)
    sheet.flat(sheet.line(1, (wool, 25), (wool - 7, 26), (wool - 12, 25)), "pink")
    ball = sheet.oval(wool, 21, 4.6)
    sheet.raised(ball, "plum violet pink pink")
    sheet.flat(ball & ((sheet.x + sheet.y) % 3 == 0), "plum")
    tail = sheet.line(3, rump, (rump[0] - 6, rump[1] - 3), (rump[0] - 5, rump[1] - 9))
    legs = sheet.line(3, rump, (rump[0] - 1, 24)) | sheet.line(3, (x - 1, y + 4), paw)
    sheet.raised(tail | legs | sheet.oval(*rump, 4.6) | sheet.line(7, rump, (x - 2, y + 4)), SMOKE)
    ears = sheet.polygon((x - 5, y - 8), (x - 1, y - 4), (x - 5, y)) | sheet.polygon((x + 5, y - 8), (x + 1, y - 4), (x + 5, y))
    sheet.raised(sheet.oval(x, y, 6.4, 5) | ears, SMOKE)
    sheet.typed("p.......p ......... ......... ......... ..wo..wo. ..oo..oo. .....p...", x - 4, y - 5)
    return sheet


if __name__ == "__main__":
    cat()
    plays = (
        ((13, 20), (19, 12), (20, 24), 36), ((10, 17), (21, 18), (26, 24), 36), ((11, 15), (21, 18), (26, 24), 36),
        ((14, 16), (25, 10), (33, 14), 36), ((15, 20), (22, 13), (32, 18), 38),
    )
    save_row([kitten(*play) for play in plays], "console/kitten.png")
