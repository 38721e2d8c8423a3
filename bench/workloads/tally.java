import java.util.*;

public class Main {
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        Map<Integer, Integer> counts = new HashMap<>();
        Set<Integer> odd = new HashSet<>();
        Deque<Integer> recent = new ArrayDeque<>();
        StringBuilder digits = new StringBuilder();
        for (int i = 0; i < 8 * n; i++) {
            int key = i * 7919 % n;
            counts.put(key, counts.getOrDefault(key, 0) + 1);
            if (!odd.add(key)) odd.remove(key);
            recent.addLast(key);
            if (recent.size() > n) recent.removeLast();
            digits.append(key % 10);
        }
        System.out.println(counts.size());
    }
}
