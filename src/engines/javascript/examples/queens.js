function place(board, row) {
  if (row === board.length) return true;
  for (let col = 0; col < board.length; col++) {
    if (isSafe(board, row, col)) {
      board[row][col] = 'Q';
      if (place(board, row + 1)) return true;
      board[row][col] = '.';
    }
  }
  return false;
}

function isSafe(board, row, col) {
  for (let r = 0; r < row; r++) {
    const c = board[r].indexOf('Q');
    if (c === col || Math.abs(c - col) === row - r) {
      return false;
    }
  }
  return true;
}

place([[...'....'], [...'....'], [...'....'], [...'....']], 0);
