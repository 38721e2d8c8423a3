"""What the turtles of one run share, and where their strokes become events."""

from collections.abc import Iterable
from json.encoder import encode_basestring as quote
from math import cos, pi, sin
from typing import Self

from .journal import Journal
from .turtle_colours import TRANSPARENT, plain
from .turtle_errors import finite
from .turtle_vector import Point

# The number that stands for a pen where the screen draws.
SCREEN = -1
# Numbers are reported to three decimals.
GRAIN = 1000
# What each shape stamps, as seen by a turtle that faces up.
SHAPES: dict[str, list[Point]] = {
    "arrow": [(-10, 0), (10, 0), (0, 10)],
    "blank": [],
    "circle": [(10 * cos(step * pi / 10), 10 * sin(step * pi / 10)) for step in range(20)],
    "classic": [(0, 0), (-5, -9), (0, -7), (5, -9)],
    "square": [(10, -10), (10, 10), (-10, 10), (-10, -10)],
    "triangle": [(10, -5.77), (0, 11.55), (-10, -5.77)],
    "turtle": [(0, 16), (-3, 9), (-8, 7), (-7, -5), (0, -8), (7, -5), (8, 7), (3, 9)],
}


def rounded(points: Iterable[Point]) -> list[float]:
    # By way of an integer, which is quicker than rounding to decimals and never gives -0.0.
    return [round(finite(number * GRAIN)) / GRAIN for point in points for number in point]


class Sheet:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.pens = 0
        self.strokes = 0
        self.mode = "standard"
        self.colour_scale: float = 1.0
        self.shapes = dict(SHAPES)

    def __deepcopy__(self, _copies: object) -> Self:
        return self

    def new_pen(self) -> int:
        self.pens += 1
        return self.pens - 1

    def draw(
        self, kind: str, pen: int, colour: str, size: float, points: list[float], text: str = ""
    ) -> None:
        if colour != TRANSPARENT or kind in ("pose", "clear"):
            self.strokes += 1
            numbers = ",".join(map(repr, points))
            rest = f",{quote(text)}" if kind == "text" else ""
            self.journal.write(
                f'["stroke","{kind}",{pen},"{plain(colour)}",{size},[{numbers}]{rest}]'
            )

    def clear(self, pen: int) -> None:
        self.draw("clear", pen, "", 0, [])
