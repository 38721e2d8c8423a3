"""Runs the one thread that judge-site solutions start in order to get a larger stack."""

import ast
import sys
import threading
import traceback
from itertools import zip_longest

# With a single thread at work, these behave as they do anywhere.
HARMLESS = frozenset({"Thread", "stack_size", "Lock", "RLock"})


def runs_in_turn(
    statements: list[ast.stmt], node: ast.Import | ast.ImportFrom, alias: ast.alias
) -> bool:
    """Whether the program has nothing else to do while a thread runs, so that there is no race."""
    top = ast.Module(statements, [])
    nodes = list(ast.walk(top))
    if isinstance(node, ast.ImportFrom):
        features = [alias.name]
    else:
        name = alias.asname or alias.name
        parents = {child: each for each in nodes for child in ast.iter_child_nodes(each)}
        uses = [each for each in nodes if isinstance(each, ast.Name) and each.id == name]
        features = [getattr(parents[use], "attr", "") for use in uses]
    if not HARMLESS.issuperset(features):
        return False
    if "Thread" not in features:
        return True
    starts = sum(isinstance(each, ast.Attribute) and each.attr == "start" for each in nodes)
    return starts == awaited_starts(statements, True)


def awaited_starts(block: list[ast.stmt], last: bool) -> int:
    """Counts each `start()` that is followed by a `join()`, or that ends the program."""
    count = 0
    for statement, following in zip_longest(block, block[1:]):
        ends = last and following is None
        count += calls(statement, "start") and (ends or calls(following, "join"))
        for field in ("body", "orelse"):
            inner = getattr(statement, field, [])
            count += awaited_starts(inner, ends and isinstance(statement, ast.If))
    return count


def calls(statement: ast.stmt | None, method: str) -> bool:
    match statement:
        case ast.Expr(value=ast.Call(func=ast.Attribute(attr=name), args=[], keywords=[])):
            return name == method
    return False


class Thread(threading.Thread):
    """Has ended by the time that `start` returns."""

    _started: threading.Event

    def start(self) -> None:
        if self._started.is_set():
            raise RuntimeError("threads can only be started once")
        self._started.set()
        try:
            self.run()
        except SystemExit:
            pass
        except Exception as error:  # noqa: BLE001
            print(f"Exception in thread {self.name}:", file=sys.stderr)
            here = error.__traceback__
            traceback.print_exception(error.with_traceback(here.tb_next if here else None))

    def join(self, timeout: float | None = None) -> None:
        if not self._started.is_set():
            raise RuntimeError("cannot join thread before it is started")

    def is_alive(self) -> bool:
        return False


def install_threads() -> None:
    Thread.__module__ = threading.__name__
    threading.Thread = Thread  # type: ignore[misc]
    threading.stack_size = lambda size=0, /: 0
