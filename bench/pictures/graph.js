const edges = Array.from({ length: 1000 }, (_, v) =>
  [v % 40 < 39 ? v + 1 : -1, v + 40].filter((w) => w >= 0 && w < 1000),
);
const seen = new Set();

function visit(v) {
  seen.add(v);
  for (const w of edges[v]) {
    if (!seen.has(w)) visit(w);
  }
}

visit(0);
