"""The pair of numbers that a turtle gives as its position."""

from math import cos, hypot, radians, sin
from typing import Self

type Point = tuple[float, float]


def turned(vector: Point, degrees: float) -> Point:
    x, y = vector
    angle = radians(degrees)
    along, across = cos(angle), sin(angle)
    return x * along - y * across, y * along + x * across


class Vec2D(tuple[float, float]):
    __module__ = "turtle"
    __slots__ = ()

    def __new__(cls, x: float, y: float) -> Self:
        return super().__new__(cls, (x, y))

    def __getnewargs__(self) -> Point:
        return self[0], self[1]

    def __add__(self, other: Point) -> Vec2D:  # type: ignore[override]
        return Vec2D(self[0] + other[0], self[1] + other[1])

    def __sub__(self, other: Point) -> Vec2D:
        return Vec2D(self[0] - other[0], self[1] - other[1])

    def __mul__(self, other: Vec2D | float) -> Vec2D | float:  # type: ignore[override]
        if isinstance(other, Vec2D):
            return self[0] * other[0] + self[1] * other[1]
        return Vec2D(self[0] * other, self[1] * other)

    __rmul__ = __mul__  # type: ignore[assignment]

    def __neg__(self) -> Vec2D:
        return Vec2D(-self[0], -self[1])

    def __abs__(self) -> float:
        return hypot(*self)

    def __repr__(self) -> str:
        return f"({self[0]:.2f},{self[1]:.2f})"

    def rotate(self, angle: float) -> Vec2D:
        return Vec2D(*turned(self, angle))
