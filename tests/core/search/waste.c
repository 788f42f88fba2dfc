/* The waste along the path, against a recount that watches every step. */
#include "core/search/waste.h"

#include "core/log/search-log.h"
#include "support/support.h"

typedef struct {
    KtSquare square;
    gint64 step;
    gint64 placed_before;
    gint64 wasted; /* By the failed tries at this move, since the move before was made. */
    KtMistake costliest;
} Level;

typedef struct {
    Level *levels; /* By move, from 1. */
    KtMove depth;
    gint64 placed;
} Recount;

static void count_placement(Recount *self, KtSquare square, gint64 step)
{
    Level *level = &self->levels[++self->depth];

    level->square = square;
    level->step = step;
    level->placed_before = self->placed++;
    level[1] = (Level){0};
}

static void count_retreat(Recount *self)
{
    Level *level = &self->levels[self->depth];
    gint64 cost = self->placed - level->placed_before;

    level->wasted += cost;
    if (cost > level->costliest.node.cost)
        level->costliest = (KtMistake){
            self->depth,
            {.kind = KT_NODE_FAILED, .square = level->square, .step = level->step, .cost = cost}};
    self->depth--;
}

static void assert_same_mistake(KtMistake found, KtMistake expected)
{
    g_assert_cmpint(found.move, ==, expected.move);
    g_assert_cmpint(found.node.square, ==, expected.node.square);
    g_assert_cmpint(found.node.step, ==, expected.node.step);
    g_assert_cmpint(found.node.cost, ==, expected.node.cost);
}

static KtWasteBand recount_moves(const Recount *self, KtMove first, KtMove last)
{
    KtWasteBand band = {0};

    for (KtMove move = first; move <= MIN(last, self->depth + 1); move++) {
        band.wasted += self->levels[move].wasted;
        if (self->levels[move].costliest.node.cost > band.costliest.node.cost)
            band.costliest = self->levels[move].costliest;
    }
    return band;
}

static void check_frame(const Recount *recount, const KtSearchFrame *frame)
{
    const KtWaste *waste = &frame->tree.waste;
    gint64 total = 0;

    g_assert_cmpint(waste->n_bands, <=, KT_WASTE_BANDS);
    g_assert_cmpint(kt_waste_band_end(waste, waste->n_bands - 1), >=, recount->depth);
    for (int i = 0; i < waste->n_bands; i++) {
        KtWasteBand band = recount_moves(recount, kt_waste_band_end(waste, i - 1) + 1,
                                         kt_waste_band_end(waste, i));

        g_assert_cmpint(waste->bands[i].wasted, ==, band.wasted);
        assert_same_mistake(waste->bands[i].costliest, band.costliest);
        total += waste->bands[i].wasted;
    }
    g_assert_cmpint(total, ==, frame->answer->counters.undone);
    assert_same_mistake(kt_waste_costliest(waste),
                        recount_moves(recount, 1, recount->depth + 1).costliest);
}

static void check_jump(KtTimeline *timeline, KtMistake mistake)
{
    kt_timeline_seek(timeline, mistake.node.step, NULL);

    g_autoptr(KtSearchFrame) frame = kt_timeline_frame(timeline);
    g_assert_cmpint(frame->answer->path->length, ==, mistake.move);
    g_assert_cmpint(kt_tour_square(frame->answer->path, mistake.move), ==, mistake.node.square);

    /* It arrives by a placement, and not by a retreat. */
    kt_timeline_seek(timeline, mistake.node.step - 1, NULL);
    g_autoptr(KtSearchFrame) before = kt_timeline_frame(timeline);
    g_assert_cmpint(before->answer->path->length, ==, MAX(mistake.move - 1, 1));

    /* The step that shows it is the first to know its cost, and leads on to its placement. */
    gint64 shown = kt_waste_step_to_show(mistake.node, 0);
    for (gint64 step = shown - 1; step <= shown; step++) {
        kt_timeline_seek(timeline, step, NULL);

        g_autoptr(KtSearchFrame) later = kt_timeline_frame(timeline);
        g_assert_cmpint(kt_waste_costliest(&later->tree.waste).node.step == mistake.node.step, ==,
                        step == shown);
    }
    g_assert_cmpint(kt_waste_step_to_show(mistake.node, shown), ==, mistake.node.step);
}

