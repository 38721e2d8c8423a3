#include <utility>
using namespace std;

int partition(int a[], int low, int high);

void quicksort(int a[], int low, int high) {
    if (low < high) {
        int p = partition(a, low, high);
        quicksort(a, low, p - 1);
        quicksort(a, p + 1, high);
    }
}

int partition(int a[], int low, int high) {
    int i = low;
    for (int j = low; j < high; j++) {
        if (a[j] < a[high]) {
            swap(a[i], a[j]);
            i++;
        }
    }
    swap(a[i], a[high]);
    return i;
}

int main() {
    int numbers[] = {52, 17, 85, 24, 63, 9, 71, 40};
    quicksort(numbers, 0, 7);
    return 0;
}
