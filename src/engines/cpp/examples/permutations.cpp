#include <iostream>
#include <string>
using namespace std;

void permute(string done, string rest) {
    if (rest == "") {
        cout << done << endl;
    }
    for (size_t i = 0; i < rest.size(); i++) {
        permute(done + rest[i], rest.substr(0, i) + rest.substr(i + 1));
    }
}

int main() {
    permute("", "abc");
    return 0;
}
