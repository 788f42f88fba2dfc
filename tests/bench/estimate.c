#include "core/count/estimate.h"
#include "bench/bench.h"

int main(void)
{
    KtProblem problem = kt_problem((KtBoard){10, 10}, KT_NO_SQUARE);
    KtEstimate estimate;

    kt_estimate(&problem, (KtEstimateEffort){.seconds = 5}, &estimate, NULL, NULL);
    bench_at_most("Standard error of 10x10 after 5 s",
                  100 * estimate.standard_error / estimate.tours, "%", 2);
    return bench_status();
}
