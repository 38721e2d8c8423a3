"""Turns the interpreter's trace events into steps."""

from collections.abc import Callable
from opcode import opmap
from sys import exception, monitoring, setprofile, settrace
from types import FrameType
from typing import NoReturn, cast

from .journal import Journal, Limit
from .limits import MAX_DEPTH, TOP_LEVEL
from .program import Function, Program
from .scope import Scope
from .values import Value, shorten, show, show_error

type TraceFunction = Callable[[FrameType, str, object], TraceFunction | None]

DEFAULT_RECURSION_LIMIT = 1000
# Set aside so that the last batch can be written when memory has run out.
RESERVE_BYTES = 4 * 2**20
# Recursion through C code can overflow the host's stack, which loses the unreported steps.
FLUSH_DEPTH_STRIDE = 16

RETURN = opmap["RETURN_VALUE"]
SUSPEND = (opmap["YIELD_VALUE"], opmap["RESUME"])
UNWINDER = monitoring.DEBUGGER_ID
UNWINDER_EVENTS = (monitoring.events.LINE, monitoring.events.JUMP, monitoring.events.PY_START)


class Call:
    """An open call. `owed` says that `line` has begun and has no step yet."""

    __slots__ = ("frame", "function", "scope", "line", "begun", "owed", "error", "raising")

    def __init__(self, frame: FrameType | None, function: Function | None, line: int) -> None:
        self.frame = frame
        self.function = function
        self.scope = Scope(function.parameters if function else ())
        self.line = line
        self.begun = False
        self.owed = False
        self.error: str | None = None
        self.raising = False


