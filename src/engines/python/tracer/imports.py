"""Refuses a program that needs what the engine lacks. Code that never runs needs nothing."""

import ast
import sys
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from typing import TypeGuard

from .threads import runs_in_turn

ASYNC_SYNTAX = (ast.AsyncFunctionDef, ast.AsyncFor, ast.AsyncWith, ast.Await)
UNTRACEABLE_MODULES = {
    "asyncio": "async",
    "threading": "threads",
    "_thread": "threads",
    "multiprocessing": "threads",
    "concurrent": "threads",
}

type Import = ast.Import | ast.ImportFrom
type Definition = ast.FunctionDef | ast.ClassDef


class Refusal(Exception):
    def __init__(self, code: str, **values: int | str) -> None:
        self.problem = {"code": code, **values}


def check_imports(tree: ast.Module) -> None:
    """Also drops the imports of missing modules that the program does not use."""
    for node in ast.walk(tree):
        if isinstance(node, ASYNC_SYNTAX):
            raise Refusal("untraceable", line=node.lineno, feature="async")
    live = live_statements(tree)
    used = {"*", *names_in(live)}
    for node, optional in [each for statement in live for each in imports_in(statement, False)]:
        node.names = [each for each in node.names if is_needed(node, each, optional, used, live)]
    EmptyImports().visit(tree)


class EmptyImports(ast.NodeTransformer):
    """Keeps the line of an import that has lost all its names, as it is still a step."""

    def visit_Import(self, node: Import) -> ast.stmt:
        return node if node.names else ast.copy_location(ast.Pass(), node)

    visit_ImportFrom = visit_Import


def is_needed(
    node: Import, alias: ast.alias, optional: bool, used: set[str], live: list[ast.stmt]
) -> bool:
    path = alias.name if isinstance(node, ast.Import) else not node.level and node.module
    if not path:
        return True
    module = path.partition(".")[0]
    name = alias.asname or alias.name.partition(".")[0]
    if feature := UNTRACEABLE_MODULES.get(module):
        if module == "threading" and runs_in_turn(live, node, alias):
            return True
        if name in used:
            raise Refusal("untraceable", line=node.lineno, feature=feature)
        return False
    if optional or sys.modules.get(module) or module not in sys.modules and find_spec(module):
        return True
    if name in used:
        raise Refusal("untraceable", line=node.lineno, feature="module", name=module)
    return False


def imports_in(node: ast.AST, optional: bool) -> Iterator[tuple[Import, bool]]:
    """An import is optional under `try` or `if`, where the program may well do without it."""
    if isinstance(node, (ast.Import, ast.ImportFrom)):
        yield node, optional
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield from imports_in(child, optional or isinstance(node, (ast.Try, ast.If)))


def live_statements(tree: ast.Module) -> list[ast.stmt]:
    """The top level, without the functions and classes that nothing which runs refers to."""
    waiting = [node for node in tree.body if is_inert(node)]
    found = [node for node in tree.body if node not in waiting]
    while found:
        names = names_in(found)
        found = [node for node in waiting if node.name in names]
        waiting = [node for node in waiting if node not in found]
    return [node for node in tree.body if node not in waiting]


def is_inert(node: ast.stmt) -> TypeGuard[Definition]:
    """Whether it is a definition that reads no variable until it is used."""
    if isinstance(node, ast.FunctionDef):
        defaults = filter(None, node.args.defaults + node.args.kw_defaults)
        return not node.decorator_list and not names_in(defaults)
    if isinstance(node, ast.ClassDef):
        plain = not (node.decorator_list or node.bases or node.keywords)
        return plain and all(is_inert(each) or not names_in([each]) for each in node.body)
    return False


def names_in(nodes: Iterable[ast.AST]) -> set[str]:
    return {each.id for node in nodes for each in ast.walk(node) if isinstance(each, ast.Name)}


def module_files(nodes: list[ast.AST]) -> Iterator[str]:
    """The files and folders that the imported modules would have."""
    for node in nodes:
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            for alias in node.names:
                name = (getattr(node, "module", None) or alias.name).partition(".")[0]
                yield from (name, f"{name}.py")
