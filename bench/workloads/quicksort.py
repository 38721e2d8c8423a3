def partition(a, lo, hi):
    pivot, i = a[hi], lo
    for j in range(lo, hi):
        if a[j] < pivot:
            a[i], a[j] = a[j], a[i]
            i += 1
    a[i], a[hi] = a[hi], a[i]
    return i


def sort(a, lo, hi):
    if lo < hi:
        p = partition(a, lo, hi)
        sort(a, lo, p - 1)
        sort(a, p + 1, hi)


a = [(i * 7919) % 10007 for i in range(int(input()))]
sort(a, 0, len(a) - 1)
print(a[:3])
