#include <cstdlib>
using namespace std;

const int N = 4;

bool isSafe(char board[N][N], int row, int col);

bool place(char board[N][N], int row) {
    if (row == N) return true;
    for (int col = 0; col < N; col++) {
        if (isSafe(board, row, col)) {
            board[row][col] = 'Q';
            if (place(board, row + 1)) return true;
            board[row][col] = '.';
        }
    }
    return false;
}

bool isSafe(char board[N][N], int row, int col) {
    for (int r = 0; r < row; r++) {
        int c = 0;
        while (board[r][c] != 'Q') c++;
        if (c == col || abs(c - col) == row - r) {
            return false;
        }
    }
    return true;
}

int main() {
    char board[N][N] = {
        {'.', '.', '.', '.'},
        {'.', '.', '.', '.'},
        {'.', '.', '.', '.'},
        {'.', '.', '.', '.'},
    };
    place(board, 0);
    return 0;
}
