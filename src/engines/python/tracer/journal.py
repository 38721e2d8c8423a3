"""Gathers a run's events, each as JSON, and its output, and reports them in batches."""

from codecs import getincrementaldecoder
from collections.abc import Buffer, Callable
from contextlib import suppress
from io import BytesIO
from json.encoder import encode_basestring as quote
from time import monotonic

from .limits import MAX_OUTPUT, MAX_STEPS
from .scalars import to_json

# Whatever is not reported yet is lost when the worker is ended, so batches are small and frequent.
BATCH_EVENTS = 2_000
BATCH_SECONDS = 0.04
# These go one by one, so that a short program that hangs in a library call loses nothing.
EARLY_STEPS = 200
# Reading the clock leaves WebAssembly, which is too slow to do at every step.
CLOCK_STRIDE = 32
# How Python's message starts when the stack of its C code is full.
STACK_OVERFLOW = "Stack overflow"
NOTATION = {"null": "None", "true": "True", "false": "False", "quote": "'", "nesting": 4}


class Limit(BaseException):
    """Unwinds a program that has reached a limit."""


class Printed(BytesIO):
    """The bytes under standard output. They outlive any wrapper that the program closes."""

    def __init__(self) -> None:
        self.decode = getincrementaldecoder("utf-8")("replace").decode

    def close(self) -> None:
        self.flush()

    def fileno(self) -> int:
        return 1


class Complaints(Printed):
    """The bytes under standard error."""

    def __init__(self, journal: Journal) -> None:
        super().__init__()
        self.journal = journal

    def fileno(self) -> int:
        return 2

    def write(self, data: Buffer) -> int:
        self.journal.eventful = True
        return super().write(data)


class Journal:
    def __init__(self, report: Callable[[str], None]) -> None:
        self.report = report
        self.printed = Printed()
        self.complaints = Complaints(self)
        self.events = [to_json(["notation", NOTATION])]
        self.steps = 0
        self.checkpoint = 0
        self.reported_at = monotonic()
        self.output_room = MAX_OUTPUT
        # Whether something has happened that needs a step: a write, or text on standard error.
        self.eventful = False
        # The items that were picked since the last step. They alone make no step.
        self.picked: list[str] = []
        self.ended = False
        self.last: list[str] = []

    def take(self, stream: Printed) -> str:
        """The JSON of what was printed since the last step, as far as it fits."""
        data = stream.getvalue()
        stream.seek(0)
        stream.truncate()
        room = max(self.output_room, 0)
        if len(data) <= room and data.isascii():
            self.output_room -= len(data)
            return quote(data.decode())
        text = stream.decode(data)
        # The limit counts as JavaScript does, in UTF-16 units.
        units = text[: room + 1].encode("utf-16-le")
        self.output_room -= len(units) // 2
        if self.output_room >= 0:
            return quote(text)
        self.checkpoint = 0
        return quote(units[: room * 2].decode("utf-16-le", "ignore"))

    def note(self, event: str) -> None:
        """Adds what is part of the next step. One line can make any number of these."""
        self.events.append(event)
        if len(self.events) > 4 * BATCH_EVENTS:
            self.flush()

    def write(self, event: str) -> None:
        self.eventful = True
        self.note(event)

    def add(self, step: str) -> None:
        if self.eventful:
            self.eventful = False
            if self.complaints.tell():
                self.events.append(f'["stderr",{self.take(self.complaints)}]')
        if self.picked:
            self.events.append(f'["access",[{",".join(self.picked)}]]')
            self.picked.clear()
        self.events.append(step)
        self.steps += 1
        if self.steps >= self.checkpoint:
            self.check()

    def check(self) -> None:
        if self.steps > MAX_STEPS:
            self.events.pop()
            raise Limit("step-limit")
        if self.output_room < 0:
            raise Limit("output-limit")
        early = self.steps < EARLY_STEPS
        self.checkpoint = min(self.steps + (1 if early else CLOCK_STRIDE), MAX_STEPS + 1)
        if (
            early
            or len(self.events) >= BATCH_EVENTS
            or monotonic() - self.reported_at >= BATCH_SECONDS
        ):
            self.flush()

    def flush(self) -> None:
        batch = self.last if self.ended else self.events
        if batch:
            try:
                self.report(f"[{','.join(batch)}]")
            except MemoryError:
                raise
            except Exception:  # noqa: BLE001
                # The host fails to take a batch only when its own stack is full.
                raise RecursionError(STACK_OVERFLOW) from None
            batch.clear()
        self.events.clear()
        self.reported_at = monotonic()

    def end(self, reason: str, **facts: str | int | None) -> None:
        """See `Ending` in trace/model.ts. If there is no stack left, a later flush reports it."""
        if not self.ended:
            known = {name: fact for name, fact in facts.items() if fact is not None}
            self.last = [*self.events, to_json(["end", {"reason": reason, **known}])]
            self.ended = True
            with suppress(RecursionError):
                self.flush()
