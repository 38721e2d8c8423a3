"""A turtle's methods that set its pen, or draw where it stands."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from .turtle_colours import Colour, read_colour, tell_colour
from .turtle_errors import TurtleGraphicsError, read_size
from .turtle_motion import Motion
from .turtle_sheet import rounded

DEFAULT_FONT_SIZE = 8
# A guess, as a share of the font size. There is no font to measure.
CHARACTER_WIDTH = 0.6
# How much of a text lies to the left of the turtle.
ALIGNMENTS = {"left": 0, "center": 0.5, "right": 1}


class Drawing(Motion):
    __slots__ = ()

    def pendown(self) -> None:
        self._recorder.is_down = True

    def penup(self) -> None:
        self._recorder.is_down = False

    def isdown(self) -> bool:
        return self._recorder.is_down

    def pensize(self, width: float | None = None) -> float | None:
        if width is None:
            return self._recorder.size
        read_size(width)
        self._recorder.size = width
        return None

    def pencolor(self, *args: object) -> Colour | None:
        pen = self._recorder
        if not args:
            return tell_colour(pen.colour, pen.sheet.colour_scale)
        pen.colour = read_colour(args, pen.sheet.colour_scale)
        return None

    def fillcolor(self, *args: object) -> Colour | None:
        pen = self._recorder
        if not args:
            return tell_colour(pen.fill_colour, pen.sheet.colour_scale)
        pen.fill_colour = read_colour(args, pen.sheet.colour_scale)
        return None

    def color(self, *args: object) -> tuple[Colour, Colour] | None:
        pen, scale = self._recorder, self._recorder.sheet.colour_scale
        if not args:
            return tell_colour(pen.colour, scale), tell_colour(pen.fill_colour, scale)
        line, fill = (args[:1], args[1:]) if len(args) == 2 else (args, args)
        pen.colour, pen.fill_colour = read_colour(line, scale), read_colour(fill, scale)
        return None

    def begin_fill(self) -> None:
        self._recorder.begin_fill()

    def end_fill(self) -> None:
        self._recorder.end_fill()

    @contextmanager
    def fill(self) -> Iterator[None]:
        self._recorder.begin_fill()
        try:
            yield
        finally:
            self._recorder.end_fill()

    def filling(self) -> bool:
        return self._recorder.outline is not None

    def dot(self, size: float | Colour | None = None, *color: object) -> None:
        pen = self._recorder
        if isinstance(size, (str, tuple)) and not color:
            size, color = None, (size,)
        colour = read_colour(color, pen.sheet.colour_scale) if color else pen.colour
        if size is None or isinstance(size, tuple) or not (size or color):
            size = float(pen.size) + max(float(pen.size), 4)
        pen.draw("dot", colour, read_size(size), [pen.position])

    def write(
        self, arg: object, move: bool = False, align: str = "left", font: Sequence[object] = ()
    ) -> None:
        pen, text, size = self._recorder, str(arg), font_size(font)
        share = ALIGNMENTS.get(align.lower())
        if share is None:
            raise TurtleGraphicsError(f"bad alignment: {align}")
        width = CHARACTER_WIDTH * size * max(map(len, text.split("\n")))
        x, y = pen.position
        start = x - share * width
        pen.sheet.draw("text", pen.number, pen.colour, size, rounded([(start, y)]), text)
        if move:
            pen.go_to((start + width, y))

    def stamp(self) -> int:
        self._recorder.stamp()
        return self._recorder.sheet.strokes

    def clear(self) -> None:
        self._recorder.clear()

    def reset(self) -> None:
        self._recorder.reset()

    def showturtle(self) -> None:
        self._recorder.is_visible = True
        self._recorder.pose()

    def hideturtle(self) -> None:
        self._recorder.is_visible = False
        self._recorder.pose()

    def isvisible(self) -> bool:
        return self._recorder.is_visible

    pd = down = pendown
    pu = up = penup
    width = pensize
    st = showturtle
    ht = hideturtle


def font_size(font: Sequence[object]) -> int:
    """Of `("Arial", 12, "bold")` or `"Arial 12 bold"`. To Tk, a negative size is in pixels."""
    parts = font.split() if isinstance(font, str) else font
    sizes = (str(part).removeprefix("-") for part in parts[1:])
    return next((int(size) for size in sizes if size.isdecimal()), 0) or DEFAULT_FONT_SIZE
