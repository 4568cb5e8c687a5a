"""Paints the result of Half Moon: the star and the Moon on a bank of cloud."""

from kit import CLEAR, Sheet, colors
from menu_kit import glow, sparkles, stars
from menu_moon import clouds, gilt
from moon import portrait
from result_kit import BOARD, PAGE, SCENE, Cheer, Materials, crown, save_result, sunburst


def frame(width: int, height: int) -> Sheet:
    sheet = gilt(width, height)
    sparkles(sheet, [(x, y, 4) for x in (5, width - 6) for y in (5, height - 6)])
    return sheet


def scene(sheet: Sheet, cheer: Cheer) -> None:
    """The figures come from the sheet of endings, since a lost game may be a new best."""
    if cheer == Cheer.GENTLE:
        sheet.shade(glow(sheet, 144, 150, 230), colors("night indigo dusk plum violet"), softness=0.9)
    else:
        sunburst(sheet, 144, 100, "night indigo navy teal cyan" if cheer == Cheer.WIN else "indigo plum crimson orange gold", 220)
    stars(sheet, 3, 70, 160)
    sparkles(sheet, [(20, 22, 5), (266, 20, 4), (14, 104, 3), (150, 14, 3), (274, 96, 3), (210, 30, 2)])
    clouds(sheet, 168)


def endings() -> None:
    """A win, a loss and a tie. Each figure has a size, a mood and a place. The star is never shown sad."""
    casts = (
        ((132, "glad", 34, 30), (72, "calm", 190, 94)),
        ((84, "calm", 30, 84), (116, "glad", 140, 48)),
        ((104, "calm", 34, 62), (96, "calm", 156, 68)),
    )
    sheet = Sheet(SCENE[0] * len(casts), SCENE[1])
    for column, cast in enumerate(casts):
        left = column * SCENE[0]
        for who, (side, mood, x, y) in zip(("star", "moon"), cast):
            sheet.paste(portrait(side, who, mood), left + x, y)
            if mood == "glad":
                crown(sheet, left + x + side // 2, y + (16 if who == "star" else 8))
    sheet.save("moon/endings.png")


def later_page() -> None:
    """The night sky. It has no stars where there are words."""
    sheet = Sheet(*PAGE)
    sheet.shade(glow(sheet, 278, 250, 330) * 1.1, colors("night indigo dusk plum"), softness=0.9)
    dots = Sheet(*PAGE)
    stars(dots, 7, 150, 186)
    dots.paint((dots.y < 34) | (dots.x < 46) | (dots.x > BOARD[2]), CLEAR)
    sheet.paste(dots, 0, 0)
    sparkles(sheet, [(8, 8, 3), (546, 10, 4), (440, 14, 2), (10, 200, 2)])
    clouds(sheet, 236)
    sheet.save("moon/result-page.png")


if __name__ == "__main__":
    save_result("moon", Materials(frame, frame, "white cream gold pink plum"), scene)
    endings()
    later_page()
