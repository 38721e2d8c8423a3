def permute(done, rest):
    if not rest:
        print(done)
    for i, letter in enumerate(rest):
        others = rest[:i] + rest[i + 1:]
        permute(done + letter, others)


permute("", "abc")
