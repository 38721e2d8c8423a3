const a = Array.from({ length: 10000 }, (_, i) => (i * 7919) % 10007);

function quicksort(low, high) {
  if (low >= high) return;
  const pivot = a[(low + high) >> 1];
  let [i, j] = [low, high];
  while (i <= j) {
    while (a[i] < pivot) i++;
    while (a[j] > pivot) j--;
    if (i <= j) {
      [a[i], a[j]] = [a[j], a[i]];
      i++;
      j--;
    }
  }
  quicksort(low, j);
  quicksort(i, high);
}

quicksort(0, a.length - 1);
