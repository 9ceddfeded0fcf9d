for _ in range(int(input())):
    n = int(input())
    p = [int(word) if word.isdigit() else float(word) for word in input().split()]
    cost = [[0] * 101 for _ in range(101)]
    for length in range(1, n + 1):
        for i in range(n - length + 1):
            j = i + length
            least = float("inf")
            for k in range(i, j):
                least = min(least, cost[i][k] + cost[k + 1][j])
            cost[i][j] = least + sum(p[i:j])
    print(cost[0][n])
