"""What the engine calls."""

import gc
import linecache
import sys
import warnings
from collections.abc import Callable
from contextvars import Context
from operator import index

from .cache import watch_caches
from .endings import Endings
from .heap import Heap
from .imports import Refusal
from .interpreter import fresh_main, remove_bridges, shut_down
from .journal import Journal
from .library import Library
from .limits import MAX_PROGRAM_DEPTH
from .monitor import EVENTS, Callbacks, follow, install_unwinder, stop_following
from .probes import Probes
from .program import FILE_NAME, Program
from .scalars import to_json
from .siblings import probe_siblings
from .threads import install_threads
from .tracing import DEFAULT_RECURSION_LIMIT, Tracer
from .turtle_module import turtle_module

# Leaves room for wrappers, probes and generator expressions between the program's frames.
REAL_FRAMES_PER_CALL = 10

type Report = Callable[[str], None]


def install() -> None:
    install_unwinder()
    install_threads()
    # What is here by now need not be looked at by each run's collections.
    gc.collect()
    gc.freeze()


def start() -> Callable[[str, str | None, str | None, Report], str | None]:
    """Comes after a snapshot is restored, which needs the bridges."""
    remove_bridges()
    return run


def run(source: str, call: str | None, folder: str | None, report: Report) -> str | None:
    """Traces a program, or returns the JSON of the problem that it is refused for."""
    journal = Journal(report)
    with fresh_main(journal, folder) as variables, warnings.catch_warnings():
        sys.modules["turtle"] = turtle_module(journal)
        try:
            with warnings.catch_warnings(action="ignore"):
                program = Program(source, call, folder)
        except Refusal as refusal:
            return to_json(refusal.problem)
        library = Library(Heap(journal, variables), {})
        tracer = Tracer(program, library)
        probes = Probes(library)
        try:
            prepare(tracer, probes, folder)
            # Settings such as the precision of decimals live in the context.
            Context().run(trace, tracer)
        finally:
            stop_following()
            # The collector does not look into code, and so would never free what the probes hold.
            tracer.stack.clear()
            library.probed.clear()
            library.heap.close()
            program.close()
    return None


def prepare(tracer: Tracer, probes: Probes, folder: str | None) -> None:
    def probe_named(name: str) -> object:
        return getattr(probes, name, None) or getattr(tracer, name)

    def set_recursion_limit(limit: int, /) -> None:
        if index(limit) < 1:
            raise ValueError("recursion limit must be greater or equal than 1")
        tracer.recursion_limit = limit
        calls = min(max(limit, DEFAULT_RECURSION_LIMIT), MAX_PROGRAM_DEPTH)
        set_real_limit(REAL_FRAMES_PER_CALL * calls)

    program, probed = tracer.program, tracer.library.probed
    program.link(probe_named)
    probed.update((id(code), code) for code in program.codes)
    if folder:
        probe_siblings(folder, probe_named, probed)
    watch_caches(tracer)
    set_real_limit = sys.setrecursionlimit
    set_recursion_limit(DEFAULT_RECURSION_LIMIT)
    sys.setrecursionlimit = set_recursion_limit
    sys.getrecursionlimit = lambda: tracer.recursion_limit
    # A traceback that the program prints then quotes its lines.
    lines = [f"{line}\n" for line in program.source.split("\n")]
    linecache.cache[FILE_NAME] = (len(program.source), None, lines, FILE_NAME)


def trace(tracer: Tracer) -> None:
    program, endings = tracer.program, Endings(tracer)
    callbacks: Callbacks = {
        EVENTS.LINE: tracer.on_line,
        EVENTS.JUMP: tracer.on_jump,
        EVENTS.PY_START: tracer.on_start,
        EVENTS.PY_RESUME: tracer.on_resume,
        EVENTS.PY_THROW: tracer.on_resume,
        EVENTS.PY_RETURN: tracer.on_return,
        EVENTS.PY_YIELD: tracer.on_yield,
        EVENTS.RAISE: endings.on_raise,
        EVENTS.PY_UNWIND: endings.on_unwind,
    }
    failure: BaseException | None = None
    tracer.start()
    follow(program.code, [function.code for function in program.functions.values()], callbacks)
    try:
        exec(program.code, tracer.heap.variables)  # noqa: S102
    except SystemExit as error:
        failure = None if error.code in (None, 0) else error
    except BaseException as error:  # noqa: BLE001
        failure = error
    if not tracer.journal.ended:
        shut_down()
    stop_following()
    if not tracer.journal.ended:
        endings.finish(failure)
    tracer.journal.flush()
