char picture[5][8] = {
    {'#', '#', '#', '#', '#', '#', '#', '#'},
    {'#', '.', '.', '.', '#', '.', '.', '#'},
    {'#', '.', '#', '.', '#', '.', '.', '#'},
    {'#', '.', '.', '.', '.', '#', '.', '#'},
    {'#', '#', '#', '#', '#', '#', '#', '#'},
};

void fill(int row, int col) {
    if (picture[row][col] != '.') return;
    picture[row][col] = 'o';
    fill(row, col + 1);
    fill(row + 1, col);
    fill(row, col - 1);
    fill(row - 1, col);
}

int main() {
    fill(1, 1);
    return 0;
}
