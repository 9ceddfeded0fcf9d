#include <cmath>
#include <cstdio>
#include <cstring>

int n;
double x[100], y[100], dist[100][100];
bool seen[100];

int visit(int here, double range) {
    seen[here] = true;
    int count = 1;
    for (int there = 0; there < n; there++)
        if (!seen[there] && dist[here][there] <= range) count += visit(there, range);
    return count;
}

int main() {
    int cases;
    double low, high;
    scanf("%d", &cases);
    while (cases--) {
        scanf("%d", &n);
        for (int i = 0; i < n; i++) scanf("%lf %lf", &x[i], &y[i]);
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) dist[i][j] = hypot(x[i] - x[j], y[i] - y[j]);
        low = 0;
        high = 1416;
        for (int step = 0; step < 100; step++) {
            double middle = (low + high) / 2;
            memset(seen, 0, sizeof(seen));
            if (visit(0, middle) == n) high = middle;
            else low = middle;
        }
        printf("%.2f\n", high);
    }
}
