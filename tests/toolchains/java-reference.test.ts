import { beforeEach, expect, test } from 'vitest';
import { referenceOf } from '../../src/engines/reference';
import { compareWith } from '../../src/subjects/program/comparison';
import { resultText } from '../../src/trace/text';
import { callsIn, restaged, startOf } from '../support/staged';
import { traceJava } from './java';
import { requireProgram } from './programs';

beforeEach((context) => void requireProgram(context, 'javac'));

const record = async ({ code, call }) => (await traceJava(code, { call })).trace;

const CODE = String.raw`import java.util.*;
class Main {
  static final int N = 2;
  static final List<Integer> path = new ArrayList<>();
  static int[][] grid = new int[N][N];
  static int[] memo = new int[3];
  static long total;
  static class Node {
    private int key;
    Node next = this;
    Node(int key) { this.key = key; }
    long walk(int[] row, List<Integer> same, List<String> words, Map<Character, Set<Integer>> sets,
        StringBuilder text, char[] letters, String word, char letter, long big, double part, boolean flag, Node none) {
      same.add(++row[0]);
      return total += next.next.key + path.size() + grid[1][0] + memo[1] + sets.get('a').size();
    }
  }
  public static void main(String[] args) {
    Arrays.fill(memo, -1);
    path.add(5);
    Node ring = new Node(1);
    (ring.next = new Node(2)).next = ring;
    ring.walk(grid[1], path, List.of("a", "ă\n\""), new HashMap<>(Map.of('a', new HashSet<>(path))),
        new StringBuilder("ab"), new char[] {'\''}, "x", 'y', Long.MIN_VALUE, 2.0, true, null);
  }
}`;

test('a reference in Java is given values of every sort', async () => {
  const trace = await record({ code: CODE });
  const [call] = callsIn(trace, 'Node.walk');
  const globals = ['N', 'path', 'grid', 'total'];
  const again = await restaged(trace, record, call, globals);
  expect(again.start).toEqual(startOf(trace, call, globals));
  expect(resultText(again.call)).toBe(resultText(call));
});

test('collections are equal by what they hold, and a StringBuilder by its text', async () => {
  const giving = (items) =>
    record({
      code: `import java.util.*;\nclass Main { static Object[] f() { return new Object[] {${items}}; } }`,
      call: 'f()',
    });
  const own = await giving('List.of(2, 1), new TreeSet<>(Set.of(1, 20)), new StringBuilder("ab")');
  const other = await giving(
    'new LinkedList<>(List.of(2, 1)), new LinkedHashSet<>(List.of(20, 1)), "ab"',
  );
  expect((await compareWith(own, referenceOf(other, record))).verdict).toBe('right');
});
