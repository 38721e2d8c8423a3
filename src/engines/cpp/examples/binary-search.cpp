#include <iostream>
using namespace std;

int items[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};

int search(int goal, int low, int high) {
    if (low > high) return -1;
    int mid = (low + high) / 2;
    if (items[mid] == goal) return mid;
    if (items[mid] < goal) {
        return search(goal, mid + 1, high);
    }
    return search(goal, low, mid - 1);
}

int main() {
    cout << search(29, 0, 11) << endl;
    return 0;
}
