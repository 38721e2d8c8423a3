import { expect, test } from 'vitest';
import { referenceOf } from '../../src/engines/reference';
import { compareWith } from '../../src/subjects/program/comparison';
import { resultText } from '../../src/trace/text';
import { en } from '../../src/wording/en';
import { mutantsIn, study } from '../mutants/study';
import { runCpp } from '../support/cpp';
import { callsIn, newbornOf, restaged, startOf } from '../support/staged';

const record = async ({ code, language, call }) => (await runCpp(code, { language, call })).trace;

const CPP = `#include <bits/stdc++.h>
using namespace std;
enum Colour { RED, GREEN };
struct Point { int x; double y; };
const int N = 3;
int table[50][50], memo[40], total;
vector<int> edges[30], path;
class Tree {
  struct Node { Node(int key) : key(key) { cout << key; } int key; Node *next = this; string name = "ă\\n"; int marks[2] = {1, 2}; };
  Node* root;
  long long walk(Node* node, int& sum, int& own, const string& text, char letter, unsigned long long big, bool flag,
      Colour colour, float part, Point point, pair<int, string> both, vector<vector<int>> rows, vector<bool> bits,
      vector<int>& same, map<string, vector<int>>& lists, set<pair<int, int>> cells, unordered_map<int, int>& hashed,
      stack<int> pile, vector<Point> points, int some[], int zeros[], char word[], char board[][N], int* many) {
    path.push_back(++sum);
    table[2][3] = edges[2][0];
    return memo[7] + total + same.size() + node->next->next->key + hashed.begin()->first;
  }
 public:
  void start() {
    root = new Node(1); root->next = new Node(2); root->next->next = root;
    int own = 4, some[100], zeros[100] = {1, 2}, *many = new int[20];
    some[0] = 5; some[1] = 6;
    iota(many, many + 20, 0);
    char word[30] = "abc", board[2][N] = {{'a'}, {'b'}};
    map<string, vector<int>> lists{{"a", {1, 2}}, {"b", {}}};
    unordered_map<int, int> hashed{{1, 2}, {3, 4}};
    walk(root, total, own, "x", '\\'', -1, true, GREEN, 0.1, {1, 2}, {1, "one"}, {{1}, {}, {2, 3}}, {true, false},
      path, lists, {{1, 2}, {3, 4}}, hashed, stack<int>({1, 2}), {{1, 0.5}}, some, zeros, word, board, many);
  }
};
int span(int* from, int* to) { return to - from + from[0] + to[0]; }
int main() {
  memset(memo, -1, sizeof memo);
  table[1][1] = total = N;
  edges[2] = path = {7};
  Tree().start();
  int row[] = {1, 2, 3};
  span(row, row + 2);
}`;

const C = `#include <stdlib.h>
typedef struct Node { int key; struct Node* next; struct { int x; } inner; char name[4]; } Node;
const int LIMIT = 2;
int seen[100];
Node* head;
int walk(Node* node, Node copy, int a[], double* out, const char* text) {
  seen[node->key]++;
  *out += a[1];
  return node->next->next->key + (node == head) + seen[1] + text[1] + LIMIT;
}
int main(void) {
  Node last = {2, NULL, {3}, "abc"};
  last.next = head = calloc(1, sizeof(Node));
  head->key = 1;
  head->next = &last;
  int a[] = {4, 5, 6};
  double out = 0.5;
  walk(head, last, a, &out, "text");
}`;

test.each([
  ['cpp', CPP, 'Tree.walk', ['N', 'table', 'total', 'edges', 'path']],
  ['c', C, 'walk', ['LIMIT', 'seen', 'head']],
])(
  'a reference in %s is given values of every sort',
  async (language, code, name, globals) => {
    const trace = await record({ language, code });
    const [call] = callsIn(trace, name);
    const again = await restaged(trace, record, call, globals);
    expect(again.start).toEqual(startOf(trace, call, globals));
    expect(again.trace.ending.reason).toBe('finished');
    expect(newbornOf(call)).toEqual(expect.arrayContaining(newbornOf(again.call)));
    expect(resultText(again.call)).toBe(resultText(call));

    const reference = referenceOf(trace, () => expect.unreachable());
    for (const overlapping of callsIn(trace, 'span'))
      expect(await reference.run({ call: overlapping, globals: {} })).toBeUndefined();
  },
  120_000,
);

// Here, since the compiler has started.
test.each([
  ['references', '7: sum = sum - n % 10;'],
  ['search-tree', '9: if (key > node->key) {'],
])('a mutant of %s in C++ is blamed on the right call', async (example, change) => {
  const mutant = mutantsIn('cpp').find(
    (each) => each.example === example && each.change === change,
  );
  expect((await study(mutant)).fate).toBe('blamed rightly');
});

test('what is stored through a reference is compared, be it a variable or an item', async () => {
  const recordOf = (body) =>
    record({
      language: 'cpp',
      code: `#include <cstdio>\nvoid sum(int n, int& s) {\n${body}\n}\nint main() { int a[2] = {}; sum(3, a[1]); printf("%d", a[1]); }`,
    });
  const reference = referenceOf(await recordOf('while (n) s += n--;'), record);
  const { explain } = await compareWith(await recordOf('if (n) sum(n - 1, s), s = n;'), reference);
  expect(explain(en)).toMatch(/^sum\(2, 0\) is wrong.*leaves s as 3, not 2\.$/);
});

test('an array’s spare room and a flag’s type do not count, but a forgotten & does', async () => {
  const recordOf = (flag, size, sign) =>
    record({
      language: 'cpp',
      code: `#include <cstdio>\n#include <vector>\n${flag} seen[${size}];
${flag} add(std::vector<int>${sign} v, int n) { seen[n] = 1; v[0] += n; return 1; }
void f(std::vector<int>& v, int n) { if (n && add(v, n)) f(v, n - 1); }
int main() { std::vector<int> v = {0}; f(v, 2); printf("%d", v[0]); }`,
    });
  const reference = referenceOf(await recordOf('bool', 5, '&'), record);
  const { explain } = await compareWith(await recordOf('int', 100, ''), reference);
  expect(explain(en)).toMatch(/^add\(\{0\}, 1\) is wrong.*leaves v as \{1\}, not \{0\}\./);
});
