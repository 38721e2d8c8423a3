"""Builds a `turtle` module that records what is drawn. Pyodide has none, as it lacks Tk."""

from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import ModuleType

from . import turtle_screen, turtle_turtle
from .journal import Journal
from .reflection import Callee
from .turtle_errors import Terminator, TurtleGraphicsError, refused
from .turtle_sheet import Sheet
from .turtle_vector import Vec2D

NAME = "turtle"
TURTLE_METHODS = [name for name in dir(turtle_turtle.Turtle) if name[0] != "_"]
# Where both have a name, as they do `clear`, the module's function is the turtle's.
SCREEN_METHODS = [
    name for name in dir(turtle_screen.Screen) if name[0] != "_" and name not in TURTLE_METHODS
]


def turtle_module(journal: Journal) -> ModuleType:
    """Each run has its own, with its own classes, so that nothing is left for the next."""

    class _Screen(turtle_screen.Screen):
        pass

    the_screen = _Screen(Sheet(journal))

    class RawTurtle(turtle_turtle.Turtle):
        screen = _screen = the_screen

        def __init__(
            self,
            canvas: object = None,
            shape: str = "classic",
            undobuffersize: int = 1000,
            visible: bool = True,
        ) -> None:
            super().__init__(shape, undobuffersize, visible)

    class Turtle(RawTurtle):
        __init__ = turtle_turtle.Turtle.__init__

    def Screen() -> _Screen:
        return the_screen

    def default_turtle() -> object:
        if the_screen._default is None:
            the_screen._default = Turtle()
        return the_screen._default

    # The debugger does not look into the objects of a class from the standard library.
    for kind in (_Screen, RawTurtle, Turtle):
        kind.__module__, kind.__qualname__ = NAME, kind.__name__
    exported = {
        **{name: function_for(default_turtle, name) for name in TURTLE_METHODS},
        **{name: function_for(Screen, name) for name in SCREEN_METHODS},
        **{each.__name__: each for each in (RawTurtle, Turtle, Screen, Vec2D, Terminator)},
        **{name: refused(name) for name in ("Shape", "ScrolledCanvas")},
        "Pen": Turtle,
        "RawPen": RawTurtle,
        "TurtleScreen": _Screen,
    }
    module = ModuleType(NAME)
    module.__spec__ = ModuleSpec(NAME, None)
    vars(module).update(
        exported, __all__=list(exported), _Screen=_Screen, TurtleGraphicsError=TurtleGraphicsError
    )
    return module


def function_for(owner: Callable[[], object], name: str) -> Callee:
    """A function and not a bound method, which `import *` would put among the globals shown."""

    def call(*args: object, **named: object) -> object:
        return getattr(owner(), name)(*args, **named)

    call.__module__, call.__name__, call.__qualname__ = NAME, name, name
    return call
