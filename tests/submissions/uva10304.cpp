#include <cstdio>
#include <cstring>

const int INF = 1000000000;
int n, f[250], sum[251];
int cache[251][251];

int best(int i, int j) {
    if (j - i <= 1) return 0;
    if (cache[i][j] != -1) return cache[i][j];
    int least = INF;
    for (int root = i; root < j; root++) {
        int cost = best(i, root) + best(root + 1, j) + sum[j] - sum[i] - f[root];
        if (cost < least) least = cost;
    }
    return cache[i][j] = least;
}

int main() {
    while (scanf("%d", &n) == 1) {
        for (int i = 0; i < n; i++) {
            scanf("%d", &f[i]);
            sum[i + 1] = sum[i] + f[i];
        }
        memset(cache, -1, sizeof(cache));
        printf("%d\n", best(0, n));
    }
}
