"""Follows exceptions, and ends the trace."""

from sys import _getframe
from types import CodeType, TracebackType
from typing import NoReturn

from .hints import explained
from .journal import STACK_OVERFLOW, Limit
from .monitor import is_own, unwind
from .scalars import show_error, traceback_of
from .tracing import Tracer

# Set aside so that the last batch can be written when memory has run out.
RESERVE_BYTES = 4 * 2**20


class Endings:
    def __init__(self, tracer: Tracer) -> None:
        self.tracer = tracer
        self.journal = tracer.journal
        self.codes = {id(code) for code in tracer.program.codes}
        # The step that raised each exception, by its identity.
        self.origins: dict[int, int] = {}
        # The latest of them, and the number of steps before it.
        self.latest = (0, 0)
        self.reserve = bytearray(RESERVE_BYTES)

    def on_raise(self, code: CodeType, _offset: int, error: BaseException) -> None:
        """Is told again in every frame that the exception comes to. A limit comes here too."""
        in_program = id(code) in self.codes
        if type(error) is Limit or in_program and is_fatal(error):
            self.halt(error)
        traceback = traceback_of(error)
        if traceback is None or is_own(traceback.tb_frame):
            return
        while traceback.tb_next and is_own(traceback.tb_next.tb_frame):
            traceback.tb_next = traceback.tb_next.tb_next
        if in_program and not self.passes_program(traceback.tb_next):
            call = self.tracer.stack[-1]
            # A line that has had its step before a call gets no other, unless to leave by.
            self.origins[id(error)] = self.journal.steps + 1 if call.owed else call.step
            self.latest = (id(error), self.journal.steps)

    def passes_program(self, traceback: TracebackType | None) -> bool:
        while traceback and id(traceback.tb_frame.f_code) not in self.codes:
            traceback = traceback.tb_next
        return traceback is not None

    def on_unwind(self, _code: CodeType, _offset: int, error: BaseException) -> None:
        if self.tracer.stack[-1].frame is _getframe(1):
            try:
                self.throw(error)
            except (Limit, MemoryError, RecursionError) as cause:
                self.halt(cause)

    def throw(self, error: BaseException) -> None:
        if self.latest == (id(error), self.journal.steps):
            self.origins[id(error)] = self.journal.steps + 1
        self.tracer.throw(error)

    def finish(self, error: BaseException | None) -> None:
        try:
            if error is None:
                self.tracer.close()
                self.journal.end("finished")
            else:
                self.throw(error)
                step = self.origins.get(id(error))
                self.journal.end("exception", detail=explained(error), raisedAt=step or None)
        except (Limit, MemoryError) as cause:
            self.end_at_limit(cause)

    def end_at_limit(self, cause: BaseException) -> None:
        self.reserve.clear()
        if type(cause) is Limit:
            self.journal.end(cause.args[0])
        elif type(cause) is RecursionError:
            self.journal.end("depth-limit", outOfStack=True)
        else:
            for call in self.tracer.stack[-1:]:
                if call.owed:
                    self.journal.events.append(self.tracer.steps.plain[call.line])
            self.journal.end("memory-limit")

    def halt(self, cause: BaseException) -> NoReturn:
        self.end_at_limit(cause)
        unwind(self.tracer.program.codes)


def is_fatal(error: BaseException) -> bool:
    """Whether memory ran out, or the interpreter's own stack, which is not the recursion limit."""
    if type(error) is RecursionError:
        return show_error(error).startswith(f"RecursionError: {STACK_OVERFLOW}")
    return type(error) is MemoryError
