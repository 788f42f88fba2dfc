#include "bench/bench.h"

#include <stdlib.h>

static int missed;

double bench_now(void)
{
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

void bench_report(const char *what, double value, const char *unit)
{
    g_print("%-62s %10.3f %s\n", what, value, unit);
}

static void judge(const char *what, double value, const char *unit, const char *relation,
                  double target, gboolean met)
{
    bench_report(
        what, value,
        kt_text_printf("%-6s (%s %g%s)", unit, relation, target, met ? "" : ": MISSED").str);
    missed += !met;
}

void bench_at_most(const char *what, double value, const char *unit, double target)
{
    judge(what, value, unit, "at most", target, value <= target);
}

void bench_at_least(const char *what, double value, const char *unit, double target)
{
    judge(what, value, unit, "at least", target, value >= target);
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double bench_quantile(double *values, int count, double fraction)
{
    qsort(values, count, sizeof *values, compare);
    return values[(int)(fraction * (count - 1))];
}

int bench_status(void)
{
    return missed > 0;
}
