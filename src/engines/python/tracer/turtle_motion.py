"""A turtle's methods that move it, or tell where it is."""

from math import dist, tau
from typing import cast

from .turtle_errors import finite
from .turtle_pen import Pen
from .turtle_vector import Point, Vec2D

type Place = float | Point | Motion


class Motion:
    """No method calls another, as a subclass may well use its name for something else."""

    __slots__ = ("_recorder",)
    _recorder: Pen

    def forward(self, distance: float) -> None:
        self._recorder.advance(distance)

    def back(self, distance: float) -> None:
        self._recorder.advance(-distance)

    def left(self, angle: float) -> None:
        self._recorder.turn(angle)

    def right(self, angle: float) -> None:
        self._recorder.turn(-angle)

    def goto(self, x: float | Point, y: float | None = None) -> None:
        self._recorder.go_to(point_at(x, y))

    def setx(self, x: float) -> None:
        self._recorder.go_to((x, self._recorder.position[1]))

    def sety(self, y: float) -> None:
        self._recorder.go_to((self._recorder.position[0], y))

    def teleport(
        self, x: float | None = None, y: float | None = None, *, fill_gap: bool = False
    ) -> None:
        pen = self._recorder
        old_x, old_y = pen.position
        target = (old_x if x is None else finite(x), old_y if y is None else finite(y))
        splits_fill = pen.outline is not None and not fill_gap
        if splits_fill:
            pen.end_fill()
        pen.position = target
        pen.pose()
        if splits_fill:
            pen.begin_fill()

    def setheading(self, to_angle: float) -> None:
        self._recorder.face(to_angle)

    def home(self) -> None:
        self._recorder.travel([(0, 0)])
        self._recorder.face(0)

    def circle(self, radius: float, extent: float | None = None, steps: int | None = None) -> None:
        pen = self._recorder
        pen.arc(radius, pen.full_turn if extent is None else extent, steps)

    def pos(self) -> Vec2D:
        return Vec2D(*self._recorder.position)

    def xcor(self) -> float:
        return self._recorder.position[0]

    def ycor(self) -> float:
        return self._recorder.position[1]

    def heading(self) -> float:
        return self._recorder.heading_of(self._recorder.direction)

    def towards(self, x: Place, y: float | None = None) -> float:
        pen = self._recorder
        return pen.heading_of(Vec2D(*point_at(x, y)) - pen.position)

    def distance(self, x: Place, y: float | None = None) -> float:
        return dist(point_at(x, y), self._recorder.position)

    def degrees(self, fullcircle: float = 360.0) -> None:
        self._recorder.full_turn = finite(fullcircle)

    def radians(self) -> None:
        self._recorder.full_turn = tau

    fd = forward
    bk = backward = back
    lt = left
    rt = right
    setpos = setposition = goto
    seth = setheading
    position = pos


# The debugger lists an object's slots but no property, so a subclass shows only its own fields.
SLOT = vars(Motion)["_recorder"]
Motion._recorder = property(SLOT.__get__, SLOT.__set__)  # type: ignore[assignment, misc]


def point_at(x: Place, y: float | None) -> Point:
    if y is not None:
        return cast(float, x), y
    if isinstance(x, Motion):
        return x._recorder.position
    first, second = cast(Point, x)
    return first, second
