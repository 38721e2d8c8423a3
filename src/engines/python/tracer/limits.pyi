# The module itself is written by tracer.ts, from trace/limits.ts and trace/model.ts.

A_STRING: int
MAX_ACCESSES: int
MAX_INLINE_STRING: int
MAX_OUTPUT: int
MAX_PROGRAM_DEPTH: int
MAX_STEPS: int
TOP_LEVEL: str
