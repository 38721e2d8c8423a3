#include <iostream>
using namespace std;
int a[100005];

void quicksort(int a[], int low, int high) {
    if (low >= high) return;
    int pivot = a[high], edge = low;
    for (int i = low; i < high; i++) {
        if (a[i] < pivot)
            swap(a[i], a[edge++]);
    }
    swap(a[edge], a[high]);
    quicksort(a, low, edge - 1);
    quicksort(a, edge + 1, high);
}

int main() {
    int n;
    cin >> n;
    for (int i = 0; i < n; i++)
        a[i] = i * 7919 % 10007;
    quicksort(a, 0, n - 1);
    cout << a[0] << endl;
}
