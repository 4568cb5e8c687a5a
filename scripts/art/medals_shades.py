"""Paints the medals of Odd Shade."""

import numpy as np
from medal_kit import GOLD, GREEN, RED, VIOLET, WHITE, Emblem, calendar, save_medals, stopwatch

SPECTRUM = "red orange gold green cyan blue violet pink".split()


def eye(emblem: Emblem) -> None:
    white = emblem.oval(13.5, 19, 13.5, 12) & emblem.oval(13.5, 8, 13.5, 12)
    emblem.outlined(white, "white")
    for radius, color in ((5.6, "teal"), (4.4, "cyan"), (2.6, "void")):
        emblem.flat(emblem.oval(13.5, 13.5, radius), color)
    emblem.typed("ww ww", 11, 11)


def daily(emblem: Emblem) -> None:
    calendar(emblem)
    for x, y, color in ((8, 11, "blue"), (15, 11, "blue"), (8, 17, "blue"), (15, 17, "sky")):
        emblem.flat(emblem.box(x, y, 5, 5), color)


def lotus(emblem: Emblem) -> None:
    emblem.raised(emblem.oval(13.5, 21, 10, 3), GREEN)
    emblem.raised(emblem.mirrored(emblem.polygon((2, 13), (9, 14), (13, 20), (7, 19))), VIOLET)
    emblem.raised(emblem.mirrored(emblem.polygon((6, 7), (12, 11), (13, 20), (7, 15))), "violet pink pink white")
    emblem.raised(emblem.mirrored(emblem.polygon((13, 4), (13, 20), (10, 15), (10, 10))), "pink white white")


def alarm_clock(emblem: Emblem) -> None:
    emblem.raised(emblem.mirrored(emblem.oval(7, 7, 3.6)), GOLD)
    stopwatch(emblem, RED)


def wink(emblem: Emblem) -> None:
    emblem.raised(emblem.oval(13.5, 13.5, 10.4), GOLD)
    emblem.typed(".oo......... .oo......ooo .oo.....o... ............ ............ o..........o .oo......oo. ...oooooo...", 8, 10)
    emblem.glint(23, 6, 3)


def palette(emblem: Emblem) -> None:
    emblem.raised(emblem.oval(13.5, 13.5, 11.4, 9.6) & ~emblem.oval(21, 21, 4) & ~emblem.oval(14, 18, 1.9), "walnut tan paper paper")
    for x, y, color in ((7.5, 16.5, "violet"), (7.5, 10.5, "red"), (13.5, 7.5, "blue"), (19.5, 11.5, "fern")):
        emblem.flat(emblem.oval(x, y, 2.3), color)


def target(emblem: Emblem) -> None:
    emblem.outlined(emblem.oval(13.5, 13.5, 10.6), "red")
    for radius, color in ((8.2, "white"), (5.6, "red"), (3, "gold")):
        emblem.flat(emblem.oval(13.5, 13.5, radius), color)
    emblem.outlined(emblem.line(1, (14, 13), (22, 5)) | emblem.polygon((20, 7), (20, 4), (22, 2), (25, 5), (23, 7)), "cyan")


def rainbow(emblem: Emblem) -> None:
    for radius, color in ((12.4, "red"), (10.4, "gold"), (8.4, "green"), (6.4, "sky")):
        emblem.flat(emblem.oval(13.5, 17, radius) & ~emblem.oval(13.5, 17, 4.4) & (emblem.y < 19), color)
    emblem.raised(emblem.mirrored(emblem.oval(6, 20, 4.6, 2.4) | emblem.oval(7, 18, 2.6)), WHITE)


def masterpiece(emblem: Emblem) -> None:
    emblem.raised(emblem.box(4, 5, 20, 18), GOLD)
    picture = emblem.box(7, 8, 14, 12)
    emblem.outlined(picture, "sky")
    emblem.flat(emblem.oval(17, 11, 2.2), "cream")
    emblem.flat(picture & emblem.oval(19, 21, 8, 5), "fern")
    emblem.flat(picture & emblem.oval(9, 20, 7, 6), "green")


def eagle(emblem: Emblem) -> None:
    emblem.raised(emblem.oval(11, 26, 10, 7) & emblem.oval(13.5, 13.5, 14), "cocoa walnut rust")
    emblem.raised(emblem.oval(12, 11, 7.6, 7) | emblem.polygon((5, 11), (3, 21), (8, 19), (10, 23), (13, 19), (17, 22), (17, 11)), WHITE)
    emblem.raised(emblem.polygon((18, 9), (23, 10), (25, 13), (24, 17), (22, 14), (16, 14)), GOLD)
    emblem.typed("ooo... .ooooo .yoy.. ..y...", 11, 8)


def wheel(emblem: Emblem) -> None:
    ring = emblem.oval(13.5, 13.5, 11.4) & ~emblem.oval(13.5, 13.5, 4)
    emblem.outlined(ring, "white")
    slices = np.floor(np.arctan2(emblem.x - 13.5, 13.5 - emblem.y) * 4 / np.pi) % 8
    for index, color in enumerate(SPECTRUM):
        emblem.flat(ring & (slices == index), color)
    emblem.flat(emblem.oval(13.5, 13.5, 2.6), "white")


def chameleon(emblem: Emblem) -> None:
    emblem.outlined(emblem.line(2, (9, 20), (25, 19)), "tan")
    tail = emblem.oval(7, 18, 4.6) & ~emblem.oval(7.5, 18.5, 2.2)
    trunk = emblem.oval(12, 11.5, 8, 5.4)
    emblem.raised(tail | trunk | emblem.box(12, 15, 2, 5) | emblem.box(17, 15, 2, 5), GREEN)
    for x, color in ((8, "cyan"), (11, "gold"), (14, "pink")):
        emblem.flat(trunk & emblem.box(x, 8, 2, 6), color)
    emblem.raised(emblem.polygon((17, 4), (22, 7), (26, 12), (23, 14), (17, 13)), GREEN)
    emblem.typed(".w. wow .w. ... ..oooo", 19, 8)


if __name__ == "__main__":
    save_medals("shades", "reds", "night cocoa wine", [
        [eye, daily, lotus, alarm_clock, wink],
        [palette, target, rainbow, masterpiece],
        [eagle, wheel, chameleon],
    ])