class Tracer:
    def __init__(self, program: Program, variables: dict[str, object], journal: Journal) -> None:
        self.program = program
        self.variables = variables
        self.journal = journal
        self.globals = Scope(())
        self.stack = [Call(None, None, 1)]
        self.deepest = 0
        # The limit that the program sees. The real one is higher, to leave room for the tracer.
        self.recursion_limit = DEFAULT_RECURSION_LIMIT
        self.reserve = bytearray(RESERVE_BYTES)
        self.follow: TraceFunction = self.on_event

    def start(self) -> None:
        self.journal.add(("call", 1, TOP_LEVEL, {}))
        settrace(self.on_call)

    def on_call(self, frame: FrameType, _event: str, _arg: object) -> TraceFunction | None:
        function = self.program.functions.get(id(frame.f_code))
        if function is None:
            return self.follow if frame.f_code is self.program.code else None
        try:
            self.enter(frame, function)
        except (Limit, MemoryError) as cause:
            self.halt(cause)
        return self.follow

    def on_event(self, frame: FrameType, event: str, arg: object) -> TraceFunction:
        call = self.stack[-1]
        try:
            if event == "line":
                line = frame.f_lineno
                # A comprehension announces its line again for every item.
                if line == call.line and call.begun and line in self.program.comprehension_lines:
                    return self.follow
                if line:
                    # What a call sees at its start, such as `self`, goes with its first line.
                    if call.begun:
                        self.record(call, "line")
                    call.begun = True
                    call.line = line
                    call.owed = True
                    call.raising = False
            elif event == "exception":
                error = cast(tuple[type, BaseException, object], arg)[1]
                if type(error) is MemoryError:
                    raise error
                call.error = shorten(show_error(error))
                call.raising = True
            elif call.frame is frame and call.function:
                self.leave(call, call.function, frame, arg)
        except (Limit, MemoryError) as cause:
            self.halt(cause)
        return self.follow

    def enter(self, frame: FrameType, function: Function) -> None:
        stack = self.stack
        caller = stack[-1]
        if not caller.begun:
            caller.begun = caller.owed = True
        self.record(caller, "line")
        depth = len(stack)
        if depth >= self.recursion_limit and self.overflow_matters():
            # Raising switches tracing off, so the next profile event switches it on again.
            setprofile(self.resume)
            raise RecursionError("maximum recursion depth exceeded")
        if depth > MAX_DEPTH:
            raise Limit("depth-limit")
        call = Call(frame, function, function.line)
        if frame.f_lineno > function.line:
            # A generator resumes in the middle of a line, which may go on to make a call.
            call.line = frame.f_lineno
        args = frame.f_locals
        if not function.plain:
            args = {name: args[name] for name in function.parameters if name in args}
        self.journal.add(("call", function.line, function.name, call.scope.changes(args)))
        call.scope.mutable |= not function.plain
        stack.append(call)
        if depth > self.deepest:
            self.deepest = depth
            if depth % FLUSH_DEPTH_STRIDE == 0:
                self.journal.flush()

    def overflow_matters(self) -> bool:
        """Whether the program lowered the limit or would catch the error. If not, ours applies."""
        guarded = self.program.guarded_lines
        lowered = self.recursion_limit < DEFAULT_RECURSION_LIMIT
        return lowered or any(call.line in guarded for call in self.stack)

    def resume(self, _frame: FrameType, _event: str, _arg: object) -> None:
        setprofile(None)
        settrace(self.on_call)

    def record(self, call: Call, kind: str, result: tuple[Value | None, ...] = ()) -> None:
        """Makes a step of what the current line has done, unless it has one and did no more."""
        journal = self.journal
        line = call.line
        function = call.function
        output = journal.printed.tell() and journal.take_output()
        # Comparing variables is most of the cost of a step, and most lines cannot change any.
        own = shared = None
        if call.frame and function and (call.scope.mutable or line in function.assigning_lines):
            own = call.scope.changes(call.frame.f_locals)
        if not function or self.globals.mutable or line in self.program.assigning_lines:
            shared = self.globals.changes(self.variables)
        if call.owed or output or own or shared or result:
            call.owed = False
            # `Journal.add`, spelled out for speed.
            journal.events.append((kind, line, output or 0, own or 0, shared or 0) + result)
            journal.steps += 1
            if journal.steps >= journal.checkpoint:
                journal.check()

    def leave(self, call: Call, function: Function, frame: FrameType, result: object) -> None:
        if result is None:
            # An exception leaves with None too, but from another instruction.
            instruction = function.instructions[frame.f_lasti]
            if instruction != RETURN and (call.raising or instruction not in SUSPEND):
                handled = exception()
                self.throw(call.error or handled and shorten(show_error(handled)))
                return
        if function.is_lambda or call.line in self.program.leaving_lines:
            self.record(call, "return", (None if result is None else show(result),))
            self.stack.pop()
        else:
            self.fall_off()

    def throw(self, error: str | None) -> None:
        self.record(self.stack[-1], "throw", (error,))
        self.stack.pop()

    def fall_off(self) -> None:
        call = self.stack[-1]
        self.record(call, "line")
        self.journal.add(("return", call.line, 0, 0, 0, None))
        self.stack.pop()

    def finish(self, error: BaseException | None) -> None:
        """Closes the top level, and any call left open by a program that switched tracing off."""
        try:
            if type(error) is MemoryError:
                raise error
            detail = None if error is None else show_error(error)
            while self.stack:
                if detail is None:
                    self.fall_off()
                else:
                    self.throw(shorten(detail))
            self.journal.end("finished" if detail is None else "exception", detail)
        except (Limit, MemoryError) as cause:
            self.end_at_limit(cause)

    def end_at_limit(self, cause: Limit | MemoryError) -> None:
        self.reserve.clear()
        call = self.stack[-1]
        if type(cause) is MemoryError and call.owed:
            self.journal.events.append(("line", call.line, 0, 0, 0))
        self.journal.end(cause.args[0] if type(cause) is Limit else "memory-limit")

    def halt(self, cause: Limit | MemoryError) -> NoReturn:
        """Ends the trace, then raises at every line, so that no `except:` keeps the program going."""
        settrace(None)
        self.end_at_limit(cause)
        for code in self.program.codes:
            monitoring.set_local_events(UNWINDER, code, sum(UNWINDER_EVENTS))
        raise Limit


def install_unwinder() -> None:
    """Unlike a trace function, a monitoring callback stays on after it raises."""

    def unwind(*_place: object) -> NoReturn:
        raise Limit

    monitoring.use_tool_id(UNWINDER, "impera")
    for event in UNWINDER_EVENTS:
        monitoring.register_callback(UNWINDER, event, unwind)
