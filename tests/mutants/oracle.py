"""Tells of each call whether a mutant and its original do the same, given the same data."""

import ast
import contextlib
import io
import json
import sys
import types


def stub_turtle(moves):
    """Only what it draws and where it ends up facing count."""
    turtle = types.ModuleType("turtle")
    turtle.heading = 0

    def left(angle):
        turtle.heading = (turtle.heading + angle) % 360

    turtle.left = left
    turtle.right = lambda angle: left(-angle)
    turtle.forward = lambda length: moves.append([turtle.heading, round(length, 6)])
    sys.modules["turtle"] = turtle
    return turtle


def plain(value, numbers):
    if isinstance(value, list):
        return [plain(item, numbers) for item in value]
    if isinstance(value, dict):
        return {key: plain(item, numbers) for key, item in value.items()}
    if not hasattr(value, "__dict__"):
        return value
    if id(value) in numbers:
        return ("again", numbers[id(value)])
    numbers[id(value)] = len(numbers)
    return plain(dict(sorted(vars(value).items())), numbers)


def behaviour(code, call):
    moves, names = [], {}
    turtle = stub_turtle(moves)
    tree = ast.parse(code)
    tree.body = [n for n in tree.body if isinstance(n, (ast.FunctionDef, ast.ClassDef, ast.Import))]
    exec(compile(tree, "example", "exec"), names)  # noqa: S102
    kinds = {"list": list, "dict": dict, **names}
    objects = [kinds[kind].__new__(kinds[kind]) for kind, _ in call["objects"]]

    def read(value):
        return objects[value["at"]] if isinstance(value, dict) else value

    for made, (kind, entries) in zip(objects, call["objects"]):
        for key, value in entries:
            if kind == "list":
                made.append(read(value))
            elif kind == "dict":
                made[int(key)] = read(value)
            else:
                setattr(made, key, read(value))
    names.update((name, read(value)) for name, value in call["globals"])
    # A constructor is called through its class.
    function = names[call["name"].partition(".")[0]]
    with contextlib.redirect_stdout(io.StringIO()) as output:
        result = function(*map(read, call["args"]))
    # A call is not wrong for leaving more or less in the memo.
    watched = [each for each in objects if each is not names.get("memo")]
    return plain([watched, result], {}), output.getvalue(), moves, turtle.heading


def verdict(task, call):
    try:
        expected = behaviour(task["original"], call)
    except Exception:  # noqa: BLE001
        return "undefined"
    return "right" if behaviour(task["code"], call) == expected else "wrong"


task = json.load(sys.stdin)
print(json.dumps([verdict(task, call) for call in task["calls"]]))
