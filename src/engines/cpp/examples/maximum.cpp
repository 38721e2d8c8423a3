#include <algorithm>
#include <iostream>
using namespace std;

int maximum(int a[], int low, int high) {
    if (low == high) return a[low];
    int mid = (low + high) / 2;
    int left = maximum(a, low, mid);
    int right = maximum(a, mid + 1, high);
    return max(left, right);
}

int main() {
    int numbers[] = {12, 45, 7, 31, 58, 26, 50, 19};
    cout << maximum(numbers, 0, 7) << endl;
    return 0;
}
