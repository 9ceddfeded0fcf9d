import heapq

n, m = map(int, input().split())
adjacent = [{} for _ in range(10001)]
for _ in range(m):
    u, v, w = map(int, input().split())
    adjacent[u][v] = adjacent[v][u] = min(w, adjacent[u].get(v, 10**9))
heap, seen, total = [(0, 1)], set(), 0
while heap:
    w, u = heapq.heappop(heap)
    if u not in seen:
        seen.add(u)
        total += w
        for v, weight in adjacent[u].items():
            heapq.heappush(heap, (weight, v))
print(total)
