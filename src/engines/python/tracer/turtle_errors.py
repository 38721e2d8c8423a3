"""How a turtle call fails."""

from collections.abc import Callable
from math import isfinite
from typing import NoReturn


class TurtleGraphicsError(Exception):
    __module__ = "turtle"


class Terminator(Exception):
    """Never raised, as there is no window to close. Programs name it in order to catch it."""

    __module__ = "turtle"


def refuse(name: str, arguments: str = "") -> NoReturn:
    raise NotImplementedError(f"turtle's {name}({arguments}) cannot be recorded")


def refused(name: str) -> Callable[[], NoReturn]:
    """A method that would leave the drawing false if it were ignored."""
    return lambda *_args, **_named: refuse(name)


def finite(number: float) -> float:
    if not isfinite(number):
        raise TurtleGraphicsError(f"not a finite number: {number}")
    return number


def read_size(size: float | str) -> float:
    """Tk also takes a size as text."""
    number = finite(float(size))
    if number < 0:
        raise TurtleGraphicsError(f"bad screen distance: {size}")
    return number
