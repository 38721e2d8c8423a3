function quicksort(a, low, high) {
  if (low < high) {
    const p = partition(a, low, high);
    quicksort(a, low, p - 1);
    quicksort(a, p + 1, high);
  }
}

function partition(a, low, high) {
  let i = low;
  for (let j = low; j < high; j++) {
    if (a[j] < a[high]) {
      [a[i], a[j]] = [a[j], a[i]];
      i++;
    }
  }
  [a[i], a[high]] = [a[high], a[i]];
  return i;
}

const numbers = [52, 17, 85, 24, 63, 9, 71, 40];
quicksort(numbers, 0, numbers.length - 1);