/* Also writes the search down as a log, whose frames must agree. Returns the mistakes checked. */
static int check_search(KtProblem problem, KtStrategy strategy, int most_steps, GRand *random)
{
    g_autoptr(KtSearch) search = kt_search_new(&problem, &strategy);
    g_autoptr(KtTimeline) timeline = kt_timeline_new(&problem, &strategy);
    g_autoptr(GBytes) text = g_bytes_new_static("", 1);
    g_autoptr(KtSearchLog) log = kt_search_log_new(&(KtLogForm){.board = problem.board}, text);
    g_autofree Level *levels = g_new0(Level, kt_board_size(problem.board) + 2);
    Recount recount = {levels};
    int jumps = 0;

    for (int step = 1; step <= most_steps; step++, kt_search_advance(search, 1)) {
        g_autoptr(KtTour) path = kt_search_path(search);
        gboolean is_over = kt_search_state(search) != KT_SEARCH_RUNNING;

        if (path->length > recount.depth) {
            count_placement(&recount, kt_tour_square(path, path->length), step);
            kt_search_log_place(log, kt_tour_square(path, path->length), 1, 0);
        } else {
            count_retreat(&recount);
            kt_search_log_take_back(log, 1, 0);
        }
        if (!is_over && g_rand_int_range(random, 0, 1 + step / 8) > 0)
            continue;
        kt_timeline_seek(timeline, step, NULL);

        g_autoptr(KtSearchFrame) frame = kt_timeline_frame(timeline);
        g_autoptr(KtSearchFrame) logged = kt_search_log_frame(log, step);
        KtMistake costliest = kt_waste_costliest(&frame->tree.waste);

        check_frame(&recount, frame);
        /* A log does not say that its tour had to be closed, so any full path passes for one. */
        if (!problem.closed)
            check_frame(&recount, logged);
        if (costliest.move > 0) {
            check_jump(timeline, costliest);
            jumps++;
        }
        if (is_over)
            break;
    }
    return jumps;
}

/* The first boards are exhausted, and on the last ones several moves share a band. */
static void test_equals_recount(void)
{
    const KtBoard boards[] = {{3, 3}, {4, 4}, {3, 7}, {5, 5}, {8, 8}, {4, 20}, {15, 15}, {5, 90}};
    g_autoptr(GRand) random = g_rand_new_with_seed(29);

    for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
        int jumps = 0;

        for (int round = 0; round < 4; round++) {
            KtSquare start = g_rand_int_range(random, 0, (int)kt_board_size(boards[i]));
            KtProblem problem = kt_problem(boards[i], start);
            KtMethod method = round < 2 ? KT_METHOD_BACKTRACK : KT_METHOD_WARNSDORFF;

            problem.closed = round == 3;
            jumps += check_search(problem, (KtStrategy){method, kt_order_preset(round % 2)}, 5000,
                                  random);
        }
        g_assert_cmpint(jumps, >, 0);
    }
}

static void test_a_million_levels(void)
{
    KtProblem problem = kt_problem((KtBoard){1000, 1000}, 0);
    KtStrategy strategy = {KT_METHOD_WARNSDORFF, kt_order_preset(0)};

    problem.closed = TRUE;
    g_autoptr(KtTimeline) timeline = kt_timeline_new(&problem, &strategy);
    kt_timeline_seek(timeline, 1100000, NULL);

    g_autoptr(KtSearchFrame) frame = kt_timeline_frame(timeline);
    const KtWaste *waste = &frame->tree.waste;
    gint64 total = 0;

    for (int i = 0; i < waste->n_bands; i++)
        total += waste->bands[i].wasted;
    g_assert_cmpint(frame->answer->path->length, >, 500000);
    g_assert_cmpint(total, >, 0);
    g_assert_cmpint(total, ==, frame->answer->counters.undone);
    check_jump(timeline, kt_waste_costliest(waste));
}

static void test_unwound_tour_is_no_mistake(void)
{
    static const KtSquare tour[] = {0, 6, 8, 1, 7, 9, 2, 4, 10, 3, 5, 11};
    g_autoptr(GBytes) text = g_bytes_new_static("", 1);
    g_autoptr(KtSearchLog) log = kt_search_log_new(&(KtLogForm){.board = {3, 4}}, text);

    kt_search_log_place(log, tour[0], 1, 0);
    kt_search_log_place(log, 9, 1, 0);
    kt_search_log_take_back(log, 1, 0);
    for (gsize i = 1; i < G_N_ELEMENTS(tour); i++)
        kt_search_log_place(log, tour[i], 1, 0);
    for (gsize i = 1; i < G_N_ELEMENTS(tour); i++)
        kt_search_log_take_back(log, 1, 0);

    g_autoptr(KtSearchFrame) frame = kt_search_log_frame(log, kt_search_log_length(log));
    g_assert_cmpint(kt_waste_costliest(&frame->tree.waste).node.square, ==, 9);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/waste/equals-recount", test_equals_recount);
    g_test_add_func("/waste/a-million-levels", test_a_million_levels);
    g_test_add_func("/waste/unwound-tour-is-no-mistake", test_unwound_tour_is_no_mistake);
    return g_test_run();
}
