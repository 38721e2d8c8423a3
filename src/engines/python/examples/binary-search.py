primes = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37]


def search(x, low, high):
    if low > high:
        return -1
    mid = (low + high) // 2
    if primes[mid] == x:
        return mid
    if primes[mid] < x:
        return search(x, mid + 1, high)
    return search(x, low, mid - 1)


print(search(29, 0, len(primes) - 1))
