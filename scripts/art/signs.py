"""Paints the signs by which a replay shows its inputs, in the order of `Sign` in src/ui/chip.rs."""

from console import ICONS
from kit import C, Sheet

BLANK = "........... "
SLIDE = BLANK * 2 + "....#....#. ...##...##. ..###..###. .####.####. ..###..###. ...##...##. ....#....#."
TURN = BLANK + ".#..####... .########.. .###....##. .####...##. ........##. ........##. ..##...###. ..#######.. ...#####..."
UNDO = BLANK + "...#....... ..##....... .#######... ..#######.. ...#....##. ........##. ........##. ...######.. ...#####..."


def mirrored(rows: str) -> str:
    return " ".join(row[::-1] for row in rows.split())


SIGNS = [
    ICONS["left"],
    ICONS["right"],
    SLIDE,
    mirrored(SLIDE),
    ICONS["down"],
    BLANK + "....###.... ....###.... ..#######.. ...#####... ....###.... .....#..... ........... .#########. .#########.",
    TURN,
    mirrored(TURN),
    BLANK + "...#####... ..#######.. .###...###. .##.....##. .##.....##. .##...##### .##....###. .##.....#..",
    BLANK + "...#....... ..#######.. .########.. ..##....... ...#...#... .......##.. ..########. ..#######.. .......#...",
    UNDO,
    mirrored(UNDO),
    BLANK * 2 + "...#######. ..##.###.#. .####.#.##. ######.###. .####.#.##. ..##.###.#. ...#######.",
    BLANK + "........##. ........##. ....#...##. ...##...##. ..########. .#########. ..###...... ...##...... ....#......",
    ICONS["bulb"],
    ICONS["pencil"],
]


def signs() -> None:
    sheet = Sheet(11 * len(SIGNS), 11)
    for column, rows in enumerate(SIGNS):
        sheet.stamp(rows, 11 * column, 0, {"#": C["white"]})
    sheet.save("console/signs.png")


if __name__ == "__main__":
    signs()
