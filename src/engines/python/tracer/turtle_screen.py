"""The screen of a turtle program. It has no window, so no key or click ever comes."""

import sys
from collections.abc import Iterable
from contextlib import nullcontext, suppress
from typing import Self

from .turtle_colours import Colour, read_colour, tell_colour
from .turtle_errors import TurtleGraphicsError, finite, refuse, refused
from .turtle_motion import Motion
from .turtle_sheet import SCREEN, SHAPES, Sheet
from .turtle_vector import Point

# The display of which a window's size can be a share.
DISPLAY = (1600, 800)
WHITE = "white"


def ignore(*_args: object, **_named: object) -> None:
    pass


class Screen:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._turtles: list[Motion] = []
        # The turtle that the module's functions move, once one of them is called.
        self._default: Motion | None = None
        self._paper = WHITE
        self._window = [800, 600]
        self._canvas = (400, 300)
        self._tracer, self._delay = 1, 10

    def __deepcopy__(self, _copies: object) -> Self:
        return self

    def bgcolor(self, *args: object) -> Colour | None:
        if not args:
            return tell_colour(self._paper, self._sheet.colour_scale)
        self._paper = read_colour(args, self._sheet.colour_scale) or WHITE
        self._sheet.draw("paper", SCREEN, self._paper, 0, [])
        return None

    def bgpic(self, picname: str | None = None) -> str | None:
        if picname not in (None, "nopic"):
            refuse("bgpic")
        return None if picname else "nopic"

    def colormode(self, cmode: float | None = None) -> float | None:
        if cmode in (1, 255):
            self._sheet.colour_scale = 1.0 if cmode == 1 else 255
        return self._sheet.colour_scale if cmode is None else None

    def mode(self, mode: str | None = None) -> str | None:
        if mode is None:
            return self._sheet.mode
        if mode.lower() not in ("standard", "logo", "world"):
            raise TurtleGraphicsError(f"No turtle-graphics-mode {mode.lower()}")
        self._sheet.mode = mode.lower()
        self.reset()
        return None

    def setworldcoordinates(self, llx: float, lly: float, urx: float, ury: float) -> None:
        if self._sheet.mode != "world":
            self.mode("world")

    def clear(self) -> None:
        self._sheet.clear(SCREEN)
        if self._paper != WHITE:
            self.bgcolor(WHITE)
        self._sheet.colour_scale = 1.0
        self._turtles, self._default = [], None
        self._tracer, self._delay = 1, 10

    def reset(self) -> None:
        for turtle in self._turtles:
            turtle._recorder.reset()

    def turtles(self) -> list[Motion]:
        # A copy, as the debugger would not see the list itself grow.
        return list(self._turtles)

    def register_shape(self, name: str, shape: Iterable[Point] | None = None) -> None:
        """An image has no corners, and stamps as a square."""
        corners = SHAPES["square"] if shape is None else shape
        self._sheet.shapes[name] = [(finite(x), finite(y)) for x, y in corners]

    def getshapes(self) -> list[str]:
        return sorted(self._sheet.shapes)

    def setup(
        self, width: float = 0.5, height: float = 0.75, startx: object = None, starty: object = None
    ) -> None:
        self._window = [
            int(size * whole if isinstance(size, float) and 0 <= size <= 1 else size)
            for size, whole in zip((width, height), DISPLAY)
        ]

    def window_width(self) -> int:
        return self._window[0]

    def window_height(self) -> int:
        return self._window[1]

    def screensize(
        self, canvwidth: int | None = None, canvheight: int | None = None, bg: object = None
    ) -> tuple[int, int] | None:
        if canvwidth is None and canvheight is None and bg is None:
            return self._canvas
        self._canvas = (canvwidth or self._canvas[0], canvheight or self._canvas[1])
        if bg is not None:
            self.bgcolor(bg)
        return None

    def tracer(self, n: int | None = None, delay: int | None = None) -> int | None:
        if n is None:
            return self._tracer
        self._tracer = int(n)
        self.delay(delay)
        return None

    def delay(self, delay: int | None = None) -> int | None:
        if delay is None:
            return self._delay
        self._delay = int(delay)
        return None

    def no_animation(self) -> nullcontext[None]:
        return nullcontext()

    def textinput(self, title: str, prompt: str) -> str | None:
        """The end of the input cancels the dialog."""
        line: str = sys.stdin.readline()
        return line.removesuffix("\n") if line else None

    def numinput(
        self,
        title: str,
        prompt: str,
        default: float | None = None,
        minval: float | None = None,
        maxval: float | None = None,
    ) -> float | None:
        """Asks again after a bad answer, as the dialog does. No answer takes the default."""
        while line := sys.stdin.readline().strip():
            with suppress(ValueError):
                number = float(line)
                if (minval is None or number >= minval) and (maxval is None or number <= maxval):
                    return number
        return None if default is None else float(default)

    clearscreen = clear
    resetscreen = reset
    addshape = register_shape
    title = update = mainloop = done = exitonclick = bye = listen = ignore
    onkey = onkeypress = onkeyrelease = onclick = onscreenclick = ignore
    # Unlike a key, a timer would fire by itself and go on drawing.
    ontimer = refused("ontimer")
    getcanvas = refused("getcanvas")
    save = refused("save")
