"""A whole turtle: how it is made and copied, and how it looks."""

from copy import copy, deepcopy
from typing import ClassVar, Self, cast

from .turtle_drawing import Drawing
from .turtle_errors import TurtleGraphicsError, finite, refuse, refused
from .turtle_pen import Pen
from .turtle_screen import Screen, ignore

SPEEDS = {"fastest": 0, "fast": 10, "normal": 6, "slow": 3, "slowest": 1}


class Turtle(Drawing):
    # Set on the subclass that each run has.
    _screen: ClassVar[Screen]

    def __init__(
        self, shape: str = "classic", undobuffersize: int = 1000, visible: bool = True
    ) -> None:
        self._recorder = Pen(self._screen._sheet)
        self._recorder.is_visible = visible
        Turtle.shape(self, shape)
        self._enter()

    def _enter(self) -> None:
        self._screen._turtles.append(self)
        self._recorder.pose()

    def clone(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(deepcopy(vars(self), {id(self): twin}))
        pen = twin._recorder = copy(self._recorder)
        pen.number, pen.outline = pen.sheet.new_pen(), None
        twin._enter()
        return twin

    def getscreen(self) -> Screen:
        return self._screen

    def getturtle(self) -> Self:
        return self

    def speed(self, speed: float | str | None = None) -> int | None:
        if speed is None:
            return self._recorder.speed
        number = SPEEDS[speed] if speed in SPEEDS else cast(float, speed)
        self._recorder.speed = round(number) if 0.5 < number < 10.5 else 0
        return None

    def shape(self, name: str | None = None) -> str | None:
        if name is None:
            return self._recorder.shape
        if name not in self._recorder.sheet.shapes:
            raise TurtleGraphicsError(f"There is no shape named {name}")
        self._recorder.shape = name
        return None

    def shapesize(
        self,
        stretch_wid: float | None = None,
        stretch_len: float | None = None,
        outline: float | None = None,
    ) -> tuple[float, float, float] | None:
        wide, long, edge = self._recorder.stretch
        if stretch_wid is None and stretch_len is None and outline is None:
            return wide, long, edge
        if stretch_wid == 0 or stretch_len == 0:
            raise TurtleGraphicsError("stretch_wid/stretch_len must not be zero")
        wide, long = finite(stretch_wid or wide), finite(stretch_len or stretch_wid or long)
        self._recorder.stretch = (wide, long, edge if outline is None else outline)
        return None

    def pen(
        self, pen: dict[str, object] | None = None, **pendict: object
    ) -> dict[str, object] | None:
        state = self._recorder
        settings = {**(pen or {}), **pendict}
        if not settings:
            return {
                "shown": state.is_visible,
                "pendown": state.is_down,
                "pencolor": state.colour,
                "fillcolor": state.fill_colour,
                "pensize": state.size,
                "speed": state.speed,
            }
        for name, value in settings.items():
            if name == "pendown":
                state.is_down = bool(value)
            elif name == "shown":
                state.is_visible = bool(value)
                state.pose()
            elif name in ("pencolor", "fillcolor", "pensize", "speed"):
                getattr(Turtle, name)(self, value)
            elif name not in ("resizemode", "outline"):
                refuse("pen", f"{name}=…")
        return None

    getpen = getturtle
    turtlesize = shapesize
    onclick = onrelease = ondrag = resizemode = setundobuffer = ignore
    undo = refused("undo")
    undobufferentries = refused("undobufferentries")
    clearstamp = refused("clearstamp")
    clearstamps = refused("clearstamps")
    tilt = refused("tilt")
    tiltangle = refused("tiltangle")
    shearfactor = refused("shearfactor")
    shapetransform = refused("shapetransform")
    get_shapepoly = refused("get_shapepoly")
    begin_poly = refused("begin_poly")
    end_poly = refused("end_poly")
    get_poly = refused("get_poly")
    poly = refused("poly")
