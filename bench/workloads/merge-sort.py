def sort(a, lo, hi):
    if lo >= hi:
        return
    mid = (lo + hi) // 2
    sort(a, lo, mid)
    sort(a, mid + 1, hi)
    t, i, j = [], lo, mid + 1
    while i <= mid or j <= hi:
        if j > hi or (i <= mid and a[i] <= a[j]):
            t.append(a[i])
            i += 1
        else:
            t.append(a[j])
            j += 1
    a[lo : hi + 1] = t


a = [(i * 7919) % 10007 for i in range(int(input()))]
sort(a, 0, len(a) - 1)
print(a[:3])
