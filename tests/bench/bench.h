/* Benchmarks print their figures and fail where a target is missed. */
#pragma once

#include "support/support.h"

/* Seconds on a monotonic clock. */
double bench_now(void);

void bench_report(const char *what, double value, const char *unit);
void bench_at_most(const char *what, double value, const char *unit, double target);
void bench_at_least(const char *what, double value, const char *unit, double target);

/* Sorts @values. A @fraction of 0.5 gives the median, and 1 the largest. */
double bench_quantile(double *values, int count, double fraction);

int bench_status(void);
