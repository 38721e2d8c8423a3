import { ways, type Grammar } from '../random-programs';

/** Programs that reach one value by several names, and change it by every means. */
export const grammar: Grammar = {
  program: [
    `#include <algorithm>
#include <cstdio>
#include <cstring>
#include <deque>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>
using namespace std;
struct Node {
    int key;
    Node *next;
    int marks[2];
};
int big[40], total;
vector<int> shared = {4, 1, 3};
map<int, string> names;
unordered_map<int, int> counts;
deque<int> line;
Node *head = new Node();
void go(int n, int a[], vector<int> &v, int &r, string &s, Node *&p) {
    int own = n;
    «deed+»
    if (n > 0) {
        go(n - 1, «array», «vector», «place», s, «node»);
    }
    «deed+»
}
int main() {
    int a[6] = {5, 2, 8, 1, 9, 3};
    vector<int> v = {7, 6, 2};
    int r = 1;
    string s = "ab";
    for (int i = 0; i < 10; i++) names[2 * i] = s, counts[3 * i] = i, line.push_back(i);
    go(2, a, v, r, s, head);
    printf("%d %d %s\\n", r, total, s.c_str());
    return 0;
}
`,
  ],
  array: ['a', 'a + 1', 'big'],
  vector: ['v', 'shared'],
  node: ['p', 'head', 'p->next ? p->next : p'],
  place: ['r', 'own', 'total', 'a[1]', 'big[17]', 'p->key', 'p->marks[1]', 'counts[n]'],
  number: ['n', '7', 'r % 10', 'a[n]', '(int) v.size()'],
  deed: ways(`
«place» = «number»;
«place» += 3;
swap(«place», «place»);
a[n] = «number»;
sort(a, a + 3);
reverse(v.begin(), v.end());
memset(big, 0, sizeof big);
fill(big, big + 40, n);
memcpy(big + 20, a, 3 * sizeof(int));
sscanf("42", "%d", &«place»);
«vector».push_back(«number»);
v.insert(v.begin(), «number»);
if (v.size() > 1) v.erase(v.begin());
v.swap(shared);
v = vector<int>(3, «number»);
s += "a rather long tail";
s[1] = 'a' + n;
s = "xy";
names[«number»] += s;
names.erase(«number»);
counts[«number»]++;
counts.erase(«number»);
line.push_front(«number»);
line.push_back(«number»), line.pop_front();
line[3] = «number»;
p = new Node{«number», p, {1, 2}};
p->next = head;
printf("%d\\n", «number»);
for (int &item : v) {⏎    item += n;⏎}
`),
};
