"""Paints the medals of Sudoku."""

from medal_kit import BLUE, CYAN, GOLD, PAPER, RED, SILVER, WHITE, Emblem, save_medals


def grid(emblem: Emblem, x: int, y: int, pitch: int) -> None:
    """Three cells by three."""
    cells = emblem.box(x, y, 3 * pitch - 1, 3 * pitch - 1)
    emblem.outlined(cells, "walnut")
    emblem.flat(cells & ((emblem.x - x) % pitch < pitch - 1) & ((emblem.y - y) % pitch < pitch - 1), "paper")


def house(emblem: Emblem) -> None:
    grid(emblem, 7, 11, 5)
    emblem.flat(emblem.box(12, 21, 4, 4), "teal")
    emblem.flat(emblem.mirrored(emblem.box(7, 16, 4, 4)), "gold")
    emblem.raised(emblem.mirrored(emblem.polygon((13, 2), (13, 11), (3, 11))), RED)


def cup(emblem: Emblem) -> None:
    emblem.raised(emblem.oval(20, 15.5, 4.4) & ~emblem.oval(20, 15.5, 2.2), WHITE)
    emblem.raised(emblem.box(5, 21, 18, 3, 1), BLUE)
    emblem.raised(emblem.oval(12.5, 12, 7.6, 10) & (emblem.y > 10), WHITE)
    emblem.flat(emblem.box(7, 12, 12, 2), "walnut")
    emblem.typed(".w...w. w...w.. w...w.. .w...w. .w...w. w...w..", 10, 3)


def nib(emblem: Emblem) -> None:
    emblem.raised(emblem.mirrored(emblem.polygon((13, 2), (13, 20), (10, 20), (7, 13))), GOLD)
    emblem.flat(emblem.box(13, 4, 1, 9) | emblem.oval(13.5, 13.5, 1.7), "void")
    emblem.raised(emblem.box(9, 20, 10, 6), BLUE)


def crossing(emblem: Emblem) -> None:
    grid(emblem, 4, 4, 7)
    emblem.flat((emblem.box(11, 4, 6, 20) | emblem.box(4, 11, 20, 6)) & (emblem.x % 7 != 3) & (emblem.y % 7 != 3), "green")
    emblem.tile(11, 11, 6, GOLD)


def newspaper(emblem: Emblem) -> None:
    emblem.raised(emblem.box(4, 5, 20, 18), PAPER)
    emblem.flat(emblem.box(6, 7, 16, 3), "night")
    emblem.flat(emblem.box(6, 12, 6, 9) & (emblem.y % 2 == 0), "walnut")
    emblem.flat(emblem.box(13, 12, 10, 10) & ((emblem.x % 3 == 1) | (emblem.y % 3 == 0)), "navy")


def nine(emblem: Emblem) -> None:
    for step, shades in ((3, "walnut tan tan"), (6, PAPER), (9, WHITE)):
        emblem.raised(emblem.box(step + 1, step, 14, 15, 1), shades)
    emblem.flat(emblem.text("9", 11, x=14), "navy")


def egg_timer(emblem: Emblem) -> None:
    glass = emblem.mirrored(emblem.polygon((8, 5), (13, 5), (13, 22), (8, 22), (8, 18), (12, 14), (12, 13), (8, 9)))
    emblem.outlined(glass, "ice")
    emblem.flat(glass & (((emblem.y > 8) & (emblem.y < 14)) | (emblem.y > 17 + abs(emblem.x - 13.5) / 2)), "orange")
    emblem.raised(emblem.box(6, 3, 16, 3) | emblem.box(6, 22, 16, 3), GOLD)


def acorn(emblem: Emblem) -> None:
    emblem.raised(emblem.oval(13.5, 15, 7, 9) | emblem.box(13, 23, 2, 3), "rust orange orange gold")
    cap = emblem.oval(13.5, 12, 9.4, 7) & (emblem.y < 13)
    emblem.raised(cap | emblem.box(13, 2, 2, 4), "walnut tan tan paper")
    emblem.flat(cap & (emblem.y % 2 == 0) & ((emblem.x + emblem.y) % 4 == 0), "walnut")


def bulb(emblem: Emblem) -> None:
    emblem.raised(emblem.box(10, 19, 8, 6, 1), SILVER)
    emblem.flat(emblem.box(10, 22, 8, 1), "dusk")
    emblem.raised(emblem.oval(13.5, 10, 7.6) | emblem.box(10, 14, 8, 6), "gold cream cream white")
    emblem.flat(emblem.mirrored(emblem.line(1, (12, 18), (12, 13), (10, 10), (13, 11))), "orange")


def summit(emblem: Emblem) -> None:
    rock = emblem.polygon((13, 8), (26, 23), (13, 28), (1, 23)) & emblem.oval(13.5, 13.5, 14)
    emblem.raised(rock, "dusk iris mist mist")
    emblem.flat(rock & (emblem.y < 14 + abs(emblem.x % 4 - 2)), "white")
    emblem.outlined(emblem.box(13, 2, 1, 6), "paper")
    emblem.outlined(emblem.polygon((14, 2), (20, 4), (14, 6)), "red")


def rocket_pencil(emblem: Emblem) -> None:
    emblem.raised(emblem.mirrored(emblem.polygon((11, 20), (13, 20), (13, 26))), "orange cream white")
    emblem.raised(emblem.mirrored(emblem.polygon((10, 13), (10, 19), (5, 22), (6, 17))), RED)
    emblem.raised(emblem.mirrored(emblem.polygon((13, 1), (13, 8), (10, 8))), PAPER)
    emblem.flat(emblem.box(13, 1, 2, 3), "dusk")
    emblem.raised(emblem.box(10, 8, 8, 12), GOLD)
    emblem.outlined(emblem.oval(13.5, 12.5, 1.7), "cyan")


def diamond(emblem: Emblem) -> None:
    emblem.raised(emblem.mirrored(emblem.polygon((8, 6), (13, 6), (13, 24), (3, 12))), CYAN)
    emblem.flat(emblem.mirrored(emblem.polygon((13, 7), (13, 23), (9, 12))), "ice")
    emblem.flat(emblem.box(4, 12, 20, 1) | emblem.mirrored(emblem.line(1, (8, 7), (9, 12))), "white")
    emblem.glint(20, 6, 3)


if __name__ == "__main__":
    save_medals("sudoku", "oranges", "night cocoa walnut", [
        [house, cup, nib, crossing, newspaper],
        [nine, egg_timer, acorn, bulb],
        [summit, rocket_pencil, diamond],
    ])
