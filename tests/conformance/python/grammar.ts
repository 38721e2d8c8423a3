import { ways, type Grammar } from '../random-programs';

const PROGRAM = `import bisect, heapq, operator
from collections import Counter, OrderedDict, defaultdict, deque

class Box:
    made = 0
    def __init__(self, items, other=None):
        self.items = items
        self.other = other or self
        Box.made += 1
    def put(self, item):
        self.items.append(item)
        return self

def walk(xs, ys, d, o):
    for k in range(2):
        «write»
        sent = yield «value»
        «write»

def visit(n, xs, ys, d, o):
    k = 0
    def inner(ys):
        nonlocal xs, k
        «statement»
        k += 1
        return «list»
    «statement+»
    if n > 0:
        try:
            «call»
        except (LookupError, ValueError):
            «write»
        finally:
            «write»
    «nested»
    «statement+»
    return «list»

shared = [3, 1, 2]
grid = [[0, 1]] * 2 + [[2]]
nums = [1, 4]
seen = {1}
queue = deque([1, 2], 4)
groups = defaultdict(list)
counts = Counter()
recent = OrderedDict(a=1, b=2)
table = {"a": shared}
box = Box([5])
push = shared.append
steps = walk(shared, grid[2], table, box)
for turn in range(2):
    try:
        result = visit(turn, shared, [turn], table, box)
    except (LookupError, ValueError):
        print("failed")
`;

export const grammar: Grammar = {
  program: [PROGRAM],
  int: ['0', '1', '2', 'k', 'len(xs)'],
  key: ['"a"', '"b"', 'k', '(k, 1)'],
  list: ['xs', 'ys', 'shared', 'o.items', 'o.other.items', 'grid[0]', 'grid[-1]', 'groups[k]'],
  newList: ['«list»', '[«int»]', '«list»[:2]', '[«list», «list»]', '[«int» for _ in range(2)]'],
  dict: ['d', 'table'],
  box: ['o', 'box', 'o.other'],
  value: ways(`
«int»
«list»
«newList»
«dict»
«box»
(«int», «list»)
{«key»: «list»}
Box(«list»)
None
"text"
k / 2
2 ** 70 + k`),
  write: ways(`
pass
«list».append(«value»)
«list».insert(«int», «value»)
«list».extend(«list»[:2])
«list».reverse()
nums.sort(reverse=k == 0)
«list»[«int»:«int»] = «list»[:2]
«list»[::2] = «list»[::2][::-1]
del «list»[«int»:]
«list».clear()
xs += [«value»]
«box».items += [«value»]
grid[0] *= k
grid[«int» % 3] = «newList»
xs = «newList»
xs, ys = ys, xs
ys, «box».items = «list», «list»
ys = xs[:0] = []
push(«value»)
list.append(«list», «value»)
list(map(«list».append, range(2)))
[«list».append(each) for each in range(2)]
any(«list».append(each) for each in range(2))
operator.iadd(«list», [«int»])
«dict»[«key»] = «value»
«dict».pop(«key», None)
«dict».setdefault("list", []).append(«value»)
«dict».update(b=«value», c=«int»)
d |= {«key»: «value»}
d = dict(d)
«box».extra = «value»
«box».other = «box»
o = Box(«list», o)
«box».put(«value»).put(«int»)
setattr(«box», "items", «list»)
vars(«box»)["extra"] = «value»
«box».__dict__.pop("extra", None)
Box.made = «int»
seen.add(«key»)
seen.discard(«key»)
seen.symmetric_difference_update({1, «key»})
heapq.heappush(nums, «int»)
heapq.heapreplace(nums, «int» + 3)
heapq.heapify(nums)
bisect.insort(nums, «int»)
nums[0] += 1
nums[0], nums[-1] = nums[-1], nums[0]
queue.append(«value»)
queue.appendleft(«value»)
queue.rotate(«int»)
counts[«key»] += 1
counts.update("aba")
recent.move_to_end("a", last=k == 0)
print(len(«list»), len(«dict»))`),
  /** These may raise. */
  risk: ways(`
«list».pop()
«list».pop(0)
«list».append(«list».pop(«int»))
«list»[«int»] = «value»
«list»[0], «list»[-1] = «list»[-1], «list»[0]
del «list»[«int»]
del «dict»[«key»]
«dict».popitem()
seen.remove(«key»)
nums.remove(«int»)
queue.popleft()
«list».extend(int(digit) for digit in "12x")
raise ValueError(«int»)`),
  statement: [
    ...Array(5).fill('«write»'),
    ...ways(`
try:⏎    «risk»⏎except (LookupError, ValueError) as error:⏎    «write»
try:⏎    «risk»⏎except (LookupError, ValueError):⏎    pass
for k in range(2):⏎    «write»⏎    «write»
if len(«list») > «int»:⏎    «write»⏎else:⏎    «risk»
got = next(steps, None)`),
  ],
  nested: ways(`
ys = inner(«list»)
«list».append(inner(inner(«list»)))
for got in walk(«list», «list», d, o):⏎    inner(«list»)
got = sorted(range(2), key=lambda each: len(inner(xs)))
got = [inner(each) for each in (xs, ys)]`),
  call: ways(`
visit(n - 1, «list», «newList», «dict», «box»)
xs = visit(n - 1, «newList», «list», d, o)
«dict»[«key»] = visit(n - 1, xs, xs, {}, Box(ys))
«list».append(visit(n - 1, ys, xs, d, o))`),
};
