"""What the tracer needs to know of each of the program's functions."""

import ast
from collections import Counter
from collections.abc import Iterator
from inspect import CO_GENERATOR, CO_OPTIMIZED
from opcode import opmap
from types import CodeType

from .bytecode import GLOBAL_STORES, LOCAL_STORES, NAME_STORES, parameters_of, passing_of, stores_in
from .limits import TOP_LEVEL
from .placing import NO_LINE
from .reflection import is_special
from .scalars import to_json

RESUME = opmap["RESUME"]
# Python gives these a class, and not an instance.
CLASS_METHODS = frozenset({"__new__", "__init_subclass__", "__class_getitem__"})


class Function:
    """One of the program's functions, or its top level."""

    def __init__(self, code: CodeType, name: str, line: int, is_method: bool = False) -> None:
        self.code = code
        self.line = line
        # How the event of a call starts.
        self.header = f'["call",{line},{to_json(name)},'
        self.is_lambda = code.co_name == "<lambda>"
        self.is_generator = bool(code.co_flags & CO_GENERATOR)
        self.parameters = parameters_of(code)
        # A call's label leaves out `self`.
        self.arguments = tuple(name for name in self.parameters if name != "self")
        # How the event of a call ends.
        self.passing = f",{to_json(ways)}" if (ways := passing_of(code)) else ""
        # An object that is being constructed holds nothing yet, so it does not name the call.
        named = is_method and code.co_argcount and code.co_name != "__init__"
        self.receiver = self.parameters[0] if named else None
        names = dict.fromkeys(code.co_varnames + code.co_cellvars + code.co_freevars)
        self.names = tuple(each for each in names if not is_special(each))
        # What else a call has from its start.
        self.given = tuple(
            each
            for each in self.names
            if each in code.co_freevars or each == "self" and each in self.parameters
        )
        # Whether it starts by handing over its cells.
        self.opens = any(place == NO_LINE for _, _, place in code.co_lines())
        self.start = 2 * code.co_code[::2].index(RESUME)
        top = name == TOP_LEVEL
        self.local_stores = {} if top else stores_in(code, LOCAL_STORES)
        self.global_stores = stores_in(code, GLOBAL_STORES + (NAME_STORES if top else ()))
        self.storing_lines = self.local_stores.keys() | self.global_stores.keys()


def functions_in(codes: list[CodeType], nodes: list[ast.AST]) -> Iterator[Function]:
    """Leaves out the code of class bodies, generator expressions, annotations and probes."""
    # Code starts at its first decorator, and a call is shown at the `def`.
    definitions = {
        (node.name, (node.decorator_list[0] if node.decorator_list else node).lineno): node
        for node in nodes
        if isinstance(node, ast.FunctionDef)
    }
    methods = {
        member
        for node in nodes
        if isinstance(node, ast.ClassDef)
        for member in node.body
        if takes_instance(member)
    }
    lambdas = Counter(node.lineno for node in nodes if isinstance(node, ast.Lambda))
    lambda_names = {
        node.value.lineno: node.targets[0].id
        for node in nodes
        if isinstance(node, ast.Assign)
        and isinstance(node.value, ast.Lambda)
        and isinstance(node.targets[0], ast.Name)
        and lambdas[node.value.lineno] == 1
    }
    for code in codes:
        line = code.co_firstlineno
        if code.co_name == "<lambda>" and line != NO_LINE:
            yield Function(code, lambda_names.get(line, "<lambda>"), line)
        elif code.co_flags & CO_OPTIMIZED and (node := definitions.get((code.co_name, line))):
            name = code.co_qualname.rpartition("<locals>.")[2]
            yield Function(code, name, node.lineno, node in methods)


def takes_instance(member: ast.stmt) -> bool:
    if not isinstance(member, ast.FunctionDef) or member.name in CLASS_METHODS:
        return False
    decorators = {each.id for each in member.decorator_list if isinstance(each, ast.Name)}
    return decorators.isdisjoint(("staticmethod", "classmethod"))
