#include "bench/bench.h"
#include "core/puzzle/generate.h"

int main(void)
{
    for (KtPuzzleLevel level = KT_PUZZLE_EASY; level <= KT_PUZZLE_HARD; level++) {
        g_autofree char *what =
            g_strdup_printf("The slowest of 100 %s puzzles on 8x8", kt_puzzle_levels[level].name);
        double slowest = 0;

        for (guint64 seed = 1; seed <= 100; seed++) {
            double start = bench_now();
            KtPuzzle puzzle;

            g_assert_true(kt_puzzle_make((KtBoard){8, 8}, level, seed, &puzzle, NULL, NULL));
            slowest = MAX(slowest, bench_now() - start);
        }
        bench_at_most(what, slowest, "s", 2);
    }
    return bench_status();
}
