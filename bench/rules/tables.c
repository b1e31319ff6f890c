/* The plain loops that a contestant would write for three tables: tables GAME N prints the last nim value. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int mex(const int *seen, int stamp) {
    int value = 0;
    while (seen[value] == stamp) value++;
    return value;
}

static int squares(int last) {
    int *g = calloc(last + 1, sizeof(int)), *seen = calloc(last + 2, sizeof(int));
    for (int n = 1; n <= last; n++) {
        for (int k = 1; k * k <= n; k++) seen[g[n - k * k]] = n;
        g[n] = mex(seen, n);
    }
    return g[last];
}

static int unequal(int last) {
    int *g = calloc(last + 1, sizeof(int)), *seen = calloc(2 * last + 2, sizeof(int));
    for (int n = 1; n <= last; n++) {
        for (int i = 1; 2 * i < n; i++) seen[g[i] ^ g[n - i]] = n;
        g[n] = mex(seen, n);
    }
    return g[last];
}

static int wythoff(int last) {
    int side = last + 1, stamp = 0;
    int *g = calloc((size_t)side * side, sizeof(int)), *seen = calloc(3 * side + 1, sizeof(int));
    for (int a = 0; a <= last; a++) {
        for (int b = 0; b <= last; b++) {
            stamp++;
            for (int k = 1; k <= a; k++) seen[g[(a - k) * side + b]] = stamp;
            for (int k = 1; k <= b; k++) seen[g[a * side + b - k]] = stamp;
            for (int k = 1; k <= a && k <= b; k++) seen[g[(a - k) * side + b - k]] = stamp;
            g[a * side + b] = mex(seen, stamp);
        }
    }
    return g[side * side - 1];
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fprintf(stderr, "usage: tables squares|unequal|wythoff N\n");
        return 2;
    }
    int last = atoi(argv[2]);
    printf("%d\n", !strcmp(argv[1], "squares") ? squares(last) : !strcmp(argv[1], "unequal") ? unequal(last) : wythoff(last));
    return 0;
}
