"""Paints the medals of the Pentathlon."""

from collections.abc import Callable

import numpy as np
import pentathlon
from busts import Bust
from medal_kit import GOLD, GREEN, RED, SILVER, VIOLET, Emblem, Painter, calendar, save_medals

EVENTS = "cyan green orange violet red".split()


def around(count: int, reach: float) -> list[tuple[int, int]]:
    turns = 2 * np.pi * np.arange(count) / count
    return [(round(13.5 + reach * np.sin(turn)), round(14 - reach * np.cos(turn))) for turn in turns]


def torch(emblem: Emblem) -> None:
    pentathlon.torch(emblem, 14, 1, 11)


def daily(emblem: Emblem) -> None:
    calendar(emblem)
    for x, height, color in ((8, 6, "mist"), (12, 9, "orange"), (16, 4, "rust")):
        emblem.flat(emblem.box(x, 21 - height, 4, height), color)


def party_hat(emblem: Emblem) -> None:
    cone = emblem.polygon((13, 5), (14, 5), (21, 22), (6, 22))
    emblem.raised(cone, VIOLET)
    emblem.flat(cone & ((emblem.y + emblem.x // 2) % 6 < 2), "cream")
    emblem.raised(emblem.oval(13.5, 4.5, 2.6), RED)
    for (x, y), color in zip(((4, 12), (22, 8), (23, 15), (6, 7)), EVENTS):
        emblem.flat(emblem.box(x, y, 2, 2), color)


def rosette(emblem: Emblem) -> None:
    emblem.raised(emblem.mirrored(emblem.polygon((9, 14), (13, 16), (11, 25), (9, 22), (6, 23))), RED)
    frill = np.hypot(emblem.x - 13.5, emblem.y - 11.5) < 8 + np.cos(8 * np.arctan2(emblem.x - 13.5, emblem.y - 11.5))
    emblem.raised(frill, RED)
    emblem.raised(emblem.oval(13.5, 11.5, 4), GOLD)


def pacer(paint: Callable[[Bust], None], tile: str) -> Painter:
    def portrait(emblem: Emblem) -> None:
        bust = Bust()
        paint(bust)
        emblem.paste(bust.on_tile(tile), -2, -2)
        emblem.paint(~emblem.oval(13.5, 13.5, 14.2), (0, 0, 0, 0))

    return portrait


def pentagon(emblem: Emblem) -> None:
    corners = around(5, 11.5)
    emblem.outlined(emblem.polygon(*corners), "white")
    for index, color in enumerate(EVENTS):
        emblem.flat(emblem.polygon((14, 14), corners[index], corners[(index + 1) % 5]), color)
    emblem.outlined(emblem.oval(13.5, 14, 2.4), "white")


def shooting_star(emblem: Emblem) -> None:
    for (x, y), color in zip(((3, 17), (5, 22), (10, 24)), ("cyan", "white", "pink")):
        emblem.flat(emblem.line(2, (x, y), (x + 9, y - 9)), color)
    emblem.raised(emblem.star(17, 11, 9), GOLD)


def chequered_flag(emblem: Emblem) -> None:
    down = emblem.y - 6 - np.round(1.4 * np.sin((emblem.x - 8) / 2.6))
    cloth = (emblem.x >= 8) & (emblem.x < 23) & (down >= 0) & (down < 12)
    emblem.outlined(cloth, "white")
    emblem.flat(cloth & (((emblem.x - 8) // 3 + down // 3) % 2 == 1), "night")
    emblem.raised(emblem.box(5, 4, 2, 20), GOLD)


def robot(emblem: Emblem) -> None:
    emblem.raised(emblem.mirrored(emblem.box(3, 14, 3, 5)), RED)
    emblem.raised(emblem.box(6, 10, 16, 14, 2), SILVER)
    emblem.raised(emblem.mirrored(emblem.polygon((8, 9), (7, 3), (10, 6), (13, 2), (13, 9))), GOLD)
    emblem.outlined(emblem.mirrored(emblem.box(9, 14, 3, 2)), "cyan")
    emblem.typed("oooooooo owowowoo oooooooo", 10, 19)


def laurel(emblem: Emblem) -> None:
    for x, y, wide, tall in ((10, 23, 3, 1.6), (6, 20, 2.4, 2), (4, 15, 1.8, 2.6), (4.5, 10, 1.8, 2.6), (8, 5.5, 2.2, 2)):
        emblem.raised(emblem.mirrored(emblem.oval(x, y, wide, tall)), GREEN)
    emblem.outlined(emblem.text("5", 8), "gold")


if __name__ == "__main__":
    save_medals("pentathlon", "blues", "night indigo navy", [
        [torch, rosette, pacer(pentathlon.tortoise, "VTa"), daily, party_hat],
        [pacer(pentathlon.hare, "PFG"), pentagon, shooting_star, chequered_flag],
        [pacer(pentathlon.cheetah, "WCr"), robot, laurel],
    ])
