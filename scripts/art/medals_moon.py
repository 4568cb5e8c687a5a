"""Paints the medals of Half Moon."""

import numpy as np
from medal_kit import CYAN, GOLD, SILVER, Emblem, save_medals

MOONLIGHT = "gold cream cream white"


def phase(emblem: Emblem, x: float, y: float, radius: float, eighth: int) -> None:
    """From 0, which is new, through 4, which is full."""
    whole = emblem.oval(x, y, radius)
    edge = np.cos(eighth * np.pi / 4) * np.sqrt(np.clip(radius**2 - (emblem.y - y) ** 2, 0, None))
    emblem.outlined(whole, "iris")
    emblem.flat(whole & ((emblem.x - x) * (1 if eighth <= 4 else -1) >= edge) & (eighth > 0), "cream")


def craters(emblem: Emblem, *places: tuple[float, float, float]) -> None:
    for x, y, radius in places:
        emblem.flat(emblem.oval(x, y, radius), "gold")


def moonrise(emblem: Emblem) -> None:
    emblem.raised(emblem.oval(13.5, 13, 8.4), MOONLIGHT)
    craters(emblem, (10, 10, 1.5), (16.5, 12.5, 1.7))
    emblem.flat(emblem.oval(13.5, 13.5, 14.4) & (emblem.y > 16), "navy")
    for y, width in ((18, 14), (21, 10), (24, 4)):
        emblem.flat(emblem.box(14 - width // 2, y, width, 1), "cream")


def in_order(emblem: Emblem) -> None:
    emblem.flat(emblem.line(2, (6, 18), (13, 8), (21, 18)), "pink")
    for eighth, (x, y) in enumerate(((7, 18), (13.5, 7.5), (20, 18)), 1):
        phase(emblem, x, y, 4.7, eighth)


def bandit(emblem: Emblem) -> None:
    emblem.raised(emblem.oval(13.5, 13.5, 10.4), MOONLIGHT)
    emblem.flat(emblem.box(3, 10, 22, 3) | emblem.mirrored(emblem.oval(9, 11.5, 4.2, 3.4)), "night")
    emblem.typed("www......www wwo......wwo", 8, 11)
    emblem.typed("......o o....o. .oooo..", 11, 17)


def telescope(emblem: Emblem) -> None:
    emblem.outlined(emblem.line(2, (9, 24), (13, 15)) | emblem.line(2, (17, 24), (13, 15)), "tan")
    emblem.raised(emblem.line(4, (4, 17), (13, 12)), SILVER)
    emblem.raised(emblem.line(7, (11, 13), (21, 8)), GOLD)
    emblem.glint(8, 6)


def twin_stars(emblem: Emblem) -> None:
    emblem.raised(emblem.star(18, 17, 8), CYAN)
    emblem.raised(emblem.star(10, 10, 8), GOLD)


def half_way(emblem: Emblem) -> None:
    phase(emblem, 13.5, 13.5, 10.4, 2)
    craters(emblem, (18, 9, 1.5), (19.5, 16.5, 2))
    emblem.flat(emblem.oval(8.5, 12.5, 2) | emblem.oval(10, 19, 1.2), "dusk")


def comet(emblem: Emblem) -> None:
    emblem.raised(emblem.polygon((6, 14), (17, 3), (16, 7), (24, 3), (20, 11), (25, 10), (13, 21)), CYAN)
    emblem.raised(emblem.oval(9.5, 17.5, 5.4), MOONLIGHT)


def hand(emblem: Emblem) -> None:
    whole = emblem.box(9, 13, 15, 12, 3) | emblem.line(4, (4, 13), (10, 20))
    for x, top in ((9, 5), (13, 3), (17, 4), (21, 8)):
        whole |= emblem.box(x, top, 3, 12, 1)
    emblem.raised(whole, "tan paper paper white")
    emblem.flat(emblem.line(1, (13, 17), (15, 19), (15, 21)), "tan")


def sack(emblem: Emblem) -> None:
    emblem.raised(emblem.oval(13.5, 17, 9.4, 8) | emblem.mirrored(emblem.polygon((8, 3), (13, 4), (13, 10), (11, 9))), "walnut tan tan paper")
    emblem.outlined(emblem.box(10, 8, 8, 1), "red")
    emblem.flat(emblem.oval(13.5, 17.5, 5) & ~emblem.oval(16.5, 16, 4.2), "plum")


def landing(emblem: Emblem) -> None:
    emblem.raised(emblem.oval(13.5, 31, 17, 13) & emblem.oval(13.5, 13.5, 14), MOONLIGHT)
    craters(emblem, (17.5, 22.5, 1.8), (9, 23, 1.2))
    emblem.raised(emblem.box(11, 4, 11, 8), "crimson red red blush")
    emblem.outlined(emblem.box(9, 3, 1, 17), "white")
    emblem.glint(16, 8)


def month(emblem: Emblem) -> None:
    for eighth in range(8):
        turn = eighth * np.pi / 4
        phase(emblem, 13.5 - round(10 * np.sin(turn)), 13.5 + round(10 * np.cos(turn)), 3.1, eighth)
    emblem.flat(emblem.text("8", 10, "Galmuri7"), "white")


def eclipse(emblem: Emblem) -> None:
    dx, dy = emblem.x - 13.5, emblem.y - 13.5
    for reach, color in ((11.6, "red"), (10, "orange")):
        emblem.flat(np.hypot(dx, dy) < reach + 1.2 * np.cos(np.arctan2(dx, dy) * 8), color)
    emblem.flat(emblem.oval(13.5, 13.5, 8.8), "cream")
    emblem.flat(emblem.oval(13.5, 13.5, 7.6), "void")
    emblem.glint(19, 8, 4)


if __name__ == "__main__":
    save_medals("moon", "violets", "night indigo plum", [
        [moonrise, in_order, bandit, telescope, twin_stars],
        [half_way, comet, hand, sack],
        [landing, month, eclipse],
    ])
