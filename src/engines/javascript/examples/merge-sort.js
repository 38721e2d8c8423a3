function sort(items) {
  if (items.length < 2) return items;
  const mid = Math.floor(items.length / 2);
  const left = sort(items.slice(0, mid));
  const right = sort(items.slice(mid));
  return merge(left, right);
}

function merge(a, b) {
  const out = [];
  let i = 0;
  let j = 0;
  while (i < a.length && j < b.length) {
    out.push(a[i] <= b[j] ? a[i++] : b[j++]);
  }
  return out.concat(a.slice(i), b.slice(j));
}

console.log(sort([3, 1, 4, 2]));
