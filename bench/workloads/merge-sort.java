import java.util.*;

public class Main {
    static void sort(int[] a, int[] t, int lo, int hi) {
        if (lo >= hi) return;
        int mid = (lo + hi) / 2;
        sort(a, t, lo, mid);
        sort(a, t, mid + 1, hi);
        int i = lo, j = mid + 1;
        for (int k = lo; k <= hi; k++) {
            if (j > hi || i <= mid && a[i] <= a[j]) {
                t[k] = a[i++];
            } else {
                t[k] = a[j++];
            }
        }
        System.arraycopy(t, lo, a, lo, hi - lo + 1);
    }

    public static void main(String[] args) {
        int[] a = new int[new Scanner(System.in).nextInt()];
        for (int i = 0; i < a.length; i++) a[i] = i * 7919 % 10007;
        sort(a, new int[a.length], 0, a.length - 1);
        System.out.println(a[0]);
    }
}
