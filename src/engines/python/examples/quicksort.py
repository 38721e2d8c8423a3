def quicksort(a, low, high):
    if low < high:
        p = partition(a, low, high)
        quicksort(a, low, p - 1)
        quicksort(a, p + 1, high)


def partition(a, low, high):
    i = low
    for j in range(low, high):
        if a[j] < a[high]:
            a[i], a[j] = a[j], a[i]
            i += 1
    a[i], a[high] = a[high], a[i]
    return i


numbers = [52, 17, 85, 24, 63, 9, 71, 40]
quicksort(numbers, 0, len(numbers) - 1)
