#include <iostream>
#include <map>
using namespace std;
map<int, int> memo;

int steps(int n) {
    if (n == 1) return 0;
    if (memo.count(n)) return memo[n];
    int rest = steps(n % 2 ? n - 1 : n / 2);
    return memo[n] = rest + 1;
}

int main() {
    int n, most = 0;
    cin >> n;
    for (int i = 0; i < 10 * n; i++)
        most = max(most, steps(i * 79 % n + 1));
    cout << most << endl;
}
