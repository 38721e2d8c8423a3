const wallAt = (row, col) => (row * 31 + col * col * 17) % 11 === 3;
const grid = [];
for (let row = 0; row < 100; row++) {
  grid.push(Array.from({ length: 100 }, (_, col) => Number(wallAt(row, col))));
}

function fill(row, col) {
  if (row < 0 || col < 0 || row > 99 || col > 99 || grid[row][col] !== 0) return;
  grid[row][col] = 2;
  fill(row, col + 1);
  fill(row + 1, col);
  fill(row, col - 1);
  fill(row - 1, col);
}

fill(0, 0);
