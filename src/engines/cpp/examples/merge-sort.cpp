#include <iostream>
#include <vector>
using namespace std;

vector<int> merge(vector<int> a, vector<int> b);

vector<int> sort(vector<int> items) {
    if (items.size() < 2) return items;
    int mid = items.size() / 2;
    vector<int> left = sort(vector<int>(items.begin(), items.begin() + mid));
    vector<int> right = sort(vector<int>(items.begin() + mid, items.end()));
    return merge(left, right);
}

vector<int> merge(vector<int> a, vector<int> b) {
    vector<int> out;
    size_t i = 0, j = 0;
    while (i < a.size() || j < b.size()) {
        if (j == b.size() || (i < a.size() && a[i] <= b[j])) {
            out.push_back(a[i++]);
        } else {
            out.push_back(b[j++]);
        }
    }
    return out;
}

int main() {
    vector<int> sorted = sort({38, 27, 43, 3, 9, 82, 10, 15});
    for (int item : sorted) {
        cout << item << " ";
    }
    cout << endl;
    return 0;
}
