import { ways, type Grammar } from '../random-programs';

const PROGRAM = `class Box {
  static made = 0;
  constructor(items, other) {
    this.items = items;
    this.other = other ?? this;
    Box.made++;
  }
  put(item) {
    this.items.push(item);
    return this;
  }
}

function* walk(xs, ys, d, o) {
  for (let k = 0; k < 2; k++) {
    «write»
    const sent = yield «value»;
    «write»
  }
}

function visit(n, xs, ys, d, o) {
  let k = 0;
  const inner = (ys) => {
    «statement»
    k += 1;
    return «list»;
  };
  «statement+»
  if (n > 0) {
    try {
      «call»
    } catch {
      «write»
    } finally {
      «write»
    }
  }
  «nested»
  «statement+»
  return «list»;
}

const shared = [3, 1, 2];
const grid = [...Array(2).fill([0, 1]), [2]];
const nums = [1, 4];
const bytes = new Uint8Array(3);
const seen = new Set([1]);
const map = new Map([['a', shared]]);
const table = { a: shared };
const box = new Box([5]);
const push = shared.push.bind(shared);
const steps = walk(shared, grid[2], table, box);
let result;
for (let turn = 0; turn < 2; turn++) {
  try {
    result = visit(turn, shared, [turn], table, box);
  } catch {
    console.log('failed');
  }
}
`;

export const grammar: Grammar = {
  program: [PROGRAM],
  int: ['0', '1', '2', 'k', 'xs.length'],
  key: ["'a'", "'b'", 'k', '7'],
  list: ['xs', 'ys', 'shared', 'o.items', 'o.other.items', 'grid[0]', 'grid.at(-1)'],
  newList: ['«list»', '[«int»]', '«list».slice(0, 2)', '[«list», «list»]', 'nums.map(() => k)'],
  table: ['d', 'table'],
  box: ['o', 'box', 'o.other'],
  value: ways(`
«int»
«list»
«newList»
«table»
«box»
{ first: «int», rest: «list» }
new Map([[«key», «list»]])
new Box(«list»)
null
undefined
'text'
k / k
2n ** 70n`),
  write: ways(`
k;
«list».push(«value»);
«list».push(«int», «value»);
«list».pop();
«list».shift();
«list».unshift(«value»);
«list».splice(«int», «int», «value»);
«list».push(...«list».splice(0, 2));
«list».reverse();
«list».fill(«value», «int»);
«list».copyWithin(0, 1);
«list».length = «int»;
«list»[«int»] = «value»;
«list»[«int»] ??= «value»;
«list»?.push(«list».pop());
delete «list»[0];
[«list»[0], «list»[1]] = [«list»[1], «list»[0]];
[xs, ys] = [ys, xs];
({ a: «box».extra = «value» } = d);
for («list»[0] of [1, 2]);
grid[«int» % 3] = «newList»;
xs = «newList»;
ys = «box».items = [];
push(«value»);
Array.prototype.push.apply(«list», [«value»]);
[].unshift.call(«list», «value»);
nums.forEach((each) => «list».push(each));
nums.forEach(seen.add, seen);
nums.sort();
nums.reverse();
nums[0]++;
nums[k % 2] += «int»;
bytes[«int»] = 300 + k;
bytes.set([k, 2], 1);
bytes.sort();
«table»[«key»] = «value»;
delete «table»[«key»];
(«table».list ||= []).push(«value»);
Object.assign(«table», { b: «value», c: «int» });
Reflect.set(«table», «key», «value»);
d = { ...d };
«box».extra = «value»;
«box».other = «box»;
o = new Box(«list», o);
«box».put(«value»).put(«int»);
delete «box».extra;
Box.made = «int»;
map.set(«key», «value»);
map.set(«list», «int»).delete(«key»);
map.clear();
seen.add(«value»);
seen.delete(«int»);
console.log(«list».length, map.size);`),
  /** These may throw. */
  risk: ways(`
throw new Error('no');
throw «value»;
«list».pop().extra = «list».pop().missing.deeper;
map.get(«key»).push(«value»);
«list».forEach((each, index, all) => all.pop().missing.deeper);`),
  statement: [
    ...Array(5).fill('«write»'),
    ...ways(`
try {⏎  «risk»⏎} catch (error) {⏎  «write»⏎}
for (let k = 0; k < 2; k++) {⏎  «write»⏎  «write»⏎}
for (const ys of [xs, shared]) {⏎  const kept = «value»;⏎  «write»⏎}
if («list».length > «int») {⏎  «write»⏎} else {⏎  «risk»⏎}
result = steps.next(«value»);`),
  ],
  nested: ways(`
ys = inner(«list»);
«list».push(inner(inner(«list»)));
for (const got of walk(«list», «list», d, o)) {⏎  inner(«list»);⏎}
[result] = walk(«list», «list», d, o);
const got = [xs, ys].map(inner);`),
  call: ways(`
visit(n - 1, «list», «newList», «table», «box»);
xs = visit(n - 1, «newList», «list», d, o);
«table»[«key»] = visit(n - 1, xs, xs, {}, new Box(ys));
«list».push(visit(n - 1, ys, xs, d, o));`),
};
