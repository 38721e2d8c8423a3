function maximum(a, low, high) {
  if (low === high) return a[low];
  const mid = Math.floor((low + high) / 2);
  const left = maximum(a, low, mid);
  const right = maximum(a, mid + 1, high);
  return Math.max(left, right);
}

console.log(maximum([12, 45, 7, 31, 58, 26, 50, 19], 0, 7));
