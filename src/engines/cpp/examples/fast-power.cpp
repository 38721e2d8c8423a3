#include <iostream>
using namespace std;

int power(int base, int n) {
    if (n == 0) return 1;
    int half = power(base, n / 2);
    if (n % 2 == 0) {
        return half * half;
    }
    return half * half * base;
}

int main() {
    cout << power(2, 10) << endl;
    return 0;
}
