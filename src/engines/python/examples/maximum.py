def maximum(a, low, high):
    if low == high:
        return a[low]
    mid = (low + high) // 2
    left = maximum(a, low, mid)
    right = maximum(a, mid + 1, high)
    return max(left, right)


print(maximum([12, 45, 7, 31, 58, 26, 50, 19], 0, 7))
