#include <iostream>
using namespace std;

// n is a copy in each call. sum is the caller's own variable.
void addDigits(int n, int& sum) {
    if (n == 0) return;
    sum = sum + n % 10;
    n = n / 10;
    addDigits(n, sum);
}

int main() {
    int number = 472, total = 0;
    addDigits(number, total);
    cout << number << " " << total << endl;
    return 0;
}
