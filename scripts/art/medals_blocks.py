"""Paints the medals of Blocks."""

from medal_kit import BLUE, CYAN, GOLD, GREEN, ORANGE, RED, SILVER, VIOLET, WOOD, Emblem, save_medals, stopwatch

PIECES = dict(zip("rgbcvoy", (RED, GREEN, BLUE, CYAN, VIOLET, ORANGE, GOLD)))


def stack(emblem: Emblem, rows: str, x: int, y: int, pitch: int = 5) -> None:
    for down, row in enumerate(rows.split()):
        for across, letter in enumerate(row):
            if letter in PIECES:
                emblem.tile(x + across * pitch, y + down * pitch, pitch - 1, PIECES[letter])


def ten_lines(emblem: Emblem) -> None:
    stack(emblem, "rrgg", 4, 18)
    emblem.outlined(emblem.text("10", 4), "white")


def quad(emblem: Emblem) -> None:
    stack(emblem, "..c. o.cg orcg orcb", 4, 4)


def t_spin(emblem: Emblem) -> None:
    arc = emblem.oval(13.5, 13.5, 11.6) & ~emblem.oval(13.5, 13.5, 9.6) & (emblem.y < 10)
    emblem.outlined(arc | emblem.polygon((19, 10), (25, 10), (25, 4)), "white")
    stack(emblem, "vvv .v.", 5, 13, 6)


def shovel(emblem: Emblem) -> None:
    emblem.raised(emblem.box(12, 6, 4, 9) | (emblem.box(9, 2, 10, 6, 1) & ~emblem.box(11, 4, 6, 2)), WOOD)
    emblem.raised(emblem.mirrored(emblem.polygon((7, 14), (13, 14), (13, 25), (9, 22), (7, 19))), SILVER)
    emblem.flat(emblem.box(13, 14, 2, 6), "iris")


def versus(emblem: Emblem) -> None:
    face = emblem.oval(13.5, 13.5, 14.4)
    emblem.flat(face, "crimson")
    emblem.flat(face & (2 * emblem.x + emblem.y < 41), "blue")
    emblem.outlined(emblem.text("VS", 8), "gold")


def combo(emblem: Emblem) -> None:
    tongues = emblem.polygon((5, 16), (5, 7), (9, 10), (14, 1), (18, 9), (22, 6), (22, 17))
    emblem.raised(tongues | emblem.oval(13.5, 17.5, 9, 8), "crimson red orange orange gold")
    emblem.outlined(emblem.text("5", 12), "white")


def flag(emblem: Emblem) -> None:
    wave = (emblem.x - 8) // 8
    cloth = (emblem.x >= 8) & (emblem.x < 24) & (emblem.y - wave >= 5) & (emblem.y - wave < 17)
    emblem.outlined(cloth, "white")
    emblem.flat(cloth & ((emblem.x // 4 + (emblem.y - wave - 1) // 4) % 2 == 0), "night")
    emblem.raised(emblem.box(5, 4, 2, 20), GOLD)


def big_score(emblem: Emblem) -> None:
    emblem.raised(emblem.star(14, 14, 12), GOLD)
    emblem.typed("o...o o...o ..... .ooo.", 12, 12)


def broom(emblem: Emblem) -> None:
    emblem.raised(emblem.line(3, (21, 4), (13, 14)), WOOD)
    emblem.raised(emblem.polygon((10, 12), (16, 17), (12, 25), (3, 18)), GOLD)
    emblem.flat(emblem.line(2, (10, 13), (15, 17)), "red")
    emblem.flat(emblem.line(1, (9, 17), (6, 20)) | emblem.line(1, (12, 19), (10, 22)), "rust")
    emblem.glint(21, 17, 3)
    emblem.glint(9, 6, 3)


def robot(emblem: Emblem) -> None:
    emblem.outlined(emblem.box(13, 4, 2, 5), "mist")
    emblem.raised(emblem.oval(13.5, 3.5, 2.2), RED)
    emblem.raised(emblem.box(2, 13, 24, 6), ORANGE)
    emblem.raised(emblem.box(5, 8, 18, 15, 2), SILVER)
    emblem.flat(emblem.box(7, 11, 14, 9, 1), "night")
    emblem.typed(".cc....cc. c..c..c..c .......... ...wwww... ....ww....", 9, 13)


def lightning(emblem: Emblem) -> None:
    emblem.raised(emblem.polygon((12, 2), (20, 2), (16, 10), (22, 10), (9, 26), (12, 15), (6, 15)), "orange gold cream white")


if __name__ == "__main__":
    save_medals("blocks", "cyans", "night navy teal", [
        [ten_lines, quad, t_spin, shovel, versus],
        [combo, flag, stopwatch, big_score],
        [broom, robot, lightning],
    ])
