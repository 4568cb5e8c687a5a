"""What Odd Shade's paintings are made with: a canvas with curves, ridges, clouds and reflections."""

import random
from collections.abc import Sequence

import numpy as np
from kit import C, Field, Mask, Sheet, colors, moved
from sudoku import oval, shape

# As SIZE in src/games/shades/layout/paintings.rs.
WIDTH, HEIGHT = 128, 96

Spot = tuple[float, float]


def curve(points: Sequence[Spot], is_closed: bool = False) -> list[Spot]:
    """A smooth line through the points (a Catmull-Rom spline)."""
    knots = np.array([points[-1], *points, *points[:2]] if is_closed else [points[0], *points, points[-1]], dtype=float)
    line = []
    for a, b, c, d in zip(knots, knots[1:], knots[2:], knots[3:]):
        for t in np.arange(8) / 8:
            x, y = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
            line.append((float(x), float(y)))
    return line if is_closed else [*line, points[-1]]


class Canvas(Sheet):
    def __init__(self, seed: int) -> None:
        super().__init__(WIDTH, HEIGHT, C["void"])
        self.dice = random.Random(seed)

    def flat(self, mask: Mask, name: str) -> None:
        self.paint(mask, C[name])

    def wash(self, field: Field, names: str, mask: Mask | None = None, softness: float = 0.6) -> None:
        self.shade(field, colors(names), mask, softness)

    def oval(self, x: float, y: float, wide: float, tall: float | None = None) -> Mask:
        return oval(self, x, y, wide, tall or wide)

    def box(self, x: int, y: int, width: int, height: int) -> Mask:
        return (self.x >= x) & (self.x < x + width) & (self.y >= y) & (self.y < y + height)

    def polygon(self, *corners: Spot) -> Mask:
        return shape(self, [(round(x), round(y)) for x, y in corners])

    def line(self, *points: Spot) -> Mask:
        return shape(self, [(round(x), round(y)) for x, y in points], 1)

    def blob(self, *points: Spot) -> Mask:
        """A rounded shape through the points."""
        return self.polygon(*curve(points, is_closed=True))

    def stroke(self, points: Sequence[Spot], radii: Sequence[float]) -> Mask:
        """A curve whose thickness goes through these radii."""
        line = curve(points)
        along = np.interp(np.linspace(0, 1, len(line)), np.linspace(0, 1, len(radii)), radii)
        return np.logical_or.reduce([self.line(*line), *(self.oval(x, y, radius) for (x, y), radius in zip(line, along))])

    def distance(self, x: float, y: float, stretch: float = 1) -> Field:
        return np.hypot((self.x - x) / stretch, self.y - y)

    def noise(self, wide: float, tall: float) -> Field:
        """Soft lumps of about this size, from -1 to 1."""
        knots = np.array([[self.dice.uniform(-1, 1) for _ in range(int(WIDTH / wide) + 2)] for _ in range(int(HEIGHT / tall) + 2)])
        (column, across), (row, down) = np.divmod(self.x / wide, 1), np.divmod(self.y / tall, 1)
        column, row = column.astype(int), row.astype(int)
        across, down = across * across * (3 - 2 * across), down * down * (3 - 2 * down)
        upper, lower = (knots[row + step, column] * (1 - across) + knots[row + step, column + 1] * across for step in (0, 1))
        return upper * (1 - down) + lower * down

    def below(self, *points: Spot, rough: float = 0) -> Field:
        """How far each pixel is under a skyline through the points."""
        return self.y - np.interp(self.x, *zip(*points)) - rough * self.noise(3, HEIGHT)[:1]

    def round(self, mask: Mask, names: str, x: float, y: float, reach: float) -> None:
        """A solid whose lightest point is at x, y."""
        self.wash(1 - self.distance(x, y) / reach, names, mask, 0.4)

    def rim(self, mask: Mask, name: str, dx: int, dy: int) -> None:
        """Colours the edge that faces this way."""
        self.flat(mask & ~moved(mask, -dx, -dy), name)

    def cloud(self, x: float, y: float, wide: float, names: str, tall: float = 0.3) -> None:
        """Flat underneath. Its colours go from its base to its tops."""
        base, *middle, top = names.split()
        whole = self.oval(x, y, wide, 1.9)
        self.flat(whole, middle[0])
        for row, count in ((0.55, round(wide / 7)), (0, round(wide / 4))):
            for along in np.linspace(-0.75 + row / 1.3, 0.75 - row / 1.1, count):
                radius = wide * tall * (0.72 - abs(along) / 2) * self.dice.uniform(0.8, 1.15) + 0.6
                middle_y = y - wide * tall * row - radius * 0.2
                puff = self.oval(x + along * wide, middle_y, radius * (0.85 + 0.1 / tall), radius) & (self.y <= y + 1)
                self.wash(0.3 + (middle_y - self.y) / radius / 1.3, " ".join(middle), puff)
                self.rim(puff, top, 0, -1)
                whole |= puff
        self.flat(whole & (self.y > y), base)

    def fir(self, x: int, foot: int, height: int) -> Mask:
        down = self.y - foot + height
        return (down >= 0) & (down <= height) & (np.abs(self.x - x) <= down * 0.2 + (down % 4) * min(0.6, height / 45))

    def specks(self, count: int, names: str, mask: Mask, length: int = 1) -> None:
        places = np.argwhere(mask)
        for _ in range(count):
            y, x = places[self.dice.randrange(len(places))]
            self.flat(self.box(x, y, self.dice.randint((length + 1) // 2, length), 1) & mask, self.dice.choice(names.split()))

    def typed(self, rows: str, x: int, y: int, **inks: str) -> None:
        self.stamp(rows, x, y, {letter: C[name] for letter, name in inks.items()})

    def reflect(self, shore: int, mask: Mask, dimmed: str, sway: float = 1.5) -> None:
        """Mirrors what is above the shore in rippling water. `dimmed` has pairs such as `white>sky`."""
        ripple = np.round(self.noise(14, 1.3) * sway * (0.5 + (self.y - shore) / 16)).astype(int)
        mirrored = np.array(self.image)[np.clip(2 * shore - 1 - self.y, 0, HEIGHT - 1), np.clip(self.x + ripple, 0, WIDTH - 1)]
        swaps = dict(pair.split(">") for pair in dimmed.split())
        for name, color in C.items():
            self.flat(mask & (mirrored == color).all(axis=2), swaps.get(name, name))
