const picture = [
  [...'########'],
  [...'#...#..#'],
  [...'#.#.#..#'],
  [...'#....#.#'],
  [...'########'],
];

function fill(row, col) {
  if (picture[row][col] !== '.') return;
  picture[row][col] = 'o';
  fill(row, col + 1);
  fill(row + 1, col);
  fill(row, col - 1);
  fill(row - 1, col);
}

fill(1, 1);
