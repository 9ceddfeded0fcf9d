#include <cmath>
#include <cstdio>
#include <cstring>

typedef double real;
const real INF = 1e9;
int n, m, x[500], y[500];
bool laid[500][500], added[500];
real nearest[500];

int main() {
    int cases, a, b;
    scanf("%d", &cases);
    while (cases--) {
        scanf("%d %d", &n, &m);
        for (int i = 0; i < n; i++) scanf("%d", &x[i]);
        for (int i = 0; i < n; i++) scanf("%d", &y[i]);
        memset(laid, 0, sizeof(laid));
        memset(added, 0, sizeof(added));
        for (int i = 0; i < m; i++) {
            scanf("%d %d", &a, &b);
            laid[a][b] = laid[b][a] = true;
        }
        for (int i = 0; i < n; i++) nearest[i] = i ? INF : 0;
        real total = 0;
        for (int step = 0; step < n; step++) {
            int u = -1;
            for (int v = 0; v < n; v++)
                if (!added[v] && (u < 0 || nearest[v] < nearest[u])) u = v;
            added[u] = true;
            total += nearest[u];
            for (int v = 0; v < n; v++) {
                int square = (x[u] - x[v]) * (x[u] - x[v]) + (y[u] - y[v]) * (y[u] - y[v]);
                real length = laid[u][v] ? 0 : sqrt(square);
                if (length < nearest[v]) nearest[v] = length;
            }
        }
        printf("%.10f\n", total);
    }
}
