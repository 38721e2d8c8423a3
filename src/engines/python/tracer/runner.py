"""What the engine calls."""

import sys
import warnings
from collections.abc import Callable
from contextvars import Context
from operator import index

from .interpreter import fresh_main, remove_bridges, shut_down, use_python_cache
from .journal import Journal, encode
from .program import Program, Refusal
from .tracing import Tracer, install_unwinder


def start() -> Callable[[str, Callable[[str], None]], str | None]:
    remove_bridges()
    use_python_cache()
    install_unwinder()
    return run


def run(source: str, report: Callable[[str], None]) -> str | None:
    """Traces a program, or returns the JSON of the problem that it is refused for."""
    try:
        with warnings.catch_warnings(action="ignore"):
            program = Program(source)
    except Refusal as refusal:
        return encode(refusal.problem)
    journal = Journal(report)
    with fresh_main(journal.printed) as variables, warnings.catch_warnings():
        # Settings such as the precision of decimals live in the context.
        Context().run(trace, Tracer(program, variables, journal))
    return None


def trace(tracer: Tracer) -> None:
    def set_recursion_limit(limit: int) -> None:
        if index(limit) < 1:
            raise ValueError("recursion limit must be greater or equal than 1")
        tracer.recursion_limit = limit

    sys.setrecursionlimit = set_recursion_limit
    sys.getrecursionlimit = lambda: tracer.recursion_limit
    settrace = sys.settrace
    failure: BaseException | None = None
    tracer.start()
    try:
        exec(tracer.program.code, tracer.variables)
    except SystemExit as error:
        failure = None if error.code in (None, 0) else error
    except BaseException as error:
        failure = error
    if tracer.journal.reason is None:
        shut_down()
    settrace(None)
    if tracer.journal.reason is None:
        tracer.finish(failure)
