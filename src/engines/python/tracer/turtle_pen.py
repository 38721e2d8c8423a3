"""The state of one turtle, and the strokes that its movements leave."""

from math import atan2, degrees, radians, sin

from .turtle_errors import finite
from .turtle_sheet import GRAIN, Sheet, rounded
from .turtle_vector import Point, turned


class Pen:
    """Angles are in the program's unit, and turn anticlockwise unless they are headings."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.number = sheet.new_pen()
        self.full_turn = 360.0
        self.shape = "classic"
        self.start()

    def start(self) -> None:
        self.position: Point = (0.0, 0.0)
        # A vector and not an angle, so that rounding errors are those of Python's own turtle.
        self.direction: Point = (0.0, 1.0) if self.sheet.mode == "logo" else (1.0, 0.0)
        self.is_down = self.is_visible = True
        self.size: float = 1
        self.colour = self.fill_colour = "black"
        self.speed = 3
        self.stretch: tuple[float, float, float] = (1.0, 1.0, 1)
        # The corners since `begin_fill`, and how many strokes came before it.
        self.outline: list[Point] | None = None
        self.strokes_before_fill = 0

    def draw(self, kind: str, colour: str, size: float, points: list[Point]) -> None:
        self.sheet.draw(kind, self.number, colour, size, rounded(points))

    def pose(self) -> None:
        x, y = self.direction
        heading = round(degrees(atan2(y, x)) * GRAIN) % (360 * GRAIN) / GRAIN
        numbers = [*rounded([self.position]), heading]
        self.sheet.draw("pose", self.number, self.colour, 1 if self.is_visible else 0, numbers)

    def travel(self, path: list[Point]) -> None:
        numbers = rounded([self.position, *path])
        if self.is_down and numbers[2:] != numbers[:-2]:
            self.sheet.draw("line", self.number, self.colour, float(self.size), numbers)
        if self.outline is not None:
            self.outline += path
        if path:
            self.position = path[-1]

    def go_to(self, point: Point) -> None:
        self.travel([point])
        self.pose()

    def advance(self, distance: float) -> None:
        self.go_to(ahead(self.position, self.direction, distance))

    def turn(self, angle: float) -> None:
        self.direction = turned(self.direction, self.in_degrees(angle))
        self.pose()

    def in_degrees(self, angle: float) -> float:
        return finite(angle) * (360 / self.full_turn)

    def heading_of(self, vector: Point) -> float:
        angle = round(degrees(atan2(vector[1], vector[0])), 10) % 360 / (360 / self.full_turn)
        return (self.full_turn / 4 - angle if self.sheet.mode == "logo" else angle) % self.full_turn

    def face(self, heading: float) -> None:
        angle = heading - self.heading_of(self.direction)
        half = self.full_turn / 2
        self.turn(((-angle if self.sheet.mode == "logo" else angle) + half) % self.full_turn - half)

    def arc(self, radius: float, extent: float, sides: int | None) -> None:
        if sides is None:
            share = abs(finite(extent)) / self.full_turn
            sides = 1 + int(min(11 + abs(finite(radius)) / 6, 59) * share)
        corner = self.in_degrees(extent / sides) * (-1 if radius < 0 else 1)
        side = 2 * radius * sin(radians(corner / 2))
        point, direction = self.position, turned(self.direction, corner / 2)
        path = []
        for _ in range(sides):
            point = ahead(point, direction, side)
            path.append(point)
            direction = turned(direction, corner)
        self.travel(path)
        self.direction = turned(direction, -corner / 2)
        self.pose()

    def begin_fill(self) -> None:
        if self.outline is None:
            self.strokes_before_fill = self.sheet.strokes
        self.outline = [self.position]

    def end_fill(self) -> None:
        outline, self.outline = self.outline, None
        if outline and len(outline) > 2:
            above = self.sheet.strokes - self.strokes_before_fill
            self.draw("fill", self.fill_colour, above, outline)

    def stamp(self) -> None:
        forwards, (wide, long, _) = self.direction, self.stretch
        sideways = (forwards[1], -forwards[0])
        corners = [
            ahead(ahead(self.position, sideways, x * wide), forwards, y * long)
            for x, y in self.sheet.shapes[self.shape]
        ]
        if corners:
            self.draw("fill", self.fill_colour, 0, corners)

    def clear(self) -> None:
        self.outline = None
        self.sheet.clear(self.number)

    def reset(self) -> None:
        self.clear()
        self.start()
        self.pose()


def ahead(point: Point, direction: Point, distance: float) -> Point:
    return point[0] + direction[0] * distance, point[1] + direction[1] * distance
