"""Paints the result of the Pentathlon: the stadium behind its podium, with more fireworks the better it went."""

from kit import Sheet
from menu_pentathlon import scoreboard
from pentathlon import bunting, stadium
from result_kit import SCENE, Cheer, Materials, firework, save_result

FIREWORKS = (
    (84, 34, 20, "teal cyan ice"),
    (204, 30, 22, "crimson red blush"),
    (144, 22, 18, "orange gold cream"),
    (52, 66, 14, "plum violet pink"),
    (236, 68, 15, "fern green lime"),
)


def scene(sheet: Sheet, cheer: Cheer) -> None:
    sheet.paste(stadium(*SCENE, 100, 5, 3), 0, 0)
    bunting(sheet, 0, SCENE[0], 1, 6, 14, 4)
    for x, y, radius, shades in FIREWORKS[: (0, 2, 5)[cheer]]:
        firework(sheet, x, y, radius, shades)


if __name__ == "__main__":
    save_result("pentathlon", Materials(lambda *size: scoreboard(*size, "night"), scoreboard, "white cream gold orange navy"), scene)
