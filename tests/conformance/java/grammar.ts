import { ways, type Grammar } from '../random-programs';

const PROGRAM = `import java.util.*;

public class Main {
    static int made;
    static int[] shared = {4, 2, 7};
    static Deque<Integer> queue = new ArrayDeque<>();
    static StringBuilder text = new StringBuilder("ab");

    static class Box {
        List<Integer> items;
        Box other = this;
        long total;

        Box(List<Integer> items) {
            this.items = items;
            made++;
        }

        Box put(int item) {
            items.add(item);
            return other;
        }
    }

    static int visit(int n, int[] a, List<Integer> xs, Map<Integer, Integer> m, Box o) {
        int k = n;
        «guarded»
        «guarded»
        if (n > 0) {
            try {
                «call»
            } catch (RuntimeException e) {
                k = 0;
            } finally {
                made++;
            }
        }
        «guarded»
        return k;
    }

    public static void main(String[] args) {
        List<Integer> xs = new «kind»<>(List.of(3, 1, 2));
        visit(1, new int[] {5, 0, 6}, xs, new «map»<>(Map.of(1, 1)), new Box(xs));
        System.out.println(xs + " " + text + queue);
    }
}
`;

export const grammar: Grammar = {
  program: [PROGRAM],
  kind: ['ArrayList', 'LinkedList', 'Vector'],
  map: ['HashMap', 'TreeMap', 'LinkedHashMap'],
  guarded: ['try {\n    «statement+»\n} catch (RuntimeException e) {\n    k--;\n}'],
  call: ['k += visit(n - 1, «array», «list», m, «box»);'],
  statement: ways(`
«write»
«write»
«write» «write»
if («number» > 2) {⏎    «write»⏎} else «write»
for (int i = 0; i < 2; i++) {⏎    «write»⏎    if (i == k) break;⏎}
for (int item : «array») «write»
switch («index») {⏎    case 0: «write»⏎    case 1:⏎        «write»⏎        break;⏎    default: k++;⏎}
do {⏎    «write»⏎} while (k++ < 0);
`),
  write: ways(`
k = «number»;
a = «array»;
xs = «list»;
o = «box»;
shared = «array»;
«array»[«index»] = «number»;
«array»[«index»] += «array»[«index»]++;
«box».total -= «number»;
«box».other = «box»;
«box».items = «list»;
«list».add(«number»);
«list».add(«index», «number»);
«list».set(«index», «number»);
«list».remove(«index»);
«list».removeIf(each -> each > 4);
«list».sort(null);
«list».subList(0, 1).clear();
Collections.swap(«list», 0, «index»);
Collections.rotate(«list», 1);
Arrays.sort(«array»);
Arrays.stream(«array»).forEach(«list»::add);
System.arraycopy(«array», 0, «array», 1, «index»);
m.put(«index», «number»);
m.merge(«index», 1, Integer::sum);
m.values().remove(«number»);
m.entrySet().forEach(entry -> entry.setValue(made));
queue.push(«number»);
queue.offer(«number»);
queue.pollLast();
text.append(«number»);
text.insert(«index», 'x');
text.delete(«index», 2);
System.out.println(«number»);
`),
  number: ['1', 'k', 'made', '«array»[«index»]', '«list».get(«index»)', 'queue.pop()', '6 / k'],
  index: ['0', '1', '2', 'k'],
  array: ['a', 'shared', 'a.clone()'],
  list: ['xs', 'o.items', 'o.other.items', 'new ArrayList<>(xs)', 'xs.subList(0, 2)'],
  box: ['o', 'o.other', 'new Box(xs)', 'o.put(k)'],
};
