// What the C++ examples' functions do, in JavaScript. Each throws where C++ gives it no meaning.
const HELPERS = `
const at = (items, index) => (index in items ? items[index] : fail());
const int = (number) => (number === (number | 0) ? number | 0 : fail());
const half = (number) => Math.trunc(number / 2);
`;

const MODELS = {
  'binary-search': `function search(goal, low, high) {
    while (low <= high) {
      const mid = half(low + high);
      if (at(items, mid) === goal) return mid;
      if (items[mid] < goal) low = mid + 1;
      else high = mid - 1;
    }
    return -1;
  }`,
  factorial: 'const factorial = (n) => (n <= 1 ? 1 : int(n * factorial(n - 1)));',
  'fast-power': 'const power = (base, n) => int(base ** Math.abs(n));',
  'fibonacci-memo': 'const fib = (n) => (memo[n] ??= int(fib(n - 1) + fib(n - 2)));',
  fibonacci: 'const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));',
  'flood-fill': `function fill(row, col) {
    if (at(at(picture, row), col) !== '.') return;
    picture[row][col] = 'o';
    for (const [down, right] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) fill(row + down, col + right);
  }`,
  hanoi: `function hanoi(n, from, to, via) {
    if (n === 0) return;
    hanoi(n - 1, from, via, to);
    console.log('Move disk', n, 'from', from, 'to', to);
    hanoi(n - 1, via, to, from);
  }`,
  maximum: `const maximum = (a, low, high) =>
    low > high ? fail() : Math.max(at(a, low), at(a, high), ...a.slice(low, high));`,
  'merge-sort': `const sort = (items) => items.toSorted((one, other) => one - other);
  function merge([...a], [...b]) {
    const out = [];
    while (a.length && b.length) out.push((a[0] <= b[0] ? a : b).shift());
    return [...out, ...a, ...b];
  }`,
  permutations: `function permute(done, rest) {
    if (rest === '') console.log(done);
    [...rest].forEach((letter, i) => permute(done + letter, rest.slice(0, i) + rest.slice(i + 1)));
  }`,
  queens: `function place(board, row) {
    if (row === 4) return true;
    for (let col = 0; col < 4; col++) {
      if (!isSafe(board, row, col)) continue;
      at(board, row)[col] = 'Q';
      if (place(board, row + 1)) return true;
      board[row][col] = '.';
    }
    return false;
  }
  function isSafe(board, row, col) {
    for (let r = 0; r < row; r++) {
      const c = at(board, r).includes('Q') ? board[r].indexOf('Q') : fail();
      if (c === col || Math.abs(c - col) === row - r) return false;
    }
    return true;
  }`,
  quicksort: `function quicksort(a, low, high) {
    if (low >= high) return;
    const p = partition(a, low, high);
    quicksort(a, low, p - 1);
    quicksort(a, p + 1, high);
  }
  function partition(a, low, high) {
    const swap = (i, j) => ([a[i], a[j]] = [at(a, j), at(a, i)]);
    let i = low;
    for (let j = low; j < high; j++) if (at(a, j) < at(a, high)) swap(i++, j);
    swap(i, high);
    return i;
  }`,
  references: `function addDigits(n, sum) {
    for (; n !== 0; n = Math.trunc(n / 10)) sum[0] = int(sum[0] + (n % 10));
  }`,
  'reverse-list': `function reverse(node) {
    if (node.next === null) return node;
    const last = reverse(node.next);
    node.next.next = node;
    node.next = null;
    return last;
  }`,
  'search-tree': `function insert(node, key) {
    if (node === null) return { key, left: null, right: null };
    const side = key < node.key ? 'left' : 'right';
    node[side] = insert(node[side], key);
    return node;
  }`,
};

export const modelOf = (example: string): string => HELPERS + MODELS[example];
