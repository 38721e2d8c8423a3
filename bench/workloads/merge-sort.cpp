#include <iostream>
#include <vector>
using namespace std;

void mergeSort(vector<int> &a, int low, int high) {
    if (high - low < 2) return;
    int middle = (low + high) / 2;
    mergeSort(a, low, middle);
    mergeSort(a, middle, high);
    vector<int> merged;
    int i = low, j = middle;
    while (i < middle || j < high) {
        if (j == high || (i < middle && a[i] <= a[j]))
            merged.push_back(a[i++]);
        else
            merged.push_back(a[j++]);
    }
    for (int k = low; k < high; k++)
        a[k] = merged[k - low];
}

int main() {
    int n;
    cin >> n;
    vector<int> a(n);
    for (int i = 0; i < n; i++)
        a[i] = i * 7919 % 10007;
    mergeSort(a, 0, n);
    cout << a[0] << endl;
}
