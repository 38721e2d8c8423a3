"""Has the interpreter tell of events in the program's code alone, so that probes cost little."""

from collections.abc import Callable, Iterable
from sys import monitoring
from types import CodeType, FrameType
from typing import NoReturn

from .journal import Limit

DISABLE = monitoring.DISABLE
EVENTS = monitoring.events
TRACER = monitoring.DEBUGGER_ID
UNWINDER = monitoring.COVERAGE_ID

LINE_EVENTS = EVENTS.LINE | EVENTS.JUMP
CALL_EVENTS = EVENTS.PY_START | EVENTS.PY_RESUME | EVENTS.PY_RETURN | EVENTS.PY_YIELD
# These cannot be asked of some code only.
ERROR_EVENTS = EVENTS.RAISE | EVENTS.PY_THROW | EVENTS.PY_UNWIND
UNWINDER_EVENTS = (EVENTS.LINE, EVENTS.JUMP, EVENTS.PY_START)

# By event. Each takes the code, a line or offset, and for some events a value or an exception.
type Callbacks = dict[
    int,
    Callable[[CodeType, int], object]
    | Callable[[CodeType, int, int], object]
    | Callable[[CodeType, int, BaseException], object],
]


def is_own(frame: FrameType) -> bool:
    return frame.f_code.co_filename.startswith(f"<{__package__}.")


def follow(top_level: CodeType, functions: Iterable[CodeType], callbacks: Callbacks) -> None:
    monitoring.use_tool_id(TRACER, "impera")
    for event, callback in callbacks.items():
        monitoring.register_callback(TRACER, event, callback)
    monitoring.set_local_events(TRACER, top_level, LINE_EVENTS)
    for code in functions:
        monitoring.set_local_events(TRACER, code, LINE_EVENTS | CALL_EVENTS)
    monitoring.set_events(TRACER, ERROR_EVENTS)


def stop_following() -> None:
    monitoring.free_tool_id(TRACER)


def unwind(codes: Iterable[CodeType]) -> NoReturn:
    """Raises at every line, so that no `except:` keeps the program going."""
    stop_following()
    for code in codes:
        monitoring.set_local_events(UNWINDER, code, sum(UNWINDER_EVENTS))
    raise Limit


def install_unwinder() -> None:
    def interrupt(*_place: object) -> NoReturn:
        raise Limit

    monitoring.use_tool_id(UNWINDER, "impera")
    for event in UNWINDER_EVENTS:
        monitoring.register_callback(UNWINDER, event, interrupt)
