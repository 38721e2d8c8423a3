function sort(a, lo, hi) {
  if (lo >= hi) return;
  const mid = (lo + hi) >> 1;
  sort(a, lo, mid);
  sort(a, mid + 1, hi);
  const t = [];
  let [i, j] = [lo, mid + 1];
  while (i <= mid || j <= hi) {
    if (j > hi || (i <= mid && a[i] <= a[j])) {
      t.push(a[i]);
      i++;
    } else {
      t.push(a[j]);
      j++;
    }
  }
  a.splice(lo, t.length, ...t);
}

const a = [];
for (let i = 0, n = Number(prompt()); i < n; i++) a.push((i * 7919) % 10007);
sort(a, 0, a.length - 1);
console.log(a.slice(0, 3));
