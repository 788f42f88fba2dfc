/* What a new picture of the board costs the main thread. */
#include "app/board/board-layer.h"
#include "bench/bench.h"
#include "core/check/faults.h"

enum {
    RUNS = 9
};

static const KtRect frame = {0, 0, 900, 600};

/* In milliseconds, from an empty cache. */
static double time_layer(const KtScene *scene, KtViewport view)
{
    KtLayerKey key = {*scene, view, &kt_palettes[KT_THEME_LIGHT], 1};
    double times[RUNS];

    for (int run = 0; run < RUNS; run++) {
        g_autoptr(GtkSnapshot) snapshot = gtk_snapshot_new();
        KtBoardLayer layer = {0};
        double began = bench_now();

        kt_board_layer_snapshot(&layer, NULL, snapshot, &key);
        times[run] = 1e3 * (bench_now() - began);
        kt_board_layer_clear(&layer);
        kt_job_wait_for_all();
    }
    return bench_quantile(times, RUNS, 0.5);
}

/* A tour in which 200 pairs of moves have changed places. Transfer full. */
static KtTour *spoil(const KtProblem *problem)
{
    g_autoptr(KtTour) tour = kt_test_solve(problem);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree KtSquare *squares = g_new(KtSquare, tour->length);

    kt_tour_read(tour, 1, tour->length, squares);
    for (int i = 0; i < 200; i++) {
        KtSquare *a = &squares[g_rand_int_range(random, 1, (int)tour->length)];
        KtSquare *b = &squares[g_rand_int_range(random, 1, (int)tour->length)];
        KtSquare kept = *a;

        *a = *b;
        *b = kept;
    }
    return kt_tour_new(problem->board, squares, tour->length);
}

int main(int argc, char **argv)
{
    gtk_init();

    KtProblem small = kt_test_problem("8", "1");
    KtProblem large = kt_test_problem("30", "1");
    g_auto(KtScene) sound = {small, KT_FULL_LOOK, kt_test_solve(&small), 63};
    g_autoptr(KtTour) spoilt = spoil(&large);
    g_autoptr(KtFaults) faults = kt_faults_find(&large, spoilt, NULL);
    KtScene faulty = {large,          KT_FULL_LOOK,           spoilt,
                      spoilt->length, .marks = faults->marks, .style = KT_SCENE_CHECK};
    KtViewport view = kt_viewport_fit(large.board, kt_region_of(large.board), frame);
    double usual =
        time_layer(&sound, kt_viewport_fit(small.board, kt_region_of(small.board), frame));
    double worst = 0;

    for (double last = 0; view.cell > last; kt_viewport_zoom(&view, 1.5, kt_rect_centre(frame))) {
        last = view.cell;
        double cost = time_layer(&faulty, view);
        worst = MAX(worst, cost);
    }
    bench_report("Drawing 8x8 on the main thread", usual, "ms");
    bench_report("30x30 with hundreds of faults, worst zoom", worst, "ms");
    bench_at_most("  against 8x8", worst / usual, "times", 3);
    return bench_status();
}
