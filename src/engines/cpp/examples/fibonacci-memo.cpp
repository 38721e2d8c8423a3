#include <iostream>
#include <map>
using namespace std;

map<int, int> memo = {{0, 0}, {1, 1}};

int fib(int n) {
    if (memo.count(n) == 0) {
        int sum = fib(n - 1) + fib(n - 2);
        memo[n] = sum;
    }
    return memo[n];
}

int main() {
    cout << fib(5) << endl;
    return 0;
}
