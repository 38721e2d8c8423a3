"""Gathers a run's events and its output, and reports them in batches."""

from codecs import getincrementaldecoder
from collections.abc import Callable
from io import BytesIO
from json import JSONEncoder
from time import monotonic

from .limits import MAX_OUTPUT, MAX_STEPS

# Whatever is not reported yet is lost when the worker is ended, so batches are small and frequent.
BATCH_STEPS = 2_000
BATCH_SECONDS = 0.04
# These go one by one, so that a short program that hangs in a library call loses nothing.
EARLY_STEPS = 200
# Reading the clock leaves WebAssembly, which is too slow to do at every step.
CLOCK_STRIDE = 32

encode = JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":")).encode


class Limit(BaseException):
    """Unwinds a program that has reached a limit."""


class Printed(BytesIO):
    """The bytes under standard output. They outlive any wrapper that the program closes."""

    def close(self) -> None:
        self.flush()

    def fileno(self) -> int:
        return 1


class Journal:
    def __init__(self, report: Callable[[str], None]) -> None:
        self.report = report
        self.printed = Printed()
        self.decode = getincrementaldecoder("utf-8")("replace").decode
        self.events: list[tuple[object, ...]] = []
        self.steps = 0
        self.checkpoint = 0
        self.reported_at = monotonic()
        self.output_room = MAX_OUTPUT
        self.reason: str | None = None

    def take_output(self) -> str:
        """What was printed since the last step, as far as it fits."""
        printed = self.printed
        data = printed.getvalue()
        printed.seek(0)
        printed.truncate()
        room = self.output_room
        if len(data) <= room and data.isascii():
            self.output_room -= len(data)
            return data.decode()
        text = self.decode(data)
        # The limit counts as JavaScript does, in UTF-16 units.
        units = text[: room + 1].encode("utf-16-le")
        self.output_room -= len(units) // 2
        if self.output_room >= 0:
            return text
        self.checkpoint = 0
        return units[: room * 2].decode("utf-16-le", "ignore")

    def add(self, event: tuple[object, ...]) -> None:
        self.events.append(event)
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
            or len(self.events) >= BATCH_STEPS
            or monotonic() - self.reported_at >= BATCH_SECONDS
        ):
            self.flush()

    def flush(self) -> None:
        if self.events:
            self.report(encode(self.events))
            self.events.clear()
        self.reported_at = monotonic()

    def end(self, reason: str, detail: str | None = None) -> None:
        self.reason = reason
        self.events.append(("end", reason, detail))
        self.flush()
