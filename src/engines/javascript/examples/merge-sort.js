function sort(items) {
  if (items.length < 2) return items;
  const mid = Math.floor(items.length / 2);
  const left = sort(items.slice(0, mid));
  const right = sort(items.slice(mid));
  return merge(left, right);
}

function merge(a, b) {
  const out = [];
  let [i, j] = [0, 0];
  while (i < a.length || j < b.length) {
    if (j === b.length || a[i] <= b[j]) {
      out.push(a[i++]);
    } else {
      out.push(b[j++]);
    }
  }
  return out;
}

console.log(sort([38, 27, 43, 3, 9, 82, 10, 15]));
