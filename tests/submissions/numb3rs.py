def search(here, day):
    if day == d:
        return 1.0 if here == q else 0.0
    if cache[day][here] is not None:
        return cache[day][here]
    total = 0.0
    for there in range(n):
        if connected[here][there]:
            total += search(there, day + 1) / degree[here]
    cache[day][here] = total
    return total


for _ in range(int(input())):
    n, d, p = map(int, input().split())
    connected = [list(map(int, input().split())) for _ in range(n)]
    degree = [sum(row) for row in connected]
    input()
    answers = []
    for word in input().split():
        q = int(word)
        cache = [[None] * 50 for _ in range(100)]
        answers.append(f"{search(p, 0):.10f}")
    print(*answers)
