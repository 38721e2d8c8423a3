import java.util.*;

public class Main {
    static void sort(List<Integer> a, int lo, int hi) {
        if (lo >= hi) return;
        int pivot = a.get(hi), i = lo;
        for (int j = lo; j < hi; j++) {
            if (a.get(j) < pivot) {
                Collections.swap(a, i++, j);
            }
        }
        a.set(hi, a.get(i));
        a.set(i, pivot);
        sort(a, lo, i - 1);
        sort(a, i + 1, hi);
    }

    public static void main(String[] args) {
        List<Integer> a = new ArrayList<>();
        for (int i = 0, n = new Scanner(System.in).nextInt(); i < n; i++) a.add(i * 7919 % 10007);
        sort(a, 0, a.size() - 1);
        System.out.println(a.get(0));
    }
}
