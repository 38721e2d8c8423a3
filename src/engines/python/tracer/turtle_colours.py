"""Reads the ways in which a turtle program names a colour."""

import re
from collections.abc import Iterable
from typing import cast

from .library import words
from .turtle_errors import TurtleGraphicsError

type Colour = str | tuple[float, ...]

# The names that Tk knows. Each of the first also comes in four shades, such as `red3`.
SHADED = words(
    """antiquewhite aquamarine azure bisque blue brown burlywood cadetblue chartreuse chocolate
    coral cornsilk cyan darkgoldenrod darkolivegreen darkorange darkorchid darkseagreen
    darkslategray deeppink deepskyblue dodgerblue firebrick gold goldenrod green honeydew hotpink
    indianred ivory khaki lavenderblush lemonchiffon lightblue lightcyan lightgoldenrod lightpink
    lightsalmon lightskyblue lightsteelblue lightyellow magenta maroon mediumorchid mediumpurple
    mistyrose navajowhite olivedrab orange orangered orchid palegreen paleturquoise palevioletred
    peachpuff pink plum purple red rosybrown royalblue salmon seagreen seashell sienna skyblue
    slateblue slategray snow springgreen steelblue tan thistle tomato turquoise violetred wheat
    yellow"""
)
PLAIN = words(
    """aliceblue aqua beige black blanchedalmond blueviolet cornflowerblue crimson darkblue darkcyan
    darkgray darkgreen darkgrey darkkhaki darkmagenta darkred darksalmon darkslateblue darkslategrey
    darkturquoise darkviolet dimgray dimgrey floralwhite forestgreen fuchsia gainsboro ghostwhite
    gray greenyellow grey indigo lavender lawngreen lightcoral lightgoldenrodyellow lightgray
    lightgreen lightgrey lightseagreen lightslateblue lightslategray lightslategrey lime limegreen
    linen mediumaquamarine mediumblue mediumseagreen mediumslateblue mediumspringgreen
    mediumturquoise mediumvioletred midnightblue mintcream moccasin navy navyblue oldlace olive
    palegoldenrod papayawhip peru powderblue rebeccapurple saddlebrown sandybrown silver slategrey
    teal violet white whitesmoke yellowgreen"""
)
NAMES = {
    *SHADED,
    *PLAIN,
    *(f"{name}{shade}" for name in SHADED for shade in range(1, 5)),
    *(f"{name}{percent}" for name in ("gray", "grey") for percent in range(101)),
}
HEX = re.compile(r"#(?:[0-9a-fA-F]{3}){1,4}")
# Draws nothing.
TRANSPARENT = ""


def read_colour(args: tuple[object, ...], scale: float) -> str:
    """A name as the program spelt it, or `#rrggbb`. The scale is the colour mode."""
    colour = args[0] if len(args) == 1 else args
    if isinstance(colour, str):
        if HEX.fullmatch(colour):
            width = len(colour) // 3
            parts = [colour[start : start + width] for start in range(1, len(colour), width)]
            return "#" + "".join((part * 2)[:2] for part in parts).lower()
        if colour == TRANSPARENT or plain(colour) in NAMES:
            return colour
        raise TurtleGraphicsError(f"bad color string: {colour}")
    try:
        red, green, blue = cast(Iterable[float], colour)
    except TypeError, ValueError:
        raise TurtleGraphicsError(f"bad color arguments: {colour}") from None
    levels = [round(255.0 * each) if scale == 1 else each for each in (red, green, blue)]
    if not all(0 <= level <= 255 for level in levels):
        raise TurtleGraphicsError(f"bad color sequence: {colour}")
    return "#" + bytes(cast(list[int], levels)).hex()


def tell_colour(colour: str, scale: float) -> Colour:
    """What the program gets when it asks for a colour."""
    if colour.startswith("#"):
        return tuple(level * scale / 255 for level in bytes.fromhex(colour[1:]))
    return colour


def plain(colour: str) -> str:
    return colour.lower().replace(" ", "")
