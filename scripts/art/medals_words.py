"""Paints the medals of Words."""

from medal_kit import CYAN, GOLD, GREEN, RED, SILVER, VIOLET, WHITE, WOOD, Emblem, calendar, save_medals


def first_word(emblem: Emblem) -> None:
    emblem.raised(emblem.box(5, 5, 18, 18, 1), GREEN)
    emblem.outlined(emblem.text("A", 8), "white")


def daily(emblem: Emblem) -> None:
    calendar(emblem)
    emblem.flat(emblem.text("W", 11), "fern")


def drop_of_sweat(emblem: Emblem) -> None:
    emblem.raised(emblem.oval(12.5, 14.5, 9.6), GOLD)
    emblem.typed("o..o...o..o .oo.....oo. ........... ........... ....ooo.... ....oro.... ....ooo....", 7, 12)
    emblem.raised(emblem.oval(21, 9, 3.2) | emblem.polygon((21, 2), (19, 7), (23, 7)), CYAN)


def ladybird(emblem: Emblem) -> None:
    emblem.outlined(emblem.oval(13.5, 8, 5, 4) | emblem.mirrored(emblem.line(1, (11, 5), (9, 2))), "dusk")
    emblem.raised(emblem.oval(13.5, 16.5, 9, 8), RED)
    spots = emblem.oval(9.5, 13.5, 1.6) | emblem.oval(9, 19, 1.8) | emblem.box(13, 9, 1, 16)
    emblem.flat(emblem.mirrored(spots), "void")
    emblem.typed("w....w", 11, 6)


def padlock(emblem: Emblem) -> None:
    emblem.raised(emblem.box(8, 3, 12, 14, 3) & ~emblem.box(11, 6, 6, 9, 1), SILVER)
    emblem.raised(emblem.box(6, 12, 16, 12, 1), GOLD)
    emblem.typed(".oo. oooo oooo .oo. .oo. .oo.", 12, 15)


def mixed_up(emblem: Emblem) -> None:
    for letter, x, y in (("B", 4, 4), ("A", 14, 14)):
        emblem.tile(x, y, 11, GOLD)
        emblem.flat(emblem.text(letter, y + 2, "Galmuri7", x + 3), "cocoa")
    emblem.typed("wwww... ...w... ...w... .wwwww. ..www.. ...w...", 17, 6)
    emblem.typed("...w... ..www.. .wwwww. ...w... ...w... ...wwww", 5, 17)


def bookworm(emblem: Emblem) -> None:
    for x, y in ((9, 16), (10, 12)):
        emblem.raised(emblem.oval(x, y, 3.4), GREEN)
    emblem.raised(emblem.oval(15, 8, 5.6, 5), GREEN)
    emblem.typed("ww.ww wo.wo ..... .ooo.", 14, 6)
    emblem.raised(emblem.box(4, 17, 20, 7, 1), RED)
    emblem.flat(emblem.box(7, 19, 17, 3), "paper")


def magnifier(emblem: Emblem) -> None:
    emblem.raised(emblem.line(4, (16, 16), (23, 23)), WOOD)
    emblem.raised(emblem.oval(11.5, 11.5, 8.6), GOLD)
    emblem.outlined(emblem.oval(11.5, 11.5, 5.8), "ice")
    emblem.flat(emblem.text("3", 8, "Galmuri7", 10), "navy")


def hat(emblem: Emblem) -> None:
    emblem.raised(emblem.mirrored(emblem.oval(10, 6, 2.2, 5)) | emblem.oval(13.5, 13, 5.5, 4.5), WHITE)
    emblem.flat(emblem.mirrored(emblem.box(10, 4, 1, 5)), "blush")
    emblem.typed("o....o ..pp..", 11, 11)
    emblem.raised(emblem.box(8, 16, 12, 10) | emblem.box(4, 15, 20, 3), "indigo dusk dusk iris")
    emblem.flat(emblem.box(8, 18, 12, 2), "red")


def crystal_ball(emblem: Emblem) -> None:
    emblem.raised(emblem.mirrored(emblem.polygon((9, 19), (13, 19), (13, 24), (6, 24))), GOLD)
    emblem.raised(emblem.oval(13.5, 11.5, 9), VIOLET)
    emblem.glint(11, 9, 3)
    emblem.glint(17, 14, 2)


def quill(emblem: Emblem) -> None:
    emblem.raised(emblem.polygon((23, 3), (22, 11), (17, 17), (9, 19), (10, 12), (15, 6)), WHITE)
    emblem.outlined(emblem.line(2, (9, 19), (6, 23)), "gold")
    emblem.flat(emblem.line(1, (20, 6), (9, 19)) | emblem.line(1, (16, 12), (20, 12)) | emblem.line(1, (13, 15), (17, 15)), "mist")
    emblem.flat(emblem.line(1, (10, 24), (13, 22), (15, 24), (19, 22)), "cyan")


def owl(emblem: Emblem) -> None:
    emblem.raised(emblem.oval(13.5, 15, 9.4, 10) | emblem.mirrored(emblem.polygon((5, 3), (12, 7), (5, 12))), WOOD)
    emblem.flat(emblem.oval(13.5, 21, 5, 4), "paper")
    emblem.outlined(emblem.mirrored(emblem.oval(9.5, 11.5, 3.2)), "cream")
    emblem.flat(emblem.mirrored(emblem.box(9, 10, 2, 3)), "void")
    emblem.typed(".yyyy. ..yy.. ...... ...... t....t .t..t.", 11, 15)


if __name__ == "__main__":
    save_medals("words", "greens", "night pine fern", [
        [first_word, daily, drop_of_sweat, ladybird, padlock],
        [mixed_up, bookworm, magnifier, hat],
        [crystal_ball, quill, owl],
    ])
