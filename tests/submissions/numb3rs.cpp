#include <cstdio>

typedef double real;
int n, d, p, connected[50][50], degree[50];
real cache[50][101];

real search(int here, int days) {
    if (days == 0) return here == p ? 1 : 0;
    real &ret = cache[here][days];
    if (ret > -0.5) return ret;
    real sum = 0;
    for (int there = 0; there < n; there++)
        if (connected[here][there]) sum += search(there, days - 1) / degree[there];
    return ret = sum;
}

int main() {
    int cases, t, q;
    scanf("%d", &cases);
    while (cases--) {
        scanf("%d %d %d", &n, &d, &p);
        for (int i = 0; i < n; i++) {
            degree[i] = 0;
            for (int day = 0; day <= d; day++) cache[i][day] = -1;
            for (int j = 0; j < n; j++) {
                scanf("%d", &connected[i][j]);
                degree[i] += connected[i][j];
            }
        }
        for (scanf("%d", &t); t--;) {
            scanf("%d", &q);
            printf("%.10f ", search(q, d));
        }
        puts("");
    }
}
