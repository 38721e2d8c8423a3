/** For each engine, programs of the same meaning. */
export const PROGRAMS = {
  Python: {
    file: 'program.py',
    wasm: /python-.*\.wasm/,
    limit: /reached depth 1,000 and was cut at Python’s recursion limit/,
    factorial: 'def f(n):\n    return 1 if n < 2 else n * f(n - 1)\nprint(f(5))',
    deep: 'def f(n):\n    return n and f(n - 1) + 1\nprint(f(990))',
    endless: 'def f(n):\n    return f(n - 1)\nf(3)',
    throughBuiltIn: 'def f(n):\n    return n and sum(map(f, [n - 1])) + 1\nprint(f(990))',
  },
  JavaScript: {
    file: 'program.js',
    wasm: /javascript-.*\.wasm/,
    // WebKit's own stack ends before Impera's limit.
    limit: /reached depth 20,000, the most|cut at depth \d+,\d{3}, where the browser/,
    factorial: 'const f = (n) => (n < 2 ? 1 : n * f(n - 1));\nconsole.log(f(5));',
    deep: 'const f = (n) => n && f(n - 1) + 1;\nconsole.log(f(990));',
    endless: 'function f(n) {\n  return f(n - 1);\n}\nf(3);',
    throughBuiltIn: 'const f = (n) => n && [n - 1].map(f)[0] + 1;\nconsole.log(f(990));',
  },
};
