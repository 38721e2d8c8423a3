"""Copies values out of a program that gdb has stopped. libstdc++'s own printers open containers."""

import bisect
import re
import struct

import gdb

UNSET = {"text": "?"}
ANY = {"any": True}
REFERENCES = (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)
SCALARS = (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_BOOL, gdb.TYPE_CODE_FLT, gdb.TYPE_CODE_ENUM)


def plain(kind):
    return kind.strip_typedefs().unqualified()


def read(address, size):
    return gdb.selected_inferior().read_memory(address, size).tobytes()


def scalar(kind, raw):
    if raw == b"\xfe" * len(raw):
        return UNSET
    if kind.code == gdb.TYPE_CODE_FLT:
        if len(raw) == 8:
            return struct.unpack("d", raw)[0]
        exact = struct.unpack("f", raw)[0]
        near = (float(f"{exact:.{digits}g}") for digits in range(1, 10))
        return next(short for short in near if struct.pack("f", short) == raw)
    if kind.code == gdb.TYPE_CODE_BOOL or kind.name == "_Bool":
        return raw != b"\0"
    if kind.name == "char":
        return chr(raw[0])
    number = int.from_bytes(raw, "little", signed=kind.is_signed)
    return number if abs(number) < 2**53 else {"text": str(number)}


def family_of(kind):
    found = re.match(r"(?:std|__gnu_cxx)::(?:__cxx11::|__detail::)?(\w+)", kind.name or "")
    return found and found[1]


def is_stream(kind):
    return re.search(r"stream|FILE", str(kind)) is not None


class Snapshot:
    def __init__(self):
        self.objects = []
        self.known = {}
        self.arrays = []
        self.blocks = None

    def add(self, contents):
        self.objects.append(contents)
        return {"ref": len(self.objects) - 1}

    def value(self, value):
        kind = plain(value.type)
        if kind.code in REFERENCES:
            return self.value(value.referenced_value())
        if kind.code in SCALARS:
            if value.address is None:
                return bool(value) if kind.code == gdb.TYPE_CODE_BOOL else int(value)
            return scalar(kind, read(int(value.address), kind.sizeof))
        if kind.code == gdb.TYPE_CODE_PTR:
            return self.pointer(value)
        family = family_of(kind)
        is_container = re.search(r"string|vector|map|set|list|queue|deque|stack|ptr", family or "")
        if is_container and read(int(value.address), 8) == b"\xfe" * 8:
            return UNSET
        if family == "basic_string":
            text = read(int(value["_M_dataplus"]["_M_p"]), int(value["_M_string_length"]))
            return text.decode()
        if family == "shared_ptr":
            return self.pointer(value["_M_ptr"])
        if family == "unique_ptr":
            return self.pointer(next(iter(gdb.default_visualizer(value).children()))[1])
        if family == "array":
            return self.value(value["_M_elems"])
        if family and "iterator" in family:
            return ANY
        key = (int(value.address), str(kind))
        if key not in self.known:
            contents = {}
            self.known[key] = self.add(contents)
            contents.update(self.contents(value, kind, family))
        return self.known[key]

    def items(self, first, count):
        kind = plain(first.type.target())
        if kind.code not in SCALARS:
            return [self.value((first + at).dereference()) for at in range(count)]
        size = kind.sizeof
        raw = read(int(first), count * size) if count else b""
        seen = {}
        pieces = (raw[at : at + size] for at in range(0, len(raw), size))
        return [
            seen[each] if each in seen else seen.setdefault(each, scalar(kind, each))
            for each in pieces
        ]

    def contents(self, value, kind, family):
        if kind.code == gdb.TYPE_CODE_ARRAY:
            start = int(value.address)
            self.arrays.append((start, start + kind.sizeof))
            item = kind.target()
            first = gdb.Value(start).cast(item.pointer())
            return {
                "kind": "list",
                "items": self.items(first, kind.sizeof // item.sizeof),
                "fields": {},
            }
        if (
            family == "function"
            or "lambda" in str(kind)
            or str(kind).endswith("{...}")
            and self.is_closure(kind)
        ):
            return {"kind": "opaque"}
        if not family or family == "pair":
            return {"kind": "record", "fields": self.fields(value, kind)}
        printer = gdb.default_visualizer(value)
        if not hasattr(printer, "children"):
            return {"kind": "opaque"}
        children = [gdb.Value(child) for _, child in printer.children()]
        unordered = family.startswith("unordered") or family == "priority_queue"
        if not family.endswith("map"):
            items = [self.value(child) for child in children]
            return {"kind": "list", "items": items, "fields": {}, "unordered": unordered}
        pairs = zip(children[::2], children[1::2], strict=True)
        entries = [[self.key(key), self.value(item)] for key, item in pairs]
        return {"kind": "map", "entries": entries, "fields": {}, "unordered": unordered}

    def is_closure(self, kind):
        return all((field.name or "").startswith("__") for field in kind.fields())

    def key(self, key):
        if family_of(plain(key.type)) != "pair":
            return self.value(key)
        items = [self.value(key["first"]), self.value(key["second"])]
        return self.add({"kind": "list", "items": items, "fields": {}})

    def fields(self, value, kind):
        fields = {}
        for field in kind.fields():
            if field.is_base_class:
                if not family_of(plain(field.type)):
                    fields.update(self.fields(value[field], plain(field.type)))
            elif hasattr(field, "bitpos") and not field.artificial:
                fields[field.name] = self.value(value[field])
        return fields

    def end_of(self, address):
        """Of the array or the allocation that holds an address."""
        if self.blocks is None:
            count = int(gdb.parse_and_eval("*(unsigned long *)&allocation_count"))
            raw = read(int(gdb.parse_and_eval("(long)&allocations")), 16 * count)
            self.blocks = [(start, start + size) for start, size in struct.iter_unpack("QQ", raw)]
        near = self.blocks[max(bisect.bisect(self.blocks, (address + 1, 0)) - 1, 0) :][:1]
        return next((end for start, end in self.arrays + near if start <= address <= end), None)

    def pointer(self, pointer):
        """All that may be read through it. How much of that is shown is the engine's choice."""
        address, target = int(pointer), plain(plain(pointer.type).target())
        if address in (0, int.from_bytes(b"\xfe" * 8, "little")):
            return UNSET if address else None
        if target.code in (gdb.TYPE_CODE_FUNC, gdb.TYPE_CODE_VOID):
            return self.add({"kind": "opaque"})
        end = self.end_of(address)
        if end is None and target.name == "char" and address < 2**32:
            return pointer.string()
        count = 1 if end is None else (end - address) // target.sizeof
        if target.code == gdb.TYPE_CODE_STRUCT and pointer.dynamic_type != pointer.type:
            pointer, count = pointer.cast(pointer.dynamic_type), 1
        return self.add(
            {"kind": "pointer", "items": self.items(pointer.cast(plain(pointer.type)), count)}
        )
