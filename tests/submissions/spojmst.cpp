#include <algorithm>
#include <cstdio>

struct Edge { int u, v, weight; } edges[100000];
int parent[10001];

int find(int v) { return parent[v] == v ? v : parent[v] = find(parent[v]); }

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int v = 1; v <= n; v++) parent[v] = v;
    for (int i = 0; i < m; i++) scanf("%d %d %d", &edges[i].u, &edges[i].v, &edges[i].weight);
    std::sort(edges, edges + m, [](Edge a, Edge b) { return a.weight < b.weight; });
    long long total = 0;
    for (int i = 0; i < m; i++) {
        int a = find(edges[i].u), b = find(edges[i].v);
        if (a == b) continue;
        parent[a] = b;
        total += edges[i].weight;
    }
    printf("%lld\n", (long long) total);
}
