function partition(a, lo, hi) {
  const pivot = a[hi];
  let i = lo;
  for (let j = lo; j < hi; j++) {
    if (a[j] < pivot) {
      [a[i], a[j]] = [a[j], a[i]];
      i++;
    }
  }
  [a[i], a[hi]] = [a[hi], a[i]];
  return i;
}

function sort(a, lo, hi) {
  if (lo < hi) {
    const p = partition(a, lo, hi);
    sort(a, lo, p - 1);
    sort(a, p + 1, hi);
  }
}

const a = [];
for (let i = 0, n = Number(prompt()); i < n; i++) a.push((i * 7919) % 10007);
sort(a, 0, a.length - 1);
console.log(a.slice(0, 3));
