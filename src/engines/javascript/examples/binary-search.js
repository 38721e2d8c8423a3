const items = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

function search(goal, low, high) {
  if (low > high) return -1;
  const mid = Math.floor((low + high) / 2);
  if (items[mid] === goal) return mid;
  if (items[mid] < goal) {
    return search(goal, mid + 1, high);
  }
  return search(goal, low, mid - 1);
}

console.log(search(29, 0, items.length - 1));
