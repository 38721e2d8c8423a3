"""Run by gdb: stops a program that g++ has built at each of its lines, and writes its moments."""

import json
import re
import subprocess
import sys
from pathlib import Path

import gdb

sys.path.insert(0, str(Path(__file__).parent))
from snapshot import ANY, Snapshot, is_stream

SOURCE = next(Path().glob("main.c*"))
LINES = ["", *SOURCE.read_text().split("\n")]
moments = []


def statement_at(line):
    """The first and last line of a statement that may go on over several."""

    def goes_on(at):
        return re.search(
            r"([-+*,<|&?=(]|[^;{}):\s]\s*)$", LINES[at].split("//")[0].strip()
        ) and not re.search(r"else$|^#", LINES[at].strip())

    first = last = line
    while goes_on(first - 1):
        first -= 1
    while goes_on(last):
        last += 1
    return [first, last]


def function_at(pc):
    block = gdb.block_for_pc(pc)
    while not block.function:
        block = block.superblock
    return block


def symbols_at(pc):
    """Outermost first."""
    block, symbols = gdb.block_for_pc(pc), []
    while True:
        own = [each for each in block if each.is_argument or each.is_variable]
        symbols = [each for each in own if each.needs_frame and each.name[:2] != "__"] + symbols
        if block.function:
            return [each for each in symbols if not is_stream(each.type)]
        block = block.superblock


class Call:
    def __init__(self, block):
        self.block = block
        self.top = int(gdb.parse_and_eval("$sp"))
        self.pc = self.line = None
        self.destroyed = set()
        self.names = set()

    def variables(self, frame, snapshot, is_over):
        """`is_over` says that the line has run to its end."""
        # One that is out of scope, or being destroyed, may be shown until the next step.
        variables = {f"?{name}{end}": ANY for name in self.names for end in ("", " (outer)")}
        first = statement_at(self.line)[0]
        # A handler's block begins after its line does.
        opened = [each for each in symbols_at(frame.pc()) if first <= each.line <= self.line]
        for symbol in symbols_at(self.pc) + opened:
            if symbol.line > self.line and not symbol.is_argument:
                continue
            self.names.add(symbol.name)
            is_new = symbol.line >= first and not symbol.is_argument
            variables.pop(symbol.name, None)
            variables.pop(f"?{symbol.name}", None)
            is_sound = (is_over or not is_new) and (symbol.name, symbol.line) not in self.destroyed
            value = snapshot.value(symbol.value(frame)) if is_sound else ANY
            variables[("?" if is_new else "") + symbol.name] = value
        return variables


def globals_in(snapshot, is_started):
    found = {}
    for name, symbol in GLOBALS:
        is_sure = is_started and symbol.type == symbol.type.unqualified()
        found[name if is_sure else f"?{name}"] = snapshot.value(symbol.value())
    return found


def state(calls, is_over=True):
    snapshot, frames = Snapshot(), []
    frame = gdb.newest_frame()
    while frame:
        if (
            frame.find_sal().symtab
            and frame.find_sal().symtab.filename == SOURCE.name
            and frame.pc()
            and any(start <= frame.pc() < end for start, end in SPANS)
        ):
            frames.insert(0, frame)
        frame = frame.older()
    shared = globals_in(snapshot, bool(calls))
    stack = [
        call.variables(frame, snapshot, is_over and call is calls[-1])
        for call, frame in zip(calls, frames, strict=False)
    ]
    return {"stack": stack, "globals": shared, "objects": snapshot.objects}


def add(kind, lines, taken):
    moments.append({"kind": kind, "lines": lines, "output": OUTPUT.read(), **taken})


def arrive(calls, pc, line):
    call = calls[-1]
    if call.pc is None:
        call.pc, call.line = pc, call.block.function.line or HEADS[call.block.start]
        add("call", [call.line] * 2, state(calls))
    else:
        is_over = statement_at(line) != statement_at(call.line)
        add("line", statement_at(call.line), state(calls, is_over))
    # g++ puts a block's destructors at its brace, and also goes there in mid-statement.
    if not re.fullmatch(r"\s*}( else {)?", LINES[line]):
        call.pc, call.line = pc, line
        call.destroyed = {each for each in call.destroyed if each[1] != line}


def destroy(call):
    """What a variable holds after its destructor is no concern of the trace."""
    frame, address = gdb.newest_frame(), int(gdb.parse_and_eval("$rdi"))
    for symbol in symbols_at(call.pc):
        if int(symbol.value(frame).address) == address:
            call.destroyed.add((symbol.name, symbol.line))


