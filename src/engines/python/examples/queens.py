def place(board, row):
    if row == len(board):
        return True
    for col in range(len(board)):
        if is_safe(board, row, col):
            board[row][col] = "Q"
            if place(board, row + 1):
                return True
            board[row][col] = "."
    return False


def is_safe(board, row, col):
    for r in range(row):
        c = board[r].index("Q")
        if c == col or abs(c - col) == row - r:
            return False
    return True


place([["."] * 4 for _ in range(4)], 0)