def leave(calls):
    call, taken = calls[-1], state(calls)
    outermost = {symbol.name for symbol in call.block}
    own = taken["stack"][-1].items()
    taken["stack"][-1] = {
        name if name in outermost else "?" + name.lstrip("?"): value for name, value in own
    }
    add("return", statement_at(call.line), taken)
    calls.pop()


def watch():
    calls, thrown = [], None
    add("call", [1, 1], {"stack": [], "globals": {}, "objects": []})
    while gdb.selected_inferior().pid:
        pc, top = gdb.newest_frame().pc(), int(gdb.parse_and_eval("$sp"))
        while thrown and calls and calls[-1].top < top:
            add(
                "return",
                statement_at(calls[-1].line),
                {**thrown, "stack": thrown["stack"][: len(calls)]},
            )
            calls.pop()
        if pc == THROW:
            thrown = state(calls, False)
            add("line", statement_at(calls[-1].line), thrown)
        elif pc in STARTS:
            add(
                "line",
                statement_at(calls[-1].line) if calls else [1, len(LINES)],
                state(calls, False),
            )
            calls.append(Call(STARTS[pc]))
        elif pc in ENDS:
            leave(calls)
        elif pc in LINE_AT:
            arrive(calls, pc, LINE_AT[pc])
        if pc in DESTRUCTIONS:
            destroy(calls[-1])
        gdb.execute("continue", to_string=True)
    add(
        "return", [1, 1], {**{key: moments[-1][key] for key in ("globals", "objects")}, "stack": []}
    )


def is_own(block):
    """The compiler writes initialisers, and the constructors that a class does not declare."""
    symbol = block.function
    name = re.sub(r"<.*>|\[.*", "", symbol.print_name.split("(")[0]).split("::")[-1]
    written = re.search(rf"{re.escape(name)}\s*\(|operator|\]\s*\(", LINES[symbol.line])
    is_head = not re.match(r"\s*(struct|class)\b[^(]*$", LINES[symbol.line])
    return (
        (written or name == "operator")
        and is_head
        and not re.search("D0Ev$|_FUN", symbol.linkage_name)
    )


gdb.execute("break _start", to_string=True)
gdb.execute("run < input > output", to_string=True)
OUTPUT = Path("output").open()  # noqa: SIM115
# gdb's own table leaves out the places within one line, which a loop on one line needs.
RAW = subprocess.check_output(["objdump", "--dwarf=decodedline", "a.out"], text=True)
ROWS = [
    (int(pc, 16), int(line))
    for line, pc in re.findall(r"^main\S+ +(\d+) +(\w+)", RAW, re.MULTILINE)
]
SYMTAB = gdb.lookup_global_symbol("main").symtab
TABLE = [(entry.pc, entry.line) for entry in SYMTAB.linetable() if entry.line]
TABLE += [(pc, line) for pc, line in ROWS if re.search(r"(for|while).*;$", LINES[line])]
HEADS = dict(TABLE)
BLOCKS = {block.start: block for block in (function_at(pc) for pc, _ in TABLE)}
STARTS = {start: block for start, block in BLOCKS.items() if is_own(block)}
SPANS = [(block.start, block.end) for block in STARTS.values()]
LINE_AT = {pc: line for pc, line in TABLE if any(start < pc < end for start, end in SPANS)}
ARCHITECTURE = gdb.selected_inferior().architecture()
CODE = [each for start, end in SPANS for each in ARCHITECTURE.disassemble(start, end - 1)]
ENDS = {each["addr"] for each in CODE if each["asm"].startswith("ret")}
DESTRUCTIONS = {each["addr"] for each in CODE if re.match(r"call.*(D[12]Ev|::~)", each["asm"])}
GLOBALS = [
    (prefix + symbol.print_name.split("[")[0], symbol)
    for prefix, block in [
        ("", SYMTAB.global_block()),
        ("", SYMTAB.static_block()),
        *((block.function.name.split("(")[0] + "::", block) for block in STARTS.values()),
    ]
    for symbol in block
    if symbol.addr_class == gdb.SYMBOL_LOC_STATIC
    and symbol.symtab.filename == SOURCE.name
    and not is_stream(symbol.type)
    and symbol.name[:2] != "__"
]
THROW = int(gdb.parse_and_eval("(long)&__cxa_throw")) if "throw" in "".join(LINES) else 0
for address in {*STARTS, *LINE_AT, *ENDS, *DESTRUCTIONS, THROW} - {0}:
    gdb.Breakpoint(f"*{address}", internal=True).silent = True
watch()
Path("moments.jsonl").write_text("".join(json.dumps(moment) + "\n" for moment in moments))
